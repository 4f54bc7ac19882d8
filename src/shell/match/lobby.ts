import { button, h, setText } from '../dom.ts'
import { howToJoin } from '../roster.ts'
import { prefer } from '../store.ts'
import { dialog } from '../view.ts'
import type { RoomPanel, Stay } from './context.ts'
import { nameField, picture, tool } from './controls.ts'
import { invitation } from './invite.ts'
import { typeByPad } from './letters.ts'
import { countBots, seatList } from './seats.ts'

/** What the room is waiting for. */
function waitingFor({ match, session, words, quick, watches }: Stay): string {
  const taken = match.players.filter(Boolean).length
  if (match.connection !== 'open') return words.connectionLost
  if (match.phase === 'loading') return words.catchingUp
  if (!match.seats.length) return watches || taken < match.players.length ? words.spectating : words.roomFull
  if (match.seats.some((_, local) => local && !session.player.seats[local].device)) return howToJoin(session)
  if (taken < match.least) return quick ? words.lookingForPlayers : words.needsPlayers
  return match.ready ? words.needsOthers : words.needsYou
}

/** The room before a match: who is in it, and who is ready. */
export function lobby(stay: Stay): RoomPanel {
  const { match, session, words } = stay
  const { view } = session
  const [seats, updateSeats] = seatList(stay, true)
  const advice = h('p', { class: 'advice', role: 'status' })
  const name = nameField(stay)
  name.addEventListener('change', () => {
    prefer(session.store, 'name', name.value.trim())
    match.setName(name.value.trim())
  })
  const sit = (count: number): void => {
    stay.watches = !count
    match.setSeats(count)
  }
  const act = (): void => (match.seats.length ? match.setReady(!match.ready) : sit(1))
  const label = h('span')
  const main = button(undefined, '', act, { class: 'primary ready', 'data-key': 'ready' })
  main.append(h('span', { class: 'box' }, picture('check')), label)
  const addPlayer = tool('person', words.addPlayer, () => sit(match.seats.length + 1))
  const addBot = tool('bot', words.addBot, () => match.setBots(countBots(stay) + 1))
  const watch = tool('eye', session.words.watch, () => sit(0))
  const leave = tool('exit', words.leave, stay.leave)

  const update = (): void => {
    const held = element.contains(view.shadow.activeElement)
    const seated = match.seats.length > 0
    const waiting = match.phase !== 'loading'
    const free = match.players.some((seat) => !seat)
    // Bots make way for people.
    const open = free || countBots(stay) > 0
    updateSeats()
    setText(advice, waitingFor(stay))
    setText(label, seated ? words.ready : words.takeSeat)
    main.ariaPressed = seated ? `${match.ready}` : null
    main.hidden = !waiting || !(seated || open)
    addPlayer.hidden = !waiting || !seated || !open
    addBot.hidden = !waiting || !match.host || !stay.hasBot || !free
    watch.hidden = !waiting || !seated
    main.classList.toggle('primary', !main.hidden)
    const focused = view.shadow.activeElement as HTMLElement | null
    if (held && (!focused || focused.hidden)) (main.hidden ? leave : main).focus()
  }
  const about = session.nameFor(match.run.options)
  const element = dialog(
    words.room(match.room),
    'wide lobby',
    h(
      'div',
      { class: 'part' },
      h('div', {}, h('p', { class: 'soft' }, about), h('h2', {}, words.room(match.room))),
      seats,
      advice,
    ),
    h(
      'div',
      { class: 'part' },
      h('label', { class: 'field' }, session.words.yourName, name),
      invitation(stay),
      main,
      h('div', { class: 'row tools' }, addPlayer, addBot, watch, leave),
    ),
  )
  update()
  return {
    element,
    update,
    confirm: () => (view.shadow.activeElement === name ? view.first?.focus() : main.hidden || act()),
    // One stray press of Escape or B must not give up a seat.
    back: () => (view.shadow.activeElement === leave ? stay.leave() : leave.focus()),
    take: (code) => typeByPad(stay, code),
  }
}
