import { expect, onTestFinished, test, vi } from 'vitest'
import { onPostgres, query, testDatabase } from '../../../test/support/postgres.ts'
import { roundOf, trick, UNRULY } from '../../../test/support/unruly.ts'
import { type Judge, openJudge } from './index.ts'

const PIP = { player: 'pip', address: 'home' }
const PATIENT = { timeout: 60_000 }

/** Two servers' judges. At the first, Pip's one turn is taken for the rest of the test. */
async function pair(otherGames = [UNRULY]): Promise<{ busy: Judge; free: Judge; database: string }> {
  const place = await testDatabase()
  const database = place.settings.database!
  const [busy, free] = await Promise.all(
    [[UNRULY], otherGames].map((games) => openJudge({ games, workers: 1, database })),
  )
  onTestFinished(async () => {
    await Promise.all([busy.close(), free.close()])
    await place.remove()
  })
  busy.verify(await roundOf(trick('work', 20_000)), PIP).catch(() => {})
  return { busy, free, database }
}

test.runIf(onPostgres)(
  'a replay that has to wait gets its verdict, or its refusal, from another server',
  async () => {
    const { busy, free, database } = await pair()
    const round = await roundOf(Array(60).fill({ down: ['run'] }))
    expect(await busy.verify(round, PIP)).toEqual(await free.verify(round, PIP))
    await expect(busy.verify(await roundOf(trick('throw')), PIP)).rejects.toMatchObject({
      code: 'threw',
      message: 'The game threw at tick 1: Out of cheese.',
    })
    expect(free.load().helped).toBe(2)

    const others = 'pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()'
    await query(database, `select pg_terminate_backend(pid) from ${others}`)
    await expect(busy.verify(await roundOf(trick('exit')), PIP)).rejects.toMatchObject({ code: 'crashed' })
    await expect.poll(() => query(database, 'select id from tickwright_queue.jobs'), PATIENT).toEqual([])
  },
)

test.runIf(onPostgres)('a replay whose helper goes away is played by the next', async () => {
  vi.stubEnv('UNRULY_HANGS', 'yes')
  const { busy, free, database } = await pair().finally(vi.unstubAllEnvs)
  const verdict = busy.verify(await roundOf([...trick('hang'), ...trick('work', 400)]), PIP)
  await expect.poll(() => free.load().running, PATIENT).toBe(1)
  await free.close()
  const next = await openJudge({ games: [UNRULY], database })
  await expect(verdict.finally(() => next.close())).resolves.toMatchObject({ ticks: 402 })
})

test.runIf(onPostgres)(
  'a server of other games takes nothing, and an offer ends with its server',
  async () => {
    const { busy, free, database } = await pair(['games/dot/index.ts'])
    const verdict = busy.verify(await roundOf([]), PIP).catch(({ code }) => code)
    const age = "select id from tickwright_queue.jobs where created_at < now() - interval '1 second'"
    await expect.poll(() => query(database, age), PATIENT).toHaveLength(1)
    // With no server left to sweep the queue, only the withdrawal can empty it.
    await free.close()
    await busy.close()
    expect([await verdict, free.load().helped]).toEqual(['unavailable', 0])
    await expect.poll(() => query(database, 'select id from tickwright_queue.jobs'), PATIENT).toEqual([])
  },
)

test.runIf(onPostgres)('an entry that was locked as its taker lost the database is swept away', async () => {
  const { busy, database } = await pair()
  await busy.verify(await roundOf([]), PIP)
  await query(
    database,
    `select tickwright_queue.add_job('other');
     update tickwright_queue._private_jobs
       set locked_by = 'gone', locked_at = now(), created_at = now() - interval '1 minute'`,
  )
  await expect.poll(() => query(database, 'select id from tickwright_queue.jobs'), PATIENT).toEqual([])
})
