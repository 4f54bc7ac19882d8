import type { Graphics } from '../core/types/game.ts'
import type { Point } from '../math/vector.ts'

/** To `g.locate`, a thing that moves with a field of its owner. A getter for x would slow that for every other thing. */
export interface Holder extends Point {
  key: string
}

/** The holder of each object that has a blended number. */
export const holders: WeakMap<object, Holder> = /* @__PURE__ */ new WeakMap()

/** A number of the state as it is in this frame, between two ticks. An object can have one such number. */
export function blended<Key extends string>(g: Graphics, owner: Record<Key, number>, key: Key): number {
  const holder = holders.get(owner) ?? holders.set(owner, { x: 0, y: 0, key }).get(owner)!
  holder.x = owner[key]
  return g.locate(holder).x
}
