// One client's line to its room: a socket that is watched, and opened again when it is lost.
import { OnlineError } from '../error.ts'
import { revived } from '../options.ts'
import { mayPassLater, type RefusalCode } from '../protocol.ts'
import type { ClientMessage, Hello, RoomRefusal, ServerMessage } from '../room-protocol.ts'

/** Milliseconds between pings. None is sent while play comes, which shows as well that the line is alive. */
const BEAT = 1000
/** A socket that is silent for so many beats is given up. They are counted, as a hidden tab's timers are slow. */
const SILENT_BEATS = 6
/** The first and the longest wait before another try, in milliseconds. */
const FIRST_WAIT = 100
const LONGEST_WAIT = 2000
/** The ping is the median of so many round trips. */
const TRIPS = 5

export interface LinkSettings {
  /** The server's address, for messages. */
  address: string
  open(): WebSocket
  /** How long the first answer may take, and how long a lost server is sought, in milliseconds. */
  timeout: number
  patience: number
  hello(): Hello
  hear(message: ServerMessage): void
  play(bytes: Uint8Array): void
  /** The socket has gone, and another is being opened. */
  lost(): void
  /** The line has ended for good. */
  ended(error: OnlineError): void
}

function parse(json: string): ServerMessage {
  const message = JSON.parse(json)
  return message.options ? { ...message, options: revived(message.options) } : message
}

export function errorOf({ code, message }: Pick<RoomRefusal, 'code' | 'message'>): OnlineError {
  return new OnlineError(code, message, { later: mayPassLater(code as RefusalCode) })
}

export class Link {
  state: 'open' | 'reconnecting' | 'closed' = 'reconnecting'
  ping = 0
  readonly #settings: LinkSettings
  readonly #beat: ReturnType<typeof setInterval>
  readonly #trips: number[] = []
  /** The last request of each kind that waits for the line to open. */
  readonly #requests = new Map<string, ClientMessage>()
  #socket: WebSocket | undefined
  /** The wait for the first answer, or for the next try. */
  #timer: ReturnType<typeof setTimeout>
  #entered = false
  #silence = 0
  /** Whether play has come since the last beat. */
  #played = false
  /** The tries since the line was last open, and the milliseconds that they have taken. */
  #tries = 0
  #sought = 0

  constructor(settings: LinkSettings) {
    const { address, timeout } = settings
    this.#settings = settings
    this.#open()
    this.#beat = setInterval(() => this.#watch(), BEAT)
    this.#timer = setTimeout(
      () =>
        this.#end(
          new OnlineError('timeout', `The server at ${address} did not answer in time.`, { later: true }),
        ),
      timeout,
    )
  }

  /** Sends a message, or play. While the line is not open, it is dropped. */
  send(message: ClientMessage | Uint8Array): void {
    if (this.state !== 'open' || this.#socket?.readyState !== 1) return
    this.#socket.send(
      message instanceof Uint8Array ? (message as Uint8Array<ArrayBuffer>) : JSON.stringify(message),
    )
  }

  /** Sends a message, or keeps it for `sendRequests` while the line is not open. */
  request(message: ClientMessage): void {
    this.#requests.set(message.type, message)
    this.sendRequests()
  }

  sendRequests(): void {
    if (this.state !== 'open') return
    for (const message of this.#requests.values()) this.send(message)
    this.#requests.clear()
  }

  close(): void {
    this.state = 'closed'
    clearInterval(this.#beat)
    clearTimeout(this.#timer)
    this.#drop()
  }

  #open(): void {
    const socket = this.#settings.open()
    this.#socket = socket
    this.#silence = 0
    socket.binaryType = 'arraybuffer'
    socket.onopen = () => socket.send(JSON.stringify(this.#settings.hello()))
    socket.onmessage = ({ data }) => this.#receive(data)
    socket.onclose = socket.onerror = () => this.#lose()
  }

  #drop(): void {
    const socket = this.#socket
    if (!socket) return
    this.#socket = undefined
    socket.onopen = socket.onmessage = socket.onclose = null
    // In Node, an error that nobody listens for ends the program.
    socket.onerror = () => {}
    socket.close()
  }

  #receive(data: string | ArrayBuffer): void {
    this.#silence = 0
    this.#played ||= typeof data !== 'string'
    try {
      if (typeof data === 'string') this.#hear(parse(data))
      else this.#settings.play(new Uint8Array(data))
    } catch (cause) {
      const message = `The server at ${this.#settings.address} sent something that this client cannot follow.`
      this.#end(cause instanceof OnlineError ? cause : new OnlineError('unexpected', message, { cause }))
    }
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'pong') {
      const trips = this.#trips
      if (trips.push(performance.now() - message.at) > TRIPS) trips.shift()
      this.ping = Math.round([...trips].sort((a, b) => a - b)[(trips.length - 1) >> 1])
    } else if (message.type === 'refused' && message.closed) {
      if (message.again && this.#entered) this.#lose()
      else this.#end(errorOf(message))
    } else {
      if (message.type === 'welcome') {
        clearTimeout(this.#timer)
        this.state = 'open'
        this.#entered = true
        this.#tries = this.#sought = 0
        this.#sendPing()
      }
      this.#settings.hear(message)
    }
  }

  #sendPing(): void {
    this.send({ type: 'ping', at: performance.now(), ping: this.#trips.length ? this.ping : undefined })
  }

  #watch(): void {
    const { address, patience } = this.#settings
    if (!this.#entered) return
    if (this.state !== 'open') this.#sought += BEAT
    else if (!this.#played) this.#sendPing()
    this.#played = false
    if (this.#sought > patience)
      this.#end(
        new OnlineError('offline', `The connection to the server at ${address} is lost.`, { later: true }),
      )
    else if (this.#socket && ++this.#silence > SILENT_BEATS) this.#lose()
  }

  #lose(): void {
    const { address, lost } = this.#settings
    if (!this.#entered) {
      this.#end(new OnlineError('offline', `The server at ${address} cannot be reached.`, { later: true }))
      return
    }
    const wasOpen = this.state === 'open'
    this.#drop()
    this.state = 'reconnecting'
    // Clients that were dropped together do not all come back at one moment.
    const wait = Math.min(FIRST_WAIT * 2 ** this.#tries++, LONGEST_WAIT) * (0.5 + Math.random() / 2)
    this.#timer = setTimeout(() => this.#open(), wait)
    if (wasOpen) lost()
  }

  #end(error: OnlineError): void {
    this.close()
    this.#settings.ended(error)
  }
}
