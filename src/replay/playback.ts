import { modeOf } from '../core/definition/modes.ts'
import { checkSettings } from '../core/definition/settings.ts'
import { createRun, type RunSettings } from '../core/run/run.ts'
import type { Action, Game, Run, Tables } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { finite } from '../math/check.ts'
import { framesOf } from './frames.ts'
import { declaredOptions, matchAssets, matchProgress, matchRules } from './match.ts'
import type { Replay } from './replay.ts'

/** How a replay is played back. */
export interface PlaybackSettings<T extends Tables = Tables> {
  /** The game's assets: `player.run.assets`, or from `loadAssets`. */
  assets?: RunSettings<T>['assets']
  /** Plays the input through rules that may have changed, leaving out actions, seats and options that are gone. */
  anyRules?: boolean
}

/** A replay being played, which can jump to any tick. */
// biome-ignore lint/suspicious/noExplicitAny: `Playback` alone is of any game
export interface Playback<State = any, T extends Tables = any> {
  /** The run that plays it: always the same object. It is recorded, so live play can go on from any tick. */
  readonly run: Run<State, T>
  /** The last tick that `seek` can reach: the replay's length, or less once the round is found to end or throw. */
  readonly ticks: number
  /** What the game throws in the tick after `ticks`, once that is found. */
  readonly error: unknown
  /** The frame for the run's next tick, or nothing at the end. It can be a player's `source`. */
  next(): Frame<Action<T>> | undefined
  /**
   * Takes the run to a tick, with no effects. With a budget in milliseconds it may return false: call it
   * again in the next frame. Afterwards, tell a player with `player.show(playback.run)`.
   */
  seek(tick: number, budget?: number): boolean
  /** Looks ahead for a budget of milliseconds, so that any later seek is short. True once it has seen the end. */
  prepare(budget?: number): boolean
}

/** However long the replay, this many snapshots at most are kept. */
const SNAPSHOTS = 256
const LEAST_SPACING = 30

/** Plays a replay back. Throws a `ReplayError` if it is of another game, rules version or assets. */
export function createPlayback<State, T extends Tables>(
  game: Game<State, T>,
  replay: Replay,
  settings: PlaybackSettings<NoInfer<T>> = {},
): Playback<State, T> {
  checkSettings('createPlayback', settings, 'assets anyRules', 'open')
  const { assets, anyRules } = settings
  const mode = anyRules ? modeOf(game as Game, replay.options) : matchRules(game as Game, replay)
  const { seed, progress } = replay
  matchProgress(mode, progress)
  const options = declaredOptions(mode, replay)
  const start = (): [Run, () => Frame | undefined] => {
    const run = createRun(mode, { seed, options, progress, assets })
    const frameAt = framesOf(replay, Object.keys(mode.controls ?? {}), mode.players?.[1] ?? 1)
    run.tape = []
    return [run, () => frameAt(run.tick)]
  }
  const [run, next] = start()
  if (!anyRules) matchAssets(mode, replay, run.assets)
  // A second run goes ahead and leaves the snapshots, so the one on show never meets an error in a seek.
  const [scout, scoutNext] = start()
  const spacing = Math.max(Math.ceil(replay.ticks / SNAPSHOTS), LEAST_SPACING)
  const snapshots = [scout.snapshot()]
  // Where a seek that ran out of time left the run. At any other tick, live play may have taken it elsewhere.
  let resumeAt = -1

  const clock = (budget: number): (() => boolean) => {
    const end = budget < Infinity && performance.now() + budget
    let calls = 0
    // Never late at first, so that each call makes progress.
    return () => end !== false && calls++ > 0 && performance.now() > end
  }

  const scoutTo = (tick: number, late: () => boolean): boolean => {
    while (scout.tick < Math.min(tick, playback.ticks)) {
      if (late()) return false
      const before = scout.tick
      try {
        scout.step(scoutNext())
        if (scout.tick === before) playback.ticks = before
        else if (scout.tick % spacing === 0) snapshots.push(scout.snapshot())
      } catch (error) {
        playback.error = error
        playback.ticks = before
      }
    }
    return true
  }

  const playback = {
    run,
    ticks: replay.ticks,
    error: undefined as unknown,
    next,
    prepare: (budget = Infinity): boolean => scoutTo(Infinity, clock(budget)),
    seek(tick: number, budget = Infinity): boolean {
      const late = clock(budget)
      const wanted = Math.max(Math.floor(finite('seek', tick)), 0)
      if (!scoutTo(wanted, late)) return false
      const target = Math.min(wanted, playback.ticks)
      const base = snapshots[Math.floor(target / spacing)]
      if (run.tick !== resumeAt || run.tick < base.tick || run.tick > target) run.restore(base)
      while (run.tick < target && !run.over && !late()) run.step(next())
      run.effects = []
      const arrived = run.tick === target || run.over
      resumeAt = arrived ? -1 : run.tick
      return arrived
    },
  }
  return playback as Playback<State, T>
}
