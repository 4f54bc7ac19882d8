/** The most time that one frame makes up for, in milliseconds. The rest of a longer gap is dropped. */
const CATCH_UP = 100

/** Turns the times of screen refreshes into a whole number of ticks each. */
export class Clock {
  /**
   * The part of a tick that has passed since the last one. It starts half way, so that on a screen whose
   * rate is the game's, jitter does not make frames of no tick and of two.
   */
  between = 0.5
  #last = Infinity

  /** The number of ticks due at the time `now`, at `rate` a second. */
  advance(now: number, rate: number): number {
    this.between += (Math.max(0, Math.min(now - this.#last, CATCH_UP)) * rate) / 1000
    this.#last = now
    const ticks = Math.floor(this.between)
    this.between -= ticks
    return ticks
  }
}
