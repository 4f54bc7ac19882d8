// The rooms of one process.
import { createHash, randomInt } from 'node:crypto'
import { MAX_SEATS } from '../../online/room-protocol.ts'
import { checkCurrent } from '../attempts.ts'
import type { Judge, Rules } from '../judge/index.ts'
import type { Guest } from '../parts.ts'
import { ROOMS_MADE } from './limits.ts'
import { type Line, RoomRefused, type Visitor } from './line.ts'
import { Room } from './room.ts'
import type { Services } from './services.ts'
import { Tally } from './tally.ts'

/** With no vowels a code spells nothing, and none of these looks like another. Six make 113 million codes. */
const SIGNS = 'CDFGHJKMNPQRTVWXY34679'
const CODE_LENGTH = 6
/** The milliseconds between two beats of the one clock that all rooms share. */
export const BEAT = 4
/** Each beat advances one of this many shifts of rooms, so that no player's input waits behind them all. */
const SHIFTS = 4

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('')
}

/** The name under which strangers with the same rules and options meet. No room's code is like it. */
export function queueOf({ game, version, assets, options }: Rules): string {
  return `quick ${createHash('sha256')
    .update(JSON.stringify([game, version, assets, options]))
    .digest('base64url')}`
}

interface Entry {
  room: Room
  maker: Guest
  queue?: string
}

export class Hall {
  readonly #services: Services & { judge: Judge }
  readonly #most: number
  readonly #made: Tally
  readonly #entries = new Map<string, Entry>()
  readonly #shifts = Array.from({ length: SHIFTS }, () => new Set<Room>())
  #beats = 0

  /** It holds the `most` rooms, and `rates` multiplies how many a player or a network can make. */
  constructor(services: Services & { judge: Judge }, most: number, rates: number) {
    this.#services = services
    this.#most = most
    this.#made = new Tally(ROOMS_MADE, rates)
  }

  get rooms(): Room[] {
    return [...this.#entries.values()].map(({ room }) => room)
  }

  /** The codes of its rooms, and the queues in which one of them is open. */
  get names(): string[] {
    const open = [...this.#entries.values()].filter(({ room, queue }) => queue && room.isOpenTo(1))
    return [...this.#entries.keys(), ...open.map(({ queue }) => queue!)]
  }

  has(code: string): boolean {
    return this.#entries.has(code)
  }

  /** The rules that a client wants, unless it lacks them or they cannot be played in a room. */
  rulesFor(visitor: Visitor): Rules {
    const rules = this.#services.judge.rules(visitor.game, visitor.options)
    checkCurrent(rules, visitor)
    if (rules.seats < 2) throw new RoomRefused('solo', 'This mode is for one player.')
    if (rules.least > MAX_SEATS) throw new RoomRefused('solo', `A room has at most ${MAX_SEATS} seats.`)
    return rules
  }

  /** The code of a room of strangers for a client: the one that it is in, or else the first that it fits. */
  match(visitor: Visitor, queue: string): string | undefined {
    const rooms = [...this.#entries.values()].filter((entry) => entry.queue === queue).map(({ room }) => room)
    const open = rooms.filter((room) => room.isOpenTo(visitor.seats ?? 1))
    const room =
      rooms.find((one) => one.has(visitor)) ?? open.find(({ phase }) => phase === 'waiting') ?? open[0]
    return room?.settings.code
  }

  /** Takes a client into a room, which is made if there is none: for strangers, if it has a `queue`. */
  enter(code: string, visitor: Visitor, client: Line, queue?: string): Line {
    const rules = this.rulesFor(visitor)
    const room = this.#entries.get(code)?.room ?? this.#make(code, rules, visitor, queue)
    const { game, title, options } = room.settings.rules
    if (game !== rules.game) throw new RoomRefused('game', `This room is for another game: ${title}.`)
    if (this.#services.judge.modeName(rules) !== this.#services.judge.modeName(room.settings.rules))
      throw new RoomRefused('options', `This room is for another mode: ${options.mode}.`)
    return room.enter(visitor, client)
  }

  /** To be called at each beat. It makes up for those that were missed. */
  advance(now: number): void {
    const due = Math.floor(now / BEAT)
    for (this.#beats = Math.max(this.#beats, due - SHIFTS); this.#beats < due; this.#beats++)
      for (const room of this.#shifts[this.#beats % SHIFTS])
        try {
          room.advance(now)
        } catch (error) {
          this.#remove(room, error)
        }
  }

  /** To be called every second. */
  review(now: number): void {
    for (const { room } of this.#entries.values())
      try {
        if (!room.review(now))
          this.#remove(room, new RoomRefused('long', 'The room has waited too long for a match.'))
      } catch (error) {
        this.#remove(room, error)
      }
  }

  close(reason: RoomRefused): void {
    for (const room of this.rooms) this.#remove(room, reason)
  }

  #make(code: string, rules: Rules, visitor: Visitor, queue?: string): Room {
    const { player, network } = visitor
    const made = this.#made
    if (made.isFull('player', player))
      this.#clear((maker) => maker.player === player, 'You have too many rooms open.')
    if (made.isFull('network', network))
      this.#clear((maker) => maker.network === network, 'Too many rooms are open on your network.')
    if (this.#entries.size >= this.#most) this.#clear(() => true, 'The server has no space for another room.')
    const most = Math.min(rules.seats, MAX_SEATS)
    const wanted = queue ? { least: 0, progress: undefined } : visitor
    const least = Math.min(Math.max(wanted.least ?? 0, rules.least, 2), most)
    const room = new Room(
      { code, rules, least, most, quick: !!queue, progress: wanted.progress },
      this.#services,
    )
    this.#entries.set(code, { room, maker: { player, network }, queue })
    this.#shifts.reduce((least, shift) => (shift.size < least.size ? shift : least)).add(room)
    made.add('player', player)
    made.add('network', network)
    return room
  }

  /** Makes space by ending the oldest empty room of some makers, or refuses. A match waits for its players. */
  #clear(among: (maker: Guest) => boolean, refusal: string): void {
    const spare = [...this.#entries.values()].find(({ room, maker }) => among(maker) && room.spare)
    if (!spare) throw new RoomRefused('rooms', refusal)
    this.#remove(spare.room)
  }

  #remove(room: Room, reason?: unknown): void {
    const { code } = room.settings
    const { player, network } = this.#entries.get(code)!.maker
    this.#entries.delete(code)
    for (const shift of this.#shifts) shift.delete(room)
    this.#made.remove('player', player)
    this.#made.remove('network', network)
    room.close(reason)
  }
}
