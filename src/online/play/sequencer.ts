import { MAX_TICKS } from '../../replay/limits.ts'
import type { Entry } from './change.ts'
import { Log } from './log.ts'
import { Place } from './place.ts'
import {
  CHANGES,
  MAX_MESSAGE,
  PING,
  PONG,
  readMessage,
  SEATS,
  type Shape,
  unreadable,
  WireError,
  writeMessage,
} from './wire.ts'

/** The milliseconds of silence after which a client's seats let go, and after which they are not present. */
const LET_GO = 1000
const ABSENT = 5000
/** The most milliseconds for which a client is not told what has been closed: four ticks at 60 a second. */
const QUIET = 60

interface Member<Client> {
  readonly client: Client
  seats: readonly number[]
  /** Seats that it has had. Changes for them may still be on their way. */
  readonly former: Set<number>
  /** When it last showed that it is playing. */
  heard: number
  /** The closed ticks that it knows of, and the entries that it does not. */
  told: number
  untold: Entry[]
  /** When a ping came that has yet to be answered. */
  pinged: number | undefined
}

/**
 * The server's side of a match: its clock, and the one order of its input. A change's tick is final as soon as
 * it arrives, so it is relayed at once. Times are in milliseconds.
 */
export class Sequencer<Client> {
  /** The number of ticks that nothing can be added to. */
  closed = 0
  readonly #shape: Shape
  readonly #start: number
  /** `QUIET` in ticks. */
  readonly #quiet: number
  readonly #send: (to: Client, bytes: Uint8Array) => void
  readonly #places: Place[]
  readonly #members = new Map<Client, Member<Client>>()
  readonly #log = new Log()
  /** The time of the call in hand. */
  #now = 0
  /** The last changes that were sent. Most clients lack the same ones, and share the bytes. */
  #last: { tick: number; entries: readonly Entry[]; bytes: Uint8Array } | undefined

  /** `start` is the time of tick 0, which may be yet to come. */
  constructor(shape: Shape, start: number, send: (to: Client, bytes: Uint8Array) => void) {
    this.#shape = shape
    this.#start = start
    this.#quiet = (QUIET * shape.rate) / 1000
    this.#send = send
    this.#places = Array.from({ length: shape.seats }, (_, seat) => new Place(seat, shape))
  }

  /** Whether a seat is present, once all that has been said has happened. */
  present(seat: number): boolean {
    return this.#places[seat].present
  }

  /** The match so far, for `playLog`. */
  log(): Uint8Array<ArrayBuffer> {
    return this.#log.bytes(this.closed)
  }

  /** Sends a client the match from a tick on, and gives it seats: none for a spectator. */
  join(client: Client, seats: readonly number[], from: number, now: number): void {
    this.leave(client, now)
    const heard = Math.max(now, this.#start)
    const told = this.closed
    this.#members.set(client, {
      client,
      seats: [],
      former: new Set(),
      heard,
      told,
      untold: [],
      pinged: undefined,
    })
    for (const page of this.#log.from(from, this.closed)) this.#send(client, page)
    this.assign(client, seats, now)
  }

  /** Sets a client's seats, and takes them from whoever has them. After the start, an empty one waits for it to play. */
  assign(client: Client, seats: readonly number[], now: number): void {
    const member = this.#members.get(client)
    if (!member) return
    this.#close(now)
    for (const other of this.#members.values()) {
      const left = other.seats.filter((seat) => !seats.includes(seat))
      if (other === member) this.#vacate(left)
      else if (left.length < other.seats.length) this.#seat(other, left)
    }
    this.#letGo(seats.filter((seat) => !member.seats.includes(seat)))
    if (!this.closed) this.#attend(seats)
    this.#seat(member, [...seats])
    this.#tell()
  }

  /** Empties a client's seats, and sends it no more. */
  leave(client: Client, now: number): void {
    this.#close(now)
    const seats = this.#members.get(client)?.seats ?? []
    this.#members.delete(client)
    this.#vacate(seats)
    this.#tell()
  }

  /** Takes a client's message, or throws a `WireError`. One from a client that has not joined is ignored. */
  receive(client: Client, bytes: Uint8Array, now: number): void {
    const member = this.#members.get(client)
    if (!member) return
    if (bytes.length > MAX_MESSAGE)
      throw new WireError(
        'limit',
        `A message of play has ${bytes.length} bytes, and the limit is ${MAX_MESSAGE}.`,
      )
    const message = readMessage(bytes, this.#shape)
    this.#close(now)
    if (message.kind === CHANGES) this.#accept(member, message.entries, true)
    else if (message.kind === PING) {
      this.#accept(member, message.entries, message.playing || message.entries.length > 0)
      member.pinged = now
      // The answer goes with the next message, if one is sure to go soon.
      if (!this.closed || this.#quiet < 1) this.#flush(member)
    } else unreadable('only the server sends its kind')
  }

  /** Closes the ticks whose time has come, and notices who is silent. Call it about once a tick. */
  advance(now: number): void {
    this.#close(now)
    for (const { seats, heard } of this.#members.values())
      if (now - heard > ABSENT) this.#vacate(seats)
      else if (now - heard > LET_GO) this.#letGo(seats)
    for (const member of this.#members.values())
      if (
        this.closed - member.told >= this.#quiet ||
        member.untold.some(({ change }) => change.present !== undefined)
      )
        this.#flush(member)
  }

  #clock(now: number): number {
    return ((now - this.#start) * this.#shape.rate) / 1000
  }

  #close(now: number): void {
    this.#now = now
    this.closed = Math.max(this.closed, Math.min(Math.floor(this.#clock(now)), MAX_TICKS))
  }

  #accept(member: Member<Client>, entries: readonly Entry[], playing: boolean): void {
    for (const { seat, change } of entries) {
      if (change.present !== undefined) unreadable('only the server says who is present')
      if (!member.former.has(seat)) throw new WireError('seat', `Seat ${seat} is not this client's.`)
    }
    if (playing) this.#hear(member)
    let late = false
    for (const entry of entries)
      if (member.seats.includes(entry.seat)) {
        const placed = this.#places[entry.seat].accept(entry, this.closed)
        late ||= placed.tick !== entry.tick
        this.#add(placed)
      }
    // The sender has guessed right unless it was late, so its own changes can wait for its next message.
    this.#tell(late ? undefined : member)
  }

  #hear(member: Member<Client>): void {
    member.heard = Math.max(this.#now, this.#start)
    this.#attend(member.seats)
  }

  #attend(seats: readonly number[]): void {
    for (const seat of seats) if (!this.present(seat)) this.#add(this.#places[seat].reset(true, this.closed))
  }

  #letGo(seats: readonly number[]): void {
    for (const seat of seats)
      if (this.#places[seat].holding) this.#add(this.#places[seat].reset(true, this.closed))
  }

  #vacate(seats: readonly number[]): void {
    for (const seat of seats) if (this.present(seat)) this.#add(this.#places[seat].reset(false, this.closed))
  }

  #seat(member: Member<Client>, seats: readonly number[]): void {
    member.seats = seats
    for (const seat of seats) member.former.add(seat)
    if (member.untold.length) this.#flush(member)
    this.#send(member.client, writeMessage({ kind: SEATS, seats }))
  }

  #add(entry: Entry): void {
    this.#places[entry.seat].logged += this.#log.add(entry, this.closed)
    for (const { untold } of this.#members.values()) untold.push(entry)
  }

  /** Sends each client the entries that it lacks. */
  #tell(except?: Member<Client>): void {
    for (const member of this.#members.values())
      if (member !== except && member.untold.length) this.#flush(member)
  }

  #flush(member: Member<Client>): void {
    const { client, untold: entries, pinged } = member
    const tick = this.closed
    member.untold = []
    member.told = tick
    member.pinged = undefined
    if (pinged === undefined) this.#send(client, this.#changes(tick, entries))
    else {
      const clock = this.#clock(pinged)
      const waited = Math.max(this.#clock(this.#now) - clock, 0)
      this.#send(client, writeMessage({ kind: PONG, clock, waited, tick, entries }))
    }
  }

  #changes(tick: number, entries: readonly Entry[]): Uint8Array {
    const last = this.#last
    if (
      last?.tick !== tick ||
      last.entries.length !== entries.length ||
      entries.some((one, i) => one !== last.entries[i])
    )
      this.#last = { tick, entries, bytes: writeMessage({ kind: CHANGES, tick, entries }) }
    return this.#last!.bytes
  }
}
