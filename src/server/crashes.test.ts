// @module-tag long
import { onTestFinished, test } from 'vitest'
import { Crowd, ServerProcess } from '../../test/support/crashes.ts'
import { testDatabase } from '../../test/support/postgres.ts'

test('killing the workers and then the server in mid-load loses no acknowledged score, and doubles none', async () => {
  const place = await testDatabase()
  const server = new ServerProcess(place.args)
  onTestFinished(async () => {
    await server.kill()
    await place.remove()
  })
  await server.start()
  const crowd = new Crowd([server], 8, 3)
  await crowd.more(20)
  server.killWorkers()
  await crowd.more(20)
  await server.kill()
  await server.start()
  await crowd.more(20)
  await crowd.stop()
  await crowd.audit()
})
