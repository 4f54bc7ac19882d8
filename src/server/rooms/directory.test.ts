import { expect, onTestFinished, test } from 'vitest'
import { onPostgres } from '../../../test/support/postgres.ts'
import { freshDatabase, testStore } from '../../../test/support/store.ts'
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
