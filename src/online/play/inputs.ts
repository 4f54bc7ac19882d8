import type { Game } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import { type Entry, Timeline } from './change.ts'
import { OwnSeat } from './own-seat.ts'

/** All that a client knows of the input that it has yet to confirm: what the sequencer has placed, and its own. */
export class Inputs {
  /** The number of ticks that the sequencer has closed. */
  closed: number
  /** The first tick whose entries have changed since this was last reset. */
  changed = Infinity
  readonly #game: Game
  readonly #placed = new Timeline()
  #own = new Map<number, OwnSeat>()

  constructor(game: Game, tick: number) {
    this.#game = game
    this.closed = tick
  }

  /** The seats that are played here. */
  get seats(): number[] {
    return [...this.#own.keys()]
  }

  set seats(seats: readonly number[]) {
    for (const [seat, { pending }] of this.#own) if (!seats.includes(seat)) this.#touch(pending[0])
    this.#own = new Map(seats.map((seat) => [seat, this.#own.get(seat) ?? new OwnSeat(this.#game)]))
  }

  /** Own changes that have been sent and not yet placed. */
  get pending(): Entry[] {
    return [...this.#own.values()].flatMap(({ pending }) => pending)
  }

  /** The entries that a tick is expected to have. */
  guess(tick: number): Entry[] | undefined {
    let entries = this.#placed.get(tick)
    // The sequencer seats whoever it hears from.
    for (const { pending } of this.#own.values())
      for (const entry of pending)
        if (entry.tick === tick)
          entries = [...(entries ?? []), { ...entry, change: { ...entry.change, present: true } }]
    return entries
  }

  /** The entries of a closed tick, which is then forgotten. */
  take(tick: number): Entry[] | undefined {
    return this.#placed.take(tick)
  }

  /** Notes each own seat's frame. */
  read(frames: readonly (Frame | undefined)[]): void {
    for (const [seat, own] of this.#own) own.read(frames[seat] ?? {})
  }

  /** Gives a tick to what the own seats have done, for sending. */
  stamp(tick: number): Entry[] {
    const entries: Entry[] = []
    for (const [seat, own] of this.#own) {
      const change = own.take()
      if (!change) continue
      const entry = { tick, seat, change }
      entries.push(entry)
      own.pending.push(entry)
      this.#touch(entry)
    }
    return entries
  }

  /** Takes in what the sequencer has placed, and how many ticks it has closed. */
  place(entries: readonly Entry[], closed: number): void {
    for (const entry of entries) {
      // A page of the log may start before the tick that was asked for.
      if (entry.tick < this.closed) continue
      this.#placed.add(entry)
      const own = this.#own.get(entry.seat)
      const forced = entry.change.present !== undefined
      if (forced && entry.change.present) own?.restate()
      const expected = forced ? undefined : own?.pending.shift()
      if (expected && JSON.stringify(expected) === JSON.stringify(entry)) continue
      this.#touch(expected)
      this.#touch(entry)
    }
    this.closed = Math.max(this.closed, closed)
    // What has not been placed by now is late, and the first open tick is the best that it can get.
    for (const own of this.#own.values())
      if (own.pending[0]?.tick < this.closed) {
        this.#touch(own.pending[0])
        own.pending = own.pending.map((entry) => ({ ...entry, tick: Math.max(entry.tick, this.closed) }))
      }
  }

  /** Forgets what was placed in open ticks, as the log will tell it again. */
  reopen(): void {
    const open = [...this.#placed.keys()].filter((tick) => tick >= this.closed).sort((a, b) => a - b)
    const entries = open.flatMap((tick) => this.#placed.take(tick)!)
    this.#touch(entries[0])
    for (const [seat, { pending }] of this.#own)
      pending.unshift(...entries.filter((entry) => entry.seat === seat && entry.change.present === undefined))
  }

  #touch(entry: Entry | undefined): void {
    if (entry) this.changed = Math.min(this.changed, entry.tick)
  }
}
