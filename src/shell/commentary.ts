import { scoreText } from './ghost.ts'
import type { Session } from './session.ts'

/** The least time between two announcements of the score, in seconds of play: a reader needs time to speak. */
const GAP = 3

/** Tells screen readers the score as it changes. */
export function announceScore(session: Session): void {
  const { player, view, words } = session
  let said: number | undefined
  let next = 0
  player.on('start', () => {
    said = undefined
    next = 0
  })
  player.on('tick', (run) => {
    if (run.tick < next || session.screen !== 'play') return
    const { score } = run
    said ??= score
    if (score === said) return
    said = score
    next = run.tick + GAP * (run.game.rate ?? 60)
    view.say(`${words.score} ${scoreText(run.game, words, score)}`)
  })
}
