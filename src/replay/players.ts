import { TAPE_PRESENT, TAPE_SEAT, type Tape } from '../core/types/tape.ts'

/** The most players that took part at once in a recorded round. */
export function playersIn(tape: Readonly<Tape>): number {
  let present = 1
  let most = 1
  for (let at = 0; at < tape.length; at += 4) {
    if (tape[at + 1] % TAPE_SEAT === TAPE_PRESENT) present += tape[at + 2] ? 1 : -1
    if (tape[at + 4] !== tape[at]) most = Math.max(most, present)
  }
  return most
}
