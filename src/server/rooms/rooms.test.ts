import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { get } from 'node:http'
import { verify } from 'tickwright/replay'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { onPostgres, query, startPostgres } from '../../../test/support/postgres.ts'
import { call, playOut, TUG, until } from '../../../test/support/rooms.ts'
import { type TestServer, testServer } from '../../../test/support/server.ts'
import tug from '../../../test/support/tug.ts'
import { type Hello, MAX_MESSAGE_BYTES } from '../../online/room-protocol.ts'
import { playerOf } from '../parts.ts'

let server: TestServer
/** On PostgreSQL, another process of the same server. */
let other: TestServer
beforeAll(async () => {
  server = await testServer([TUG], { origins: ['https://game.test'] })
  other = onPostgres ? await testServer([TUG], server.place) : server
})
afterAll(() => other.close().then(server.close))

const metrics = async ({ url }: TestServer): Promise<string> => (await fetch(`${url}metrics`)).text()

test('two players make a room, play to a verified result, and play again', async () => {
  const options = { mode: 'pair', rope: Infinity }
  const progress = { head: 7, motto: 'é😀"'.repeat(5000) }
  const ann = call(server.url, { name: ' Ann ', ready: true, options, progress })
  const { room } = await ann.gets('welcome')
  expect(room).toMatch(/^[^AEIOUL01]{6}$/)
  const bob = call(other.url, {
    room: `${room.slice(0, 3)}-${room.slice(3)}`.toLowerCase(),
    existing: true,
    name: '李 😀',
  })
  expect((await bob.gets('lobby')).members).toMatchObject([
    { name: 'Ann', seats: [0], ready: true },
    { name: '李 😀', seats: [1], ready: false },
  ])
  bob.say({ type: 'ready', ready: true })
  const [first, same] = await playOut([ann, bob])
  expect(same).toEqual(first)
  const { replay, ...verified } = first.verified!
  const { tick: ticks, hash } = bob.rollback!.confirmed
  expect(verified).toEqual({ ticks, hash, score: bob.rollback!.score, over: true })
  expect(await verify(tug, Buffer.from(replay, 'base64'))).toMatchObject({
    ...verified,
    options,
    progress,
  })

  for (const caller of [ann, bob]) caller.say({ type: 'ready', ready: true })
  const [second] = await playOut([bob, ann])
  expect(second.match).not.toBe(first.match)
  expect(await metrics(server)).toContain('tickwright_matches_total{event="verified"} 2')
})

test('a player who reloads has the same seat, and the maker can leave', async () => {
  const hello = { room: randomUUID(), ready: true, least: 3, options: { mode: 'team' } }
  const ann = call(server.url, hello)
  await ann.gets('welcome')
  const [bob, cat] = [call(other.url, hello), call(server.url, hello)]
  await bob.gets('start')
  const { id, seats } = bob.me
  bob.socket.terminate()
  ann.say({ type: 'leave' })
  await until(() =>
    expect(
      cat
        .last('lobby')
        .members.map(({ connected }) => connected)
        .sort(),
    ).toEqual([false, true]),
  )
  const back = call(other.url, { ...bob.hello, existing: true })
  const [result] = await playOut([back, cat])
  expect(back.me).toMatchObject({ id, seats })
  expect(result.verified).toMatchObject({ over: true, hash: back.rollback!.confirmed.hash })
  expect(ann.closed).toBe(true)
})

test('a hello that is given up while the database is slow does not replace the next', async ({
  onTestFinished,
}) => {
  let answer: (player: undefined) => void
  const lookUp = vi.spyOn(server.store, 'player')
  onTestFinished(() => lookUp.mockRestore())
  lookUp.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)))
  const first = call(server.url, { room: randomUUID() })
  await until(() => expect(lookUp).toHaveBeenCalled())
  first.socket.close()
  await until(() => expect(first.closed).toBe(true))
  const next = call(server.url, first.hello)
  await next.gets('welcome')
  answer(undefined)
  next.say({ type: 'ping', at: 1 })
  await until(() => expect(next.closed || next.all('pong').length > 0).toBe(true))
  expect([next.all('refused'), next.closed]).toEqual([[], false])
})

test('a quick match pairs strangers who have the same options', async () => {
  const callers = [1, 2, 1, 2, 1, 1].map((rope, i) =>
    call((i % 3 ? server : other).url, { quick: true, ready: true, options: { mode: 'pair', rope } }),
  )
  const starts = await Promise.all(callers.map((caller) => caller.gets('start')))
  expect(starts.map(({ options }) => options.rope)).toEqual([1, 2, 1, 2, 1, 1])
  expect(new Set(starts.map(({ match }) => match)).size).toBe(3)
})

test('a hello that does not fit is refused by name', async () => {
  const room = randomUUID()
  await call(server.url, { room }).gets('welcome')
  const secret = randomUUID()
  await server.store.setBanned((await server.store.rename(playerOf(secret)!, 'Cad')).id, true)
  const cases: [string, Partial<Hello>][] = [
    ['version', { version: 2 }],
    ['assets', { assets: 5 }],
    ['game', { game: 'chess' }],
    ['options', { options: { mode: 'team' } }],
    ['options', { options: { mode: 'pair', rope: 9 } }],
    ['solo', { options: { mode: 'solo' } }],
    ['protocol', { protocol: 0 }],
    ['secret', { secret: 'short' }],
    ['banned', { secret }],
    ['missing', { room: 'nowhere', existing: true }],
    ['request', { room: '---' }],
    ['request', { seats: 9 }],
    ['request', { progress: JSON.parse(`{"head":${'['.repeat(100)}${']'.repeat(100)}}`) }],
  ]
  for (const [code, hello] of cases) {
    const caller = call(other.url, { room, ...hello })
    await until(() => expect(caller.closed).toBe(true))
    expect(caller.heard).toMatchObject([{ type: 'refused', code, closed: true, again: false }])
  }
  expect(await call(other.url, {}, { origin: 'https://else.test' }).gets('refused')).toMatchObject({
    code: 'origin',
  })
  await call(server.url, {}, { origin: 'https://game.test' }).gets('welcome')
})

test('a client that sends too much or nonsense is closed, and its room goes on', async () => {
  const room = randomUUID()
  const pair = [call(server.url, { room, ready: true }), call(other.url, { room, ready: true })]
  await pair[0].gets('start')
  const cases: [string, string | Uint8Array, number?][] = [
    ['size', new Uint8Array(MAX_MESSAGE_BYTES + 1)],
    ['rate', JSON.stringify({ type: 'name', name: '', padding: ' '.repeat(60_000) }), 600],
    ['request', '{'],
    ['request', '{"type":"ready"}'],
    ['request', new Uint8Array([200, 1])],
  ]
  for (const [code, data, times = 1] of cases) {
    const caller = call(server.url, { room })
    await caller.gets('start')
    for (let i = 0; i < times; i++) caller.out(data)
    expect(await caller.gets('refused')).toMatchObject({ code, closed: true })
  }
  expect((await playOut(pair))[0].verified?.over).toBe(true)
})

test('rooms are limited for a guest, a network and in all, and a stop tells the players', async ({
  onTestFinished,
}) => {
  const small = await testServer([TUG], { rates: 0.125, rooms: 27, proxies: ['loopback'] })
  onTestFinished(small.close)
  const from = (address: string, hello?: Partial<Hello>) =>
    call(small.url, hello, { headers: { 'x-forwarded-for': address } })
  const first = from('192.0.2.1')
  const { room } = await first.gets('welcome')
  const { secret } = first.hello
  expect(await from('192.0.2.2', { secret }).gets('refused')).toMatchObject({
    code: 'rooms',
    message: 'You have too many rooms open.',
  })
  await Promise.all(Array.from({ length: 24 }, () => from('192.0.2.1').gets('welcome')))
  expect((await from('192.0.2.1').gets('refused')).message).toContain('your network')
  await Promise.all([from('192.0.2.2').gets('welcome'), from('192.0.2.3').gets('welcome')])
  expect((await from('192.0.2.4').gets('refused')).message).toContain('The server has no space')
  const friend = from('192.0.2.1', { room })
  await friend.gets('welcome')

  for (const caller of [first, friend]) caller.say({ type: 'leave' })
  await until(async () => expect(await metrics(small)).toContain('tickwright_rooms 26\n'))
  const last = from('192.0.2.4')
  await last.gets('welcome')
  await small.stop()
  expect(await last.gets('refused')).toMatchObject({ code: 'stopping', closed: true, again: false })
})

test('a request that offers another protocol is answered as ever', async () => {
  const [response] = await once(
    get(`${server.url}health`, { headers: { connection: 'upgrade', upgrade: 'h2c' } }),
    'response',
  )
  expect(response.resume().statusCode).toBe(200)
})

test.runIf(onPostgres)('a room outlives its database and the other processes', async ({ onTestFinished }) => {
  const cluster = await startPostgres()
  const [home, away] = [
    await testServer([TUG], { database: cluster.url }),
    await testServer([TUG], { database: cluster.url }),
  ]
  onTestFinished(() => Promise.all([home.close(), away.close()]).then(cluster.remove))
  const ann = call(home.url, { room: 'ours', ready: true })
  await ann.gets('welcome')
  const bob = call(away.url, { room: 'ours', ready: true })
  await bob.gets('start')
  await cluster.stop()
  await until(() => expect(bob.closed).toBe(true))
  await cluster.start()
  const comeBack = async (): Promise<typeof bob> => {
    const caller = call(away.url, { ...bob.hello, existing: true })
    await until(() => expect(caller.closed || caller.heard.length > 0).toBe(true))
    if (caller.all('welcome').length) return caller
    for (const refusal of caller.heard) expect(refusal).toMatchObject({ again: true })
    return new Promise((resolve) => setTimeout(resolve, 200)).then(comeBack)
  }
  const back = await comeBack()
  expect((await playOut([ann, back]))[0].verified?.over).toBe(true)
  await away.stop()
  expect(await back.gets('refused')).toMatchObject({ code: 'busy', again: true })
  await until(() => expect(ann.last('lobby').members[1].connected).toBe(false))
  await home.stop()
  expect(await query(cluster.url, 'select * from tw_rooms')).toEqual([])
})
