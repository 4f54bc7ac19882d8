import { hashData } from '../core/state/hash.ts'
import type { Game, Tables } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { CHECKPOINT_TICKS, type Tape } from '../core/types/tape.ts'

/** The package's version, which each file notes. */
export const ENGINE = '0.1.0'

/** A recorded run as plain data. Until `verify` has passed it, everything in it is only a claim. */
export interface Replay {
  /** The game's `id`. */
  readonly game: string
  /** The version of the rules of the mode that was played. */
  readonly version: number
  readonly seed: number
  /** Every option's value, the mode included. */
  readonly options: Options
  /** The progress that the run started with. */
  readonly progress: Progress
  /** The version of Tickwright that wrote it. Format 1 does not say. */
  readonly engine: string | undefined
  /** The length of the run. */
  readonly ticks: number
  /** Ticks a second. */
  readonly rate: number
  /** The score at the end. */
  readonly score: number
  /** The state's hash after every 300 ticks and, last, at the end. */
  readonly hashes: readonly number[]
  /** Beside each hash, 8 bits of the hash of the random generator; 0 where that is not known. */
  readonly luck: readonly number[]
  /** The digest of the data assets; 0 for a game with none. */
  readonly assets: number
  /** The names of the game's actions. */
  readonly actions: readonly string[]
  /** The step to which pointer positions were rounded. */
  readonly grid: number
  /** The changes of input. Read them through `framesOf`. */
  readonly tape: Readonly<Tape>
}

/** All of a replay that is read with no unpacking. */
export type Header = Omit<Replay, 'tape' | 'progress'>

/** How many hashes a replay of this length holds. */
export function hashCount(ticks: number): number {
  return Math.ceil(ticks / CHECKPOINT_TICKS) || 1
}

/** The version of the rules that a mode plays by. */
export function rulesVersion({ version = 1 }: Game, options: Options): number {
  return typeof version === 'number' ? version : (version[`${options.mode}`] ?? 1)
}

/** A hash of all that the rules can read of their assets. */
export function assetDigest(game: Game, values: Readonly<Record<string, unknown>>): number {
  const digests = Object.entries((game as Tables).assets ?? {})
    .filter(([, asset]) => asset.data)
    .map(([name, asset]) => [name, asset.digest ? asset.digest(values[name]) : values[name]])
  return digests.length && hashData(Object.fromEntries(digests))
}
