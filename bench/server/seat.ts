// The lightest client that a server takes for a player: it sends changes of input, and runs no rules.
// biome-ignore-all lint/style/noRestrictedImports: the public client simulates its match, and a thousand would fill the cores.
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { type Entry, heldOf, NOTHING } from '../../src/online/play/change.ts'
import { Pace } from '../../src/online/play/pace.ts'
import {
  CHANGES,
  type Message,
  PING,
  PONG,
  readMessage,
  SEATS,
  shapeOf,
  writeMessage,
} from '../../src/online/play/wire.ts'
import {
  type ClientMessage,
  HASH_TICKS,
  ROOM_PROTOCOL,
  ROOMS_PATH,
  type ServerMessage,
} from '../../src/online/room-protocol.ts'
import { KEY_DOWN } from '../../src/replay/tracks.ts'
import { secretOf } from './client.ts'
import game from './game.ts'

const SHAPE = shapeOf(game.modes!.pair)
/** The most ticks for which our server leaves a client with no word of what is final. */
const QUIET_TICKS = 4
/** Colyseus's codes for joining and for raw bytes, and the type that the relay listens for. */
const [JOIN_ROOM, RAW, TYPE] = [10, 17, 0]

export const TICK = 1000 / SHAPE.rate

/** One player in a room of two. */
export interface Seat {
  /** Plays a tick, in which the action with this index may be pressed or let go. */
  play(action: number | undefined): void
  /** Called for each change of the other seat's that arrives. */
  onChange?: () => void
  socket: WebSocket
}

/** Fills a new room on a server. */
export type Enter = (url: string, room: number) => Promise<Seat[]>

/** Makes a seat's entries for a tick: a change if it is given an action, and none if not. */
function keyboard(seat: number): (tick: number, action?: number) => Entry[] {
  const words = Array<number>(SHAPE.actions).fill(0)
  return (tick, action) => {
    if (action === undefined) return []
    words[action] = KEY_DOWN - words[action]
    return [
      { tick, seat, change: { ...NOTHING, held: heldOf(words), presses: words[action] ? [action] : [] } },
    ]
  }
}

function hear(seat: Seat, own: number, message: Message): void {
  if (message.kind === SEATS) return
  for (const entry of message.entries)
    if (entry.seat !== own && entry.change.present === undefined) seat.onChange?.()
}

async function sit(url: string, room: number, player: number): Promise<Seat> {
  const socket = new WebSocket(new URL(ROOMS_PATH, url))
  const say = (message: ClientMessage): void => socket.send(JSON.stringify(message))
  let [you, own, match, closed, hashed] = [0, 0, 0, 0, 0]
  let press: ReturnType<typeof keyboard>
  const pace = new Pace(SHAPE.rate)
  const seat: Seat = {
    socket,
    play(action) {
      const tick = closed + QUIET_TICKS + 2
      const entries = press(tick, action)
      if (pace.pings(performance.now(), entries.length > 0))
        socket.send(writeMessage({ kind: PING, playing: true, tick, entries }))
      else if (entries.length) socket.send(writeMessage({ kind: CHANGES, tick, entries }))
      if (closed < hashed + HASH_TICKS) return
      hashed += HASH_TICKS
      say({ type: 'hash', match, tick: hashed, hash: 0, ping: Math.round(pace.ping) })
    },
  }
  await once(socket, 'open')
  say({
    type: 'hello',
    protocol: ROOM_PROTOCOL,
    secret: secretOf(player),
    tab: 'benchmark',
    game: 'bench',
    version: 1,
    assets: 0,
    options: { mode: 'pair' },
    room: `R${room}`,
    ready: true,
  })
  return new Promise((resolve) =>
    socket.on('message', (data: Buffer, binary) => {
      if (binary) {
        const message = readMessage(data, SHAPE)
        if (message.kind === PONG) pace.pong(message.clock, message.waited, performance.now())
        if (message.kind !== SEATS) closed = message.tick
        return hear(seat, own, message)
      }
      const message: ServerMessage = JSON.parse(data.toString())
      if (message.type === 'refused') throw new Error(message.message)
      if (message.type === 'welcome') you = message.you
      else if (message.type === 'lobby') own = message.members.find(({ id }) => id === you)!.seats[0]
      else if (message.type === 'start') {
        match = message.match
        press = keyboard(own)
        resolve(seat)
      }
    }),
  )
}

/** Enters a room of ours, with all that a real client sends: changes, pings and hashes. */
export const enterOurs: Enter = (url, room) => Promise.all([0, 1].map((i) => sit(url, room, 2 * room + i)))

async function reserve(url: string, path: string): Promise<{ roomId: string; address: string }> {
  const response = await fetch(`${url}matchmake/${path}`, { method: 'POST', body: '{}' })
  const { room, sessionId, error } = await response.json()
  if (error) throw new Error(error)
  return { roomId: room.roomId, address: `${url}${room.processId}/${room.roomId}?sessionId=${sessionId}` }
}

/**
 * Enters a room of Colyseus. A relay has no clock, so a seat that `confirms` tells the other that nothing has
 * changed, as often as our server would.
 */
export function enterColyseus(confirms: boolean): Enter {
  async function sitAt(address: string, own: number): Promise<Seat> {
    const socket = new WebSocket(address)
    const press = keyboard(own)
    const head = Uint8Array.of(RAW, TYPE)
    let [tick, told] = [0, 0]
    const seat: Seat = {
      socket,
      play(action) {
        tick++
        if (action === undefined && !(confirms && tick - told >= QUIET_TICKS)) return
        told = tick
        socket.send(
          Buffer.concat([head, writeMessage({ kind: CHANGES, tick, entries: press(tick, action) })]),
        )
      },
    }
    await once(socket, 'message')
    socket.send(Uint8Array.of(JOIN_ROOM))
    socket.on('message', (data: Buffer) => hear(seat, own, readMessage(data.subarray(head.length), SHAPE)))
    return seat
  }
  return async (url) => {
    const first = await reserve(url, 'create/relay')
    const second = await reserve(url, `joinById/${first.roomId}`)
    return Promise.all([first, second].map(({ address }, own) => sitAt(address, own)))
  }
}
