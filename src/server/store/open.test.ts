import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { folderWith } from '../../../test/support/folder.ts'
import { onPostgres, query, startPostgres } from '../../../test/support/postgres.ts'
import { boardOf, freshDatabase, post, round, runSql, testStore, WEEK } from '../../../test/support/store.ts'
import { openStore, StoreUnavailable } from './index.ts'
import type { StoreSettings } from './types.ts'

const VERSION_1 = join(import.meta.dirname, '../../../test/databases/version-1')

async function versionOne(): Promise<StoreSettings> {
  const { settings } = await freshDatabase()
  if (settings.data) copyFileSync(`${VERSION_1}.sqlite`, join(settings.data, 'scores.sqlite'))
  else await query(settings.database!, readFileSync(`${VERSION_1}.sql`, 'utf8'))
  return settings
}

it('opens a database of version 1 whole, and goes on from it', async () => {
  const store = await testStore(await versionOne())
  const board = await boardOf(store)
  const rows = await store.around(board, 'd', 10)
  expect(rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`)).toEqual([
    '1 Ann 30.5',
    '2 小明 12',
    '2 Cy 12',
    '4 Dee -4',
  ])
  expect(`${await store.replay(rows[1].replay)}`).toBe('replay of b')
  expect(`${(await store.link('HMkTVfllpUUx6kAs'))?.bytes}`).toBe('link of a')
  await expect(post(store, 'new', 1, { fingerprint: 'input a' })).rejects.toThrow('copied')
  expect(await post(store, 'new', 12.5)).toMatchObject({ ranks: { all: 2, week: 2 } })
  await store.setBanned((await store.player('e'))!.id, false)
  expect(await store.rank(await boardOf(store, WEEK), 'd')).toMatchObject({ rank: 6 })
})

it('refuses a database from a newer release, and leaves it as it was', async () => {
  const settings = await versionOne()
  await runSql(settings, 'update tw_version set version = 99')
  const { data } = settings
  const contents = () =>
    data
      ? readdirSync(data).map((file) => readFileSync(join(data, file), 'hex'))
      : runSql(settings, 'select * from tw_version')
  const before = await contents()
  await expect(openStore(settings)).rejects.toThrow(/version 99, from a newer release of Tickwright/)
  expect(await contents()).toEqual(before)
})

it('names a file that is no database, and does not write over it', async () => {
  const data = folderWith()
  const file = join(data, 'scores.sqlite')
  const whole = readFileSync(`${VERSION_1}.sqlite`)
  for (const bytes of [Buffer.from('name,score\n'.repeat(99)), whole.subarray(0, 6000)]) {
    writeFileSync(file, bytes)
    await expect(openStore({ data })).rejects.toThrow(`Cannot open ${file}: `)
    expect(readFileSync(file).equals(bytes)).toBe(true)
  }
})

it('finishes the writes under way when it is closed', async () => {
  const { settings } = await freshDatabase()
  const store = await openStore(settings)
  const accepted = store.accept(await round(store, 'a', 3))
  await store.close()
  expect(await accepted).toHaveProperty('accepted')
  const again = await testStore(settings)
  expect(await again.top(await boardOf(again), 5)).toMatchObject([{ score: 3 }])
})

it.runIf(onPostgres)('is migrated once by many that start together', async () => {
  const { settings } = await freshDatabase()
  const stores = await Promise.all(Array.from({ length: 8 }, () => testStore(settings)))
  await Promise.all(stores.map((store, i) => post(store, `p${i}`, i)))
  expect(await stores[0].size(await boardOf(stores[0]))).toBe(8)
})

it.runIf(onPostgres)('says so while PostgreSQL is down, and loses and doubles nothing', async () => {
  const cluster = await startPostgres()
  onTestFinished(cluster.remove)
  const store = await testStore({ database: cluster.url })
  const rounds = await Promise.all(Array.from({ length: 600 }, (_, i) => round(store, `p${i}`, i)))
  const sent: unknown[] = []
  let stopped: Promise<void> | undefined
  for (const one of rounds) {
    if (sent.length === 20) stopped = cluster.stop()
    sent.push(await store.accept(one).catch((error) => void expect(error).toBeInstanceOf(StoreUnavailable)))
  }
  await stopped
  await expect(store.ping()).rejects.toThrow(StoreUnavailable)
  await cluster.start()
  const board = await boardOf(store)
  expect(await store.size(board)).toBeGreaterThanOrEqual(sent.filter(Boolean).length)
  const again = await Promise.all(rounds.map(store.accept))
  expect(again.filter((_, i) => sent[i])).toEqual(sent.filter(Boolean))
  expect(await store.size(board)).toBe(600)
})
