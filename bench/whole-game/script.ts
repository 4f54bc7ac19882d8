// What every side is told, and what it tells. It runs in the page.
import type { Drop, Foe, Kind, Shot, Weapon } from '../../games/coins/horde/night/state.ts'
import { meter } from '../drawing/meter.ts'

export type { Drop, Kind, Shot, Weapon }

/** The screen's pixels to one of the game's. */
export const ZOOM = 2
/** The hero walks round a square in the middle of the map, in so many ticks. */
export const LAP = 360

/** The moment of the night from which every side plays on. */
export interface Moment {
  ticks: number
  hero: { x: number; y: number }
  camera: { x: number; y: number }
  waits: Partial<Record<Weapon, number>>
  crowd: Foe[]
  shots: Shot[]
  drops: Drop[]
  coins: number
  kills: number
  level: number
  bar: number
}

/** The way that the hero walks after so many ticks of the night: 0 is right, then down, left and up. */
export const legAt = (ticks: number): number => Math.floor(((ticks % LAP) * 4) / LAP)

/** How much has happened on one side. */
export interface Tally {
  ticks: number
  foes: number
  kills: number
  coins: number
  particles: number
  /** The sums over all frames of the foes that reel from a hit, and of those that are near enough to be seen. */
  reeling: number
  near: number
}

interface Watched {
  ticks: number
  kills: number
  coins: number
  crowd: { x: number; y: number; hurt: number }[]
  camera: { x: number; y: number }
}

/** Keeps a tally of a night between frames, off the clock, and gives it to the page as `tally()`. */
export function watch(night: Watched, particles: () => number): void {
  const { ticks, kills, coins } = night
  const sums = { reeling: 0, near: 0, particles: 0 }
  meter.prepare = () => {
    const { x, y } = night.camera
    sums.particles = particles()
    for (const foe of night.crowd) {
      if (foe.hurt) sums.reeling++
      if (Math.abs(foe.x - x) < 180 && Math.abs(foe.y - y) < 120) sums.near++
    }
  }
  const tally = (): Tally => ({
    ticks: night.ticks - ticks,
    foes: night.crowd.length,
    kills: night.kills - kills,
    coins: night.coins - coins,
    ...sums,
  })
  Object.assign(window, { tally })
}

/** The game's bursts of particles, by the name of their effect. */
export const BURSTS: Record<string, { count: number; speed: number; rgb: number }> = {
  slime: { count: 5, speed: 70, rgb: 0x9be36b },
  bat: { count: 5, speed: 70, rgb: 0x9a62d0 },
  skeleton: { count: 5, speed: 70, rgb: 0xfdf3dc },
  ghost: { count: 5, speed: 70, rgb: 0x8fd8e8 },
  brute: { count: 12, speed: 70, rgb: 0xe8474f },
  hurt: { count: 10, speed: 110, rgb: 0xe8474f },
}
