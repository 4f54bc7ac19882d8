import { clamp } from '../../math/scalar.ts'

/** After this many ticks' time with no tick, the run is standing: in the lobby, in a stall, or at its end. */
const STANDING = 3
/** The most seconds by which effects age in one frame. */
const MOST_AGEING = 2

/**
 * Says where between two ticks each frame is drawn. The picture's time runs evenly with the screen's, and is only
 * pushed when it would leave the last tick. So it settles into the match's phase, whichever side of a frame ticks fall.
 */
export class Pace {
  between = 1
  still = true
  #before: number | undefined
  /** The ticks' time since the run last moved. */
  #idle = 0

  reset(): void {
    this.still = true
  }

  /** Takes the ticks that the run has `moved` by the frame at `now`. Returns those by which effects should age. */
  advance(moved: number, rate: number, now = this.#before): number {
    const passed = clamp(((now ?? 0) - (this.#before ?? now ?? 0)) / 1000, 0, MOST_AGEING) * rate
    this.#before = now
    this.#idle = moved ? 0 : this.#idle + passed
    const between = this.between + passed
    const ticks = moved || (this.still ? Math.floor(between) : 0)
    this.between = clamp(between - ticks, 0, 1)
    this.still = !moved && (this.still || this.#idle > STANDING)
    return Math.min(ticks, MOST_AGEING * rate)
  }
}
