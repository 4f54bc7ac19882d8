import type { Player } from '../browser/player.ts'
import { record } from '../replay/record.ts'
import { toText } from '../shell/link.ts'
import { homeOf } from './hot.ts'
import type { TimeMachine } from './machine.ts'
import type { TestRequest } from './messages.ts'

/** Asks the plug-in to write the moment on show as a test file. Resolves to what happened, in words. */
export async function saveTest({ game, run, error }: Player): Promise<string> {
  const hot = import.meta.hot!
  const { tick } = run
  const result = error ? undefined : { score: run.score, hash: run.hash() }
  const bytes = record(run).bytes()
  const home = await homeOf(game)
  if (!home) return 'A test has to import the game: export it from a file that does not mount it.'
  const request: TestRequest = { ...home, tick, result, replay: toText(await bytes) }
  return new Promise((resolve) => {
    const answered = (answer: string): void => {
      hot.off('tickwright:saved', answered)
      resolve(answer)
    }
    hot.on('tickwright:saved', answered)
    hot.send('tickwright:save', request)
  })
}

const keyOf = ({ game }: Player): string => `tickwright-moment:${location.pathname}:${game.id}`

/** Keeps the moment for the next page, when a saved file makes Vite reload this one. */
export function leaveMoment(player: Player, { moment, frozen, speed }: TimeMachine): void {
  try {
    sessionStorage.setItem(keyOf(player), JSON.stringify({ moment, frozen, speed, paused: player.paused }))
  } catch (error) {
    console.warn('The round cannot be kept through the reload.', error)
  }
}

/** Goes back to the moment that the page before left, if it left one. */
export async function takeUpMoment(player: Player, machine: TimeMachine): Promise<void> {
  let left: (Pick<TimeMachine, 'moment' | 'frozen' | 'speed'> & { paused: boolean }) | null
  try {
    left = JSON.parse(sessionStorage.getItem(keyOf(player))!)
    sessionStorage.removeItem(keyOf(player))
  } catch {
    return
  }
  if (!left?.moment.replay.ticks) return
  machine.speed = left.speed
  machine.freeze(left.frozen)
  await machine.reload(player.game, left.moment)
  if (left.paused) player.pause()
  else player.resume()
}
