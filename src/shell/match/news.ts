// What a player is told without being asked anything: the ping, and who comes and goes.
import type { RoomSeat } from '../../online/match/types.ts'
import { h, setText } from '../dom.ts'
import type { Stay } from './context.ts'
import { nameAt } from './seats.ts'

/** How often the ping on show changes, in milliseconds. */
const PING_GAP = 1000
/** A ping from which corrections begin to show, in milliseconds. */
const SLOW = 200

/** A read-out of the ping for the bar, and a function to call at each frame. */
export function pingMeter({
  match,
  session,
  words,
}: Stay): [meter: HTMLElement, refresh: (time: number) => void] {
  const meter = h('span', { class: 'ping', title: words.pingHint })
  let due = 0
  let ping = 0
  const refresh = (time: number): void => {
    if (time >= due || !ping) [ping, due] = [match.ping, time + PING_GAP]
    const open = match.connection === 'open'
    const figure = words.ping(session.words.number(Math.round(ping)))
    setText(meter, !open ? words.reconnecting : match.seats.length ? figure : `${words.watching} · ${figure}`)
    meter.classList.toggle('slow', !open || ping >= SLOW)
  }
  return [meter, refresh]
}

/** Returns a function that notes what has become of the connection and of the others since it was last called. */
export function followSeats(stay: Stay): () => void {
  const { match, session, words } = stay
  const others = (): (RoomSeat | undefined)[] =>
    match.players.map((seat) => (seat && !seat.bot && !seat.mine ? { ...seat } : undefined))
  let before = others()
  let { connection } = match

  const noteFor = (was: RoomSeat | undefined, now: RoomSeat | undefined, index: number): string[] => {
    const seat = now ?? was
    if (!seat || was?.connected === now?.connected) return []
    const say = !was ? words.joined : !now ? words.left : now.connected ? words.returned : words.dropped
    // The marks keep a name that is written from right to left from reordering the sentence.
    return [say(`\u2068${nameAt(stay, seat, index)}\u2069`)]
  }
  return () => {
    const now = others()
    const notes = now.flatMap((seat, index) => noteFor(before[index], seat, index))
    if (match.connection !== connection && match.connection !== 'closed')
      notes.unshift(match.connection === 'open' ? words.connectionBack : words.connectionLost)
    before = now
    connection = match.connection
    if (notes.length) session.view.notify(notes.join(' '))
  }
}
