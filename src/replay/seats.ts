// The section "Seats": who came and went, and the tracks of every seat but the first.
import { MOST_SEATS } from '../core/definition/game.ts'
import { TAPE_PRESENT, TAPE_SEAT } from '../core/types/tape.ts'
import type { Reader, Writer } from './bytes.ts'
import { each, type TapeReader, type TapeWriter } from './entries.ts'
import { malformed } from './error.ts'
import type { Work } from './slices.ts'
import { readTracks, writeTracks } from './tracks.ts'

/** Writes nothing for a run that only ever had its first seat taken. */
export function writeSeats(out: Writer, source: TapeWriter, actionCount: number): void {
  const { tape } = source
  const changes: number[][] = []
  for (let at = 0; at < tape.length; at += 4)
    if (tape[at + 1] % TAPE_SEAT === TAPE_PRESENT) {
      const seat = Math.floor(tape[at + 1] / TAPE_SEAT)
      while (changes.length <= seat) changes.push([])
      changes[seat].push(at)
    }
  if (changes.length) out.uint(changes.length)
  for (const [seat, track] of changes.entries()) {
    source.times(out, track)
    if (seat) writeTracks(out, source, actionCount, seat)
  }
}

/** Reads what {@link writeSeats} wrote. */
export function* readSeats(input: Reader, target: TapeReader, actionCount: number): Work<void> {
  const { entries } = target
  const count = input.uint(MOST_SEATS)
  for (let seat = 0; seat < count; seat++) {
    const first = yield* target.times(input, seat * TAPE_SEAT + TAPE_PRESENT)
    let present = !seat
    yield* each(first, entries.length, (at) => {
      if (at > first && entries[at] === entries[at - 4]) malformed('a seat is taken and left in one tick')
      present = !present
      entries[at + 2] = +present
    })
    if (seat) yield* readTracks(input, target, actionCount, seat)
  }
}
