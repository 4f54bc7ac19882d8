import { readFileSync } from 'node:fs'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { withoutPassword } from '../server/password.ts'
import { whole } from './arguments.ts'
import { needServer } from './peers.ts'

interface ServeFlags {
  port: number
  host: string
  data?: string
  database?: string
  origin?: string[]
  proxy?: string[]
  words?: string
  rates?: number
  workers?: number
  rooms?: number
  publicMetrics?: boolean
}

const collect = (text: string, all: string[] = []): string[] => [...all, ...text.split(/\s*,\s*/)]

function positive(text: string): number {
  if (!(Number(text) >= 0.001 && Number(text) <= 100_000))
    throw new InvalidArgumentError('Expected a number from 0.001 to 100000.')
  return Number(text)
}

/** The lines of a file in UTF-8 or, as Windows may write it, UTF-16. */
function readWords(file: string): string[] {
  try {
    const bytes = readFileSync(file)
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)]
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).split(/[\r\n]+/)
  } catch (error) {
    throw new Error(`Cannot read the words in ${file}: ${(error as Error).message}`)
  }
}

/** Resolves at the first request to stop. A second one ends the process at once. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    let first = Infinity
    const stop = (signal: string): void => {
      // npm passes on a Ctrl+C that the terminal has sent here too.
      if (performance.now() > first + 1000) process.exit(1)
      first = Math.min(first, performance.now())
      resolve(signal)
    }
    process.on('SIGINT', stop).on('SIGTERM', stop)
  })
}

async function serve(games: string[], flags: ServeFlags): Promise<void> {
  const { port, host, data, database, rates, workers, rooms } = flags
  if (!data && !database)
    throw new Error('Say where the scores go: --data <folder>, or --database <address>.')
  needServer(database)
  const { startServer } = await import('../server/index.ts')
  const stopped = stopSignal()
  const server = await startServer({
    ...{ games, port, host, data, database, rates, workers, rooms },
    origins: flags.origin,
    proxies: flags.proxy,
    words: flags.words === undefined ? [] : readWords(flags.words),
    metrics: flags.publicMetrics,
  }).catch((error) => {
    if (error.code === 'EADDRINUSE') throw new Error(`Port ${port} is in use. Choose another with --port.`)
    throw new Error(withoutPassword(error.message || error.code, database))
  })
  server.log.info({ signal: await stopped }, 'stopping')
  await server.close()
  server.log.info('stopped')
}

/** Adds `tickwright serve`. */
export function addServe(program: Command): Command {
  return program
    .command('serve')
    .description('run rooms for online play, and leaderboards that take only proved scores')
    .argument('<games...>', '.ts or .js files whose default exports are the games')
    .option('--data <folder>', 'keep the scores in SQLite, in this folder')
    .addOption(new Option('--database <address>', 'keep them in PostgreSQL').env('TICKWRIGHT_DATABASE'))
    .option('--port <number>', 'the port, or 0 for any that is free', whole(0, 65_535), 8787)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--origin <origin>', 'let pages from here use the server; can be repeated', collect)
    .option(
      '--proxy <address>',
      'believe X-Forwarded-For from this address or range; can be repeated',
      collect,
    )
    .option('--words <file>', 'more words to refuse in names, one a line')
    .option('--rates <factor>', 'multiply every rate limit', positive)
    .option('--workers <count>', 'how many replays to verify at once', whole(1, 256))
    .option('--rooms <count>', 'the most rooms in this process, or 0 for none', whole(0, 1_000_000))
    .option('--public-metrics', 'let other machines read /metrics')
    .action(serve)
}
