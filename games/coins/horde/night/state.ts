// What a night is made of. All of it is plain data, with names in place of pictures and functions.
import type { Circle, Context, Point } from 'tickwright'
import type { Camera } from 'tickwright/fx'
import type { effects } from '../effects.ts'
import type { controls, Owned, progress } from '../setup.ts'

export type Tick = Context<{ controls: typeof controls; effects: typeof effects; progress: typeof progress }>

export type Weapon = 'spark' | 'wisp' | 'bell' | 'sickle' | 'storm' | 'oil'
export type Perk = 'might' | 'haste' | 'reach' | 'boots' | 'heart' | 'magnet'
export type Card = Weapon | Perk | 'soup'
export type Kind = 'slime' | 'bat' | 'skeleton' | 'ghost' | 'brute' | 'mimic' | 'king'

export interface Hero extends Circle {
  seat: number
  /** False while nobody is in its seat. It keeps all that it has until somebody is. */
  present: boolean
  health: number
  /** Ticks for which nothing can hurt it. */
  safe: number
  /** Ticks since it fell. */
  fallen: number
  feathers: number
  facing: number
  /** Which way it is trying to walk. */
  stride: Point
  /** How many it has of each card. */
  cards: Partial<Record<Card, number>>
  /** Ticks until each of its weapons fires. */
  waits: Partial<Record<Weapon, number>>
}

export interface Foe extends Circle {
  kind: Kind
  health: number
  /** Ticks for which it reels from a hit. */
  hurt: number
  /** How its neighbours push it in this tick. */
  pushX: number
  pushY: number
}

export interface Shot extends Circle {
  weapon: Weapon
  seat: number
  /** Which way it flies or, for a wisp, where it is on its round. */
  heading: number
  age: number
  damage: number
  /** How many more foes it can hit. */
  bites: number
}

export interface Drop extends Point {
  kind: 'coin' | 'soup' | 'magnet' | 'chest'
  value: number
  /** Ticks for which it has been flying to a hero. */
  pulled: number
}

export interface Night {
  ticks: number
  /** What was bought in the shop. */
  owned: Owned
  /** How the players like to feel a bite. */
  jolts: { shake: boolean; rumble: boolean }
  heroes: Hero[]
  crowd: Foe[]
  shots: Shot[]
  /** What the Moth King throws. */
  dust: (Circle & { velocity: Point; age: number })[]
  drops: Drop[]
  camera: Camera
  coins: number
  kills: number
  level: number
  /** The coins that count towards the next level. */
  bar: number
  /** The night stands still while a hero chooses among these. */
  offer: { seat: number; cards: Card[] } | undefined
  outcome: 'won' | 'lost' | undefined
}
