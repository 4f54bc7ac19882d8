import { clamp, distance, forEachPair, type Point, shapesIn } from 'tickwright'
import { flowField } from 'tickwright/tiles'
import { MINUTE } from '../setup.ts'
import { hurt, nearestOf, standing } from './heroes.ts'
import { isOpen, MAP } from './map.ts'
import type { Foe, Hero, Kind, Night, Tick } from './state.ts'

interface Nature {
  r: number
  /** Pixels a tick. A hero walks 1. */
  speed: number
  health: number
  bite: number
  coins: number
  /** How fast a hit drives it back, in pixels a tick. */
  recoil: number
  /** Whether it passes over walls. */
  floats: boolean
}

export const KINDS: Record<Kind, Nature> = {
  slime: { r: 4, speed: 0.3, health: 8, bite: 8, coins: 1, recoil: 0.8, floats: false },
  bat: { r: 3.5, speed: 0.7, health: 4, bite: 6, coins: 1, recoil: 1.2, floats: false },
  skeleton: { r: 4, speed: 0.45, health: 16, bite: 12, coins: 1, recoil: 0.6, floats: false },
  ghost: { r: 4, speed: 0.52, health: 12, bite: 12, coins: 2, recoil: 0.8, floats: true },
  brute: { r: 6.5, speed: 0.38, health: 60, bite: 22, coins: 4, recoil: 0.1, floats: false },
  mimic: { r: 6.5, speed: 0.58, health: 90, bite: 20, coins: 0, recoil: 0, floats: false },
  king: { r: 20, speed: 0.42, health: 3400, bite: 25, coins: 0, recoil: 0, floats: true },
}
/** For each minute of the night, how many times its first health a new foe has. */
const TOUGHNESS = [1, 1.2, 2.2, 4.6, 9, 13.5, 17, 19, 20, 20, 20]
/** The share of their overlap by which two foes part in a tick. */
const FIRMNESS = 0.45
/** The share of its speed that is left to a foe behind others. */
const QUEUEING = 0.4
const MOST_STEP = 2

export function healthOf(kind: Kind, ticks: number): number {
  return Math.round(
    KINDS[kind].health * TOUGHNESS[Math.min(Math.floor(ticks / MINUTE), TOUGHNESS.length - 1)],
  )
}

export function createFoe(kind: Kind, { x, y }: Point, health: number): Foe {
  // Not `...circle()`: V8 gives each object that is made by a spread a layout of its own, and a crowd of those is slow.
  return { shape: 'circle', x, y, r: KINDS[kind].r, kind, health, hurt: 0, pushX: 0, pushY: 0 }
}

export function addFoe(night: Night, kind: Kind, at: Point): void {
  night.crowd.push(createFoe(kind, at, healthOf(kind, night.ticks)))
}

/** Two foes that overlap push each other apart, and the smaller gives more way. */
function jostle(a: Foe, b: Foe): void {
  const x = a.x - b.x
  const y = a.y - b.y
  const gap = Math.sqrt(x * x + y * y) || 1
  const force = (FIRMNESS * (a.r + b.r - gap)) / gap / (a.r + b.r)
  a.pushX += x * force * b.r
  a.pushY += y * force * b.r
  b.pushX -= x * force * a.r
  b.pushY -= y * force * a.r
}

/** A foe that is hit reels back. One that has others in its way slows down, so that the crowd is not crushed. */
function paceOf(foe: Foe, way: Point, { speed, recoil }: Nature): number {
  if (foe.hurt && recoil) return -recoil
  return recoil && way.x * foe.pushX + way.y * foe.pushY < 0 ? speed * QUEUEING : speed
}

/** Moves a foe by its own step and the crowd's push. To one that walks, a cell with anything solid in it is shut. */
function shuffle(foe: Foe, way: Point, pace: number, floats: boolean): void {
  const x = clamp(way.x * pace + foe.pushX, -MOST_STEP, MOST_STEP)
  const y = clamp(way.y * pace + foe.pushY, -MOST_STEP, MOST_STEP)
  if (floats || isOpen(foe.x + x + Math.sign(x) * foe.r, foe.y)) foe.x += x
  if (floats || isOpen(foe.x, foe.y + y + Math.sign(y) * foe.r)) foe.y += y
  foe.pushX = foe.pushY = 0
}

function straightAt(hero: Hero, foe: Foe): Point {
  const gap = distance(hero, foe) || 1
  return { x: (hero.x - foe.x) / gap, y: (hero.y - foe.y) / gap }
}

/** Each foe makes for the nearest hero, round the walls unless it floats, and bites what it touches. */
export function chase(night: Night, tick: Tick): void {
  const heroes = standing(night)
  if (!heroes.length) return
  const field = flowField(MAP, heroes)
  forEachPair(night.crowd, jostle)
  for (const foe of night.crowd) {
    const nature = KINDS[foe.kind]
    const { floats } = nature
    const way = floats ? straightAt(nearestOf(heroes, foe), foe) : field.direction(foe)
    shuffle(foe, way, paceOf(foe, way, nature), floats)
    if (foe.hurt) foe.hurt--
  }
  for (const hero of heroes) {
    const bites = hero.safe ? [] : shapesIn(hero, night.crowd).map((foe) => KINDS[foe.kind].bite)
    if (bites.length) hurt(night, hero, Math.max(...bites), tick)
  }
}
