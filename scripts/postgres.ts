// Runs the server's tests, or those named, on a PostgreSQL that lasts as long as they do.
import { spawnSync } from 'node:child_process'
import { startPostgres } from '../test/support/postgres.ts'

const given = process.argv.slice(2)
const cluster = await startPostgres()
// Ctrl-C ends the tests, and this process lives on to stop the database.
process.on('SIGINT', () => {})
const { status } = spawnSync(
  'npx',
  ['vitest', 'run', '--maxWorkers=1', ...(given.length ? given : ['src/server', 'src/cli/scores'])],
  {
    stdio: 'inherit',
    env: { ...process.env, TICKWRIGHT_TEST_POSTGRES: cluster.url },
  },
)
await cluster.remove()
process.exitCode = status ?? 1
