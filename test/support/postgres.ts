// A fresh database for a test: SQLite, or PostgreSQL when scripts/postgres.ts runs the tests.
import { execFile, execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'

export interface TestDatabase {
  settings: { data?: string; database?: string }
  /** The same, for the command line. */
  args: string[]
  remove(): Promise<void>
}

export interface Cluster {
  url: string
  start(): Promise<void>
  /** Stops as a crash would, with no checkpoint. */
  stop(): Promise<void>
  restart(): Promise<void>
  remove(): Promise<void>
}

const DEBIAN = '/usr/lib/postgresql'

export const onPostgres = !!process.env.TICKWRIGHT_TEST_POSTGRES

/** Runs one statement on a connection of its own. */
export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(text).finally(() => client.end())).rows
}

/** An empty database: in this cluster if there is one, or else a folder for SQLite. */
export async function testDatabase(cluster = process.env.TICKWRIGHT_TEST_POSTGRES): Promise<TestDatabase> {
  if (!cluster) {
    const data = mkdtempSync(join(tmpdir(), 'tickwright data-'))
    const remove = async () => rmSync(data, { recursive: true, force: true })
    return { settings: { data }, args: ['--data', data], remove }
  }
  const name = `test_${randomBytes(8).toString('hex')}`
  await query(cluster, `create database ${name}`)
  const database = new URL(name, cluster).href
  const remove = async () => void (await query(cluster, `drop database if exists ${name} with (force)`))
  return { settings: { database }, args: ['--database', database], remove }
}

/** The path of one of PostgreSQL's programs. Debian keeps the server's off the PATH. */
export function postgresProgram(name: string): string {
  const [newest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => +b - +a) : []
  return newest ? join(DEBIAN, newest, 'bin', name) : name
}

async function freePort(): Promise<number> {
  const server = createServer()
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** Starts a PostgreSQL of its own on loopback, with its data in a temporary folder. */
export async function startPostgres(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-postgres-'))
  const data = join(folder, 'data')
  // PostgreSQL does not run as root, so root hands it to the user that its package makes.
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']))
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const run = async (name: string, ...args: string[]): Promise<void> =>
    void (await promisify(execFile)(postgresProgram(name), ['-D', data, ...args], { cwd: folder, ...user }))

  const password = randomBytes(12).toString('hex')
  writeFileSync(join(folder, 'password'), password)
  await run(
    'initdb',
    '-U',
    'tickwright',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-sync',
  )
  const port = await freePort()
  const options = `-p ${port} -h 127.0.0.1 -k '' -N 300`
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', options)
  const stop = () => run('pg_ctl', 'stop', '-m', 'immediate')
  await start()
  return {
    url: `postgres://tickwright:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    restart: () => stop().then(start),
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
