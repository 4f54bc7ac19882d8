// Rooms of two that play on one server, and what they measure of it.
import { setTimeout as sleep } from 'node:timers/promises'
import { createRandom } from 'tickwright'
import { type Cost, summarise } from '../case.ts'
import type { Child } from './child.ts'
import { type Enter, type Seat, TICK } from './seat.ts'

/** A player presses or lets go of one of four keys in one tick of eight. */
const [KEYS, BUSY] = [4, 1 / 8]
/** Players' ticks do not fall together, so each tick is played in this many parts. */
const PARTS = 8
const AT_ONCE = 25
const SETTLE = 500

/** A server in a process of its own. */
export interface Relay extends Pick<Child, 'close'> {
  url: string
  usage(): Promise<NodeJS.CpuUsage>
}

export interface Measured {
  /** The milliseconds from one seat's sending a change to the other's reading it. */
  relay: Cost
  /** The server's milliseconds of processor time, for a second of one room. */
  processor: number
  /** The share of their ticks that the players had time to play. */
  played: number
}

export interface Crowd {
  /** Adds rooms until there are this many, and measures them for some milliseconds. */
  measure(rooms: number, duration: number): Promise<Measured>
  close(): Promise<void>
}

export function openCrowd(server: Relay, enter: Enter): Crowd {
  const random = createRandom(1)
  /** Each seat, with the times at which it sent the changes that have yet to arrive. */
  const players: { seat: Seat; sent: number[] }[] = []
  let delays: number[] = []
  let rooms = 0
  let parts = 0
  let played = 0
  const start = performance.now()
  const timer = setInterval(() => {
    const due = Math.floor(((performance.now() - start) / TICK) * PARTS)
    for (parts = Math.max(parts, due - PARTS); parts < due; parts++, played++)
      for (let i = parts % PARTS; i < players.length; i += PARTS) {
        const action = random.chance(BUSY) ? random.int(0, KEYS - 1) : undefined
        if (action !== undefined) players[i].sent.push(performance.now())
        players[i].seat.play(action)
      }
  }, TICK / PARTS)

  async function fill(wanted: number): Promise<void> {
    while (rooms < wanted) {
      const pair = (await enter(server.url, rooms++)).map((seat) => ({ seat, sent: [] as number[] }))
      for (const [i, { seat }] of pair.entries()) {
        seat.onChange = () => delays.push(performance.now() - pair[1 - i].sent.shift()!)
        seat.socket.on('close', () => {
          throw new Error('The server closed a socket.')
        })
      }
      players.push(...pair)
    }
  }

  return {
    async measure(wanted, duration) {
      await Promise.all(Array.from({ length: AT_ONCE }, () => fill(wanted)))
      await sleep(SETTLE)
      const before = await server.usage()
      const [from, first] = [performance.now(), played]
      delays = []
      await sleep(duration)
      const after = await server.usage()
      const now = performance.now()
      // A change that is still on its way counts, with the time that it has taken so far.
      const relay = summarise([...delays, ...players.flatMap(({ sent }) => sent.map((at) => now - at))])
      const micros = after.user + after.system - before.user - before.system
      return {
        relay,
        processor: micros / (now - from) / rooms,
        played: ((played - first) * TICK) / PARTS / (now - from),
      }
    },
    async close() {
      clearInterval(timer)
      for (const { seat } of players)
        seat.socket
          .removeAllListeners('close')
          .removeAllListeners('message')
          .on('error', () => {})
      // The server goes first, so that it does not judge every match that is left.
      await server.close()
      for (const { seat } of players) seat.socket.terminate()
    },
  }
}
