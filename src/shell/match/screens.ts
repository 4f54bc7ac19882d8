// The panels that come during a match and after it.
import type { Desync } from '../../online/match/types.ts'
import { button, h, naming, QUIET } from '../dom.ts'
import { saveReplay } from '../files.ts'
import { help, resuming } from '../help.ts'
import { controlsButton } from '../rebind.ts'
import { result } from '../result.ts'
import { dialog } from '../view.ts'
import { watch } from '../viewer.ts'
import { volumeSliders } from '../volume.ts'
import type { RoomPanel, Stay } from './context.ts'
import { picture, tool } from './controls.ts'
import { invitation } from './invite.ts'
import { nameAt, seatList } from './seats.ts'

/** In place of the pause screen, as nobody can pause the others. */
export function menu(stay: Stay): RoomPanel {
  const { match, session, words } = stay
  const { player } = session
  const resume = (): void => player.resume()
  const [seats, updateSeats] = seatList(stay, false)
  const [keys, refresh] = help(session)
  const sit = tool('person', words.takeSeat, () => match.setSeats(1))
  const leave = button(undefined, words.leave, stay.leave)
  leave.prepend(picture('exit'))
  const update = (): void => {
    updateSeats()
    keys.hidden = !match.seats.length
    sit.hidden = match.seats.length > 0 || match.players.every((seat) => seat && !seat.bot)
  }
  update()
  return {
    element: dialog(
      session.words.menu,
      'wide lobby',
      h(
        'div',
        { class: 'part' },
        h('div', {}, h('h2', {}, words.room(match.room)), h('p', { class: 'soft' }, words.goesOn)),
        seats,
        keys,
      ),
      h(
        'div',
        { class: 'part' },
        volumeSliders(session),
        button('play', session.words.resume, resume, { class: 'primary' }),
        h('div', { class: 'split' }, invitation(stay), leave),
        h(
          'div',
          { class: 'row tools' },
          sit,
          button('save', session.words.saveReplay, () => saveReplay(session), QUIET),
          controlsButton(session),
        ),
      ),
    ),
    ...resuming(player),
    refresh,
    update,
  }
}

/** What the server has made of the match. */
function verdict({ match, words, unverified }: Stay): string {
  if (!match.result) return unverified ? words.unverified : words.verifying
  return match.result.hash === match.confirmed.hash ? words.verified : words.otherResult
}

/** The result, and what comes next. */
export function ending(stay: Stay): RoomPanel {
  const { match, session, words } = stay
  const seated = match.seats.length > 0
  const again = (): void => {
    if (seated) match.rematch()
    stay.toLobby()
  }
  const proof = h('p', { role: 'status' })
  const keen = h('p', { class: 'verdict', role: 'status' })
  const update = (): void => {
    const text = verdict(stay)
    const verified = text === words.verified
    proof.className = verified ? 'proof won' : 'proof soft'
    if (proof.textContent !== text) proof.replaceChildren(verified ? picture('check') : '', text)
    const index = match.players.findIndex((seat) => seat?.ready && !seat.bot && !seat.mine)
    const wish =
      index < 0 || !match.result ? [] : naming(nameAt(stay, match.players[index]!, index), words.wantsRematch)
    if (keen.textContent !== h('p', {}, ...wish).textContent) keen.replaceChildren(...wish)
  }
  update()
  const main = button('restart', seated ? words.rematch : words.toLobby, again, { class: 'primary' })
  return {
    element: dialog(
      words.matchOver,
      '',
      result(session, [proof, keen], main),
      h(
        'div',
        { class: 'row tools' },
        button('film', session.words.watchReplay, () => watch(session, match.replay()), QUIET),
        button('save', session.words.saveReplay, () => saveReplay(session), QUIET),
        tool('exit', words.leave, stay.leave),
      ),
    ),
    place: 'bottom',
    confirm: again,
    update,
  }
}

/** Tells that two clients have computed different states. */
export function difference(stay: Stay, { message, replay }: Desync, dismiss: () => void): RoomPanel {
  const { session, words } = stay
  const save = (): unknown => saveReplay(session, { replay: async () => replay })
  return {
    element: dialog(
      words.differs,
      'fault',
      h('h2', {}, words.differs),
      h(
        'div',
        { role: 'alert', class: 'part' },
        h('p', {}, words.differsWhy),
        h('p', { class: 'soft' }, session.words.detail(message)),
      ),
      h(
        'div',
        { class: 'row fill' },
        button('save', session.words.saveReplay, save, { class: 'primary' }),
        button(undefined, words.playOn, dismiss),
        button(undefined, words.leave, stay.leave),
      ),
    ),
    confirm: save,
    back: dismiss,
  }
}
