// One room, from its lobby through its matches. It has no socket and no clock: lines and the time are handed in.
import type { Progress } from '../../core/types/progress.ts'
import type { ClientMessage, Lobby } from '../../online/room-protocol.ts'
import type { Rules } from '../judge/index.ts'
import { readMessage } from './forms.ts'
import { EMPTY_KEPT, LONGEST_WAIT, MOST_SPECTATORS, QUICK_WAIT, SEAT_KEPT } from './limits.ts'
import { type Data, type Line, RoomRefused, refuse, tell, type Visitor } from './line.ts'
import { LobbySender } from './lobby.ts'
import { Match } from './match.ts'
import { type Member, Seating } from './seating.ts'
import type { Services } from './services.ts'

/** The milliseconds for which a quick match that has started still takes strangers. */
const QUICK_LATE = 10_000

/** What a room is made with. */
export interface RoomSettings {
  code: string
  rules: Rules
  /** How many seats must be taken, and how many there are. */
  least: number
  most: number
  quick: boolean
  progress?: Progress
}

export class Room {
  readonly settings: RoomSettings
  readonly #services: Services
  readonly #seating: Seating
  readonly #lobby: LobbySender
  /** The match that is being played, or else the last. */
  #match: Match | undefined
  #lastId = 0
  /** When it last had a match, or else was made. */
  #idleSince: number
  /** Since when each stranger has kept others waiting. */
  #waitedFor = new Map<Member, number>()

  constructor(settings: RoomSettings, services: Services) {
    this.settings = settings
    this.#services = services
    this.#seating = new Seating(settings.most)
    this.#lobby = new LobbySender(this.#seating, settings.least)
    this.#idleSince = services.now()
  }

  get phase(): Lobby['phase'] {
    return this.#match?.phase ?? 'waiting'
  }

  /** Whether nobody is connected. */
  get empty(): boolean {
    return !this.#seating.members.some(({ line }) => line)
  }

  /** Whether it can make way for another room: it is empty, and nobody is likely to be on their way back. */
  get spare(): boolean {
    const now = this.#services.now()
    const kept = ({ since }: Member): boolean => this.phase === 'playing' && now < since + SEAT_KEPT
    return this.empty && !this.#seating.members.some(kept)
  }

  /** Whether a stranger who wants so many seats can be sent here. */
  isOpenTo(seats: number): boolean {
    const late = this.phase !== 'waiting' && this.#services.now() > this.#match!.started + QUICK_LATE
    const { members, vacant, size } = this.#seating
    return !late && !this.empty && vacant.length >= seats && members.length < MOST_SPECTATORS + size
  }

  has({ player, tab }: Visitor): boolean {
    return this.#seating.members.some((member) => member.player === player && member.tab === tab)
  }

  /** Takes a client in, or refuses it. The line that it gives takes what the client says. */
  enter(visitor: Visitor, client: Line): Line {
    const member = this.#returning(visitor) ?? this.#add(visitor)
    if (member.line)
      this.#dismiss(member, new RoomRefused('replaced', 'You have joined this room somewhere else.'))
    Object.assign(member, {
      line: client,
      tab: visitor.tab,
      network: visitor.network,
      since: this.#services.now(),
    })
    const { code: room, rules, quick } = this.settings
    tell(client, { type: 'welcome', room, you: member.id, options: rules.options, quick })
    if (visitor.name !== undefined) this.#rename(member, visitor.name)
    this.#arrange()
    this.#show(member)
    this.#match?.admit(member, visitor.resume)
    this.#startIfReady()
    return {
      send: (data) => member.line === client && this.#hear(member, data),
      close: () => member.line === client && this.#drop(member),
    }
  }

  /** To be called about once a tick. */
  advance(now: number): void {
    this.#match?.advance(now)
    if (now >= this.#lobby.due) this.#show()
  }

  /** To be called every second. Says whether the room is to be kept. */
  review(now: number): boolean {
    const seating = this.#seating
    if (this.empty) return seating.members.some(({ since }) => now < since + EMPTY_KEPT)
    // Time changes the seating only where someone is away, or plays the bots.
    const settled = !seating.botsBy && seating.members.every(({ line }) => line)
    if (this.phase !== 'waiting') this.#idleSince = now
    else {
      if (now > this.#idleSince + LONGEST_WAIT) return false
      seating.members = seating.members.filter(({ line, since }) => line || now < since + SEAT_KEPT)
    }
    if (this.settings.quick) this.#hurry(now)
    this.#match?.review(now)
    if (!settled) this.#arrange()
    this.#startIfReady()
    return true
  }

  /** Tells everyone why the room ends. */
  close(reason: unknown): void {
    this.#match?.abandon()
    for (const member of this.#seating.connected) this.#dismiss(member, reason)
  }

  /** The member that a client was: in the same tab, or else in one that has gone. */
  #returning({ player, tab, seats }: Visitor): Member | undefined {
    const own = this.#seating.members.filter((member) => member.player === player)
    const left = (member: Member): boolean => seats !== 0 && !member.line && member.seats.length > 0
    return own.find((member) => member.tab === tab) ?? own.find(left)
  }

  #add({ player, network, tab, seats: wants = 1, ready = false }: Visitor): Member {
    const { members, vacant } = this.#seating
    const watching = members.filter(({ seats }) => !seats.length)
    if (watching.length >= MOST_SPECTATORS) {
      const gone = watching.find(({ line }) => !line)
      const seated = wants && vacant.length && members.length < MOST_SPECTATORS + this.settings.most
      if (gone) members.splice(members.indexOf(gone), 1)
      else if (!seated)
        throw new RoomRefused('crowded', `This room is full, and ${MOST_SPECTATORS} people are watching.`)
    }
    const id = ++this.#lastId
    const since = this.#services.now()
    const member = {
      id,
      player,
      network,
      tab,
      name: '',
      wants,
      seats: [],
      since,
      ready: ready && this.phase !== 'playing',
    }
    members.push(member)
    return member
  }

  #drop(member: Member): void {
    member.line = undefined
    member.since = this.#services.now()
    // In this order, bots pass to another client without leaving their seats.
    this.#arrange()
    this.#match?.release(member)
  }

  #dismiss(member: Member, reason: unknown): void {
    const line = member.line!
    this.#drop(member)
    refuse(line, reason, this.#services.notes)
  }

  #remove(member: Member): void {
    this.#seating.members = this.#seating.members.filter((other) => other !== member)
    this.#arrange()
  }

  #hear(member: Member, data: Data): void {
    try {
      if (typeof data === 'string') this.#obey(member, readMessage(data))
      else this.#match?.play(member, data)
    } catch (error) {
      if (member.line) this.#dismiss(member, error)
    }
  }

  #rename(member: Member, name: string): void {
    try {
      member.name = this.#services.checkName(name)
    } catch (error) {
      refuse(member.line!, error, this.#services.notes, false)
    }
  }

  #obey(member: Member, message: ClientMessage): void {
    const seating = this.#seating
    const line = member.line!
    switch (message.type) {
      case 'hello':
        throw new RoomRefused('request', 'A socket says hello once.')
      case 'ping':
        tell(line, { type: 'pong', at: message.at })
        this.#lobby.notePing(member, message.ping)
        return
      case 'leave':
        this.#drop(member)
        this.#remove(member)
        line.close()
        break
      case 'ready':
        member.ready = message.ready
        break
      case 'name':
        this.#rename(member, message.name)
        break
      case 'seats':
        member.wants = message.count
        break
      case 'bots':
        if (member === seating.host && this.phase !== 'playing') seating.botsWanted = message.count
        break
      default:
        if (message.type === 'hash' && message.ping) this.#lobby.notePing(member, message.ping)
        if (message.match === this.#match?.id) this.#match.hear(member, message)
        return
    }
    this.#arrange()
    this.#startIfReady()
  }

  #arrange(): void {
    this.#seating.arrange(this.phase === 'playing', this.#services.now())
    this.#match?.seat()
    this.#lobby.changed()
  }

  /** Those who must be ready. A match of bots alone waits for whoever plays them. */
  get #players(): Member[] {
    const { connected, botsBy } = this.#seating
    const seated = connected.filter(({ seats }) => seats.length)
    return seated.length || !botsBy ? seated : [botsBy]
  }

  #startIfReady(): void {
    if (this.phase !== 'waiting') return
    const seating = this.#seating
    const players = this.#players
    const taken = players.reduce((sum, { seats }) => sum + seats.length, seating.bots.length)
    if (taken < this.settings.least || !players.every(({ ready }) => ready)) return
    for (const member of seating.members) member.ready = false
    this.#match = new Match(this.settings, seating, this.#services, () => {
      this.#arrange()
      this.#show()
    })
    this.#show()
    for (const member of seating.connected) this.#match.admit(member)
  }

  /** Shows out a stranger who keeps the others waiting. */
  #hurry(now: number): void {
    const players = this.phase === 'waiting' ? this.#players : []
    const slow = players.some(({ ready }) => ready) ? players.filter(({ ready }) => !ready) : []
    this.#waitedFor = new Map(slow.map((member) => [member, this.#waitedFor.get(member) ?? now]))
    for (const [member, since] of this.#waitedFor) {
      if (now < since + QUICK_WAIT) continue
      this.#dismiss(
        member,
        new RoomRefused('long', 'The others could not wait any longer for you to be ready.'),
      )
      this.#remove(member)
    }
  }

  #show(newcomer?: Member): void {
    this.#lobby.show(this.phase, this.#services.now(), newcomer)
  }
}
