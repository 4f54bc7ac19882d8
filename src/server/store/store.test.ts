import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { onPostgres } from '../../../test/support/postgres.ts'
import {
  ALL,
  boardOf,
  freshDatabase,
  post,
  RULES,
  round,
  rowCounts,
  testStore,
  WEEK,
} from '../../../test/support/store.ts'

const NEXT_WEEK = { ...WEEK, date: '2027-01-11' }
const link = (who: string, text: string, at = 1) => ({
  who,
  name: who,
  bytes: Buffer.from(text),
  at,
  most: 2,
})

it('gives one answer and one row to duplicates that race through several connections', async () => {
  const { settings } = await freshDatabase()
  const first = await testStore(settings)
  // Two SQLite connections in one thread would block each other: that database has one server.
  const stores = [
    first,
    onPostgres ? await testStore(settings) : first,
    onPostgres ? await testStore(settings) : first,
  ]
  const rounds = await Promise.all(Array.from({ length: 150 }, (_, i) => round(first, `p${i % 50}`, i)))
  const [answers, ...others] = await Promise.all(stores.map((store) => Promise.all(rounds.map(store.accept))))
  expect(answers.filter((answer) => 'accepted' in answer)).toHaveLength(150)
  for (const other of others) expect(other).toEqual(answers)
  expect(await rowCounts(settings)).toMatchObject({ boards: 2, scores: 100, replays: 50, receipts: 150 })
  const board = await boardOf(first)
  expect(await first.rank(board, 'p0')).toMatchObject({ rank: 50, score: 100 })

  const rivals = await Promise.all(stores.map((_, i) => round(first, `r${i}`, 1, { fingerprint: 'same' })))
  const outcomes = await Promise.all(stores.map((store, i) => store.accept(rivals[i])))
  expect(outcomes.filter((outcome) => 'accepted' in outcome)).toHaveLength(1)
})

it('repeats its first answer after the board has moved on, and refuses other bytes and other players', async () => {
  const store = await testStore()
  const mine = await round(store, 'a', 5)
  expect(await store.accept({ ...mine, who: 'b' })).toEqual({ refused: 'unknown' })
  const outcome = await store.accept(mine)
  await post(store, 'b', 9)
  expect(await store.accept(mine)).toEqual(outcome)
  expect(await store.attempt(mine.attempt)).toMatchObject({
    rules: RULES,
    used: { digest: mine.digest, outcome },
  })
  expect(await store.accept({ ...mine, digest: 'other', score: 99 })).toEqual({ refused: 'used' })
  expect(await store.rank(await boardOf(store), 'a')).toMatchObject({ rank: 2, score: 5 })
})

it('gives each its own attempt, when many ask at once', async () => {
  const store = await testStore()
  const rounds = await Promise.all(Array.from({ length: 300 }, (_, i) => round(store, `p${i}`, i)))
  const found = await Promise.all(['none', ...rounds.map(({ attempt }) => attempt)].map(store.attempt))
  expect(found.map((attempt) => attempt?.who)).toEqual([undefined, ...rounds.map(({ who }) => who)])
})

it('counts a fingerprint once, keeps that of a link for its player, and remembers it after they are gone', async () => {
  const store = await testStore()
  await store.addLink({ ...link('a', 'round'), fingerprint: 'input' })
  const copy = await round(store, 'b', 5, { fingerprint: 'input' })
  expect(await store.accept(copy)).toEqual({ refused: 'copied' })
  await post(store, 'a', 5, { fingerprint: 'input' })
  await expect(post(store, 'a', 5, { fingerprint: 'input' })).rejects.toThrow('copied')
  await store.forget('a')
  expect(await store.accept(copy)).toEqual({ refused: 'copied' })
  expect(await store.accept({ ...copy, fingerprint: 'own' })).toHaveProperty('accepted')
})

it('lets a write that fails take no other with it', async () => {
  const store = await testStore()
  const [good, bad] = await Promise.all([round(store, 'a', 1), round(store, 'b', 2)])
  const results = await Promise.allSettled([
    store.accept(good),
    store.accept({ ...bad, bytes: null as never }),
  ])
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
  await expect(store.accept({ ...bad, score: NaN })).rejects.toThrow('score: expected a finite number')
  expect(await store.accept(bad)).toMatchObject({ accepted: { rank: 1 } })
})

it('keeps a replay for as long as some board shows it', async () => {
  const store = await testStore()
  const record = await post(store, 'a', 10, { spans: [ALL, WEEK] })
  const weekly = await post(store, 'a', 3, { spans: [ALL, NEXT_WEEK] })
  expect(await post(store, 'a', 1, { spans: [ALL, NEXT_WEEK] })).toMatchObject({
    best: false,
    replay: record.replay,
  })
  expect(`${await store.replay(weekly.replay)}`).toBe('replay of a: 3')
  await post(store, 'a', 11, { spans: [ALL, NEXT_WEEK] })
  expect(await store.replay(weekly.replay)).toBeUndefined()
  expect(`${await store.replay(record.replay)}`).toBe('replay of a: 10')
})

it('tells boards apart by all of their rules, and finds them whatever the order of the options', async () => {
  const store = await testStore()
  const changes = [
    {},
    { version: 2 },
    { options: { mode: 'x'.repeat(9000) } },
    { game: 'other' },
    { assets: 8 },
  ]
  for (const [i, change] of changes.entries())
    await post(store, 'a', i, { rules: { ...RULES, ...change }, spans: [ALL] })
  await post(store, 'a', 9, { players: 2, spans: [ALL] })
  expect(await store.boards('race')).toHaveLength(5)
  const query = { ...RULES, ...ALL, players: 1, options: { laps: 3, mode: 'classic' } }
  expect(await store.top((await store.board(query))!, 5)).toMatchObject([{ score: 0 }])
  expect(await store.board({ ...query, assets: undefined })).toMatchObject({
    assets: 8,
    options: RULES.options,
  })
  const odd = 'a\0'
  const found = await Promise.all([store.boards(odd), store.attempt(odd), store.replay(odd), store.link(odd)])
  expect(found).toEqual([[], undefined, undefined, undefined])
})

it("keeps a player's newest links, and gives the same one for the same bytes", async () => {
  const store = await testStore()
  const ids: string[] = []
  for (const [i, text] of ['one', 'two', 'one', 'three'].entries())
    ids.push((await store.addLink(link('a', text, i)))!)
  expect(ids[2]).toBe(ids[0])
  expect(await store.addLink(link('b', 'one'))).not.toBe(ids[0])
  const links = await Promise.all(ids.map(store.link))
  expect(links.map((one) => one?.bytes.toString())).toEqual(['one', undefined, 'one', 'three'])
})

it('hides and refuses all of a banned player, even after they delete their data', async () => {
  const store = await testStore()
  const { replay } = await post(store, 'a', 1, { name: 'Ann' })
  const held = await round(store, 'a', 2)
  const shared = (await store.addLink(link('a', 'round')))!
  const { id } = (await store.player('a'))!
  await store.setBanned(id, true)
  expect(await store.accept(held)).toEqual({ refused: 'banned' })
  expect([await store.replay(replay), await store.link(shared), await store.boards()]).toEqual([
    undefined,
    undefined,
    [],
  ])
  expect(await store.addLink(link('a', 'another'))).toBeUndefined()
  expect(await store.rename('a', 'Other')).toMatchObject({ name: 'Ann' })
  await store.forget('a')
  expect(await store.player('a')).toEqual({ id, name: '', banned: true })
})

it('leaves nothing of a player who is deleted', async () => {
  const { settings } = await freshDatabase()
  const store = await testStore(settings)
  for (const score of [0.1, 7, 300]) await post(store, 'Zebedee', score, { name: 'Zebedee' })
  await store.addLink(link('Zebedee', 'link of Zebedee'))
  await store.forget('Zebedee')
  const left = Object.entries(await rowCounts(settings)).filter(([, count]) => count)
  expect(left).toEqual([['boards', 2]])
  const { data } = settings
  if (data)
    for (const file of readdirSync(data))
      expect(readFileSync(join(data, file)).includes('Zebedee')).toBe(false)
})

it('sweeps old attempts away, with the players who have nothing else', async () => {
  const { settings } = await freshDatabase()
  const store = await testStore(settings)
  await Promise.all(Array.from({ length: 1200 }, (_, i) => round(store, `idle ${i % 3}`, 0, { at: 10 })))
  await post(store, 'scorer', 1, { at: 10 })
  await Promise.all([round(store, 'named', 0, { at: 10 }), store.rename('named', 'Ned')])
  await round(store, 'idle 0', 0, { at: 20 })
  await store.sweep(20)
  expect(await rowCounts(settings)).toMatchObject({ attempts: 1, receipts: 0, players: 3, scores: 2 })
})
