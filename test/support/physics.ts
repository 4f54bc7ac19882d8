// Scenes and measures that the tests of rigid bodies share.
import { center, length, rect, type Shape, type Targets } from 'tickwright'
import {
  addBody,
  type BodySettings,
  createWorld,
  type RigidBody,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { expect } from 'vitest'

/** The default gravity. */
export const GRAVITY = 0.2

/** A gap or an overlap that a player does not see, in pixels. */
export const UNSEEN = 0.5

/** A world with no gravity. */
export function space(): World {
  return createWorld({ gravity: { x: 0, y: 0 } })
}

/** A world with a long floor whose top is at y = 0. */
export function floored(settings: BodySettings = {}, sleep = true): { world: World; floor: RigidBody } {
  const world = createWorld({ sleep })
  return { world, floor: addBody(world, rect(-5000, 0, 10_000, 40), { fixed: true, ...settings }) }
}

/** A square around `x`, `y`. */
export function square(x: number, y: number, size = 32): ReturnType<typeof rect> {
  return rect(x - size / 2, y - size / 2, size, size)
}

/** Settings for a body that starts with a velocity. */
export function going(x: number, y: number, rest: BodySettings = {}): BodySettings {
  return { velocity: { x, y }, ...rest }
}

/** Takes `ticks` steps. */
export function steps(world: World, ticks: number, ground?: Targets): void {
  for (let tick = 0; tick < ticks; tick++) stepWorld(world, ground)
}

/** What `read` gives after each of `ticks` steps. */
export function watch<T>(world: World, ticks: number, read: () => T, ground?: Targets): T[] {
  return Array.from({ length: ticks }, () => {
    stepWorld(world, ground)
    return read()
  })
}

/** Expects `value` within `tolerance` of `wanted`. */
export function near(value: number, wanted: number, tolerance: number): void {
  expect(Math.abs(value - wanted), `${value} should be ${wanted}`).toBeLessThanOrEqual(tolerance)
}

/** The sum of `part` over `items`. */
export function sum<T>(items: readonly T[], part: (item: T) => number): number {
  return items.reduce((total, item) => total + part(item), 0)
}

/** The mean time between the rises of `values` through `level`. */
export function periodOf(values: number[], level = 0): number {
  const rises = values.flatMap((value, i) =>
    value < level && values[i + 1] >= level ? [i + (level - value) / (values[i + 1] - value)] : [],
  )
  return (rises.at(-1)! - rises[0]) / (rises.length - 1)
}

/** The moment of inertia of a circle or a rect about its centre, from the textbook. */
export function inertiaOf(body: RigidBody): number {
  if (body.shape === 'polygon') throw new Error('Only circles and rects have a formula.')
  return body.mass * (body.shape === 'circle' ? body.r ** 2 / 2 : (body.w ** 2 + body.h ** 2) / 12)
}

/** The energy of motion and of height of some circles and rects. */
export function energyOf(world: World, bodies: readonly RigidBody[]): number {
  return sum(
    bodies,
    (body) =>
      body.mass * (length(body.velocity) ** 2 / 2 - world.gravity.y * center(body).y) +
      (inertiaOf(body) * body.spin ** 2) / 2,
  )
}

/** The walls of a room whose inside is `size` square, from 0, 0. */
export function room(size: number, thick: number): Shape[] {
  const whole = size + 2 * thick
  return [
    rect(-thick, -thick, whole, thick),
    rect(-thick, size, whole, thick),
    rect(-thick, 0, thick, size),
    rect(size, 0, thick, size),
  ]
}
