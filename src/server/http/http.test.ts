import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { onPostgres } from '../../../test/support/postgres.ts'
import { type TestServer, testServer } from '../../../test/support/server.ts'
import { guest, tapped, writeTapping } from '../../../test/support/tapping.ts'
import { startServer } from '../index.ts'
import { openLog } from '../log.ts'
import { networkOf } from './address.ts'
import { originTest } from './origins.ts'

const folder = mkdtempSync(join(tmpdir(), 'http-'))
const games = [writeTapping(folder)]
/** Three reads a minute for a player, and 120 for an address. */
const PROXIED = { rates: 0.01, proxies: ['loopback'], origins: ['https://*.itch.zone'] }
let plain: TestServer
let proxied: TestServer

beforeAll(async () => {
  ;[plain, proxied] = await Promise.all([testServer(games), testServer(games, PROXIED)])
})
afterAll(async () => {
  await Promise.all([plain.close(), proxied.close()])
  rmSync(folder, { recursive: true })
})

/** Starts a request on a bare socket. `answer` is all that the server sends before it hangs up. */
function send(server: TestServer, text: string) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1')
  let heard = ''
  socket.on('data', (chunk) => (heard += chunk)).on('error', () => {})
  socket.write(text.replaceAll('\n', '\r\n'))
  return { socket, answer: new Promise<string>((resolve) => socket.on('close', () => resolve(heard))) }
}
const put = (id: string, secret: string, header: string) =>
  `PUT /v1/attempts/${id} HTTP/1.1\nHost: localhost\nAuthorization: Bearer ${secret}\n${header}\n\n`
const from = (address: string, url = proxied.url) => guest(url, { 'x-forwarded-for': address })

test.each([
  ['http://localhost:5173', [], true],
  ['http://[::1]:4173', [], true],
  ['https://scores.test', [], true],
  ['https://localhost.example.com', [], false],
  ['http://127.0.0.1.example.com', [], false],
  ['null', [], false],
  ['null', ['null'], true],
  ['https://example.com', ['https://Example.com/game/'], true],
  ['http://example.com', ['https://example.com'], false],
  ['https://html-classic.itch.zone', ['https://*.itch.zone'], true],
  ['https://glitch.zone', ['https://*.itch.zone'], false],
  ['https://example.com', ['*'], true],
])('the origin %s, given %j, is allowed: %s', (origin, listed, allowed) => {
  expect(originTest(listed)(origin, 'scores.test')).toBe(allowed)
})

test('an origin without its scheme is a mistake', () => {
  for (const origin of ['example.com', 'localhost:3000']) expect(() => originTest([origin])).toThrow(origin)
})

test('a listed page passes its preflight, and any other changes nothing', async () => {
  const origin = 'https://html-classic.itch.zone'
  const { status, headers } = await fetch(`${proxied.url}v1/me`, { method: 'OPTIONS', headers: { origin } })
  expect([status, headers.get('access-control-allow-origin')]).toEqual([204, origin])
  expect(headers.get('access-control-allow-headers')).toContain('authorization')

  const stranger = guest(plain.url, { origin })
  expect(await stranger.ask('PATCH', 'v1/me', { name: 'x' })).toMatchObject({ status: 403, code: 'origin' })
  const direct = guest(plain.url, { authorization: `Bearer ${stranger.secret}` })
  expect(await direct.ask('GET', 'v1/me')).toEqual({ name: null })
  expect(plain.logs).toContainEqual(expect.objectContaining({ level: 'warn', origin }))
})

test('a server on loopback answers to a public name only behind a proxy', async () => {
  const request = 'GET /games/scores/health HTTP/1.1\nHost: scores.test\nConnection: close\n\n'
  expect(await send(plain, request).answer).toMatch(/^HTTP\/1.1 403.*--proxy/s)
  expect(await send(proxied, request).answer).toMatch(/^HTTP\/1.1 200/)
})

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['::FFFF:c000:201', '192.0.2.1'],
  ['2001:DB8:0:12ff:1:2:3:4', '2001:db8:0:1200::/56'],
  ['2001:db8::1', '2001:db8:0:0::/56'],
  ['fe80::1%eth0', 'fe80:0:0:0::/56'],
])('%s counts as %s', (address, network) => expect(networkOf(address)).toBe(network))

test('a forwarded address is believed only from a trusted proxy', async () => {
  for (const { url } of [plain, proxied]) await from('198.51.100.1, 192.0.2.9:4000', url).start()
  expect([plain, proxied].map(({ logs }) => logs.at(-1).network)).toEqual(['127.0.0.1', '192.0.2.9'])
})

test('one pupil who floods does not stop the class, and new secrets do not pass the limit of an address', async () => {
  const pest = from('2001:db8::1')
  const floods = await Promise.all(Array.from({ length: 130 }, () => pest.top()))
  expect(floods.filter(Boolean)).toHaveLength(3)
  const pupils = await Promise.all(Array.from({ length: 130 }, (_, i) => from(`2001:db8:0:1::${i}`).top()))
  expect(pupils.filter(Boolean)).toHaveLength(117)
  const refused = await fetch(`${proxied.url}v1/top?game=tap`, {
    headers: { 'x-forwarded-for': '2001:db8::2' },
  })
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true])
  expect(await from('2001:db8:1::1').top()).toEqual([])
})

test.runIf(onPostgres)('processes that share a database share the limits', async ({ onTestFinished }) => {
  const other = await startServer({ games, workers: 1, log: false, ...PROXIED, ...proxied.place })
  onTestFinished(other.close)
  const urls = [proxied.url, other.url]
  const reads = await Promise.all(
    Array.from({ length: 200 }, (_, i) => from('192.0.2.50', urls[i % 2]).top()),
  )
  expect(reads.filter(Boolean).length).toBeGreaterThan(100)
  expect(reads.filter(Boolean).length).toBeLessThanOrEqual(120)
})

test('an oversized body is refused by its declared length, or as soon as it passes the limit', async () => {
  const { secret } = guest(plain.url)
  expect(await send(plain, put('a', secret, 'Content-Length: 900000000')).answer).toMatch(/^HTTP\/1.1 413/)

  const { socket, answer } = send(plain, put('a', secret, 'Transfer-Encoding: chunked'))
  const chunk = `10000\r\n${'x'.repeat(0x10000)}\r\n`
  let sent = 0
  while (!(await new Promise((resolve) => socket.write(chunk, resolve)))) sent += chunk.length
  expect(await answer).toMatch(/^HTTP\/1.1 413/)
  expect(sent).toBeLessThan(2 ** 25)
})

test('a sender who stalls is cut off', { tags: 'long' }, async ({ onTestFinished }) => {
  const hasty = await testServer(games, { timeout: 4500 })
  onTestFinished(hasty.close)
  const stalled = ['GET /health HTTP/1.1\nHo', `${put('a', guest('').secret, 'Content-Length: 9')}1234`]
  const [headers, body] = await Promise.all(stalled.map((text) => send(hasty, text).answer))
  expect(headers).toMatch(/^HTTP\/1.1 408/)
  expect(body).toMatch(/^HTTP\/1.1 503.*in time/s)
})

test('metrics count by route, for this machine alone, and the log holds no secret', async () => {
  const { secret, submit } = guest(plain.url)
  await submit({ id: 'unknown' }, new Uint8Array(1), 'Private')
  expect(await (await fetch(`${plain.url}metrics`)).text()).toContain(
    'tickwright_requests_total{route="PUT /v1/attempts/:id",outcome="attempt"} 1',
  )
  expect(await from('192.0.2.1').ask('GET', 'metrics')).toMatchObject({ status: 404 })
  expect(plain.logs.at(-1)).toMatchObject({ route: 'PUT /v1/attempts/:id', status: 404 })
  expect(JSON.stringify(plain.logs)).not.toMatch(new RegExp(`${secret}|Private`))
  expect(await guest(plain.url, { authorization: 'Bearer short' }).start()).toMatchObject({ status: 401 })
})

test("a logged error holds neither the database's password nor anything that a terminal obeys", () => {
  const database = 'postgres://ann:p%40ss@word@db.test/scores'
  let line = ''
  const err = Object.assign(new Error(`${database} p@ss@word \x9b\u202e`), {
    client: { password: 'p@ss@word' },
  })
  openLog({ write: (text) => (line = text) }, database).error({ err }, 'Failed.')
  expect(line).toContain('postgres://ann:***@db.test/scores *** \\u009b\\u202e')
  expect(line).not.toContain('word')
})

test('a stop finishes the submission that is in hand', async () => {
  const { secret, start, top } = guest(plain.url)
  const { id, seed } = await start()
  plain.skip(10_000)
  const bytes = await tapped(seed, 12)
  const { socket, answer } = send(
    plain,
    put(id, secret, `Expect: 100-continue\nContent-Length: ${bytes.length}`),
  )
  await once(socket, 'data')
  const stopped = plain.stop()
  await vi.waitFor(() => expect(fetch(`${plain.url}health`)).rejects.toThrow(), 30_000)
  socket.write(bytes)
  expect(await answer).toMatch(/HTTP\/1.1 200.*"score":12/s)
  await stopped
  await plain.restart()
  expect(await top()).toMatchObject([{ score: 12 }])
})
