// Runs made by playing a match's replay again. `like` is any run of the game, with its assets.
import { createRun } from '../../core/run/run.ts'
import type { Run } from '../../core/types/game.ts'
import { openReplay } from '../../replay/file.ts'
import { framesOf } from '../../replay/frames.ts'
import type { Replay } from '../../replay/replay.ts'
import { inSlices } from '../../replay/slices.ts'

/** Plays up to a tick, whatever the replay's hashes say. `look` is shown each tick on the way, 0 included. */
export function playTo(
  tick: number,
  replay: Replay,
  like: Run,
  signal: AbortSignal,
  look?: (run: Run) => void,
): Promise<Run> {
  const { seed, options, progress, actions } = replay
  return inSlices(function* () {
    const run = createRun(like.game, { seed, options, progress, assets: like.assets })
    const frameAt = framesOf(replay, actions)
    run.tape = []
    look?.(run)
    for (let at = 0; at < tick; at++) {
      run.step(frameAt(at))
      look?.(run)
      yield
    }
    return run
  }, signal)
}

/** The run at the end of a replay file. */
export async function endOf(bytes: Uint8Array, like: Run, signal: AbortSignal): Promise<Run> {
  const replay = await openReplay(bytes, { signal })
  return playTo(replay.ticks, replay, like, signal)
}
