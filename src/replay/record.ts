import { pointerGrid } from '../core/input/pointers.ts'
import { hashData } from '../core/state/hash.ts'
import type { Run } from '../core/types/game.ts'
import type { Snapshot } from '../core/types/run.ts'
import { CHECKPOINT_TICKS, TAPE_HASH, type Tape } from '../core/types/tape.ts'
import { ReplayError } from './error.ts'
import { writeReplay } from './file.ts'
import { assetDigest, ENGINE, hashCount, type Replay, rulesVersion } from './replay.ts'

/** Follows a run, rewinds included. Each call gives the run from its start up to that moment. */
export interface Recording {
  /** The replay file. Rejects if the run is past a limit of the format, so that every file can be opened. */
  bytes(): Promise<Uint8Array<ArrayBuffer>>
  /** The replay as `openReplay` would give it, with no file between. */
  replay(): Replay
}

/** Loaded runs that have no way back to their start, and why. */
export const unproved = /* @__PURE__ */ new WeakMap<Run, string>()

/** Whether `record` can make a replay of a run. It cannot of one that was loaded from a save of older rules. */
export function canRecord(run: Run): boolean {
  return !unproved.has(run) && (!!run.tape || run.tick === 0)
}

function tapeOf(run: Run): Tape {
  const { tape, tick } = run
  if (unproved.has(run))
    throw new ReplayError('unproved', `This round has no replay: it goes on from ${unproved.get(run)}.`)
  if (tape) return tape
  throw new Error(
    `record: expected a run that is recorded from tick 0, got one at tick ${tick} whose input was not kept. ` +
      'Call record(run) before the first step, and before any snapshot that is restored.',
  )
}

/** A run that has thrown may have any state, and its replay is the one that is most wanted. */
function attempt(read: () => number, otherwise: number): number {
  try {
    return read()
  } catch {
    return otherwise
  }
}

/** What a snapshot holds besides the state, which is not copied and need not be plain data. */
export function restOf(run: Run): Snapshot['rest'] {
  const { state } = run
  run.state = {}
  try {
    return run.snapshot().rest
  } finally {
    run.state = state
  }
}

/** What a checkpoint holds of the generator at this moment. */
export function luckOf(run: Run): number {
  return hashData(restOf(run)[0]) & 255
}

/** A run so far as a replay, with this tape. */
export function replayOf(run: Run, tape: Readonly<Tape>): Replay {
  const { game, seed, options, progress, tick: ticks } = run
  const hashes = new Array<number>(hashCount(ticks)).fill(0)
  const luck = hashes.slice()
  for (let at = 0; at < tape.length; at += 4)
    if (tape[at + 1] === TAPE_HASH) {
      const index = tape[at] / CHECKPOINT_TICKS - 1
      hashes[index] = tape[at + 2]
      luck[index] = tape[at + 3] & 255
    }
  hashes[hashes.length - 1] = attempt(() => run.hash(), 0)
  luck[luck.length - 1] = luckOf(run)
  return {
    game: game.id,
    version: rulesVersion(game, options),
    seed,
    options,
    progress,
    engine: ENGINE,
    ticks,
    rate: game.rate ?? 60,
    score: attempt(() => run.score, Number.NaN),
    hashes,
    luck,
    assets: assetDigest(game, run.assets),
    actions: Object.keys(game.controls ?? {}),
    grid: pointerGrid(game.size),
    tape,
  }
}

/**
 * Records a run. A run in a page can be given at any tick, even after it threw; a headless one must be given
 * before its first step. Throws a `ReplayError` for a run that was loaded from a save of older rules.
 */
export function record(run: Run): Recording {
  if (run.tick === 0) run.tape ??= []
  tapeOf(run)
  return {
    replay: () => replayOf(run, tapeOf(run).slice()),
    bytes: async () => writeReplay(replayOf(run, tapeOf(run))),
  }
}
