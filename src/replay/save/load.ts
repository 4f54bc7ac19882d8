import { loadAssets } from '../../core/assets/load.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import { pointerGrid } from '../../core/input/pointers.ts'
import { createRun, type RunSettings } from '../../core/run/run.ts'
import { clone } from '../../core/state/clone.ts'
import { isReference } from '../../core/state/plain.ts'
import type { Game, Run, Tables } from '../../core/types/game.ts'
import {
  CHECKPOINT_TICKS,
  TAPE_ACTION,
  TAPE_HASH,
  TAPE_PRESS,
  TAPE_SEAT,
  type Tape,
} from '../../core/types/tape.ts'
import { fail } from '../../math/check.ts'
import { inflate } from '../deflate.ts'
import { TapeReader } from '../entries.ts'
import { malformed, ReplayError, threw } from '../error.ts'
import { type Packed, type ReplayLimits, readHeader, unpack } from '../file.ts'
import { matchAssets, matchMode, matchOlderOptions, matchProgress, matchRules } from '../match.ts'
import { unproved } from '../record.ts'
import { type Replay, rulesVersion } from '../replay.ts'
import { inSlices } from '../slices.ts'
import { playThrough } from '../verify.ts'
import { findOrigins } from './constants.ts'
import { MAX_RUN_BYTES, MAX_STATE_BYTES, refuseSave, SAVE } from './layout.ts'
import { readMoment, resume } from './moment.ts'
import { readState } from './read-state.ts'

/** How a save is loaded. */
export interface LoadSettings<T extends Tables = Tables> extends ReplayLimits {
  /** The game's assets: `player.run.assets`, or from `loadAssets`. Unless given, its data assets are loaded. */
  assets?: RunSettings<T>['assets']
}

function section({ sections }: Packed, name: string, limit: number): Promise<Uint8Array> {
  return inflate(sections.get(name) ?? malformed(`it has no section "${name}"`), limit, name.toLowerCase())
}

/** The start of a tape that has the checkpoints of the run that was saved. */
function withCheckpoints({ ticks, hashes, luck }: Packed): TapeReader {
  const target = new TapeReader(ticks)
  for (let i = 0; (i + 1) * CHECKPOINT_TICKS <= ticks; i++)
    target.entries.push((i + 1) * CHECKPOINT_TICKS, TAPE_HASH, hashes[i], luck[i])
  return target
}

/** A save's tape, with its actions numbered as the mode numbers them now. Nothing if the mode cannot take it. */
function tapeFor(mode: Game, { tape: saved, actions, grid }: Replay, seats: number): Tape | undefined {
  const names = Object.keys(mode.controls ?? {})
  const places = actions.map((action) => names.indexOf(action))
  if (places.includes(-1) || grid !== pointerGrid(mode.size) || seats > (mode.players?.[1] ?? 1))
    return undefined
  const tape = saved as Tape
  if (places.some((place, i) => place !== i))
    for (let at = 0; at < tape.length; at += 4)
      if ([TAPE_ACTION, TAPE_PRESS].includes(tape[at + 1] % TAPE_SEAT)) tape[at + 2] = places[tape[at + 2]]
  return tape
}

/** Calls the game's own code, which a strange state may make throw. */
function guarded<Result>(run: { tick: number } | undefined, call: () => Result): Result {
  try {
    return call()
  } catch (cause) {
    throw cause instanceof ReplayError ? cause : threw(run, cause)
  }
}

function migrated({ game, options }: Run, state: object, version: number): object {
  const next = game.migrate!(state, version)
  if (next === undefined || next === null)
    throw new ReplayError(
      'version',
      `The save is of rules version ${version}, from which version ${rulesVersion(game, options)} of the game cannot go on.`,
    )
  if (!isReference(next)) fail('migrate', 'the state, an object', next)
  // A copy finds what is not plain data now, and not at the next save.
  clone(next, Infinity)
  return next
}

/** Plays a new run up to the save. False if the input does not lead there, as when the state was changed from outside. */
async function playsAgain(run: Run, replay: Replay, signal?: AbortSignal): Promise<boolean> {
  run.tape = []
  try {
    await inSlices((due) => playThrough(run, replay, due), signal)
  } catch {
    signal?.throwIfAborted()
    return false
  }
  run.effects = []
  run.kept = []
  return true
}

async function load(game: Game, bytes: Uint8Array | ArrayBuffer, settings: LoadSettings): Promise<Run> {
  const { signal } = settings
  signal?.throwIfAborted()
  const header = readHeader(bytes, settings, SAVE)
  const { seed, version, ticks } = header
  const mode = matchMode(game, header)
  const older = !!mode.migrate && version < rulesVersion(mode, header.options)
  if (!older) matchRules(game, header)
  const options = older ? matchOlderOptions(mode, header) : header.options
  const assets = settings.assets ?? (await loadAssets(mode))
  if (!older) matchAssets(mode, header, assets)
  const moment = readMoment(await section(header, 'Run', MAX_RUN_BYTES))
  const state = await section(header, 'State', MAX_STATE_BYTES)
  const replay = await unpack(header, signal, withCheckpoints(header))
  matchProgress(mode, replay.progress)
  const start = (): Run =>
    guarded(undefined, () => createRun(mode, { seed, options, assets, progress: replay.progress }))

  const run = start()
  const { found, moved } = findOrigins(run, moment)
  const recorded = moment.recorded && !older
  // Only the rules themselves can say which of their constants an unlisted one is.
  if (moved && recorded) {
    const again = start()
    if (await playsAgain(again, replay, signal)) return again
  }
  const saved = readState(state, found)
  resume(run, moment, ticks, replay.actions)
  guarded(run, () => {
    run.state = older ? migrated(run, saved, version) : saved
    return [run.over, run.score]
  })
  run.tape = recorded ? tapeFor(mode, replay, moment.seats.length) : undefined
  if (older) unproved.set(run, `a save of rules version ${version}`)
  else if (!run.tape) unproved.set(run, 'a save whose input is missing, or is for other controls')
  return run
}

/**
 * The run that `saveRun` saved, ready to go on as it would have. A save of older rules goes through the game's
 * `migrate`. Rejects with a {@link ReplayError} if the save is damaged, or is not one that this game can go on from.
 */
export async function loadRun<State, T extends Tables>(
  game: Game<State, T>,
  bytes: Uint8Array | ArrayBuffer,
  settings: LoadSettings<NoInfer<T>> = {},
): Promise<Run<State, T>> {
  checkSettings('loadRun', settings, 'assets maxTicks signal', 'open')
  return load(game as Game, bytes, settings as LoadSettings).catch(refuseSave)
}
