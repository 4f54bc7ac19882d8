// The server without its socket, so that it can also run inside another.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import type { Logger } from 'pino'
import { checkSettings } from '../core/definition/settings.ts'
import { finite } from '../math/check.ts'
import { ATTEMPT_LIFE } from '../online/protocol.ts'
import { DAY } from '../replay/daily.ts'
import { createApp } from './http/app.ts'
import { createGate } from './http/gate.ts'
import { type Judge, openJudge } from './judge/index.ts'
import { openLog } from './log.ts'
import { createMetrics } from './metrics.ts'
import { nameChecker } from './names.ts'
import { openRooms } from './rooms/index.ts'
import type { ServerSettings } from './settings.ts'
import { openStore, type Store } from './store/index.ts'

const HOUR = 3_600_000
/** How many milliseconds a stop waits for the requests in hand. */
const GRACE = 20_000

export interface Service {
  listener(request: IncomingMessage, response: ServerResponse): void
  /** Takes a request for a WebSocket. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Ends the rooms, refuses new requests, finishes those in hand, and closes the workers and the database. */
  close(): Promise<void>
  store: Store
  judge: Judge
  log: Logger
}

/** Opens the database and starts the workers. */
export async function openService(settings: ServerSettings): Promise<Service> {
  checkSettings(
    'server',
    settings,
    'games data database port host origins proxies words metrics rates workers rooms timeout log now',
  )
  const { games, data, database, workers, words, now = Date.now } = settings
  finite('rates', settings.rates ?? 1, 0.001)
  finite('rooms', settings.rooms ?? 0, 0)
  const log = openLog(settings.log, database)
  const report = (message: string, err?: unknown): void => log.warn({ err }, message)
  const store = await openStore(database ? { database } : { data })
  let judge: Judge | undefined
  try {
    judge = await openJudge({ games, workers, database, report })
    const stop = new AbortController()
    const parts = { store, judge, now, checkName: nameChecker(words) }
    const gate = createGate(settings, log, store.pool)
    const around = { log, stopping: stop.signal, gate, metrics: createMetrics(judge) }
    const app = createApp(parts, settings, around)
    const rooms = await openRooms(parts, settings, around)
    // Hono's lighter Response is faster, but replaces the global one: not for a process that is someone else's.
    const answer = getRequestListener(app.fetch, { overrideGlobalObjects: !!settings.host })
    const inHand = new Set<Promise<void>>()
    const track = (work: Promise<unknown>, failure: string): void => {
      const done: Promise<void> = work
        .catch((error) => report(failure, error))
        .then(() => void inHand.delete(done))
      inHand.add(done)
    }
    const sweep = (): void => track(store.sweep(now() - ATTEMPT_LIFE - DAY), 'Old attempts were not deleted.')
    const sweeping = setInterval(sweep, HOUR).unref()
    sweep()

    let closed: Promise<void> | undefined
    const close = async (): Promise<void> => {
      stop.abort()
      clearInterval(sweeping)
      await Promise.race([Promise.all([rooms.close(), ...inHand]), sleep(GRACE, null, { ref: false })])
      await parts.judge.close()
      await store.close()
    }
    return {
      listener: (request, response) => track(answer(request, response), 'An answer was not sent.'),
      upgrade: rooms.upgrade,
      close: () => (closed ??= close()),
      store,
      judge,
      log,
    }
  } catch (error) {
    await judge?.close()
    await store.close()
    throw error
  }
}
