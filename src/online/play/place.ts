import { MIB, maxCommandBytes, maxEntries } from '../../replay/limits.ts'
import { ACTION, type Change, type Entry, fit, LEAVE, merge, NOTHING, type PointerCode } from './change.ts'
import { type Shape, WireError } from './wire.ts'

/** How far past the open tick a change can be put, in seconds. */
const AHEAD = 2
/** More than a replay spends on a command besides its text. */
const COMMAND_EXTRA = 8

/** The most bytes of the log that a seat can fill, so that the replay fits its file. A moving mouse takes 8 a tick. */
function maxLogBytes(ticks: number, seats: number): number {
  return Math.min(MIB / 4 + ticks * 256, 4 * MIB, (14 * MIB) / seats)
}

/** How many actions differ between two lists of what is held. Each is in order. */
function differing(was: readonly number[], now: readonly number[]): number {
  let count = 0
  for (let i = 0, j = 0; i < was.length || j < now.length; ) {
    const before = Math.floor((was[i] ?? Infinity) / ACTION)
    const after = Math.floor((now[j] ?? Infinity) / ACTION)
    if (was[i] !== now[j]) count++
    if (before <= after) i++
    if (after <= before) j++
  }
  return count
}

/** A seat as the sequencer sees it. It gives each change its tick, and holds the seat to its share of a replay. */
export class Place {
  present = false
  /** The bytes that its entries take in the log. */
  logged = 0
  readonly #seat: number
  readonly #shape: Shape
  /** The tick of its last change, and all that it does in that tick. */
  #tick = 0
  #doing = NOTHING
  /** Whether that change was a client's. */
  #spoke = false
  #held: readonly number[] = []
  /** The last event of each pointer that is over the game. */
  readonly #pointers = new Map<number, PointerCode>()
  #entries = 0
  #commandBytes = 0

  constructor(seat: number, shape: Shape) {
    this.#seat = seat
    this.#shape = shape
  }

  /** Whether it has anything to let go of. */
  get holding(): boolean {
    return this.#held.length > 0 || this.#pointers.size > 0
  }

  /** Puts a client's change at the tick that it asks for, or else at the first that is open and has room. */
  accept({ tick: wanted, change }: Entry, closed: number): Entry {
    const { rate, seats } = this.#shape
    let tick = Math.max(Math.min(wanted, closed + Math.ceil(rate)), closed, this.#tick)
    if (tick === this.#tick && !fit(this.#doing, change)) tick++
    let bytes = this.#commandBytes
    for (const text of change.commands) bytes += new TextEncoder().encode(text).length + COMMAND_EXTRA
    // Letting go is never refused, so there must be room left for it.
    const entries = this.#entries + this.#cost(change) + this.#shape.actions + 256
    if (
      tick > closed + AHEAD * rate + 1 ||
      this.logged > maxLogBytes(closed, seats) ||
      entries > maxEntries(closed) / seats ||
      bytes > maxCommandBytes(closed) / seats
    )
      throw new WireError('limit', `Seat ${this.#seat} has sent more input than a match can record.`)
    this.#commandBytes = bytes
    this.#spoke = true
    return this.#put(tick, change)
  }

  /** Lets go of all that is held, and takes the seat or leaves it. */
  reset(present: boolean, closed: number): Entry {
    // An empty seat has no frame, so this waits until after the tick of the client's last change.
    const last = this.#tick + +this.#spoke
    this.#spoke = false
    const leaves = [...this.#pointers].map(([id, [, x, y]]): PointerCode => [id * 4 + LEAVE, x, y])
    this.present = present
    return this.#put(Math.max(closed, last), { ...NOTHING, held: [], events: leaves, present })
  }

  /** The most entries that a change adds to a replay. */
  #cost({ held, presses, events, commands, present }: Change): number {
    const actions = held ? differing(this.#held, held) : 0
    // One that does nothing still takes room in the log.
    return Math.max(actions + presses.length + events.length + commands.length + +(present !== undefined), 1)
  }

  #put(tick: number, change: Change): Entry {
    this.#entries += this.#cost(change)
    this.#doing = tick === this.#tick ? merge(this.#doing, change) : change
    this.#tick = tick
    this.#held = change.held ?? this.#held
    for (const event of change.events)
      if ((event[0] & 3) === LEAVE) this.#pointers.delete(event[0] >> 2)
      else this.#pointers.set(event[0] >> 2, event)
    return { tick, seat: this.#seat, change }
  }
}
