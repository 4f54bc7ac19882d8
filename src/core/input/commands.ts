import { fail } from '../../math/check.ts'
import { toJson } from '../state/json.ts'
import { TAPE_COMMAND, type Tape } from '../types/tape.ts'

/** The most characters in the JSON of one command. */
export const COMMAND_LENGTH = 1024
/** The most commands of one seat in one tick. */
export const MOST_COMMANDS = 64

/** The JSON of a command. Fails for one that cannot be recorded. */
export function commandText(command: unknown): string {
  return toJson('a command', command, COMMAND_LENGTH)
}

/** The JSON of each of a frame's commands. */
export function commandTexts(commands: readonly unknown[]): string[] {
  if (!Array.isArray(commands) || commands.length > MOST_COMMANDS)
    fail('frame.commands', `a list of at most ${MOST_COMMANDS} commands`, commands)
  return Array.from(commands, commandText)
}

/** Writes a command's JSON on a tape, four UTF-16 units an entry. A unit of 0, which JSON never has, ends it. */
export function writeCommand(tape: Tape, tick: number, seatCode: number, text: string): void {
  const pair = (i: number): number => text.charCodeAt(i) | (text.charCodeAt(i + 1) << 16)
  for (let i = 0; i <= text.length; i += 4) tape.push(tick, seatCode + TAPE_COMMAND, pair(i), pair(i + 2))
}

/** The JSON of the command that starts at a place of a tape. It takes `1 + (text.length >> 2)` entries. */
export function readCommand(tape: Readonly<Tape>, at: number): string {
  let text = ''
  for (let i = 0; ; i++) {
    const unit = (tape[at + (i & ~3) + 2 + ((i >> 1) & 1)] >> ((i & 1) * 16)) & 0xffff
    if (!unit) return text
    text += String.fromCharCode(unit)
  }
}
