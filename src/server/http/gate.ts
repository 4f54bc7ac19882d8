// Who may ask, and how often: the same for a request and for a socket.
import type { IncomingMessage } from 'node:http'
import type { Pool } from 'pg'
import type { Logger } from 'pino'
import { type Cost, createRates, type Sender } from '../rates.ts'
import { Refused } from '../refusal.ts'
import type { ServerSettings } from '../settings.ts'
import { isLoopback, isRelayed, networkFinder } from './address.ts'
import { isDirectHost, originTest } from './origins.ts'

/** Strangers can send any number of origins. */
const MOST_WARNINGS = 1000

export interface Gate {
  networkOf(request: IncomingMessage): string
  /** Refuses a request from a page that is not allowed. */
  check(request: IncomingMessage): void
  /** Counts a request, or refuses it. */
  count(cost: Cost, sender: Sender): Promise<void>
}

/** Makes a server's gate. Processes that share a `pool` share the counts. */
export function createGate(settings: ServerSettings, log: Logger, pool?: Pool): Gate {
  const { origins = [], proxies = [], rates = 1 } = settings
  const allows = originTest(origins)
  // A stranger's domain can be pointed at 127.0.0.1, and its pages would then pass as the server's own.
  const isPrivate = isLoopback(settings.host) && !proxies.length
  const warned = new Set<string>()
  const warnOnce = (message: string, origin?: string): void => {
    const key = message + origin
    if (warned.has(key) || warned.size >= MOST_WARNINGS) return
    warned.add(key)
    log.warn({ origin }, message)
  }

  function check(request: IncomingMessage): void {
    const { origin, host } = request.headers
    if (isPrivate && !isDirectHost(host))
      throw new Refused(
        'origin',
        'The server was asked for by a public name. Behind a proxy, it needs --proxy.',
      )
    if (!proxies.length && isRelayed(request))
      warnOnce('A request came through a proxy. Without --proxy, all its players share one rate limit.')
    if (origin === undefined || allows(origin, host)) return
    warnOnce('A page was refused. If it is yours, allow it with --origin.', origin.slice(0, 200))
    throw new Refused('origin', "This page's origin is not allowed.")
  }
  return { networkOf: networkFinder(proxies), check, count: createRates(rates, pool) }
}
