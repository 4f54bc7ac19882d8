import { expect, onTestFinished, test, vi } from 'vitest'
import { onPostgres } from '../../../test/support/postgres.ts'
import { freshDatabase, runSql, testStore } from '../../../test/support/store.ts'
import { Directory } from './directory.ts'

test.runIf(onPostgres)('a name is kept from its claim until its room can have been made', async () => {
  const { settings } = await freshDatabase()
  await testStore(settings)
  const [ours, theirs] = ['ours', 'theirs'].map((me) => new Directory(settings.database!, me))
  onTestFinished(async () => void (await Promise.all([ours.close(), theirs.close()])))
  expect(await ours.claim('queue')).toBe('ours')
  await ours.renew([])
  expect(await theirs.claim('queue')).toBe('ours')
  const holder = (): Promise<string | undefined> => ours.renew([]).then(() => theirs.find('queue'))
  await expect.poll(holder, { timeout: 30_000 }).toBeUndefined()
})

test.runIf(onPostgres)('no room is missing until the database has been back for a while', async () => {
  const { settings } = await freshDatabase()
  await testStore(settings)
  const directory = new Directory(settings.database!, 'ours')
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => directory.close().finally(vi.useRealTimers))
  await runSql(settings, 'alter table tw_rooms rename to away')
  await expect(directory.find('room')).rejects.toMatchObject({ code: 'busy' })
  vi.advanceTimersByTime(60_000)
  await runSql(settings, 'alter table away rename to tw_rooms')
  await expect(directory.find('room')).rejects.toMatchObject({ code: 'busy' })
  vi.advanceTimersByTime(60_000)
  expect(await directory.find('room')).toBeUndefined()
})
