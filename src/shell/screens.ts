import { playersIn } from '../replay/players.ts'
import { beats } from './bests.ts'
import { today } from './contest.ts'
import { button, h, naming, QUIET } from './dom.ts'
import { saveButton } from './files.ts'
import { scoreText } from './ghost.ts'
import { help, resuming } from './help.ts'
import { explaining } from './message.ts'
import { boardRoom } from './online.ts'
import { settleScore } from './outcome.ts'
import { leave } from './prompt.ts'
import { controlsButton } from './rebind.ts'
import { result } from './result.ts'
import { roster } from './roster.ts'
import type { Session } from './session.ts'
import { share } from './share.ts'
import { openSaves } from './slots.ts'
import { dialog, type Panel } from './view.ts'
import { watchRound } from './viewer.ts'
import { volumeSliders } from './volume.ts'

function watchButton(session: Session): HTMLElement | false {
  return session.recorded && button('film', session.words.watchReplay, () => watchRound(session), QUIET)
}

export function pauseScreen(session: Session): Panel {
  const { player, words } = session
  const resume = (): void => player.resume()
  const restart = (): unknown => {
    session.saves.discard()
    return session.again()
  }
  const [list, refresh] = help(session)
  return {
    element: dialog(
      words.paused,
      'wide',
      h('div', { class: 'part' }, h('h2', {}, words.paused), roster(session), list, volumeSliders(session)),
      h(
        'div',
        { class: 'part' },
        button('play', words.resume, resume, { class: 'primary' }),
        h(
          'div',
          { class: 'split' },
          button('restart', words.restart, restart),
          button('menu', words.menu, () => leave(session)),
        ),
        h(
          'div',
          { class: 'row tools' },
          watchButton(session),
          saveButton(session, 'quiet'),
          session.saving === 'slots' &&
            !session.contest &&
            button('open', words.saves, () => openSaves(session), QUIET),
          controlsButton(session),
        ),
      ),
    ),
    ...resuming(player),
    refresh,
  }
}

/** Who won a race. */
function verdict(session: Session): (Node | string)[] {
  const { contest, words } = session
  const { run } = session.player
  if (!contest?.rival) return []
  const { name = words.yourGhost, score, replay } = contest.rival
  const lost = beats(run.game, score, run.score)
  const say = beats(run.game, run.score, score) ? words.youWin : lost ? words.rivalWins : words.draw
  const players = playersIn(replay.tape)
  return [
    ...naming(name, (rival) => say(rival, scoreText(run.game, words, score))),
    players === session.players ? '' : ` ${words.playedBy(players)}`,
  ]
}

/** How the score compares with the personal best. */
function standing(session: Session): HTMLElement {
  const { words, contest } = session
  const { run } = session.player
  const { before, stored, counted } = settleScore(session)
  const day = contest?.day && (contest.day === today() ? words.today : words.forDay(contest.day))
  const text = (score: number): string => scoreText(run.game, words, score)
  const note = !stored && ` ${words.bestNotStored}`
  if (!counted || (before !== undefined && !beats(run.game, run.score, before)))
    return h('p', {}, before !== undefined && words.best(text(before), day))
  if (before === undefined) return h('p', {}, words.best(text(run.score), day), note)
  return h('p', {}, h('strong', {}, words.newBest(day)), ` ${words.oldBest(text(before))}`, note)
}

export function endScreen(session: Session): Panel {
  const { scored, words } = session
  const again = (): unknown => session.again()
  const facts = [h('p', { class: 'verdict' }, ...verdict(session)), ...(scored ? [standing(session)] : [])]
  const board = boardRoom(session)
  const restart = button('restart', words.playAgain, again, { class: 'primary' })
  return {
    element: dialog(
      words.gameOver,
      '',
      result(session, facts, restart, board?.querySelector('[role=status]')?.textContent),
      h(
        'div',
        { class: 'row tools' },
        watchButton(session),
        saveButton(session, 'quiet'),
        scored &&
          session.recorded &&
          button('link', words.challenge, () => explaining(session, words.cannotLink, () => share(session)), {
            ...QUIET,
            title: words.challengeHint,
          }),
        button('menu', words.menu, () => leave(session), QUIET),
      ),
      board,
    ),
    place: 'bottom',
    confirm: again,
  }
}

/** Under the player's own error message: the replay that leads to it, and a way out. */
export function errorScreen(session: Session): Panel {
  const { words } = session
  const restart = (): void => leave(session)
  return {
    element: dialog(
      words.stopped,
      'narrow',
      h(
        'div',
        { class: 'split' },
        !!session.player.run && saveButton(session, ''),
        button('restart', words.startAgain, restart, { class: 'primary' }),
      ),
    ),
    place: 'bottom',
    confirm: restart,
  }
}
