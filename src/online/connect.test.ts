import { readFileSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { type ConnectSettings, connect, type Server } from 'tickwright/online'
import { verify } from 'tickwright/replay'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { useNetwork } from '../../test/support/online.ts'
import { answering, down } from '../../test/support/proxy.ts'
import { tapped, tapping, writeTapping } from '../../test/support/tapping.ts'

const net = useNetwork()
const game = tapping()
const DAY = 86_400_000
const PATIENT = { timeout: 30_000 }

afterEach(() => vi.useRealTimers())

/** A storage of an author's own, over a Map. */
function mapStorage(items = new Map<string, string>()) {
  return {
    items,
    get length() {
      return items.size
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
}

function client(settings?: ConnectSettings): Server {
  const server = connect(net.proxy.url, settings)
  onTestFinished(server.close)
  return server
}

async function post(server: Server, taps: number, name?: string) {
  const attempt = await server.start(game)
  return attempt.submit(await net.played(attempt, taps), { name })
}

/** A client with a finished round that it has not yet submitted. */
async function finished(settings?: ConnectSettings) {
  const server = client(settings)
  const attempt = await server.start(game)
  const bytes = await net.played(attempt, 9)
  return { server, attempt, bytes, submit: (name?: string) => attempt.submit(bytes, { name }) }
}

const puts = () => net.proxy.seen.filter((line) => line.startsWith('PUT'))

test('two guests post scores, and read each other’s rows, replays and links', async () => {
  const [ann, bo] = [client(), client()]
  expect([await ann.top(game), await ann.around(game), await ann.rank(game)]).toEqual([[], [], undefined])
  expect(await post(ann, 50, 'Ann & 安')).toMatchObject({ score: 50, rank: 1, best: true })
  expect(await post(bo, 40, 'Bo')).toMatchObject({ score: 40, ranks: { all: 2, week: 2 } })
  const rows = await bo.top(game, { period: 'week' })
  expect(rows).toMatchObject([
    { name: 'Ann & 安', me: false },
    { name: 'Bo', me: true },
  ])
  expect([await bo.around(game), await bo.rank(game)]).toEqual([rows, rows[1]])
  const bytes = await bo.replay(rows[0])
  expect((await verify(game, bytes)).score).toBe(50)
  expect(await ann.openLink(await bo.link(bytes, { name: 'Bo' }))).toEqual({ name: 'Bo', bytes })
  await expect(ann.openLink('none')).rejects.toMatchObject({ code: 'missing', later: false })
})

test('a daily board, an option of Infinity and a board of older rules can each be read', async () => {
  const server = client()
  const options = { lives: Infinity }
  const attempt = await server.start(game, { options, daily: true })
  net.real.skip(10_000)
  await attempt.submit(await tapped(attempt.seed, 7, { options }))
  expect(await server.top(game, { options, period: 'day', date: attempt.day })).toMatchObject([{ score: 7 }])

  await net.real.restart([writeTapping(net.folder, 2)])
  onTestFinished(() => net.real.restart([writeTapping(net.folder)]))
  await expect(server.hold(game)).rejects.toMatchObject({ code: 'version', later: false })
  const newer = { ...tapping(2), options: { speed: [1, 2] } }
  const old = (await server.boards(newer)).find(({ period }) => period === 'day')
  expect(old).toMatchObject({ options, version: 1 })
  expect(await server.top(newer, old)).toMatchObject([{ score: 7 }])
})

test('wrong use is named, and no secret is shown', async () => {
  const { server, attempt, bytes } = await finished()
  expect(() => connect('scores.example')).toThrow('expected an address')
  expect(() => connect(net.proxy.url, { secret: 'hush' })).toThrow(/^(?!.*hush).*expected a secret/)
  await expect(server.top(game, { perod: 'all' })).rejects.toThrow('Did you mean "period"?')
  await expect(server.top(game, { limit: 0 })).rejects.toThrow('from 1 to 100')
  await expect(server.start(game, { options: { lives: 2 } })).rejects.toThrow('option lives')
  await expect(attempt.submit(Promise.resolve(bytes))).rejects.toThrow('the bytes of a replay')
  await expect(attempt.submit(bytes, 'Ann')).rejects.toThrow('{ name }')
  await expect(attempt.submit(new Uint8Array(2 ** 20 + 1))).rejects.toMatchObject({ code: 'size' })
  expect([server.waiting, puts()]).toEqual([0, []])
})

describe('the outbox', () => {
  test('sends a round again by itself after a lost reply, for the same answer', async () => {
    const { server, attempt, submit } = await finished({ storage: mapStorage() })
    const sent = new Promise((resolve) => server.on('sent', resolve))
    net.proxy.mode = 'lose'
    await expect(submit('Lost')).rejects.toMatchObject({ code: 'offline', later: true, kept: true })
    net.proxy.mode = 'pass'
    expect(await sent).toMatchObject({ id: attempt.id, placing: { score: 9, best: true } })
    expect((await server.top(game, { limit: 100 })).filter(({ name }) => name === 'Lost')).toHaveLength(1)
    expect([server.waiting, puts().length]).toEqual([0, 2])
  })

  test('has stored a round before its request leaves, for the next client to send', async () => {
    const storage = mapStorage()
    const { server, submit } = await finished({ storage })
    net.proxy.mode = down
    const sending = submit()
    const left = mapStorage(new Map(storage.items))
    await expect(sending).rejects.toThrow('cannot be reached')
    server.close()
    net.proxy.mode = 'pass'
    const next = client({ storage: left })
    await expect.poll(() => next.rank(game), PATIENT).toMatchObject({ score: 9 })
  })

  const refusal = (code) => ({ error: { code, message: 'No.' } })
  test.each([
    ['a sign-in page', answering(200, '<h1>Welcome to our Wi-Fi</h1>'), 'unexpected'],
    ['other JSON', answering(200, { ok: true }), 'unexpected'],
    ['an empty answer', answering(204, ''), 'unexpected'],
    ['a redirect', answering(307, '', { location: '/scores/elsewhere' }), 'unexpected'],
    ['a proxy’s error page', answering(502, '<h1>Bad Gateway</h1>'), 'unexpected'],
    ['a proxy’s limit on size', answering(413, 'Too large'), 'unexpected'],
    ['a gateway’s own refusal', answering(403, refusal('Forbidden')), 'unexpected'],
    ['a known word with another status', answering(401, refusal('expired')), 'unexpected'],
    ['half an answer', (_, response) => response.write('{"score":', () => response.destroy()), 'offline'],
  ])('keeps a round through %s', async (_, mode, code) => {
    const { server, submit } = await finished()
    net.proxy.mode = mode
    await expect(submit()).rejects.toMatchObject({ code, later: true, kept: false })
    expect([server.waiting, puts().length]).toEqual([1, 1])
    await expect(server.replay('any')).rejects.toMatchObject({ code })
    net.proxy.mode = 'pass'
    await server.flush()
    expect([server.waiting, (await server.rank(game))?.score]).toEqual([0, 9])
  })

  test('gives up waiting for a silent server, and keeps the round', async () => {
    const { attempt, bytes } = await finished()
    const server = client({ timeout: 20 })
    net.proxy.mode = () => {}
    await expect(server.attempt(attempt).submit(bytes)).rejects.toMatchObject({
      code: 'timeout',
      later: true,
    })
    expect(server.waiting).toBe(1)
  })

  test('drops a round that the server refuses, and says so', async () => {
    const { server, attempt } = await finished()
    const refused = new Promise((resolve) => server.on('refused', resolve))
    const other = await tapped(attempt.seed + 1, 3)
    await expect(attempt.submit(other)).rejects.toMatchObject({ code: 'seed', later: false, kept: false })
    expect(await refused).toMatchObject({ id: attempt.id, error: { code: 'seed' } })
    expect(server.waiting).toBe(0)
  })

  test('loses no score for a refused name, and undoes no later change of name', async () => {
    const rude = await finished()
    await expect(rude.submit('fuck')).rejects.toMatchObject({ code: 'name' })
    await expect.poll(() => rude.server.rank(game), PATIENT).toMatchObject({ name: '', score: 9 })

    const { server, submit } = await finished()
    net.proxy.mode = answering(503, '', { 'retry-after': '60' })
    await expect(submit('Before')).rejects.toThrow()
    net.proxy.mode = 'pass'
    await server.rename('After')
    vi.setSystemTime(Date.now() + 60_000)
    await server.flush()
    expect(await server.rank(game)).toMatchObject({ name: 'After' })
  })

  test.each([
    ['seconds', () => '60'],
    ['a date', () => new Date(Date.now() + 60_000).toUTCString()],
  ])('honours Retry-After in %s, in the next client too', async (_, header) => {
    const storage = mapStorage()
    const { server, submit } = await finished({ storage })
    net.proxy.mode = answering(429, 'Slow down', { 'retry-after': header() })
    await expect(submit()).rejects.toMatchObject({ retryAfter: expect.closeTo(55, -1.1) })
    server.close()
    net.proxy.mode = 'pass'
    const next = client({ storage })
    await next.flush()
    expect(puts()).toHaveLength(1)
    vi.setSystemTime(Date.now() + 60_000)
    await next.flush()
    expect([next.waiting, puts().length]).toEqual([0, 2])
  })

  test('waits about twice as long after each failure, up to five minutes', async () => {
    const { server, submit } = await finished()
    net.proxy.mode = answering(502, '')
    const timers = vi.spyOn(globalThis, 'setTimeout')
    onTestFinished(() => timers.mockRestore())
    vi.setSystemTime(Date.now())
    for (let failures = 0; failures < 12; failures++) {
      await (failures ? server.flush() : submit().catch(() => {}))
      const longest = Math.min(2000 * 2 ** failures, 300_000)
      expect(timers.mock.lastCall![1]).toSatisfy((wait) => wait >= longest / 2 && wait <= longest)
    }
  })

  test('is bounded in size and in number, and drops no round for another', async () => {
    const storage = mapStorage()
    const server = client({ storage })
    net.proxy.mode = answering(503, '', { 'retry-after': '600' })
    const submit = (id, size) =>
      server
        .attempt({ id: `${id}`, seed: 1 })
        .submit(new Uint8Array(size))
        .catch((error) => error)
    expect(await submit('large', 700_000)).toMatchObject({ kept: true })
    expect(await submit('large', 1)).toMatchObject({ code: 'used' })
    expect(await submit('too much', 100_000)).toMatchObject({ kept: false, later: true })
    expect([...storage.items.values()].join('').length).toBeLessThan(1_000_000)
    for (let id = 2; id < 100; id++) await submit(id, 10)
    expect(await submit('last', 10)).toMatchObject({ code: 'full', later: false })
    expect(server.waiting).toBe(100)
  })
})

describe('a held attempt', () => {
  test('is taken with no wait, once, and the next one follows', async () => {
    const server = client()
    expect(await Promise.all([server.hold(game), server.hold(game, { options: { lives: 3 } })])).toEqual([
      true,
      true,
    ])
    await server.hold(game)
    expect(net.proxy.seen).toHaveLength(1)
    expect(server.peek(game, { daily: true })).toBeUndefined()
    const seed = server.peek(game)
    const attempt = server.take(game)!
    expect([attempt.seed, server.take(game)]).toEqual([seed, undefined])
    await expect.poll(() => server.peek(game), PATIENT).toBeTypeOf('number')
    const revived = server.attempt(JSON.parse(JSON.stringify(attempt)))
    expect(await revived.submit(await net.played(attempt, 4))).toMatchObject({ score: 4 })
  })

  test('of last week is replaced, or used if it cannot be; an old one or yesterday’s daily is not', async () => {
    const server = client()
    vi.setSystemTime('2027-01-03T23:00Z')
    await server.hold(game)
    const sunday = server.peek(game)
    vi.setSystemTime('2027-01-04T01:00Z')
    net.proxy.mode = down
    expect([await server.hold(game), server.peek(game)]).toEqual([true, sunday])
    net.proxy.mode = 'pass'
    await server.hold(game)
    expect(server.peek(game)).not.toBe(sunday)
    vi.setSystemTime(Date.now() + 6 * DAY)
    expect(server.peek(game)).toBeUndefined()

    vi.setSystemTime((await server.start(game, { daily: true })).day!)
    expect(await server.hold(game, { daily: true })).toBe(true)
    vi.setSystemTime(Date.now() + DAY)
    expect(server.peek(game, { daily: true })).toBeUndefined()
  })
})

describe('a guest', () => {
  test('moves to another device by a code, and a wrong code changes nothing', async () => {
    const [phone, laptop] = [client(), client({ storage: mapStorage() })]
    await post(phone, 5, 'Mover')
    await laptop.hold(game)
    const [code, own] = [await phone.code(), await laptop.code()]
    for (const wrong of ['', code.slice(1), await client().code()])
      await expect(laptop.adopt(wrong)).rejects.toMatchObject({ code: 'code' })
    expect(await laptop.code()).toBe(own)
    expect(await laptop.adopt(` ${code.toLowerCase().replaceAll('-', ' ')}\n`)).toEqual({ name: 'Mover' })
    await laptop.hold(game)
    const attempt = laptop.take(game)!
    await attempt.submit(await net.played(attempt, 6))
    expect(await client({ secret: code }).rank(game)).toMatchObject({ name: 'Mover', score: 6 })
  })

  test('is deleted from the server and the storage, with what waits, or else not at all', async () => {
    const storage = mapStorage()
    const { server, submit } = await finished({ storage })
    await post(server, 3, 'Leaver')
    await server.hold(game)
    const secret = await server.code()
    net.proxy.mode = answering(503, '', { 'retry-after': '600' })
    await expect(submit()).rejects.toThrow()
    await expect(server.forget()).rejects.toMatchObject({ later: true })
    expect([server.waiting, await server.code()]).toEqual([1, secret])
    net.proxy.mode = 'pass'
    await server.forget()
    server.close()
    expect([server.waiting, storage.length]).toEqual([0, 0])
    expect(await client({ secret }).me()).toEqual({ name: null })
  })

  test('has one secret for each address, however it is spelt', async () => {
    const storage = mapStorage()
    const code = (url) => connect(url, { storage }).code()
    const first = await code(net.proxy.url)
    expect(await code(`${net.proxy.url.slice(0, -1).replace('http', 'HTTP')}#top`)).toBe(first)
    expect(await code(net.real.url)).not.toBe(first)
  })
})

test('what format 1 stored is read, and junk beside it does no harm', async () => {
  const address = encodeURIComponent(net.proxy.url)
  const file = readFileSync(new URL('../../test/saves/online-1.json', import.meta.url), 'utf8')
  const items = new Map<string, string>(Object.entries(JSON.parse(file.replaceAll('ADDRESS', address))))
  const junk = ['', '{', 'null', '{"secret":"0123456789ABCDEFGHJKMNPQRZ","replay":"!"}']
  for (const [at, text] of junk.entries())
    for (const kind of ['held', 'outbox']) items.set(`tickwright:1:@online:${address}:${kind}:${at}`, text)
  vi.setSystemTime(1799056800000)
  const server = client({ storage: mapStorage(items) })
  await server.hold(game)
  await server.flush()
  expect([server.peek(game), server.waiting, net.proxy.seen]).toEqual([42, 1, []])

  let sent: unknown
  net.proxy.mode = async (request, response) => {
    sent = [request.url, request.headers.authorization, [...(await buffer(request))]]
    response.destroy()
  }
  vi.setSystemTime(1799056860000)
  await server.flush()
  expect(sent).toEqual([
    '/scores/v1/attempts/second?name=Zo%C3%AB',
    'Bearer 0123456789ABCDEFGHJKMNPQRZ',
    [1, 2, 254, 255],
  ])
})
