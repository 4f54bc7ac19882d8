// The libraries that only a game with a server installs.
import { createRequire } from 'node:module'
import { manifest } from './package.ts'

const COMMON = [
  '@hono/node-server',
  'hono',
  'kysely',
  'obscenity',
  'pino',
  'prom-client',
  'proxy-addr',
  'rate-limiter-flexible',
  'ws',
]

/** The libraries that the server needs, on PostgreSQL if given its address, with their ranges of versions. */
export function serverLibraries(database?: string): Record<string, string> {
  const { peerDependencies } = manifest()
  const names = [...COMMON, ...(database ? ['graphile-worker', 'pg'] : ['better-sqlite3'])]
  return Object.fromEntries(names.sort().map((name) => [name, peerDependencies[name]]))
}

function isInstalled(name: string): boolean {
  try {
    return !!createRequire(import.meta.url).resolve(name)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND'
  }
}

/** Fails, with the command that installs them, if any of the server's libraries are missing. */
export function needServer(database?: string): void {
  const missing = Object.entries(serverLibraries(database)).filter(([name]) => !isInstalled(name))
  if (!missing.length) return
  const wanted = missing.map(([name, range]) => `"${name}@${range}"`).join(' ')
  throw new Error(`The server needs libraries that are not installed. Run:\n\n  npm install ${wanted}`)
}
