// What all tracks have in common: the times of their entries, and the limits on how many there are.
import type { Tape } from '../core/types/tape.ts'
import type { Reader, Writer } from './bytes.ts'
import { checkLimit, crowdCheck, maxEntries } from './limits.ts'
import type { Work } from './slices.ts'

/** Reading may be interrupted after this many numbers of the tape. */
const STRIDE = 65_536

/** Calls `visit` with the place of each entry from `first` up to `end`. */
export function* each(first: number, end: number, visit: (at: number) => void): Work<void> {
  for (let at = first; at < end; at += 4) {
    visit(at)
    if (at % STRIDE === 0) yield
  }
}

/** A tape that is being written, track by track. */
export class TapeWriter {
  readonly tape: Readonly<Tape>
  readonly #ticks: number
  #count = 0

  constructor(tape: Readonly<Tape>, ticks: number) {
    this.tape = tape
    this.#ticks = ticks
  }

  /** Writes the ticks of the entries at some places of the tape. */
  times(out: Writer, track: readonly number[]): void {
    const { tape } = this
    this.#count += track.length
    checkLimit('changes of input', this.#count, maxEntries(this.#ticks))
    const check = crowdCheck()
    out.uint(track.length)
    for (let i = 0; i < track.length; i++) {
      check(tape[track[i]])
      out.uint(tape[track[i]] - (i ? tape[track[i - 1]] : 0))
    }
  }
}

/** A tape that is being read, track by track. */
export class TapeReader {
  /** The entries so far, in the order of their tracks. */
  readonly entries: Tape = []
  readonly #ticks: number
  #count = 0

  constructor(ticks: number) {
    this.#ticks = ticks
  }

  /** Adds a track's entries, with their ticks, and returns the place of the first. */
  *times(input: Reader, code: number, a = 0): Work<number> {
    const { entries } = this
    const ticks = this.#ticks
    const first = entries.length
    const count = input.uint()
    this.#count += count
    checkLimit('changes of input', this.#count, maxEntries(ticks))
    const check = crowdCheck()
    let tick = 0
    yield* each(first, first + count * 4, () => {
      tick += input.uint(ticks - 1 - tick)
      check(tick)
      entries.push(tick, code, a, 0)
    })
    return first
  }

  /** Orders the entries by tick, keeping the order within a tick. */
  *merge(): Work<Tape> {
    const { entries } = this
    const starts = new Int32Array(this.#ticks + 2)
    yield* each(0, entries.length, (at) => {
      starts[entries[at] + 1] += 4
    })
    for (let tick = 1; tick <= this.#ticks; tick++) starts[tick] += starts[tick - 1]
    const tape = entries.slice()
    yield* each(0, entries.length, (at) => {
      for (let i = 0; i < 4; i++) tape[starts[entries[at]]++] = entries[at + i]
    })
    return tape
  }
}
