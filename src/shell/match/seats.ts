import type { RoomSeat } from '../../online/match/types.ts'
import { button, dress, h } from '../dom.ts'
import { keepingFocus } from '../focus.ts'
import { holderOf, seatName } from '../roster.ts'
import type { Stay } from './context.ts'

/** What the player of a seat is called. */
export function nameAt({ session }: Stay, { name, bot }: RoomSeat, index: number): string {
  return bot ? session.words.bot : name || seatName(session, { index })
}

export function countBots({ match }: Stay): number {
  return match.players.filter((seat) => seat?.bot).length
}

/** A button that takes a bot, or the last of this page's further players, out of the room. */
function removeButton(stay: Stay, seat: RoomSeat, index: number): HTMLElement | false {
  const { match, session, words } = stay
  const further = match.seats.indexOf(index) > 0 && match.seats.at(-1) === index
  if (seat.bot ? !match.host : !further) return false
  const remove = (): void =>
    seat.bot ? match.setBots(countBots(stay) - 1) : match.setSeats(match.seats.length - 1)
  const element = button(undefined, '', remove, { 'data-key': `remove ${index}` })
  return dress(element, 'close', words.remove(seatName(session, { index })))
}

function item(stay: Stay, seat: RoomSeat, index: number, inLobby: boolean): HTMLElement {
  const { match, session, words } = stay
  const local = match.seats.length > 1 && session.player.seats[match.seats.indexOf(index)]
  const ready = inLobby && !seat.bot && (seat.ready ? words.ready : words.notReady)
  return h(
    'li',
    { class: seat.mine && !seat.bot && 'mine' },
    h('b', { class: 'number' }, session.words.number(index + 1)),
    ' ',
    h('bdi', {}, nameAt(stay, seat, index)),
    ' ',
    seat.mine && !seat.bot && h('small', {}, local ? holderOf(session, local) : words.you),
    ' ',
    h(
      'span',
      { class: `state ${!seat.connected ? 'warning' : seat.ready ? 'won' : 'soft'}` },
      seat.connected ? ready : words.away,
    ),
    inLobby && removeButton(stay, seat, index),
  )
}

/** Who is in the room, and a function that keeps that so. In the lobby it says who is ready, and what is free. */
export function seatList(stay: Stay, inLobby: boolean): [list: HTMLElement, update: () => void] {
  const { match, session, words } = stay
  const list = h('ul', { class: 'seats', 'aria-label': session.words.players })
  const update = (): void => {
    const taken = match.players.flatMap((seat, index) => (seat ? item(stay, seat, index, inLobby) : []))
    const free = inLobby ? match.players.length - taken.length : 0
    const rest = [free && words.freeSeats(free), match.spectators && words.spectators(match.spectators)]
    const text = rest.filter(Boolean).join(' · ')
    const fresh = list.cloneNode() as HTMLElement
    fresh.append(...taken, ...(text ? [h('li', { class: 'free' }, text)] : []))
    if (!fresh.isEqualNode(list))
      keepingFocus(session.view.shadow, () => list.replaceChildren(...fresh.children))
  }
  return [list, update]
}
