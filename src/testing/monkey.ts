import fc from 'fast-check'
import { loadAssets } from '../core/assets/load.ts'
import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import { checkSettings } from '../core/definition/settings.ts'
import type { RunSettings } from '../core/run/run.ts'
import type { Game, Tables } from '../core/types/game.ts'
import type { Options, OptionTable } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { finite } from '../math/check.ts'
import { record } from '../replay/record.ts'
import { type Gesture, gestures } from './gestures.ts'
import { type Fault, Hunt, type Invariant } from './hunt.ts'
import { checkGameSource } from './locate.ts'
import { checkProgress } from './mistakes.ts'
import type { Samples } from './troop.ts'

/** How hard a monkey tries. */
// biome-ignore lint/suspicious/noExplicitAny: `MonkeySettings` alone fits any game
export interface MonkeySettings<State = any, T extends Tables = Tables> {
  /** Rounds for each mode, each with its own seed: 100 unless given. */
  seeds?: number
  /** The most ticks in a round: 1,800 unless given. */
  ticks?: number
  /** The same seed tries the same rounds: 1 unless given. */
  seed?: number
  /** Options to keep fixed. Every mode is played; after a round on the defaults, choices vary and ranges take their least. */
  options?: RunSettings<T>['options']
  /** The data assets. Unless given, they are loaded. */
  assets?: RunSettings<T>['assets']
  /** What the first round starts from. Three rounds in four then go on from what those before them kept. */
  progress?: RunSettings<T>['progress']
  /** Commands to send now and then: a list, or a function that makes one for a state. Menus need none. */
  commands?: Samples<State>
  /** One invariant, a list, or a table of them by mode or by name. */
  invariants?: Invariant<State> | readonly Invariant<State>[] | Readonly<Record<string, Invariant>>
  /** False turns off the checks for non-determinism, and of `draw`. */
  checks?: boolean
  /** Called after each round that passes. */
  onProgress?(done: number, total: number): void
}

/** The monkey broke a game. `cause` is what was thrown. */
export class MonkeyError extends Error {
  override name = 'MonkeyError'
  /** The shortest replay that it found, which ends on the fault; nothing if `init` threw. */
  readonly replay: Uint8Array | undefined
  /** The round's seed. */
  readonly seed: number
  /** The round's options. */
  readonly options: Options
  /** The progress that the round started with, if the game has any. */
  readonly progress: Progress | undefined
  /** The tick at which the fault showed. */
  readonly tick: number

  constructor({ seed, options, progress, tick, error }: Fault, replay?: Uint8Array) {
    const named = Object.entries(options).map(([name, value]) => `, ${name} ${value}`)
    super(`At tick ${tick} (seed ${seed}${named.join('')}): ${(error as Error)?.message ?? error}`, {
      cause: error,
    })
    this.replay = replay
    this.seed = seed
    this.options = options
    this.progress = progress
    this.tick = tick
  }
}

function invariantsOf(game: Game, mode: unknown, given: MonkeySettings['invariants'] = []): Invariant[] {
  if (typeof given === 'function') return [given]
  return Object.entries(given)
    .filter(([name]) => name === mode || !game.modes?.[name])
    .map(([, invariant]) => invariant)
}

/** Any choice, and the least of a range: one that counts things can make a round a hundred times as slow. */
function varied(table: OptionTable = {}, fixed: Partial<Options>): fc.Arbitrary<Options> {
  const options = Object.entries(table).map(([name, allowed]) => {
    const choices = 'min' in allowed ? [allowed.min] : allowed
    return [name, fc.constantFrom(...(fixed[name] === undefined ? choices : [fixed[name]]))]
  })
  return fc.record(Object.fromEntries(options)) as fc.Arbitrary<Options>
}

/**
 * Plays random input, looking for exceptions, NaN in the state, broken invariants and non-determinism.
 * Resolves to how much it played, or rejects with a {@link MonkeyError} that holds a short replay.
 */
export async function monkey<State, T extends Tables>(
  game: Game<State, T>,
  settings: MonkeySettings<NoInfer<State>, NoInfer<T>> = {},
): Promise<{ rounds: number; ticks: number }> {
  checkSettings(
    'monkey',
    settings,
    'seeds ticks seed options assets progress commands invariants checks onProgress',
    'open',
  )
  const { seeds = 100, ticks = 1800, seed = 1, checks = true, commands } = settings
  const given: Partial<Options> = settings.options ?? {}
  finite('monkey seeds', seeds, 1)
  finite('monkey ticks', ticks, 1)
  checkProgress('monkey progress', game as Game, settings.progress)
  const total = { rounds: 0, ticks: 0 }
  const everyMode = game.modes && given.mode === undefined
  const modes = everyMode ? Object.keys(game.modes!).map((mode) => ({ ...given, mode })) : [given]
  for (const fixed of modes) {
    const mode = modeOf(game as Game, fixed)
    const assets = settings.assets ?? (await loadAssets(mode))
    const invariants = invariantsOf(game as Game, fixed.mode, settings.invariants)
    const defaults = resolveOptions(mode.options, fixed)
    const hunt = new Hunt({ mode, assets, progress: settings.progress, commands, invariants, checks, ticks })
    let firstSeed: number | undefined
    const round = (seed: number, drawn: Options, script: Gesture[]): boolean => {
      firstSeed ??= seed
      const passes = hunt.play(seed, seed === firstSeed ? defaults : drawn, script)
      if (!hunt.best) settings.onProgress?.(total.rounds + hunt.rounds, seeds * modes.length)
      return passes
    }
    const script = fc.array(gestures(mode), { maxLength: Math.min(Math.ceil(ticks / 10), 400), size: 'max' })
    const roundSeed = fc.noShrink(fc.noBias(fc.nat()))
    fc.check(fc.property(roundSeed, varied(mode.options, fixed), script, round), { seed, numRuns: seeds })
    hunt.shrinkFrames()
    const { best } = hunt
    if (best) throw new MonkeyError(best, best.run && (await record(best.run).bytes()))
    if (checks) checkGameSource(mode)
    total.rounds += hunt.rounds
    total.ticks += hunt.ticks
  }
  return total
}
