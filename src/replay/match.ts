// Whether a replay belongs to a game, before any of it is played.

import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import { resolveProgress } from '../core/definition/progress.ts'
import type { Game, Tables } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { quote, ReplayError } from './error.ts'
import { assetDigest, type Header, rulesVersion } from './replay.ts'

function checkOptions<T>({ options }: Header, check: () => T): T {
  try {
    return check()
  } catch (cause) {
    throw new ReplayError('options', `The replay's options are not this game's: ${quote(options)}.`, {
      cause,
    })
  }
}

/** The mode that a replay was played in, whatever its rules were then. */
export function matchMode(game: Game, replay: Header): Game {
  if (replay.game !== game.id)
    throw new ReplayError('game', `The replay is of another game: ${quote(replay.game)}, not "${game.id}".`)
  return checkOptions(replay, () => modeOf(game, replay.options))
}

/** The mode that a replay was played in. Throws unless the game, the rules version and the options fit. */
export function matchRules(game: Game, replay: Header): Game {
  const mode = matchMode(game, replay)
  const version = rulesVersion(mode, replay.options)
  if (replay.version !== version)
    throw new ReplayError(
      'version',
      `The replay is of another rules version: ${replay.version}, and the game has version ${version}.`,
    )
  if (replay.rate !== (mode.rate ?? 60))
    throw new ReplayError('version', `The replay is of other rules: it has ${replay.rate} ticks a second.`)
  checkOptions(replay, () => resolveOptions(mode.options, replay.options))
  return mode
}

/** Every option of a replay of this mode. Throws unless it has the seed and the options that are `wanted`. */
export function matchStart(
  mode: Game,
  { seed, options: given }: Header,
  wanted: { seed?: number; options?: Partial<Options> },
): Options {
  const options = resolveOptions(mode.options, given)
  if ((wanted.seed ?? seed) !== seed)
    throw new ReplayError('seed', `The replay has another seed: ${seed}, not ${quote(wanted.seed)}.`)
  for (const [name, value] of Object.entries(wanted.options ?? {}))
    if ((value ?? options[name]) !== options[name])
      throw new ReplayError(
        'options',
        `The replay has another ${name}: ${quote(options[name])}, not ${quote(value)}.`,
      )
  return options
}

/** The options of older rules, less those that the mode no longer has. Throws unless it can take the rest. */
export function matchOlderOptions(mode: Game, replay: Header): Options {
  return checkOptions(replay, () => resolveOptions(mode.options, declaredOptions(mode, replay)))
}

/** Those of a replay's options that a mode has. */
export function declaredOptions(mode: Game, { options }: Header): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in (mode.options ?? {})))
}

/** JSON in which the order of keys does not show. */
function sortedJson(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    Object(value) === value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )
}

/** Throws unless a mode can start from a replay's progress, and it is the progress `wanted`, if any is. */
export function matchProgress(mode: Game, progress: Progress, wanted?: Progress): void {
  const declared = (mode as Tables).progress
  let start: Progress
  try {
    start = resolveProgress(declared, progress)
  } catch (cause) {
    throw new ReplayError('progress', "The replay's progress is more than this game can hold.", { cause })
  }
  for (const [name, value] of Object.entries(wanted ? resolveProgress(declared, wanted) : {}))
    if (sortedJson(value) !== sortedJson(start[name]))
      throw new ReplayError(
        'progress',
        `The replay starts from other progress: ${name} is ${quote(start[name])}, not ${quote(value)}.`,
      )
}

/** Throws unless a replay was played with these data assets. */
export function matchAssets(mode: Game, replay: Header, assets: Readonly<Record<string, unknown>>): void {
  matchDigest(replay, assetDigest(mode, assets))
}

/** Throws unless a replay was played with the data assets that have this digest. */
export function matchDigest(replay: Header, digest: number): void {
  if (replay.assets !== digest)
    throw new ReplayError('assets', 'The replay was played with other assets: a map or a data file differs.')
}
