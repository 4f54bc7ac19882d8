import { fromText } from '../replay/base64.ts'
import { playersIn } from '../replay/players.ts'
import { forgetLink, pasteButton, race } from './challenge.ts'
import { type Contest, daily } from './contest.ts'
import { continueButton } from './continue.ts'
import { button, dress, h, naming, QUIET } from './dom.ts'
import { openButton } from './files.ts'
import { scoreText } from './ghost.ts'
import { help, playCodes, pointed } from './help.ts'
import { playOnline } from './join.ts'
import { explaining } from './message.ts'
import { boardRoom } from './online.ts'
import { choices, optionControls, withChoices } from './options.ts'
import { bestOf } from './outcome.ts'
import { controlsButton } from './rebind.ts'
import { roster } from './roster.ts'
import type { Session } from './session.ts'
import { openSaves } from './slots.ts'
import { dialog, type Panel } from './view.ts'
import { watch } from './viewer.ts'

type Parts = { head: (HTMLElement | false | undefined)[]; tools: (HTMLElement | false | undefined)[] }

function bestLine(session: Session, label: string): HTMLElement | undefined {
  const best = session.scored ? bestOf(session) : undefined
  return (
    best &&
    h('p', {}, `${label} `, h('strong', {}, scoreText(session.player.run.game, session.words, best.score)))
  )
}

function raceButton(session: Session): HTMLElement | undefined {
  const { words } = session
  const replay = session.scored && bestOf(session)?.replay
  if (!replay) return
  const start = (): unknown => explaining(session, words.cannotRace, () => race(session, fromText(replay)))
  return button('flag', words.raceBest, start, QUIET)
}

/** A button for each mode. */
function modeSwitch(session: Session): HTMLElement | false {
  const { modes, player, store, words } = session
  if (modes.length < 2) return false
  const choose = (mode: string): unknown => session.round('prompt', withChoices(store, player.game, { mode }))
  return choices(words.mode, modes, `${player.run.options.mode}`, choose, (mode) => session.modeName(mode))
}

/** Continue, if there is a save, and the way to the others. */
function savesRow(session: Session): HTMLElement | false {
  const { saves } = session.words
  const resume = continueButton(session)
  if (!resume && session.saving !== 'slots') return false
  const all = button('open', saves, () => openSaves(session), { 'data-key': 'saves' })
  return h('div', { class: 'row tight' }, resume, resume ? dress(all, 'open', saves) : all)
}

/** An ordinary round: the choice of mode and options. */
function freePlay(session: Session): Parts {
  const { words } = session
  const { run } = session.player
  const { goal } = session.notes
  return {
    head: [
      h('h2', { class: 'name' }, session.title),
      modeSwitch(session),
      !!goal && h('p', {}, goal),
      ...(run.game.over ? optionControls(session) : []),
      bestLine(session, words.yourBest),
    ],
    tools: [
      session.scored && button('calendar', words.daily, () => session.enter(daily(run.options)), QUIET),
      raceButton(session),
      pasteButton(session),
      openButton(session),
    ],
  }
}

/** A round with a set seed: what it is, and the score to beat. */
function contested(session: Session, { day, rival }: Contest): Parts {
  const { words } = session
  const { game, run } = session.player
  const what = game.modes ? `${session.title}, ${session.modeName(`${run.options.mode}`)}` : session.title
  const back = button('back', words.back, () => leave(session), QUIET)
  const note = (text: string): HTMLElement => h('p', { class: 'soft' }, text)
  if (!rival)
    return {
      head: [
        h('h2', {}, day ? words.daily : words.rankedRound),
        note(day ? words.dailyRound(what, day) : what),
        !!run.game.progress && note(words.newcomersProgress),
        bestLine(session, day ? words.yourBestToday : words.yourBest),
      ],
      tools: [back, !!day && raceButton(session)],
    }
  return {
    head: [
      rival.name
        ? h('h2', {}, ...naming(rival.name, rival.picked ? words.raceAgainst : words.challenges))
        : h('h2', {}, words.raceBest),
      h(
        'p',
        { class: 'target' },
        `${words.verifiedScore} `,
        h('strong', {}, scoreText(run.game, words, rival.score)),
      ),
      note((run.game.drawGhost ? words.sameRoundWithGhost : words.sameRound)(what)),
      !!session.settings.server && note(words.raceUnranked),
      !!run.game.progress && note(words.rivalsProgress),
      (run.game.players?.[1] ?? 1) > 1 && note(words.playedBy(playersIn(rival.replay.tape))),
    ],
    tools: [back, button('film', words.watch, () => watch(session, rival.replay), QUIET)],
  }
}

/** Leaves a contest, or a round, for the ordinary prompt. */
export function leave(session: Session): void {
  forgetLink(session)
  session.menu()
}

/** Leaves for the prompt that has the other modes. */
export function leaveMode(session: Session): void {
  forgetLink(session)
  session.chooseMode()
}

/** What shows before a round. */
export function prompt(session: Session): Panel {
  const { player, contest, words } = session
  const { head, tools } = contest ? contested(session, contest) : freePlay(session)
  const [list, refresh] = help(session)
  const start = (): void => player.resume()
  return {
    element: dialog(
      words.start,
      'wide',
      h('div', { class: 'part' }, ...head, roster(session)),
      h(
        'div',
        { class: 'part' },
        list,
        button('play', words.play, start, { class: 'primary' }),
        !contest &&
          session.meets &&
          button('globe', words.playOnline, () => playOnline(session), { 'data-key': 'online' }),
        !contest && savesRow(session),
        h('div', { class: 'row tools' }, ...tools, controlsButton(session)),
      ),
      !contest?.rival && boardRoom(session),
    ),
    confirm: start,
    back: contest && (() => leave(session)),
    // One of the game's own keys starts it too, and goes on to be played. Space and Enter belong to the buttons.
    take: (code, event) => {
      const onSlider = event?.composedPath()[0] instanceof HTMLInputElement
      if (
        event &&
        !onSlider &&
        !pointed(player) &&
        !/^(Space|Enter)$/.test(code) &&
        playCodes(player).includes(code)
      )
        start()
      return false
    },
    refresh,
  }
}
