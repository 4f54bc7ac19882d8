// A client of a room that says exactly what a test tells it to.
import { randomUUID } from 'node:crypto'
import { createRun, type Frame } from 'tickwright'
import { onTestFinished, vi } from 'vitest'
import { type ClientOptions, WebSocket } from 'ws'
import { Rollback } from '../../src/online/play/rollback.ts'
import {
  type ClientMessage,
  type Hello,
  type Lobby,
  ROOM_PROTOCOL,
  ROOMS_PATH,
  type ServerMessage,
} from '../../src/online/room-protocol.ts'
import type { Data } from '../../src/server/rooms/line.ts'
import tug from './tug.ts'

export const TUG = 'test/support/tug.ts'
type Of<Type> = Extract<ServerMessage, { type: Type }>

/** Waits for a check to pass, however busy the machine is. */
export const until = <T>(check: () => T | Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 30_000, interval: 10 })

export class Caller {
  readonly hello: Hello
  readonly heard: ServerMessage[] = []
  closed = false
  /** Its side of the match, from the last `start`. */
  rollback: Rollback | undefined
  /** Stands for loading the save in a `start`. */
  load: (() => Rollback) | undefined
  /** Takes what it says. */
  out: (data: Data) => void = () => {}
  readonly #now: () => number
  #saidOver = false

  constructor(hello: Partial<Hello> = {}, now: () => number = () => performance.now()) {
    const identity = { secret: randomUUID(), tab: randomUUID() }
    this.hello = {
      type: 'hello',
      protocol: ROOM_PROTOCOL,
      game: 'tug',
      version: 1,
      assets: 0,
      options: { mode: 'pair' },
      ...identity,
      ...hello,
    }
    this.#now = now
  }

  all<Type extends ServerMessage['type']>(type: Type): Of<Type>[] {
    return this.heard.filter((message): message is Of<Type> => message.type === type)
  }

  last<Type extends ServerMessage['type']>(type: Type): Of<Type> {
    const message = this.all(type).at(-1)
    if (!message) throw new Error(`No ${type} among ${JSON.stringify(this.heard)}`)
    return message
  }

  /** The latest message of a type, once there is one. */
  gets<Type extends ServerMessage['type']>(type: Type): Promise<Of<Type>> {
    return until(() => this.last(type))
  }

  get me(): Lobby['members'][number] {
    return this.last('lobby').members.find(({ id }) => id === this.last('welcome').you)!
  }

  say(message: ClientMessage): void {
    this.out(JSON.stringify(message))
  }

  hear(data: Data): void {
    if (typeof data !== 'string') return void this.rollback?.receive(data, this.#now())
    const message: ServerMessage = JSON.parse(data)
    this.heard.push(message)
    if (message.type !== 'start' || message.resumed) return
    const { seed, options, progress, save } = message
    this.#saidOver = false
    this.rollback = save && this.load?.()
    if (save) return
    const run = createRun(tug, { seed, progress, options: { ...options, rope: options.rope ?? Infinity } })
    this.rollback = new Rollback(run, (bytes) => this.out(bytes))
  }

  /** Plays a frame at each of its seats, and tells its hashes, each changed by `lie`, and the end. */
  step(frame: Frame = {}, lie = 0): void {
    const { rollback } = this
    if (!rollback) return
    const { match } = this.last('start')
    for (const { tick, hash } of rollback.step(Array(4).fill(frame), this.#now()).checks)
      this.say({ type: 'hash', match, tick, hash: hash + lie })
    if (rollback.over && !this.#saidOver) this.say({ type: 'over', match, ...rollback.confirmed })
    this.#saidOver = rollback.over
  }
}

/** Opens a real socket, which lasts until the test ends, and says hello on it. */
export function call(
  url: string,
  hello?: Partial<Hello>,
  options?: ClientOptions,
): Caller & { socket: WebSocket } {
  const caller = new Caller(hello)
  const socket = new WebSocket(new URL(ROOMS_PATH, url.replace('http', 'ws')), options)
  caller.out = (data) => socket.send(data)
  socket
    .on('open', () => caller.say(caller.hello))
    .on('message', (data: Buffer, binary) => caller.hear(binary ? data : `${data}`))
    .on('error', () => {})
    .on('close', () => {
      caller.closed = true
    })
  onTestFinished(() => socket.terminate())
  return Object.assign(caller, { socket })
}

/** Has callers pull until all have scored, and the first end the round. Gives each one's result. */
export async function playOut(callers: Caller[]): Promise<Of<'result'>[]> {
  const before = callers.map((caller) => caller.all('result').length)
  return until(() => {
    const end = callers.every(({ rollback }) => rollback && !rollback.over && rollback.score > 20)
    for (const [i, caller] of callers.entries())
      caller.step({ down: ['pull'], commands: end && !i ? ['end'] : [] })
    if (callers.some((caller, i) => !caller.rollback?.over || caller.all('result').length === before[i]))
      throw new Error(`Still playing: ${JSON.stringify(callers.map(({ heard }) => heard.at(-1)))}`)
    return callers.map((caller) => caller.last('result'))
  })
}
