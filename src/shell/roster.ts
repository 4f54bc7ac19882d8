import { seatControls } from '../browser/input/bindings.ts'
import type { LocalSeat } from '../browser/seat.ts'
import { button, dress, h } from './dom.ts'
import { keyboardLabel } from './help.ts'
import type { Session } from './session.ts'
import type { ModeNotes } from './settings.ts'

/** A seat as players know it. */
export function seatName({ words }: Session, { index }: Pick<LocalSeat, 'index'>): string {
  return words.player(index + 1)
}

/** What plays a seat in this page. */
export function holderOf(session: Session, seat: LocalSeat): string {
  const { words } = session
  const keys = seat.device === 'keyboard' && keyboardLabel(session, seat.controls)
  const holder = { keyboard: keys || words.keyboard, pad: words.pad, bot: words.bot }
  // Whoever is at the page plays the first seat without joining.
  const visitor = session.player.device === 'touch' ? words.touch : words.keyboard
  return seat.unplugged
    ? words.unplugged
    : seat.device
      ? holder[seat.device]
      : seat.present
        ? visitor
        : words.free
}

function card(session: Session, seat: LocalSeat): HTMLElement {
  const { words } = session
  const name = seatName(session, seat)
  const leave = button(undefined, '', () => seat.leave(), { 'data-key': `leave ${seat.index}` })
  return h(
    'li',
    { class: seat.unplugged ? 'lost' : seat.present ? '' : 'free' },
    h('span', {}, h('b', {}, name), ' ', h('bdi', {}, holderOf(session, seat))),
    seat.device && seat.device !== 'bot' && dress(leave, 'close', words.leave(name)),
  )
}

/** The keys of each part of the keyboard that has not joined. */
function freeParts(session: Session): string[] {
  const { seats, run } = session.player
  return [run.game.controls ?? {}, ...(run.game.keyboards ?? [])].flatMap((_, part) =>
    seats.some((seat) => seat.keyboard === part)
      ? []
      : keyboardLabel(session, seatControls(run.game, {}, part)) || [],
  )
}

/** Tells the next player at this page what to press. */
export function howToJoin(session: Session): string {
  return session.words.howToJoin(session.player.device === 'touch' ? [] : freeParts(session))
}

/** Who has joined and how to join, in a mode for several players. */
export function roster(session: Session): HTMLElement | false {
  const { words } = session
  const { seats, lobby } = session.player
  if (seats.length < 2) return false
  const lost = seats.find((seat) => seat.unplugged)
  const vacant = seats.filter((seat) => !seat.present)
  // Of eight seats, the six that nobody needs would bury the rest.
  const listed = seats.filter((seat) => seat.present || vacant.indexOf(seat) < Math.max(lobby.missing, 1))
  const open = seats.some((seat) => !seat.device)
  return h(
    'div',
    { class: 'roster' },
    h('ul', { 'aria-label': words.players }, ...listed.map((seat) => card(session, seat))),
    lost
      ? h('p', { class: 'warning' }, words.padUnplugged(seatName(session, lost)))
      : open && h('p', { class: 'soft' }, howToJoin(session)),
  )
}

/** Seats the mode's bot, and makes the notice of missing players speak the shell's language and keep out of its panels. */
export function hostLobby(session: Session): void {
  const { player, view, words } = session
  player.lobby.resumes = false
  player.lobby.notice = (missing) => (missing && !view.panel ? words.waitingFor(missing) : '')
  let given: ModeNotes['bot']
  const seatBot = (): void => {
    const { bot } = session.notes
    // A stand-in that the page has set for itself is left alone.
    if (bot !== given) player.lobby.standIn = given = bot
  }
  player.on('start', seatBot)
  if (player.run) seatBot()
  let warned: LocalSeat | undefined
  player.on('seats', () => {
    const lost = player.seats.find((seat) => seat.unplugged)
    if (lost && lost !== warned) view.say(words.padUnplugged(seatName(session, lost)))
    warned = lost
  })
}
