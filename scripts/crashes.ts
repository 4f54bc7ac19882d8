// Kills servers, workers and PostgreSQL under load, and checks that no acknowledged score is lost or doubled.
// Usage: npx tsx scripts/crashes.ts [how many times to do each]
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { Crowd, ServerProcess } from '../test/support/crashes.ts'
import { type Cluster, startPostgres, testDatabase } from '../test/support/postgres.ts'

const times = Number(process.argv[2] ?? 2)

interface Scene {
  name: string
  servers: number
  /** Ticks of slow work in each round. With some, rounds have to wait, and go through the shared queue. */
  work: number
  cluster?: Cluster
}

async function play({ name, servers: count, work, cluster }: Scene): Promise<void> {
  const place = await testDatabase(cluster?.url ?? '')
  const servers = Array.from({ length: count }, () => new ServerProcess(place.args))
  const between = work ? 10 : 100
  try {
    await Promise.all(servers.map((server) => server.start()))
    const crowd = new Crowd(servers, 16, work)
    for (let i = 0; i < times; i++) {
      const server = servers[i % count]
      const blows = [
        () => server.killWorkers(),
        () => server.kill().then(() => server.start()),
        () => cluster?.restart(),
        // Long enough for the servers to find it gone.
        () =>
          cluster
            ?.stop()
            .then(() => sleep(2000))
            .then(cluster.start),
      ]
      for (const blow of blows) {
        await crowd.more(between)
        await blow()
      }
    }
    await crowd.more(between)
    await crowd.stop()
    await crowd.audit()
    for (const server of servers)
      assert.equal(await server.kill('SIGTERM'), 0, 'The server did not stop cleanly.')
    console.log(
      `${name}: ${crowd.posted.length} scores, each there once, after ${crowd.resent} requests were sent again.`,
    )
  } finally {
    await Promise.all(servers.map((server) => server.kill()))
    await place.remove()
  }
}

await play({ name: 'SQLite', servers: 1, work: 0 })
const cluster = await startPostgres()
try {
  await play({ name: 'Two servers on PostgreSQL', servers: 2, work: 0, cluster })
  await play({ name: 'The same, with slow rounds', servers: 2, work: 30, cluster })
} finally {
  await cluster.remove()
}
