// What every request passes through: the checks of its origin, the form of a refusal, the log and the metrics.
import type { IncomingMessage } from 'node:http'
import { type Context, Hono } from 'hono'
import { routePath } from 'hono/route'
import { getPath } from 'hono/utils/url'
import type { Logger } from 'pino'
import { mayPassLater, STATUS } from '../../online/protocol.ts'
import type { Metrics } from '../metrics.ts'
import type { Parts } from '../parts.ts'
import { Refused, refusalOf } from '../refusal.ts'
import { type ServerSettings, TIMEOUT } from '../settings.ts'
import { StoreUnavailable } from '../store/index.ts'
import { isLoopback, isRelayed } from './address.ts'
import { bodyReader, discardBody } from './body.ts'
import type { Gate } from './gate.ts'
import { isDirectHost } from './origins.ts'
import { createRoutes, type Env } from './routes.ts'

/** What the addresses and the rooms of a server share. */
export interface Surroundings {
  log: Logger
  stopping: AbortSignal
  gate: Gate
  metrics: Metrics
}

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-allow-private-network': 'true',
  'access-control-max-age': '86400',
}

/** Whether a program on this machine made a request, and not a proxy or a web page. */
function isOperator(request: IncomingMessage): boolean {
  const { socket, headers } = request
  const local = isLoopback(socket.remoteAddress) && isDirectHost(headers.host)
  return local && !isRelayed(request) && !headers.origin
}

/** The path without whatever a proxy has left before it. */
const withoutPrefix = (request: Request): string =>
  /^.*(\/v1\/.*)$|(\/health|\/metrics)$/s.exec(getPath(request))?.findLast(Boolean) ?? '/'

/** Makes the application. It refuses new requests once `stopping` says so. */
export function createApp(
  parts: Parts,
  settings: ServerSettings,
  { log, stopping, gate, metrics }: Surroundings,
): Hono<Env> {
  function admit({ env: { incoming, outgoing } }: Context<Env>): void {
    const { origin } = incoming.headers
    outgoing.setHeader('vary', 'origin')
    outgoing.setHeader('cache-control', 'no-store')
    outgoing.setHeader('x-content-type-options', 'nosniff')
    gate.check(incoming)
    if (origin !== undefined) {
      outgoing.setHeader('access-control-allow-origin', origin)
      outgoing.setHeader('access-control-expose-headers', 'retry-after')
    }
    if (stopping.aborted) throw new Refused('busy', 'The server is stopping.', 2)
  }

  function refuse(error: Error, c: Context<Env>): Response {
    const known = refusalOf(error)
    if (!known || error instanceof StoreUnavailable) log.error({ err: error }, 'A request failed.')
    const { code, message, retryAfter } = known ?? new Refused('internal', 'The server has a fault.')
    c.set('outcome', code)
    if (mayPassLater(code)) c.header('retry-after', `${Math.ceil(retryAfter ?? 60)}`)
    if (code === 'secret') c.header('www-authenticate', 'Bearer')
    if (!c.env.incoming.complete) discardBody(c.env.incoming)
    return c.json({ error: { code, message } }, STATUS[code])
  }

  function note(c: Context<Env>, ms: number): void {
    const outcome = c.get('outcome') ?? 'ok'
    const route = `${c.req.method} ${routePath(c)}`
    metrics.answered(route, outcome, ms / 1000)
    // Only what a rate limit holds back is logged, so that a flood cannot fill a disk.
    if (c.get('wrote'))
      log.info(
        { route, status: c.res.status, outcome, ms: Math.round(ms), network: c.get('network') },
        'request',
      )
  }

  return new Hono<Env>({ getPath: withoutPrefix })
    .use(async (c, next) => {
      const start = performance.now()
      c.set('network', gate.networkOf(c.env.incoming))
      await next()
      if (stopping.aborted) c.env.outgoing.setHeader('connection', 'close')
      note(c, performance.now() - start)
    })
    .use((c, next) => {
      admit(c)
      return next()
    })
    .options('*', (c) => c.body(null, 204, PREFLIGHT))
    .get('/health', async (c) => {
      await parts.store.ping()
      if (!parts.judge.load().workers) throw new Refused('busy', 'No worker is running.', 2)
      return c.json({ ok: true })
    })
    .get('/metrics', async (c) => {
      if (!settings.metrics && !isOperator(c.env.incoming)) return c.notFound()
      return c.body(await metrics.registry.metrics(), 200, { 'content-type': metrics.registry.contentType })
    })
    .route(
      '/v1',
      createRoutes(parts, { count: gate.count, readBody: bodyReader(settings.timeout ?? TIMEOUT) }),
    )
    .notFound((c) => refuse(new Refused('missing', 'There is no such address.'), c))
    .onError(refuse)
}
