import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { type TestServer, testServer } from '../../test/support/server.ts'
import { guest, tapped, writeTapping } from '../../test/support/tapping.ts'

const DAY = 86_400_000
const folder = mkdtempSync(join(tmpdir(), 'scores-'))
let server: TestServer
let time = Date.parse('2030-01-06T23:59:55Z')

beforeAll(async () => {
  server = await testServer([writeTapping(folder)], { now: () => time })
})
afterAll(async () => {
  await server.close()
  rmSync(folder, { recursive: true })
})

/** A new player with an attempt that is old enough for a whole round. */
async function ready(request = {}) {
  const player = guest(server.url)
  const attempt = await player.start(request)
  time += 10_000
  return { ...player, attempt }
}

test('a score is ranked in the week in which its attempt started, and its replay can be fetched', async () => {
  const ann = await ready()
  const bytes = await tapped(ann.attempt.seed, 40)
  const placing = await ann.submit(ann.attempt, bytes, 'Ann')
  expect(placing).toMatchObject({ score: 40, rank: 1, best: true, ranks: { all: 1, week: 1 } })
  const bo = await ready()
  await bo.submit(bo.attempt, await tapped(bo.attempt.seed, 50), '波')

  const row = {
    rank: 2,
    name: 'Ann',
    score: 40,
    replay: placing.replay,
    me: true,
    date: '2030-01-07T00:00:05.000Z',
  }
  expect(await ann.top()).toEqual([expect.objectContaining({ name: '波', rank: 1, me: false }), row])
  expect(await ann.ask('GET', 'v1/rank?game=tap')).toEqual({ row })
  expect((await ann.ask('GET', 'v1/around?game=tap')).rows).toHaveLength(2)
  expect(await ann.top('period=week')).toMatchObject([{ name: '波' }])
  expect(await ann.top('period=week&date=2030-01-02')).toMatchObject([{ name: 'Ann' }])
  expect(await ann.top('period=day')).toEqual([])
  const replay = await fetch(`${server.url}v1/replays/${placing.replay}`)
  expect(new Uint8Array(await replay.arrayBuffer())).toEqual(bytes)
})

test('each refusal names its cause, and leaves the attempt for the true round', async () => {
  const { attempt, submit } = await ready()
  const { seed } = attempt
  const bytes = await tapped(seed, 30)
  const wrong = {
    changed: bytes.map((byte, i) => (i === bytes.length - 9 ? byte ^ 1 : byte)),
    format: new TextEncoder().encode('{"score":1000000}'),
    seed: await tapped(seed + 1, 30),
    options: await tapped(seed, 30, { options: { lives: Infinity } }),
    version: await tapped(seed, 30, { version: 2 }),
    unfinished: await tapped(seed, 30, { ticks: 300 }),
    size: new Uint8Array(2 ** 20 + 1),
  }
  for (const [code, file] of Object.entries(wrong))
    expect(await submit(attempt, file)).toMatchObject({ code })
  expect(await submit(attempt, bytes, 'a\u202eb')).toMatchObject({ status: 422, code: 'name' })
  expect(await guest(server.url).submit(attempt, bytes)).toMatchObject({ status: 404, code: 'attempt' })
  expect(await submit({ id: '%00' }, bytes)).toMatchObject({ code: 'attempt' })
  expect(await submit(attempt, bytes)).toMatchObject({ score: 30 })
})

test("a round cannot outlast the server's clock, nor an attempt its seven days", async () => {
  const { start, submit } = guest(server.url)
  const [first, second] = [await start(), await start()]
  expect(first.seed).not.toBe(second.seed)
  const bytes = await tapped(first.seed, 20)
  time += 8900
  expect(await submit(first, bytes)).toMatchObject({
    code: 'early',
    message: expect.stringMatching(/10.0 s.*8.9 s/),
  })
  time += 200
  const placing = await submit(first, bytes)
  expect(placing.score).toBe(20)
  time += 7 * DAY
  expect(await submit(second, await tapped(second.seed, 21))).toMatchObject({ status: 410, code: 'expired' })
  expect(await submit(first, bytes)).toEqual(placing)
})

test('a repeated send gets the same answer and one row, and other bytes are refused', async () => {
  const { attempt, submit, top } = await ready()
  const bytes = await tapped(attempt.seed, 33)
  const answers = await Promise.all([1, 2, 3].map(() => submit(attempt, bytes, 'Thrice')))
  answers.push(await submit(attempt, bytes, '\x1b'))
  expect(answers).toEqual(Array(4).fill({ ...answers[0], score: 33, best: true }))
  expect((await top()).filter(({ name }) => name === 'Thrice')).toHaveLength(1)
  expect(await submit(attempt, await tapped(attempt.seed, 34))).toMatchObject({ status: 409, code: 'used' })
})

test('a daily score counts on its day alone, and a copy earns nothing, even under another seed', async () => {
  const [author, copier, other] = [await ready({ daily: true }), await ready({ daily: true }), await ready()]
  expect(author.attempt).toMatchObject({ seed: 20300114, day: '2030-01-14' })
  const bytes = await tapped(20300114, 59, { style: -1 })
  expect((await author.submit(author.attempt, bytes)).ranks).toEqual({ day: 1 })
  expect(await copier.submit(copier.attempt, bytes)).toMatchObject({ code: 'copied' })
  const rewritten = await tapped(other.attempt.seed, 59, { style: -1 })
  expect(await other.submit(other.attempt, rewritten)).toMatchObject({ code: 'copied' })
  expect(await author.top('period=day')).toMatchObject([{ score: 59 }])
  expect((await author.top())[0].score).toBe(50)
})

test('an option of Infinity, which JSON writes as null, has a board of its own', async () => {
  const options = { lives: Infinity }
  const { attempt, submit, top } = await ready({ options })
  expect(await submit(attempt, await tapped(attempt.seed, 25, { options }))).toMatchObject({ rank: 1 })
  expect(await top(`options=${JSON.stringify(options)}`)).toMatchObject([{ score: 25 }])
})

test('a player can rename themselves, make a link, and delete it all', async () => {
  const { attempt, submit, top, ask } = await ready()
  expect(await guest(server.url).ask('GET', 'v1/me')).toEqual({ name: null })
  const bytes = await tapped(attempt.seed, 60)
  const { replay } = await submit(attempt, bytes, 'Cy')
  expect(await ask('PATCH', 'v1/me', { name: ' Cyd ' })).toEqual({ name: 'Cyd' })
  expect((await top())[0].name).toBe('Cyd')
  const { id } = await ask('POST', 'v1/links?name=Cyd', bytes)
  expect(await ask('GET', `v1/links/${id}`)).toEqual({
    name: 'Cyd',
    replay: Buffer.from(bytes).toString('base64'),
  })
  expect(await ask('POST', 'v1/links', await tapped(1, 5, { ticks: 100 }))).toMatchObject({
    code: 'unfinished',
  })

  expect(await ask('DELETE', 'v1/me')).toEqual({ name: null })
  expect((await top())[0].name).toBe('波')
  for (const path of [`v1/links/${id}`, `v1/replays/${replay}`])
    expect(await ask('GET', path)).toMatchObject({ status: 404, code: 'missing' })
})

test('a banned player can write nothing', async () => {
  const { attempt, submit, start, ask } = await ready()
  await server.store.setBanned(
    (await server.store.player((await server.store.attempt(attempt.id)).who)).id,
    true,
  )
  const bytes = await tapped(attempt.seed, 44)
  const asked = [
    submit(attempt, bytes),
    start(),
    ask('POST', 'v1/links', bytes),
    ask('PATCH', 'v1/me', { name: 'x' }),
  ]
  for (const answer of await Promise.all(asked)) expect(answer).toMatchObject({ status: 403, code: 'banned' })
})

test.each([
  ['POST', 'v1/attempts', '{', 'request'],
  ['POST', 'v1/attempts', 'null', 'request'],
  ['POST', 'v1/attempts', '[]', 'request'],
  ['POST', 'v1/attempts', { game: 'tap', version: 1, options: { lives: [] } }, 'request'],
  ['POST', 'v1/attempts', { game: 'tap', version: 1, options: { lives: 4 } }, 'options'],
  ['POST', 'v1/attempts', { game: 'constructor', version: 1 }, 'game'],
  ['POST', 'v1/attempts', { game: 'tap', version: 7 }, 'version'],
  ['POST', 'v1/attempts', { game: 'tap', version: 1, assets: 7 }, 'assets'],
  ['PATCH', 'v1/me', { name: 7 }, 'request'],
  ['PATCH', 'v1/me', { name: 'a'.repeat(20_000) }, 'size'],
  ['GET', 'v1/top', undefined, 'request'],
  ['GET', 'v1/top?game=%00&version=1', undefined, 'request'],
  ['GET', 'v1/top?game=tap&limit=101', undefined, 'request'],
  ['GET', 'v1/top?game=tap&period=week&date=2030-02-31', undefined, 'request'],
  ['GET', 'v1/top?game=tap&options=7', undefined, 'request'],
  ['GET', 'v1/replays/%ff', undefined, 'missing'],
  ['PUT', 'v1/top', undefined, 'missing'],
])('%s %s is refused clearly (%#)', async (method, path, body, code) => {
  const answer = await guest(server.url).ask(method, path, body)
  expect(answer).toMatchObject({ code, message: expect.not.stringContaining('undefined') })
})

test('a query for what no board can be is answered with no rows', async () => {
  for (const query of ['version=9007199254740991', 'version=5&assets=4294967295', 'players=1000'])
    expect(await guest(server.url).top(query)).toEqual([])
})

test('when the rules change, old boards stay readable, and old attempts do not count on them', async () => {
  const { attempt, submit, start, top, ask } = await ready()
  const sent = await start()
  time += 10_000
  const bytes = await tapped(sent.seed, 45)
  const placing = await submit(sent, bytes)
  const before = await top()
  await server.restart([writeTapping(folder, 2)])

  expect(await top()).toEqual([])
  expect(await top('version=1&options={"lives":3}')).toEqual(before)
  expect((await ask('GET', 'v1/boards?game=tap')).boards).toContainEqual(
    expect.objectContaining({
      version: 1,
      options: { lives: 3 },
      period: 'week',
      date: '2029-12-31',
      better: 'higher',
    }),
  )
  expect(await submit(sent, bytes)).toEqual(placing)
  for (const version of [1, 2])
    expect(await submit(attempt, await tapped(attempt.seed, 46, { version }))).toMatchObject({
      code: 'version',
    })
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([])
})
