// Who sits where in a room.
import type { Member as Shown } from '../../online/room-protocol.ts'
import type { Guest } from '../parts.ts'
import { SEAT_KEPT } from './limits.ts'
import type { Line } from './line.ts'

/** Someone in a room. While they have no `line`, their seats are kept for them. */
export interface Member extends Guest, Omit<Shown, 'connected'> {
  tab: string
  /** How many seats they want. */
  wants: number
  line?: Line
  /** When they last came or dropped. */
  since: number
}

/** A room's members, in the order in which they came, and its bots. */
export class Seating {
  readonly size: number
  members: Member[] = []
  bots: number[] = []
  botsWanted = 0
  /** Whose client plays the bots. */
  botsBy: Member | undefined

  constructor(size: number) {
    this.size = size
  }

  get connected(): Member[] {
    return this.members.filter(({ line }) => line)
  }

  get host(): Member | undefined {
    const { members } = this
    return members.find(({ seats }) => seats.length) ?? members[0]
  }

  /** The seats that no member has, those of bots last. */
  get vacant(): number[] {
    const taken = [...this.members.flatMap(({ seats }) => seats), ...this.bots]
    const all = Array.from({ length: this.size }, (_, seat) => seat)
    return [...all.filter((seat) => !taken.includes(seat)), ...this.bots]
  }

  /** The seats that a member may speak for. */
  seatsOf(member: Member): number[] {
    return member === this.botsBy ? [...member.seats, ...this.bots] : member.seats
  }

  /** Those who play, or may soon be back to. */
  expected(now: number): Member[] {
    return this.members.filter(
      (member) => this.seatsOf(member).length && (member.line || now < member.since + SEAT_KEPT),
    )
  }

  /** Gives out the seats. In a match nobody gives one up, unless they have been away for long and it is needed. */
  arrange(playing: boolean, now: number): void {
    const { members, connected } = this
    if (!playing) for (const { seats, wants } of members) seats.splice(wants)
    const stale = members.filter(({ line, since }) => !line && now > since + SEAT_KEPT)
    for (const { seats, wants } of connected)
      while (seats.length < wants) {
        const seat = this.vacant[0] ?? stale.find((member) => member.seats.length)?.seats.pop()
        if (seat === undefined) break
        seats.push(seat)
        this.bots = this.bots.filter((bot) => bot !== seat)
      }
    const empty = this.vacant.filter((seat) => !this.bots.includes(seat))
    this.bots = [...this.bots, ...empty].slice(0, this.botsWanted)
    if (!this.bots.length) this.botsBy = undefined
    else if (!this.botsBy?.line) this.botsBy = connected.find(({ seats }) => seats.length) ?? connected[0]
  }
}
