// What flies about besides the ship: rocks, bullets and the saucer.
import {
  type Circle,
  circle,
  move,
  type Point,
  type Polygon,
  polar,
  polygon,
  type Random,
  TAU,
} from 'tickwright'
import { SIZE } from '../flight.ts'

/** By a rock's `size`: small, middling and large. */
export const ROCKS = [
  { radius: 12, speed: 1.5, points: 100 },
  { radius: 23, speed: 1.05, points: 50 },
  { radius: 42, speed: 0.65, points: 20 },
]
export const LARGE = 2
const SAUCER = [
  [-22, 3],
  [-10, -4],
  [-6, -11],
  [6, -11],
  [10, -4],
  [22, 3],
  [10, 10],
  [-10, 10],
].map(([x, y]) => ({ x, y }))
const SAUCER_SPEED = 1.6

export interface Rock extends Polygon {
  angle: number
  velocity: Point
  /** Radians a tick. */
  spin: number
  size: number
}

export interface Bullet extends Circle {
  velocity: Point
  ticksLeft: number
  /** Whether the saucer fired it. */
  hostile: boolean
}

export interface Saucer extends Polygon {
  velocity: Point
  /** Ticks until it has crossed the field. */
  ticksLeft: number
}

/** A rock with an outline of its own, which later waves throw faster. */
export function makeRock({ x, y }: Point, size: number, heading: number, wave: number, random: Random): Rock {
  const { radius, speed } = ROCKS[size]
  const corners = 7 + size * 2
  // One corner in each sector, so that the outline may have dents but never crosses itself.
  const points = Array.from({ length: corners }, (_, i) =>
    polar(((i + random.float(0, 0.6)) * TAU) / corners, radius * random.float(0.68, 1.12)),
  )
  const velocity = polar(heading, speed * random.float(0.7, 1.3) * (0.88 + 0.12 * wave))
  return { ...polygon(x, y, points), angle: 0, velocity, spin: random.float(-0.03, 0.03) / (size + 1), size }
}

/** A bullet that leaves the rim of a ship or a saucer. */
export function makeBullet(
  from: Point,
  angle: number,
  speed: number,
  ticks: number,
  hostile: boolean,
): Bullet {
  const { x, y } = move(polar(angle, 14), from)
  return { ...circle(x, y, 2), velocity: polar(angle, speed), ticksLeft: ticks, hostile }
}

/** A saucer at the side edges, half a field above or below the ship. */
export function makeSaucer(ship: Point, random: Random): Saucer {
  return {
    ...polygon(0, (ship.y + SIZE[1] / 2) % SIZE[1], SAUCER),
    velocity: { x: random.pick([-SAUCER_SPEED, SAUCER_SPEED]), y: 0 },
    ticksLeft: Math.round(SIZE[0] / SAUCER_SPEED),
  }
}
