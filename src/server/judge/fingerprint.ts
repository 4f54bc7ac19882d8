import { createHash } from 'node:crypto'
import { TAPE_ACTION, TAPE_POINTER, TAPE_PRESENT, TAPE_PRESS, TAPE_SEAT } from '../../core/types/tape.ts'
import type { Replay } from '../../replay/replay.ts'

// Low guesses at how much a person's hand leaves to chance, in bits: in when it acts, and in where it points.
const TIMING_BITS = 3
const PLACE_BITS = 6
/** Input with this much chance in it does not come twice. */
const ENOUGH_BITS = 48

/**
 * Names a replay's input in 32 hex digits, or gives nothing if two honest players could have made it. The seed,
 * the options, the time before the first input, and the way in which the file lists its actions do not count.
 */
export function fingerprintOf(
  { game, options, tape, actions }: Replay,
  controls: readonly string[],
): string | undefined {
  const places = actions.map((action) => controls.indexOf(action))
  const entries = new Int32Array(tape.length)
  const gaps = new Set<number>()
  const spots = new Set<number>()
  let length = 0
  let last: number | undefined
  let pace = 0
  let bits = 0
  for (let at = 0; at < tape.length; at += 4) {
    const kind = tape[at + 1] % TAPE_SEAT
    const named = kind === TAPE_ACTION || kind === TAPE_PRESS
    const a = named ? places[tape[at + 2]] : tape[at + 2]
    if (named && a < 0) continue
    const gap = tape[at] - (last ?? tape[at])
    last = tape[at]
    entries[length++] = gap
    entries[length++] = tape[at + 1]
    entries[length++] = a
    entries[length++] = tape[at + 3]
    if (bits >= ENOUGH_BITS) continue
    // A steady beat is a machine's, and a gap that has come before tells less than a new one.
    if (gap && gap !== pace) bits += gaps.has(gap) ? 1 : TIMING_BITS
    gaps.add(gap)
    pace = gap || pace
    if (kind < TAPE_POINTER || kind >= TAPE_PRESENT) continue
    const spot = a * 0x10000 + tape[at + 3]
    if (!spots.has(spot)) bits += PLACE_BITS
    spots.add(spot)
  }
  if (bits < ENOUGH_BITS) return undefined
  return createHash('sha256')
    .update(JSON.stringify([game, options.mode]))
    .update(entries.subarray(0, length))
    .digest('hex')
    .slice(0, 32)
}
