// A match between real clients and a real sequencer, over connections and a clock that are made up.
import type { Game, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { createRandom, type Random } from '../math/random.ts'
import { Rollback, type Stepped } from '../online/play/rollback.ts'
import { Sequencer } from '../online/play/sequencer.ts'
import { shapeOf } from '../online/play/wire.ts'

/** The time of tick 0, in milliseconds. Clients set their clocks before it, as in a countdown. */
export const START = 700
/** What a WebSocket adds to a short message, to the server and from it. */
const HEADER_UP = 6
const HEADER_DOWN = 2

/** One connection. Messages arrive in order, so one that is held up holds up the rest. */
interface Line {
  readonly peer: Peer
  /** When the last message arrives, each way. */
  up: number
  down: number
}

/** A player's connection and device. */
export interface PeerSettings {
  seats: readonly number[]
  /** The round trip, and the most that is added to each way of it, in milliseconds. */
  ping: number
  jitter?: number
  /** Calls of `step` a second: the game's rate unless given. */
  refresh?: number
  /** Gives the source of a seat's frames, for the run on show. */
  source?(run: Run, seat: number): () => Frame
  onStep?(stepped: Stepped, rollback: Rollback): void
  onConfirm?(run: Run): void
}

/** A client on a {@link Network}. */
export class Peer {
  rollback!: Rollback
  /** Bytes, with their WebSocket headers. */
  sent = 0
  received = 0
  corrections = 0
  /** Whether it makes no calls, as in a hidden tab. */
  hidden = false
  readonly #network: Network
  readonly #settings: PeerSettings
  #line: Line | undefined
  #sources: (() => Frame)[] = []
  #stalledUntil = 0

  constructor(network: Network, start: Run, settings: PeerSettings) {
    this.#network = network
    this.#settings = settings
    this.load(start)
    const period = 1000 / (settings.refresh ?? start.game.rate ?? 60)
    network.every(period, network.now + network.random.float(0, period), () => this.#step())
  }

  /** Starts afresh from a run, as a page does that is loaded again. */
  load(start: Run): void {
    const { seats, source, onConfirm } = this.#settings
    this.#hangUp(0)
    this.rollback = new Rollback(start, (bytes) => this.#up(bytes))
    this.rollback.onConfirm = onConfirm
    this.#sources = []
    if (source) for (const seat of seats) this.#sources[seat] = source(this.rollback.run, seat)
    this.#dial(start.tick)
  }

  /** Holds up all messages for some milliseconds. */
  stall(time: number): void {
    this.#stalledUntil = Math.max(this.#stalledUntil, this.#network.now + time)
  }

  /** Loses the connection and all that is on its way, and makes another after some milliseconds. */
  drop(time: number): void {
    const network = this.#network
    const { rollback } = this
    // The server may notice only after the client is back.
    this.#hangUp(network.random.float(0, 2 * time))
    network.at(network.now + time, () => {
      if (!this.#line && rollback === this.rollback) this.#dial(rollback.reconnect())
    })
  }

  /** Carries a message from the sequencer. */
  down(line: Line, bytes: Uint8Array): void {
    this.received += bytes.length + HEADER_DOWN
    this.#carry(line, 'down', (now) => this.rollback.receive(bytes, now))
  }

  #up(bytes: Uint8Array): void {
    const line = this.#line
    if (!line) return
    this.sent += bytes.length + HEADER_UP
    this.#carry(line, 'up', (now) => this.#network.sequencer.receive(line, bytes, now))
  }

  #carry(line: Line, way: 'up' | 'down', arrive: (now: number) => void): void {
    const network = this.#network
    const { ping, jitter = 0 } = this.#settings
    const leaves = Math.max(network.now, this.#stalledUntil)
    line[way] = Math.max(line[way], leaves + ping / 2 + network.random.float(0, jitter))
    network.at(line[way], () => line === this.#line && arrive(network.now))
  }

  #dial(from: number): void {
    const line = { peer: this, up: 0, down: 0 }
    this.#line = line
    this.#carry(line, 'up', (now) => this.#network.sequencer.join(line, this.#settings.seats, from, now))
  }

  #hangUp(unnoticed: number): void {
    const network = this.#network
    const line = this.#line
    this.#line = undefined
    if (line) network.at(network.now + unnoticed, () => network.sequencer.leave(line, network.now))
  }

  #step(): void {
    const { rollback } = this
    if (this.hidden || rollback.over) return
    const frames = this.#sources.map((source) => source())
    const stepped = rollback.step(frames, this.#network.now)
    this.corrections += +stepped.corrected
    this.#settings.onStep?.(stepped, rollback)
  }
}

/** A server, and the time that passes for it and its clients. */
export class Network {
  /** The milliseconds so far. */
  now = 0
  readonly random: Random
  readonly sequencer: Sequencer<Line>
  /** What is yet to happen, the latest first. */
  readonly #events: { time: number; happen(): void }[] = []

  constructor(mode: Game, seed = 0) {
    const shape = shapeOf(mode)
    this.random = createRandom(seed)
    this.sequencer = new Sequencer(shape, START, (line, bytes) => line.peer.down(line, bytes))
    this.every(1000 / shape.rate, 0, () => this.sequencer.advance(this.now))
  }

  /** Has something happen at a time, after all else that happens then. */
  at(time: number, happen: () => void): void {
    const events = this.#events
    let place = events.length
    while (place && events[place - 1].time <= time) place--
    events.splice(place, 0, { time, happen })
  }

  /** Has something happen again and again, from the time `first`. */
  every(period: number, first: number, happen: () => void): void {
    this.at(first, () => {
      this.every(period, first + period, happen)
      happen()
    })
  }

  /** Lets some milliseconds pass. */
  pass(time: number): void {
    const end = this.now + time
    while (this.#events.at(-1)!.time <= end) {
      const event = this.#events.pop()!
      this.now = event.time
      event.happen()
    }
    this.now = end
  }
}
