import type { Placed } from '../core/types/styles.ts'
import { Motion, spin } from './motion.ts'

/** How long a correction takes on the screen, in milliseconds. */
const EASE = 100

/** The object that takes another's place after a rollback, and how far from it that is. */
export interface Heir extends Required<Placed> {
  thing: Placed
}

/** How far from its place a thing was drawn when it was last corrected, and the share of that which is left. */
interface Offset extends Required<Placed> {
  left: number
}

/** Motion that goes on when the state's objects are replaced, and glides to where their heirs are. Only a match has it. */
export class EasedMotion extends Motion {
  #offsets = new Map<Placed, Offset>()
  #now = 0
  #jump = 0

  override begin(tick: number, between: number, jump: number): void {
    super.begin(tick, between, jump)
    this.#jump = jump
  }

  override locate(thing: Placed, smooth: boolean, at: Required<Placed>): void {
    super.locate(thing, smooth, at)
    const offset = smooth && this.#offsets.size > 0 && this.#offsets.get(thing)
    if (!offset) return
    at.x += offset.x * offset.left
    at.y += offset.y * offset.left
    at.angle += offset.angle * offset.left
  }

  /** Lets time pass until `now`, in milliseconds. */
  pass(now: number): void {
    const share = (now - this.#now) / EASE
    this.#now = now
    for (const [thing, offset] of this.#offsets) {
      offset.left -= share
      if (offset.left <= 0) this.#offsets.delete(thing)
    }
  }

  /** Ends every glide. */
  settle(): void {
    this.#offsets.clear()
  }

  /** Has each heir drawn where the object that it replaces would have been, and then glide to its own place. */
  inherit(heirs: ReadonlyMap<object, Heir>): void {
    // The past moves with the correction, so that an heir keeps its speed.
    for (const { things, places } of this.revise())
      for (let i = 0; i < things.length; i++) {
        const heir = heirs.get(things[i])
        if (!heir) continue
        things[i] = heir.thing
        places[i * 3] += heir.x
        places[i * 3 + 1] += heir.y
        places[i * 3 + 2] += heir.angle
      }
    const before = this.#offsets
    this.#offsets = new Map()
    for (const [old, heir] of heirs) {
      const offset = this.#offsetOf(heir, before.get(old as Placed))
      if (offset) this.#offsets.set(heir.thing, offset)
    }
  }

  /** As between ticks, a long move is a wrap or a teleport and a wide turn is a change of direction. */
  #offsetOf(heir: Heir, last: Offset | undefined): Offset | undefined {
    if (!heir.x && !heir.y && !heir.angle) return last
    const { x, y, angle, left } = last ?? { x: 0, y: 0, angle: 0, left: 0 }
    const offset = {
      x: x * left - heir.x,
      y: y * left - heir.y,
      angle: spin(angle * left - heir.angle),
      left: 1,
    }
    if (!(Math.abs(offset.x) + Math.abs(offset.y) < this.#jump)) offset.x = offset.y = 0
    return offset
  }
}
