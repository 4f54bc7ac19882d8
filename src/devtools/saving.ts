import type { Player } from '../browser/player.ts'
import { toText } from '../replay/base64.ts'
import { record } from '../replay/record.ts'
import { ask } from './ask.ts'
import { homeOf } from './hot.ts'

/** Asks the plug-in to write the moment on show as a test file. Resolves to what happened, in words. */
export async function saveTest({ game, run, error }: Player): Promise<string> {
  const { tick } = run
  const result = error ? undefined : { score: run.score, hash: run.hash() }
  const bytes = record(run).bytes()
  const home = await homeOf(game)
  if (!home) return 'A test has to import the game: export it from a file that does not mount it.'
  return ask('save', { ...home, tick, result, replay: toText(await bytes) })
}
