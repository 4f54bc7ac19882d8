// The input of one seat: one track for each action and one each for presses and pointers. People hold a key
// for similar times and move a mouse smoothly, so apart and as differences these compress well.
import { LEVELS } from '../core/input/actions.ts'
import {
  CARRIED,
  TAPE_ACTION,
  TAPE_POINTER,
  TAPE_PRESENT,
  TAPE_PRESS,
  TAPE_SEAT,
  type Tape,
} from '../core/types/tape.ts'
import type { Reader, Writer } from './bytes.ts'
import { each, type TapeReader, type TapeWriter } from './entries.ts'
import { malformed } from './error.ts'
import type { Work } from './slices.ts'

/** The word of an action that a key holds. */
export const KEY_DOWN = LEVELS * 2 + 1
const POINTER_CODES = 256 * 4

/** Guesses one coordinate of each pointer's next event: it goes on as it was going, unless it has rested. */
class PointerPredictor {
  readonly #place = new Float64Array(256)
  readonly #speed = new Float64Array(256)
  readonly #tick = new Float64Array(256).fill(-Infinity)

  next(id: number, tick: number): number {
    return this.#place[id] + (tick - this.#tick[id] > 2 ? 0 : this.#speed[id])
  }

  learn(id: number, tick: number, place: number): void {
    this.#speed[id] = tick - this.#tick[id] > 2 ? 0 : place - this.#place[id]
    this.#place[id] = place
    this.#tick[id] = tick
  }
}

/** The places in the tape of each track's entries. Presses that the actions' own changes imply are left out. */
function split(
  tape: Readonly<Tape>,
  count: number,
  base: number,
): Record<'presses' | 'pointers', number[]> & { actions: number[][] } {
  const actions = Array.from({ length: count }, (): number[] => [])
  const presses: number[] = []
  const pointers: number[] = []
  /** It starts with the actions that a tick's changes press. */
  const implied: number[] = []
  for (let at = 0; at < tape.length; ) {
    const first = presses.length
    let pressed = 0
    for (const tick = tape[at]; tape[at] === tick; at += 4) {
      const code = tape[at + 1] - base
      if (code >= TAPE_PRESENT) continue
      if (code >= TAPE_POINTER) pointers.push(at)
      else if (code === TAPE_PRESS) presses.push(at)
      else if (code === TAPE_ACTION) {
        const track = actions[tape[at + 2]]
        const was = track.length ? tape[track[track.length - 1] + 3] : 0
        if (tape[at + 3] & ~was & 1 && tape[at + 3] < CARRIED) implied[pressed++] = tape[at + 2]
        track.push(at)
      }
    }
    if (!pressed || pressed !== presses.length - first) continue
    let same = 0
    while (same < pressed && implied[same] === tape[presses[first + same] + 2]) same++
    if (same === pressed) presses.length = first
  }
  return { actions, presses, pointers }
}

/** Writes the tracks of one seat. */
export function writeTracks(out: Writer, source: TapeWriter, actionCount: number, seat: number): void {
  const { tape } = source
  const base = seat * TAPE_SEAT
  const { actions, presses, pointers } = split(tape, actionCount, base)
  const times = (track: number[]): void => source.times(out, track)

  for (const track of actions) {
    times(track)
    const analog = track.some((at) => tape[at + 3] && tape[at + 3] !== KEY_DOWN)
    out.uint(+analog)
    if (analog)
      for (let i = 0; i < track.length; i++) out.int(tape[track[i] + 3] - (i ? tape[track[i - 1] + 3] : 0))
  }
  times(presses)
  for (const at of presses) out.uint(tape[at + 2])
  times(pointers)
  for (const at of pointers) out.uint(tape[at + 1] - base - TAPE_POINTER)
  for (const axis of [2, 3]) {
    const predictor = new PointerPredictor()
    for (const at of pointers) {
      const id = (tape[at + 1] - base - TAPE_POINTER) >> 2
      out.int(tape[at + axis] - predictor.next(id, tape[at]))
      predictor.learn(id, tape[at], tape[at + axis])
    }
  }
}

/** Reads the tracks of one seat. */
export function* readTracks(
  input: Reader,
  target: TapeReader,
  actionCount: number,
  seat: number,
): Work<void> {
  const all = target.entries
  const base = seat * TAPE_SEAT
  const times = (code: number, action?: number): Work<number> => target.times(input, base + code, action)

  for (let action = 0; action < actionCount; action++) {
    const first = yield* times(TAPE_ACTION, action)
    const analog = input.uint(1)
    let word = 0
    yield* each(first, all.length, (at) => {
      word = analog ? word + input.int() : KEY_DOWN - word
      if (word < 0 || (word < CARRIED ? word : word - CARRIED) > KEY_DOWN)
        malformed('an analogue value is out of range')
      if (at > first && all[at] === all[at - 4]) malformed('an action changes twice in a tick')
      all[at + 3] = word
    })
  }
  const presses = yield* times(TAPE_PRESS)
  yield* each(presses, all.length, (at) => {
    all[at + 2] = input.uint(actionCount - 1)
  })
  const pointers = yield* times(TAPE_POINTER)
  yield* each(pointers, all.length, (at) => {
    all[at + 1] += input.uint(POINTER_CODES - 1)
  })
  for (const axis of [2, 3]) {
    const predictor = new PointerPredictor()
    yield* each(pointers, all.length, (at) => {
      const id = (all[at + 1] - base - TAPE_POINTER) >> 2
      const place = predictor.next(id, all[at]) + input.int()
      if (place !== (place | 0)) malformed('a pointer is out of range')
      all[at + axis] = place | 0
      predictor.learn(id, all[at], place)
    })
  }
}
