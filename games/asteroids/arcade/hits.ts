import { type Point, type Shape, sweepWrapped } from 'tickwright'
import { SIZE } from '../flight.ts'
import type { Bullet } from './things.ts'

/** The first of some moving things that a bullet meets in the coming tick, across the edges too. */
export function firstHit<Thing extends Shape & { velocity: Point }>(
  bullet: Bullet,
  things: Thing[],
): Thing | undefined {
  let first: Thing | undefined
  let soonest = Infinity
  for (const thing of things) {
    // Swept as the thing sees it, so that neither one's speed can carry it past the other.
    const by = { x: bullet.velocity.x - thing.velocity.x, y: bullet.velocity.y - thing.velocity.y }
    const time = sweepWrapped(bullet, by, thing, SIZE)?.time
    if (time === undefined || time >= soonest) continue
    first = thing
    soonest = time
  }
  return first
}
