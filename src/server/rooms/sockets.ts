// The WebSockets of one process, and what each may cost.
import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { type WebSocket, WebSocketServer } from 'ws'
import { MAX_MESSAGE_BYTES } from '../../online/room-protocol.ts'
import type { Gate } from '../http/gate.ts'
import { BYTES, DEAD_AFTER, HELLO_WAIT, MESSAGES, PING_AFTER, SOCKETS, UNREAD } from './limits.ts'
import { type Data, type Line, type Notes, RoomRefused, refuse } from './line.ts'
import { Tally } from './tally.ts'

/** The milliseconds that a closing socket has to take its last words. */
const LAST_WORDS = 1000
/** The bytes under which play is copied to be sent. */
const POOLED = 128

/** What sockets need of the server. */
export interface Reception {
  gate: Gate
  notes: Notes
  /** Multiplies the limits on how many sockets are open. */
  rates: number
  now(): number
  /** Says whose a first message is, and how to take the client to its room. Either step may refuse. */
  greet(hello: string, network: string): { player: string; enter(client: Line): Promise<Line> }
}

/** What may still be spent of something that comes back at a steady rate. */
class Allowance {
  readonly #limit: typeof BYTES
  #left: number
  #at: number

  constructor(limit: typeof BYTES, now: number) {
    this.#limit = limit
    this.#left = limit.burst
    this.#at = now
  }

  spend(amount: number, now: number): boolean {
    const { rate, burst } = this.#limit
    this.#left = Math.min(burst, this.#left + ((now - this.#at) * rate) / 1000) - amount
    this.#at = now
    return this.#left >= 0
  }
}

const unread = (): RoomRefused => new RoomRefused('unread', 'The connection is too slow for this match.')

/** A client's socket, as a line. */
class Client implements Line {
  readonly socket: WebSocket
  readonly network: string
  player: string | undefined
  readonly #stream: Duplex
  readonly #reception: Reception
  readonly #counts: Tally
  readonly #messages: Allowance
  readonly #bytes: Allowance
  readonly #opened: number
  #heard: number
  #closed = false
  #room: Line | undefined
  /** What has come since the hello, until there is a room to take it. */
  #early: Data[] = []

  constructor(socket: WebSocket, stream: Duplex, network: string, reception: Reception, counts: Tally) {
    this.socket = socket
    this.network = network
    this.#stream = stream
    this.#reception = reception
    this.#counts = counts
    this.#opened = this.#heard = reception.now()
    this.#messages = new Allowance(MESSAGES, this.#opened)
    this.#bytes = new Allowance(BYTES, this.#opened)
    socket
      .on('message', (data: Buffer, binary) => this.#allows(data) && this.#hear(binary ? data : `${data}`))
      .on('ping', (data) => this.#allows(data) && socket.pong(data))
      .on('pong', (data) => this.#allows(data))
      .on('error', () => this.close())
      .on('close', () => this.close())
  }

  get closed(): boolean {
    return this.#closed
  }

  send(data: Data): void {
    if (this.#closed) return
    const stream = this.#stream
    // All that one turn of the event loop sends leaves in one system call.
    if (!stream.writableCorked) {
      stream.cork()
      process.nextTick(() => stream.uncork())
    }
    // A short Buffer is cut from a pool, where the library would give each array memory of its own.
    this.socket.send(data.length < POOLED && typeof data !== 'string' ? Buffer.from(data) : data)
  }

  close(): void {
    if (this.#closed) return
    this.#closed = true
    this.socket.close(1000)
    setTimeout(() => this.socket.terminate(), LAST_WORDS).unref()
    // The room may be in the middle of sending.
    queueMicrotask(() => this.#room?.close())
  }

  refuse(error: unknown): void {
    if (!this.#closed) refuse(this, error, this.#reception.notes)
  }

  /** Ends the socket if it is dead, or has not kept up. */
  review(now: number): void {
    if (!this.player && now > this.#opened + HELLO_WAIT)
      this.refuse(new RoomRefused('request', 'The first message did not come in time.'))
    else if (this.socket.bufferedAmount > UNREAD.socket) this.refuse(unread())
    else if (now > this.#heard + DEAD_AFTER) this.close()
    else if (now > this.#heard + PING_AFTER) this.socket.ping()
  }

  #allows({ length }: Buffer): boolean {
    const now = this.#reception.now()
    this.#heard = now
    if (length > MAX_MESSAGE_BYTES)
      this.refuse(new RoomRefused('size', `A message can have at most ${MAX_MESSAGE_BYTES} bytes.`))
    else if (!this.#messages.spend(1, now) || !this.#bytes.spend(length, now))
      this.refuse(new RoomRefused('rate', 'Too much was sent too quickly.'))
    return !this.#closed
  }

  #hear(data: Data): void {
    if (this.#room) this.#room.send(data)
    else if (this.player) this.#early.push(data)
    else this.#greet(data).catch((error) => this.refuse(error))
  }

  async #greet(hello: Data): Promise<void> {
    const { player, enter } = this.#reception.greet(`${hello}`, this.network)
    this.player = player
    if (!this.#counts.add('player', player)) throw new RoomRefused('rooms', 'You are in too many rooms.')
    const room = await enter(this)
    this.#room = room
    for (const data of this.#early.splice(0)) room.send(data)
    if (this.#closed) room.close()
  }
}

/** Takes sockets, and hands each to its room. */
export class Sockets {
  readonly #reception: Reception
  readonly #counts: Tally
  readonly #clients = new Set<Client>()
  // A message that is only somewhat too large is read, so that its sender can be told why it is refused.
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: 4 * MAX_MESSAGE_BYTES,
  })

  constructor(reception: Reception) {
    this.#reception = reception
    this.#counts = new Tally(SOCKETS, reception.rates)
  }

  get size(): number {
    return this.#clients.size
  }

  /** A page cannot read an HTTP refusal of its socket, so even one that is refused is opened. */
  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { gate } = this.#reception
    const counts = this.#counts
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const client = new Client(socket, stream, gate.networkOf(request), this.#reception, counts)
      this.#clients.add(client)
      socket.on('close', () => {
        this.#clients.delete(client)
        counts.remove('network', client.network)
        if (client.player) counts.remove('player', client.player)
      })
      try {
        if (!counts.add('network', client.network))
          throw new RoomRefused('rooms', 'Too many players are connected from your network.')
        gate.check(request)
      } catch (error) {
        client.refuse(error)
      }
    })
  }

  /** Ends the sockets that are dead or behind. */
  review(now: number): void {
    let waiting = 0
    for (const client of this.#clients) {
      client.review(now)
      waiting += client.socket.bufferedAmount
    }
    if (waiting <= UNREAD.all) return
    for (const client of this.#clients)
      if (client.socket.bufferedAmount >= waiting / this.size) client.refuse(unread())
  }

  /** Takes no more sockets, and resolves when those that are open have been told why and have closed. */
  async close(reason: RoomRefused): Promise<void> {
    this.#server.close()
    const closing = [...this.#clients].map((client) => {
      client.refuse(reason)
      return new Promise((resolve) => client.socket.once('close', resolve))
    })
    await Promise.all(closing)
  }
}
