// Rooms for online play: a socket is let in, and taken to its room, in this process or in another.
import { randomBytes } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { Counter } from 'prom-client'
import { ROOMS_PATH } from '../../online/room-protocol.ts'
import type { Surroundings } from '../http/app.ts'
import { type Parts, playerOf } from '../parts.ts'
import type { ServerSettings } from '../settings.ts'
import type { Directory } from './directory.ts'
import type { Exchange } from './exchange.ts'
import { readMessage } from './forms.ts'
import { BEAT, Hall, newCode, queueOf } from './hall.ts'
import { MOST_ROOMS } from './limits.ts'
import { type Line, type Notes, RoomRefused, type Visitor } from './line.ts'
import { type Reception, Sockets } from './sockets.ts'

/** The milliseconds between two reviews. */
const REVIEW = 1000
/** The room of a client that has gone while the database was asked. It may have come back on another socket. */
const NOWHERE: Line = { send() {}, close() {} }

export interface Rooms {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Tells every player that the server is stopping. */
  close(): Promise<void>
}

function createNotes({ log, metrics }: Surroundings): Notes {
  const refusals = new Counter({
    name: 'tickwright_room_refusals_total',
    help: 'Refusals on sockets, by code.',
    labelNames: ['code'],
    registers: [metrics.registry],
  })
  const events = new Counter({
    name: 'tickwright_matches_total',
    help: 'Matches that were "started", "verified" or "failed", and those with a "desync".',
    labelNames: ['event'],
    registers: [metrics.registry],
  })
  return {
    refused: (code) => refusals.inc({ code }),
    fault: (err) => log.error({ err }, 'A room failed.'),
    match(event, details): void {
      events.inc({ event })
      if (event !== 'started') log.info({ event, ...details }, 'match')
    },
  }
}

/** Opens a process's rooms. With a `database`, they can be reached through every process that shares it. */
export async function openRooms(
  parts: Parts,
  settings: ServerSettings,
  around: Surroundings,
): Promise<Rooms> {
  const { database, rates = 1, rooms: most = MOST_ROOMS } = settings
  const { gate, metrics, stopping } = around
  const { judge, store, checkName } = parts
  const now = (): number => performance.now()
  const notes = createNotes(around)
  const hall = new Hall({ judge, checkName, notes, now }, most, rates)
  const me = `tickwright_${randomBytes(12).toString('hex')}`
  const stopped = new RoomRefused('stopping', 'The server is stopping, so this room has closed.')
  let directory: Directory | undefined
  let exchange: Exchange | undefined
  let clock: NodeJS.Timeout | undefined

  async function unusedCode(): Promise<string> {
    for (;;) {
      const code = newCode()
      if (!hall.has(code) && (!directory || (await directory.claim(code)) === me)) return code
    }
  }

  function enterHere(code: string, visitor: Visitor, client: Line, queue?: string): Line {
    if (stopping.aborted) throw stopped
    if (client.closed) return NOWHERE
    clock ??= setInterval(() => hall.advance(now()), BEAT)
    return hall.enter(code, visitor, client, queue)
  }

  /** Takes a client to its room. One that another process has `passed` here is not passed on again. */
  async function route(visitor: Visitor, client: Line, passed = false): Promise<Line> {
    const { room, existing, quick } = visitor
    if (room && hall.has(room)) return enterHere(room, visitor, client)
    const queue = !room && quick ? queueOf(hall.rulesFor(visitor)) : undefined
    const name = room ?? queue
    const holder = name && (await (room && existing ? directory?.find(room) : directory?.claim(name)))
    if (holder && holder !== me) {
      if (passed) throw new RoomRefused('busy', 'The room has moved.')
      return client.closed ? NOWHERE : exchange!.call(holder, visitor, client)
    }
    if (room && existing && !hall.has(room))
      throw new RoomRefused('missing', 'There is no such room. It may have closed.')
    const code = room ?? (await unusedCode())
    return enterHere((queue && hall.match(visitor, queue)) || code, visitor, client, queue)
  }

  const greet: Reception['greet'] = (text, network) => {
    const message = readMessage(text)
    if (message.type !== 'hello') throw new RoomRefused('request', 'The first message must be a hello.')
    const { secret, ...hello } = message
    const player = playerOf(secret)
    if (!player) throw new RoomRefused('secret', 'The secret is not of the right form.')
    async function enter(client: Line): Promise<Line> {
      await gate.count('join', { player, network })
      if ((await store.player(player!))?.banned)
        throw new RoomRefused('banned', 'You are banned from this server.')
      return route({ ...hello, player: player!, network }, client)
    }
    return { player, enter }
  }
  const sockets = new Sockets({ gate, notes, rates, now, greet })

  if (database) {
    directory = new (await import('./directory.ts')).Directory(database, me)
    const answer = (visitor: Visitor, client: Line): Promise<Line> => route(visitor, client, true)
    exchange = new (await import('./exchange.ts')).Exchange(database, me, answer, notes)
    await exchange.review()
  }
  const reviews = setInterval(() => {
    sockets.review(now())
    hall.review(now())
    exchange?.review()
    directory?.renew(hall.names)
    if (hall.rooms.length) return
    clearInterval(clock)
    clock = undefined
  }, REVIEW).unref()

  metrics.gauge('tickwright_rooms', 'Rooms in this process.', () => hall.rooms.length)
  const playing = (): number => hall.rooms.filter(({ phase }) => phase === 'playing').length
  metrics.gauge('tickwright_rooms_playing', 'Rooms with a match under way.', playing)
  metrics.gauge('tickwright_sockets', 'Open sockets.', () => sockets.size)
  metrics.gauge(
    'tickwright_sockets_passed',
    'Players whose play passes through the database.',
    () => exchange?.size ?? 0,
  )

  return {
    upgrade(request, socket, head): void {
      if (request.url!.split('?')[0].endsWith(`/${ROOMS_PATH}`)) sockets.accept(request, socket, head)
      else
        socket
          .on('error', () => {})
          .end('HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n', () => socket.destroy())
    },
    async close(): Promise<void> {
      clearInterval(reviews)
      clearInterval(clock)
      hall.close(stopped)
      // Those who are left have rooms in other processes, and can come back through one of them.
      await sockets.close(directory ? new RoomRefused('busy', 'The server is stopping.') : stopped)
      await Promise.all([exchange?.close(), directory?.close()])
    },
  }
}
