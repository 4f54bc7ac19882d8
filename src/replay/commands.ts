// The section "Commands": those of every seat, as JSON.
import { MOST_SEATS } from '../core/definition/game.ts'
import { commandText, MOST_COMMANDS, readCommand, writeCommand } from '../core/input/commands.ts'
import { TAPE_COMMAND, TAPE_SEAT } from '../core/types/tape.ts'
import type { Reader, Writer } from './bytes.ts'
import type { TapeReader, TapeWriter } from './entries.ts'
import { malformed } from './error.ts'
import type { Work } from './slices.ts'

/** How far the last entry of a command lies from its first, on a tape. */
export function commandSpan(text: string): number {
  return text.length & ~3
}

/** Writes nothing for a run with no commands. */
export function writeCommands(out: Writer, source: TapeWriter): void {
  const { tape } = source
  const track: number[] = []
  const texts: string[] = []
  for (let at = 0; at < tape.length; at += 4)
    if (tape[at + 1] % TAPE_SEAT === TAPE_COMMAND) {
      const text = readCommand(tape, at)
      track.push(at)
      texts.push(text)
      at += commandSpan(text)
    }
  if (track.length) source.times(out, track)
  for (const [i, at] of track.entries()) {
    out.uint(Math.floor(tape[at + 1] / TAPE_SEAT))
    out.text(texts[i])
  }
}

/** Whether a run could have recorded this text. */
export function isCommand(text: string): boolean {
  try {
    return commandText(JSON.parse(text)) === text
  } catch {
    return false
  }
}

/** Reads what {@link writeCommands} wrote. */
export function* readCommands(input: Reader, target: TapeReader): Work<void> {
  const { entries } = target
  // A command takes as many entries as its text needs, so these only give the ticks.
  const times = entries.splice(yield* target.times(input, TAPE_COMMAND))
  const counts = new Uint8Array(MOST_SEATS)
  for (let at = 0; at < times.length; at += 4) {
    if (at && times[at] !== times[at - 4]) counts.fill(0)
    const seat = input.uint(MOST_SEATS - 1)
    if (++counts[seat] > MOST_COMMANDS) malformed(`a seat has over ${MOST_COMMANDS} commands in a tick`)
    const text = input.text()
    if (!isCommand(text)) malformed('a command cannot be read')
    writeCommand(entries, times[at], seat * TAPE_SEAT, text)
    if (at % 1024 === 0) yield
  }
}
