// What several commands take: a game's file, a replay's file, the game's options, and counts.
import { readFileSync, statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { type Command, InvalidArgumentError } from 'commander'
import type { Game } from '../core/types/game.ts'
import type { OptionTable, OptionValue } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { checkSize } from '../replay/limits.ts'
import { cannotLoad, type GameFile, importGame } from '../testing/game-file.ts'
import { checkProgress } from '../testing/mistakes.ts'
import type { Flags } from './outcome.ts'

/** The flags that {@link withOptions} and {@link withProgress} add. */
export interface OptionFlags extends Flags {
  mode?: string
  option?: [name: string, value: string][]
  progress?: string
}

const MOST_PROGRESS_BYTES = 16_777_216

/** Makes the reader of a flag that takes a whole number. */
export function whole(min = -Infinity, max = Infinity): (text: string) => number {
  return (text) => {
    const value = Number(text)
    if (text.trim() && Number.isSafeInteger(value) && value >= min && value <= max) return value
    const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of at least ${min}` : ''
    throw new InvalidArgumentError(`Expected a whole number${range}.`)
  }
}

/** Adds a command whose first argument is a game's file. */
export function gameCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<game>', 'a .ts or .js file whose default export is the game')
}

/** Adds `--mode` and `--option`, which `verb` the game's options. */
export function withOptions(command: Command, verb: string): Command {
  return command
    .option('-m, --mode <name>', `${verb} this mode`)
    .option(
      '--option <name=value>',
      `${verb} this value of an option; can be repeated`,
      (text, all: string[][] = []) => {
        const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? []
        if (!name) throw new InvalidArgumentError('Expected name=value.')
        return [...all, [name, value]]
      },
    )
}

/** The options that flags give, as the numbers, booleans or strings that the game declares. */
export function optionsOf(game: Game, { mode, option = [] }: OptionFlags): Record<string, OptionValue> {
  const tables: OptionTable[] = [game, ...Object.values(game.modes ?? {})].map((one) => one.options ?? {})
  const typed = (mode === undefined ? option : [['mode', mode], ...option]).map(([name, text]) => {
    const declared = tables.flatMap((table): unknown => table[name] ?? [])
    if (declared.some((one) => typeof one === 'object') && /^-?\d+$/.test(text)) return [name, Number(text)]
    return [name, declared.find((choice) => `${choice}` === text) ?? text]
  })
  return Object.fromEntries(typed)
}

/** Adds `--progress`, which takes JSON or the name of a file of it. */
export function withProgress(command: Command, description: string): Command {
  return command.option('--progress <json>', `${description}: JSON, or a file of it`)
}

/** The progress that `--progress` gives. A field that the game would ignore is refused. */
export function progressOf(game: Game, { progress: given }: OptionFlags): Progress | undefined {
  if (given === undefined) return undefined
  const inline = given.trimStart().startsWith('{')
  if (!inline && sizeOf(given) > MOST_PROGRESS_BYTES)
    throw new Error(`--progress: ${given} is over the limit of ${MOST_PROGRESS_BYTES} bytes.`)
  let progress: Progress
  try {
    // The decoder drops the mark that some editors put first.
    progress = JSON.parse(inline ? given : new TextDecoder().decode(readFileSync(given)))
  } catch (cause) {
    throw new Error(`--progress: ${inline ? 'this' : given} is not JSON. ${(cause as Error).message}`, {
      cause,
    })
  }
  checkProgress('--progress', game, progress)
  return progress
}

function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new Error(`Cannot read ${file}: there is no such file.`)
  if (stats.isDirectory()) throw new Error(`Cannot read ${file}: it is a folder.`)
  return stats.size
}

/** Reads a replay's file. */
export function readReplay(file: string): Uint8Array {
  checkSize(sizeOf(file))
  return readFileSync(file)
}

/** Loads a game's file. */
export async function loadGame(file: string): Promise<GameFile> {
  sizeOf(file)
  if (file.endsWith('.replay'))
    throw new Error(`${file} is a replay. Name the game's file first, and then the replay.`)
  return importGame(pathToFileURL(file).href).catch((cause) => {
    throw cannotLoad(file, cause)
  })
}
