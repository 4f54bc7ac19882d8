// The real server in a process of its own, with its log in a file. Only its clock differs: it can be moved on.
import { Session } from 'node:inspector/promises'
import { fileURLToPath } from 'node:url'
import { destination } from 'pino'
// biome-ignore lint/style/noRestrictedImports: the server's only entry point is a command, whose clock cannot be set.
import { startServer } from '../../src/server/index.ts'
import { outFile, profile } from '../profile.ts'

export type Order = { skip: number } | { profile: string | false } | { usage: true }

let skipped = 0
let stopProfile = async (): Promise<void> => {}

const server = await startServer({
  ...JSON.parse(process.argv[2]),
  games: [fileURLToPath(new URL('game.ts', import.meta.url))],
  rates: 100_000,
  rooms: 10_000,
  log: destination({ dest: `${outFile('server')}.log`, append: false }),
  now: () => Date.now() + skipped,
})

function startProfile(name: string): void {
  const session = new Session()
  session.connect()
  let stop: (value?: unknown) => void
  const stopped = new Promise((resolve) => (stop = resolve))
  const written = profile(session.post.bind(session) as never, `${outFile(name)}.cpuprofile`, () => stopped)
  stopProfile = () => {
    stop()
    return written
  }
}

process.on('message', async (order: Order) => {
  if ('usage' in order) return process.send!(process.cpuUsage())
  if ('skip' in order) skipped += order.skip
  else if (order.profile) startProfile(order.profile)
  else await stopProfile()
  process.send!('done')
})
// The judge goes first, so that the server does not wait for what is left of a flood.
process.on('disconnect', () => server.judge.close().then(server.close))
process.send!(server.url)
