/** The least milliseconds between pings, and the most for which a client says nothing. */
const PING_SPACING = 250
/** How many pings are remembered, and how many are sent in a hurry at first. */
const SAMPLES = 16
const FIRST_SAMPLES = 4
/** The ticks by which a change should arrive early. It covers the drift that is let pass. */
const MARGIN = 1
/** The mean drift, in ticks, at which one is added or skipped. Over a half, so that the two do not take turns. */
const DRIFT = 0.65

/** The value that a share of some samples lie below. */
function quantile(samples: readonly number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.floor(share * (samples.length - 1))]
}

/**
 * A client's clock. It runs just far enough ahead of the sequencer's for its changes to arrive in time, so
 * how much it must guess depends on its own connection and on nobody else's.
 */
export class Pace {
  /** The round trip in milliseconds. */
  ping = 0
  /** The ticks between a frame and its showing. */
  delay = 0
  /** Ticks in a millisecond. */
  readonly #speed: number
  /** For each ping, the sequencer's clock when it arrived less ours when it left; and its round trip. */
  #offsets: number[] = []
  #trips: number[] = []
  #offset: number | undefined
  /** When the last ping was sent, and when anything was. */
  #sent = -Infinity
  #spoke = -Infinity
  /** Only one ping is out at a time, so that a stall spoils only one sample. */
  #out = false
  #drift = 0
  /** When `next` was last called, and the mean ticks between its calls. */
  #called: number | undefined
  #spacing = 1

  constructor(rate: number) {
    this.#speed = rate / 1000
  }

  /** Whether to send a ping now, which then counts as sent. While there are changes, it waits to go with one. */
  pings(now: number, changes: boolean): boolean {
    const since = changes ? this.#sent : this.#spoke
    if (changes) this.#spoke = now
    if (this.#out || (this.#trips.length >= FIRST_SAMPLES && now - since < PING_SPACING)) return false
    this.#sent = this.#spoke = now
    this.#out = true
    return true
  }

  /** Takes the answer to a ping, which has `waited` some ticks at the sequencer. */
  pong(clock: number, waited: number, now: number): void {
    if (!this.#out) return
    this.#out = false
    this.#offsets = [...this.#offsets.slice(1 - SAMPLES), clock - this.#sent * this.#speed]
    this.#trips = [...this.#trips.slice(1 - SAMPLES), Math.max(now - this.#sent - waited / this.#speed, 0)]
    this.#offset = quantile(this.#offsets, 0.9)
    this.ping = quantile(this.#trips, 0.5)
    // A delay as long as the round trip needs no guesses. Past two ticks it is felt, so it grows slowly.
    const trip = this.ping * this.#speed
    const wanted = Math.min(trip, 1.4 + trip / 10, 3)
    if (Math.abs(wanted - this.delay) > 0.7) this.delay = Math.round(wanted)
  }

  /** Forgets a ping that will have no answer. */
  drop(): void {
    this.#out = false
  }

  /** The tick to go on to from `tick`: mostly the next. */
  next(tick: number, now: number): number {
    const gap = Math.min((now - (this.#called ?? now)) * this.#speed, 4)
    if (this.#called !== undefined) this.#spacing += (gap - this.#spacing) / 16
    this.#called = now
    if (this.#offset === undefined) return tick
    const behind = now * this.#speed + this.#offset + MARGIN - this.delay - (tick + 1)
    // Only a caller that keeps the game's own beat can be given one tick a call.
    if (Math.abs(behind) >= 2 || Math.abs(this.#spacing - 1) > 0.25) {
      this.#drift = 0
      return tick + Math.max(1 + Math.round(behind), 0)
    }
    this.#drift += (behind - this.#drift) / 8
    const extra = Math.abs(this.#drift) > DRIFT ? Math.sign(this.#drift) : 0
    this.#drift -= extra
    return tick + 1 + extra
  }
}
