// Telling a room's members who is there: when that has changed, and not too often.
import { clamp } from '../../math/scalar.ts'
import type { Lobby } from '../../online/room-protocol.ts'
import type { Member, Seating } from './seating.ts'

/** The least milliseconds between two lobbies, and between two that differ only in their pings. */
const GAP = 50
const PING_GAP = 3000
/** The longest round trip that is shown, in milliseconds. */
const LONGEST_PING = 9999

export class LobbySender {
  /** When `show` is next to be called. */
  due = Infinity
  readonly #seating: Seating
  readonly #least: number
  /** The last lobby that was sent, and when. */
  #shown = { text: '', at: -Infinity }

  /** A match needs the `least` seats to be taken. */
  constructor(seating: Seating, least: number) {
    this.#seating = seating
    this.#least = least
  }

  /** Notes that the lobby may have changed. */
  changed(gap: number = GAP): void {
    this.due = Math.min(this.due, this.#shown.at + gap)
  }

  /** Notes the round trip that a member has told. */
  notePing(member: Member, told: number | undefined): void {
    const ping = told && clamp(Math.round(told), 0, LONGEST_PING)
    if (ping !== member.ping) this.changed(PING_GAP)
    member.ping = ping
  }

  /** Sends the lobby to all if it has changed, and to a `newcomer` in any case. */
  show(phase: Lobby['phase'], now: number, newcomer?: Member): void {
    const { members, host, bots, botsBy, size } = this.#seating
    const text = JSON.stringify({
      type: 'lobby',
      phase,
      members: members.map(({ id, name, seats, ready, line, ping }) => ({
        id,
        name,
        seats,
        ready,
        connected: !!line,
        ping,
      })),
      host: host?.id ?? 0,
      bots,
      botsBy: botsBy?.id,
      least: this.#least,
      most: size,
    } satisfies Lobby)
    this.due = Infinity
    if (text === this.#shown.text) newcomer?.line?.send(text)
    else {
      this.#shown = { text, at: now }
      for (const { line } of members) line?.send(text)
    }
  }
}
