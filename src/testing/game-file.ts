import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import type { Bot } from '../core/run/bot.ts'
import type { Game } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import { fail } from '../math/check.ts'
import type { MonkeySettings } from './monkey.ts'

/** What a game's file exports. */
export interface GameFile {
  game: Game
  /** Bots by name, or tables of them by mode. */
  bots?: Record<string, Bot | Record<string, Bot>>
  invariants?: MonkeySettings['invariants']
  commands?: MonkeySettings['commands']
}

/** Sends what a game logs to standard error, so that standard output holds only the result. */
export function keepOutputClear(): void {
  Object.assign(console, new console.Console(process.stderr))
}

/** Whether the engine is running from its source, and so under a loader of TypeScript already. */
const FROM_SOURCE: boolean = /\.ts($|\?)/.test(import.meta.url)

/** The arguments for Node with which a process of the engine's own can load its source. */
export function loaderArguments(): string[] {
  if (!FROM_SOURCE) return []
  const tsx = process
    .getBuiltinModule('node:module')
    .createRequire(import.meta.url)
    .resolve('tsx')
  return ['--import', process.getBuiltinModule('node:url').pathToFileURL(tsx).href]
}

async function compileAndImport(url: string): Promise<unknown> {
  const { createJiti } = await import('jiti')
  return createJiti(url, { interopDefault: false, jsx: true, tsconfigPaths: true }).import(url)
}

/** Imports a game's file, compiling TypeScript as it goes. */
export async function importGame(url: string): Promise<GameFile> {
  const module = await (FROM_SOURCE ? import(/* @vite-ignore */ url) : compileAndImport(url))
  // From a CommonJS file, all the exports may come as the default.
  const { default: game, bots, invariants, commands } = module.default?.default ? module.default : module
  if (typeof game?.update !== 'function')
    fail(decodeURIComponent(url.replace(/.*\//, '')), 'a game as its default export', game)
  return { game, bots, invariants, commands }
}

/** The error for a game's file that did not load. */
export function cannotLoad(file: string, cause: unknown): Error {
  const message = `${(cause as Error)?.message ?? cause}`
  const hint = /^(document|window) is not defined/.test(message)
    ? '. There is no page here: name the file that exports the game, not the one that mounts it.'
    : ''
  return new Error(`Cannot load ${file}: ${message}${hint}`, { cause })
}

/** The mode that options choose, all its options, and the bots that play it. */
export function chooseMode(
  { game, bots = {} }: GameFile,
  given: Partial<Options> = {},
): { mode: Game; options: Options; bots: Record<string, Bot> } {
  const mode = modeOf(game, given)
  const options = resolveOptions(mode.options, given)
  const own = bots[`${options.mode}`]
  const entries = Object.entries(typeof own === 'object' ? own : bots)
  const playing = entries.filter((entry): entry is [string, Bot] => typeof entry[1] === 'function')
  return { mode, options, bots: Object.fromEntries(playing) }
}
