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
  x = 0
  y = 0
  angle = 0
  #things: unknown[] = []
  #pastThings: unknown[] = []
  /** Each thing's x, y and angle. */
  #places = new Float32Array(3)
  #pastPlaces = new Float32Array(3)
  #count = 0
  /** How far the last match was from its own place in the list. */
  #shift = 0
  #tick = 0
  #gap = 0
  /** The part of the way back to the past places at which things are drawn. */
  #back = 0
  #jump = 0

  /** Starts a frame. A move longer than `jump` is a wrap or a teleport, and is not blended. */
  begin(tick: number, between: number, jump: number): void {
    if (tick !== this.#tick) {
      this.#things.length = this.#count
      ;[this.#things, this.#pastThings] = [this.#pastThings, this.#things]
      ;[this.#places, this.#pastPlaces] = [this.#pastPlaces, this.#places]
      this.#gap = tick - this.#tick
      this.#tick = tick
    }
    this.#back = this.#gap > 0 ? (1 - between) / this.#gap : 0
    this.#jump = jump
    this.#count = this.#shift = 0
  }

  /** Sets `x`, `y` and `angle` to where `thing` is drawn. */
  locate(thing: Placed, smooth: boolean): void {
    let { x, y, angle = 0 } = thing
    if (Number.isNaN(x + y + angle))
      fail('drawing', 'numbers for [x,y,angle]', [thing.x, thing.y, thing.angle])
    if (smooth) {
      const i = this.#count++
      if (this.#things[i] !== thing) this.#add(thing, i)
      const places = this.#places
      places[i * 3] = x
      places[i * 3 + 1] = y
      places[i * 3 + 2] = angle
      if (this.#pastThings[i + this.#shift] === thing || this.#find(thing, i)) {
        const past = this.#pastPlaces
        const j = (i + this.#shift) * 3
        const dx = past[j] - x
        const dy = past[j + 1] - y
        if (Math.abs(dx) + Math.abs(dy) < this.#jump) {
          x += dx * this.#back
          y += dy * this.#back
        }
        let turn = past[j + 2] - angle
        if (turn) {
          turn -= Math.round(turn / TAU) * TAU
          // A quarter turn or more is a change of direction, not a spin.
          if (Math.abs(turn) < 1.5) angle += turn * this.#back
        }
      }
    }
    this.x = x
    this.y = y
    this.angle = angle
  }

  #add(thing: Placed, i: number): void {
    this.#things[i] = thing
    const full = this.#places
    if (i * 3 < full.length) return
    this.#places = new Float32Array(i * 6)
    this.#places.set(full)
  }

  /** Looks for `thing` near its place in the past list, where things before it have come or gone. */
  #find(thing: Placed, i: number): boolean {
    const near = i + this.#shift
    for (let j = Math.max(near - REACH, 0); j < Math.min(near + REACH, this.#pastThings.length); j++)
      if (this.#pastThings[j] === thing) {
        this.#shift = j - i
        return true
      }
    return false
  }
}
