// A real leaderboard server on loopback, with an empty database and a clock that tests can move on.
import { resolve } from 'node:path'
import { type RunningServer, type ServerSettings, startServer } from '../../src/server/index.ts'
import { testDatabase } from './postgres.ts'

export interface TestServer {
  url: string
  /** Its folder, on SQLite. */
  data?: string
  readonly store: RunningServer['store']
  readonly judge: RunningServer['judge']
  /** The settings that make another server share its data. */
  place: Pick<ServerSettings, 'data' | 'database'>
  logs: Record<string, unknown>[]
  /** Moves its clock on, so that a round need not take its time. */
  skip(milliseconds: number): void
  stop(): Promise<void>
  /** Stops it if it runs, and starts it on the same port and data. */
  restart(games?: string[]): Promise<void>
  /** Stops it, and removes its data. */
  close(): Promise<void>
}

/** Serves games' files, named from the root of the checkout. Its rate limits are out of reach unless given. */
export async function testServer(
  games: string[],
  settings: Partial<ServerSettings> = {},
): Promise<TestServer> {
  const database = await testDatabase()
  const place: TestServer['place'] = database.settings
  const logs: TestServer['logs'] = []
  const { now = Date.now } = settings
  let skipped = 0
  const start = (files: string[], port?: number): Promise<RunningServer> =>
    startServer({
      ...place,
      games: files.map((file) => resolve(import.meta.dirname, '../..', file)),
      workers: 1,
      rates: 10_000,
      log: { write: (line) => logs.push(JSON.parse(line)) },
      port,
      ...settings,
      now: () => now() + skipped,
    })
  let server = await start(games).catch(async (error) => {
    await database.remove()
    throw error
  })
  return {
    url: server.url,
    data: place.data,
    get store() {
      return server.store
    },
    get judge() {
      return server.judge
    },
    place,
    logs,
    skip(milliseconds) {
      skipped += milliseconds
    },
    stop: () => server.close(),
    async restart(files = games) {
      await server.close()
      server = await start(files, Number(new URL(server.url).port))
    },
    async close() {
      await server.close()
      await database.remove()
    },
  }
}
