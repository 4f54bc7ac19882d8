// The server on a socket of its own.
import { once } from 'node:events'
import { createServer, IncomingMessage, type Server } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'
import { openService, type Service } from './service.ts'
import { type ServerSettings, TIMEOUT } from './settings.ts'

export type { ServerSettings }

export interface RunningServer extends Omit<Service, 'listener' | 'upgrade'> {
  /** Its address, which ends in a slash. */
  url: string
  http: Server
}

/** Node treats every offer to change protocol as an upgrade. Some clients offer HTTP/2, and expect a plain answer. */
class Incoming extends IncomingMessage {
  declare offered: boolean

  get upgrade(): boolean {
    return this.offered && this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(offered: boolean) {
    this.offered = offered
  }
}

/** Starts a server, and resolves when it is ready for requests. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { port = 0, timeout = TIMEOUT } = settings
  // Node would take an empty host for every address.
  const host = settings.host || '127.0.0.1'
  const { listener, upgrade, ...service } = await openService({ ...settings, host })
  const http = createServer(
    {
      IncomingMessage: Incoming,
      headersTimeout: Math.ceil(timeout / 3),
      requestTimeout: timeout * 2,
      connectionsCheckingInterval: Math.ceil(timeout / 30),
      // Longer than a proxy keeps an idle connection, so that it sends nothing down one that is closing.
      keepAliveTimeout: 125_000,
    },
    listener,
  )
  http.on('upgrade', upgrade)
  // This ends a connection on which an answer is not being read.
  http.timeout = 125_000
  try {
    await once(http.listen(port, host), 'listening')
  } catch (error) {
    await service.close()
    throw error
  }
  http.on('error', (err) => service.log.error({ err }, 'A connection was not accepted.'))
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/`
  service.log.info({ url, games: service.judge.games, database: service.store.kind }, 'listening')

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => http.close(resolve))
    await service.close()
    http.closeIdleConnections()
    // The last answers get a moment to leave.
    const timer = setTimeout(() => http.closeAllConnections(), 1000)
    await closed
    clearTimeout(timer)
  }
  return { ...service, url, http, close }
}
