import { loadAssets } from '../core/assets/load.ts'
import { checkSettings } from '../core/definition/settings.ts'
import { createRun, type RunSettings } from '../core/run/run.ts'
import type { Game, Run, Tables } from '../core/types/game.ts'
import { CHECKPOINT_TICKS } from '../core/types/tape.ts'
import { ReplayError, threw } from './error.ts'
import { type ReplayLimits, readHeader, unpack } from './file.ts'
import { framesOf } from './frames.ts'
import { matchAssets, matchProgress, matchRules, matchStart } from './match.ts'
import { luckOf } from './record.ts'
import type { Replay } from './replay.ts'
import { inSlices, type Work } from './slices.ts'

/** What `verify` insists on. */
export interface VerifySettings<T extends Tables = Tables> extends ReplayLimits {
  /** The only seed to accept. */
  seed?: number
  /** The only values to accept for the options that are named. */
  options?: RunSettings<T>['options']
  /** The only progress to accept at the start. What it lacks takes its default, so `{}` is a new player's. */
  progress?: RunSettings<T>['progress']
  /** The game's data assets. Unless given, they are loaded on each call. */
  assets?: RunSettings<T>['assets']
}

/** What a replay was proved to be. */
// biome-ignore lint/suspicious/noExplicitAny: `Verified` alone is of any game
export interface Verified<State = any, T extends Tables = any> {
  /** The score that the rules give for the recorded input. */
  score: number
  ticks: number
  /** Whether the round was played to its end. */
  over: boolean
  seed: number
  options: Run<State, T>['options']
  /** The progress that the round started with. */
  progress: Run<State, T>['progress']
  /** The final state. */
  state: State
  /** The final state's hash. */
  hash: number
  /** The opened replay, for `createPlayback`. */
  replay: Replay
}

function diverged(where: string): never {
  throw new ReplayError('diverged', `The replay diverges ${where}.`)
}

function compare(run: Run, { hashes, luck, ticks }: Replay): void {
  const index = Math.max(Math.ceil(run.tick / CHECKPOINT_TICKS) - 1, 0)
  const hash = run.hash()
  const same = hash === hashes[index]
  if (same && (!luck[index] || luck[index] === luckOf(run))) return
  const name = run.tick < ticks ? `checkpoint ${index + 1}` : 'its last checkpoint'
  const agreed = index ? `; they agreed at tick ${index * CHECKPOINT_TICKS}` : ''
  const what = same
    ? 'the states are the same, but the rules have drawn other random numbers'
    : `it has the hash ${hashes[index]} and the rules give ${hash}`
  diverged(`at ${name}, tick ${run.tick}: ${what}${agreed}`)
}

/** Plays on until it is time to yield. */
function playSlice(run: Run, replay: Replay, frameAt: ReturnType<typeof framesOf>, due: () => boolean): void {
  for (let { tick } = run; tick < replay.ticks; ) {
    run.step(frameAt(tick))
    if (run.tick !== ++tick)
      diverged(`at tick ${run.tick}: the round ends there, but it goes on to ${replay.ticks}`)
    if (tick % CHECKPOINT_TICKS === 0) compare(run, replay)
    if (due()) return
  }
}

/** Plays all of a replay on a new run, and compares every checkpoint. */
export function* playThrough(run: Run, replay: Replay, due: () => boolean): Work<void> {
  const frameAt = framesOf(replay, Object.keys(run.game.controls ?? {}))
  while (run.tick < replay.ticks) {
    yield
    playSlice(run, replay, frameAt, due)
  }
  compare(run, replay)
}

function* prove(mode: Game, replay: Replay, settings: RunSettings, due: () => boolean): Work<Verified> {
  let run: Run | undefined
  try {
    run = createRun(mode, settings)
    yield* playThrough(run, replay, due)
    const { score, over, seed, options, progress, state, tick: ticks } = run
    if (`${score}` !== `${replay.score}`)
      diverged(`at its score: it claims ${replay.score} and the rules give ${score}`)
    return { score, ticks, over, seed, options, progress, state, hash: run.hash(), replay }
  } catch (cause) {
    throw cause instanceof ReplayError ? cause : threw(run, cause)
  }
}

/**
 * Plays a replay file again and gives the score that the rules lead to, or rejects with a {@link ReplayError}
 * that names the cause. It proves that the score follows from the rules, not that a person played.
 */
export async function verify<State, T extends Tables>(
  game: Game<State, T>,
  bytes: Uint8Array | ArrayBuffer,
  settings: VerifySettings<NoInfer<T>> = {},
): Promise<Verified<State, T>> {
  checkSettings('verify', settings, 'seed options progress assets maxTicks signal', 'open')
  const { signal } = settings
  signal?.throwIfAborted()
  const header = readHeader(bytes, settings)
  const mode = matchRules(game as Game, header)
  const { seed } = header
  const options = matchStart(mode, header, settings)
  const assets = settings.assets ?? (await loadAssets(mode))
  matchAssets(mode, header, assets)
  const replay = await unpack(header, signal)
  const { progress } = replay
  matchProgress(mode, progress, settings.progress)
  return inSlices((due) => prove(mode, replay, { seed, options, progress, assets }, due), signal)
}
