import type { Run } from '../../core/types/game.ts'
import { writeJson } from '../bytes.ts'
import { stored } from '../deflate.ts'
import { ReplayError } from '../error.ts'
import { assemble, compress, type Draft, draftOf } from '../file.ts'
import { checkLimit } from '../limits.ts'
import { canRecord, replayOf } from '../record.ts'
import { originsOf } from './constants.ts'
import { MAX_RUN_BYTES, refuseSave, SAVE } from './layout.ts'
import { type Moment, momentOf } from './moment.ts'
import { writeState } from './write-state.ts'

/** The replay that a save holds. A run with more input than a replay can take is still saved, without it. */
function draftReplay(run: Run): [Draft, recorded: boolean] {
  try {
    if (canRecord(run)) return [draftOf(replayOf(run, run.tape ?? [])), true]
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error
  }
  return [draftOf(replayOf(run, [])), false]
}

function draftSave(run: Run): Draft {
  try {
    const { bytes: State, objects } = writeState(run.state)
    const [draft, recorded] = draftReplay(run)
    const Run = writeJson({ recorded, ...momentOf(run), ...originsOf(run, objects) } satisfies Moment)
    checkLimit('bytes of progress and constants', Run.length, MAX_RUN_BYTES)
    return { ...draft, sections: { ...draft.sections, Run, State } }
  } catch (error) {
    return refuseSave(error)
  }
}

/**
 * A run as bytes for `loadRun`: its state, random numbers, held input, progress and recording, as they are at
 * the call. Rejects if the state is not plain data, or is too large to be loaded again.
 */
export async function saveRun(run: Run): Promise<Uint8Array<ArrayBuffer>> {
  return compress(draftSave(run), SAVE)
}

/** As {@link saveRun}, but at once and not compressed: a page that is closing cannot wait. */
export function saveRunNow(run: Run): Uint8Array<ArrayBuffer> {
  return assemble(draftSave(run), SAVE, stored)
}
