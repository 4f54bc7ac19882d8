import { createRun } from '../../core/run/run.ts'
import type { Game, Run } from '../../core/types/game.ts'
import { framesOfLog } from '../../online/play/log.ts'
import { ReplayError, threw } from '../../replay/error.ts'
import { playersIn } from '../../replay/players.ts'
import { record } from '../../replay/record.ts'
import type { Job, Proof } from './job.ts'

/** Plays a room's log for the job's ticks, or until the round ends, and records that as a replay. */
export async function proveLog(
  mode: Game,
  assets: Record<string, unknown>,
  { bytes, log, ticks: until }: Job,
  signal?: AbortSignal,
): Promise<Proof> {
  let run: Run | undefined
  try {
    run = createRun(mode, { ...log, assets })
    const recording = record(run)
    for (const frame of framesOfLog(run, bytes)) {
      if (run.tick >= until) break
      if (run.tick % 16 === 0) signal?.throwIfAborted()
      run.step(frame)
    }
    const { tick: ticks, over } = run
    const score = run.score || 0
    const replay = Buffer.from(await recording.bytes()).toString('base64')
    const ending = { ticks, score, hash: run.hash(), over, replay }
    return { score, over, players: playersIn(run.tape!), fingerprint: undefined, ending }
  } catch (cause) {
    throw cause instanceof ReplayError || signal?.aborted ? cause : threw(run, cause)
  }
}
