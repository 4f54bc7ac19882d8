// How the ship flies, in every mode.
import {
  type Context,
  length,
  limit,
  move,
  type Point,
  type Polygon,
  polar,
  polygon,
  setLength,
  TAU,
  wrap,
  wrapPosition,
} from 'tickwright'
import type { effects } from './effects.ts'

export const SIZE = [800, 450] as const
export const HULL = [
  { x: 16, y: 0 },
  { x: -12, y: -9 },
  { x: -8, y: 0 },
  { x: -12, y: 9 },
]
/** Radians a tick. */
export const TURN = 0.05
/** Pixels a tick, gained or lost in each tick. */
const THRUST = 0.2
const BRAKE = 0.2
export const TOP_SPEED = 5

export const controls = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  fire: ['Space'],
}

export type Tick = Context<{ controls: typeof controls; effects: typeof effects }>

export interface Ship extends Polygon {
  angle: number
  velocity: Point
  thrusting: boolean
}

/** A ship at rest, facing right. */
export function launch(x = SIZE[0] / 2, y = SIZE[1] / 2): Ship {
  return { ...polygon(x, y, HULL), angle: 0, velocity: { x: 0, y: 0 }, thrusting: false }
}

export function fly(ship: Ship, { input }: Pick<Tick, 'input'>): void {
  const { velocity } = ship
  ship.angle = wrap(ship.angle + TURN * input.axis('left', 'right'), TAU)
  ship.thrusting = input.down('up')
  if (ship.thrusting) move(velocity, polar(ship.angle, THRUST))
  if (input.down('down')) setLength(velocity, Math.max(0, length(velocity) - BRAKE))
  limit(velocity, TOP_SPEED)
  drift(ship)
}

/** Moves a thing by its velocity; leaving one edge, it enters at the opposite one. */
export function drift(thing: Point & { velocity: Point }): void {
  wrapPosition(move(thing, thing.velocity), SIZE)
}

/** Sparks and rumble behind a ship that thrusts. */
export function exhaust(ship: Ship, { emit, tick }: Pick<Tick, 'emit' | 'tick'>): void {
  if (!ship.thrusting) return
  emit('exhaust', { ...move(polar(ship.angle, -16), ship), angle: ship.angle })
  if (tick % 6 === 0) emit('rumble')
}
