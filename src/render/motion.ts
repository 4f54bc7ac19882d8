import type { Placed } from '../core/graphics.ts'
import { fail } from '../math/check.ts'
import { TAU } from '../math/trig.ts'

/** How many places an object may move in the list of calls, from one tick to the next, and still be found. */
const REACH = 24

/**
 * Blends drawn objects between ticks without touching the state. It lists the objects of each frame's
 * calls, and looks for each in the same place of the list that the tick before left.
 */
export class Motion {
  // Where the object last given to `locate` is drawn.
  x = 0.5
  y = 0.5
  angle = 0.5
  #things: unknown[] = []
  #pastThings: unknown[] = []
  // Each thing's x and y; and apart, as few things have one, its angle.
  #places = new Float32Array(256)
  #pastPlaces = new Float32Array(256)
  #angles: number[] = []
  #pastAngles: number[] = []
  #count = 0
  /** How far the last match was from its own place in the list. */
  #shift = 0
  #tick = -1
  #gap = 0
  /** The part of the way back to the past places at which things are drawn. */
  #back = 0.5
  #jump = 0.5

  /** Starts a frame. A move longer than `jump` in a tick is a wrap or a teleport, and is not blended. */
  begin(tick: number, between: number, jump: number): void {
    if (tick !== this.#tick) {
      const things = this.#things
      const places = this.#places
      const angles = this.#angles
      things.length = this.#count
      this.#things = this.#pastThings
      this.#places = this.#pastPlaces
      this.#angles = this.#pastAngles
      this.#pastThings = things
      this.#pastPlaces = places
      this.#pastAngles = angles
      this.#gap = tick - this.#tick
      this.#tick = tick
    }
    this.#back = this.#gap > 0 ? (1 - between) / this.#gap : 0
    this.#jump = jump
    this.#count = this.#shift = 0
  }

  /** Sets `x`, `y` and `angle` to where `thing` is drawn. */
  locate(thing: Placed, smooth: boolean): void {
    let { x, y } = thing
    let angle = thing.angle ?? 0
    if (Number.isNaN(x + y + angle)) misplaced(thing)
    if (smooth) {
      const i = this.#count++
      if (this.#things[i] !== thing) this.#things[i] = thing
      if (i * 2 === this.#places.length) this.#grow()
      const places = this.#places
      places[i * 2] = x
      places[i * 2 + 1] = y
      let past = i + this.#shift
      if (this.#pastThings[past] !== thing) past = this.#find(thing, past)
      const back = this.#back
      if (past >= 0) {
        const dx = this.#pastPlaces[past * 2] - x
        const dy = this.#pastPlaces[past * 2 + 1] - y
        if (Math.abs(dx) + Math.abs(dy) < this.#jump) {
          x += dx * back
          y += dy * back
        }
      }
      if (thing.angle !== undefined) {
        while (this.#angles.length < i) this.#angles.push(0)
        this.#angles[i] = angle
        let turn = past < 0 ? 0 : this.#pastAngles[past] - angle
        turn -= Math.round(turn / TAU) * TAU
        // A quarter turn or more is a change of direction, not a spin.
        if (Math.abs(turn) < 1.5) angle += turn * back
      }
    }
    this.x = x
    this.y = y
    this.angle = angle
  }

  #grow(): void {
    const places = new Float32Array(this.#places.length * 2)
    places.set(this.#places)
    this.#places = places
  }

  /** The place of `thing` in the past list, near `from`, where things before it have come or gone; or −1. */
  #find(thing: Placed, from: number): number {
    const past = this.#pastThings
    for (let i = Math.min(from + REACH, past.length - 1); i >= Math.max(from - REACH, 0); i--)
      if (past[i] === thing) {
        this.#shift += i - from
        return i
      }
    return -1
  }
}

function misplaced({ x, y, angle }: Placed): never {
  return fail('drawing', 'a shape or point with numbers for [x, y, angle]', [x, y, angle])
}
