import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { Engine } from './engine.ts'

/** Any number that no other program in the database locks. */
const WRITER_LOCK = 0x7469636b77726974n
/** Lost connections, lack of resources, shutting down or starting, timeouts, and a primary that became a standby. */
const DOWN_STATES = /^(08|53|57|58|55P03|25P03|25006)/

async function dump(address: string, file: string): Promise<void> {
  // Other users of the machine can read a command's arguments, but not its environment.
  const url = new URL(address)
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password)
  const env = password ? { ...process.env, PGPASSWORD: password } : process.env
  url.password = ''
  if (url.searchParams.has('password')) url.searchParams.delete('password')
  const flags = [
    '--format=custom',
    '--no-owner',
    '--no-password',
    '--table=tw_*',
    '--exclude-table-data=tw_rates',
    '--exclude-table-data=tw_rooms',
  ]
  try {
    await promisify(execFile)('pg_dump', [...flags, `--file=${file}`, `--dbname=${url}`], { env })
  } catch (cause) {
    const { code, stderr } = cause as { code: unknown; stderr: string }
    const missing = 'pg_dump is not installed. On Debian it is in postgresql-client.'
    throw new Error(code === 'ENOENT' ? missing : stderr.trim(), { cause })
  }
}

/** Connects to PostgreSQL when it is first asked something, and again after a connection is lost. */
export function openPostgres(address: string): Engine {
  if (!/^postgres(ql)?:\/\//.test(address))
    throw new Error('expected an address such as postgres://user:password@host/database.')
  const pool = new pg.Pool({
    connectionString: address,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  })
  // An error with no listener would end the process. The pool drops the connection, and a query on it rejects.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  return {
    kind: 'postgres',
    name: 'the PostgreSQL database',
    db: new Kysely({ dialect: new PostgresDialect({ pool }) }),
    pool,
    begin: {
      read: 'begin isolation level repeatable read, read only',
      // A process that freezes while it is the writer loses its connection, so the others go on.
      write: `begin isolation level read committed;
        set local synchronous_commit = on;
        set local idle_in_transaction_session_timeout = '10s';
        set local lock_timeout = '20s';
        select pg_advisory_xact_lock(${WRITER_LOCK})`,
    },
    // A query of the catalogue, as a look-up by name may not notice a table that was made while it waited for the lock.
    made: `select 1 from pg_tables where tablename = 'tw_version' and schemaname = any(current_schemas(false))`,
    isDown(error) {
      if (error instanceof pg.DatabaseError) return DOWN_STATES.test(error.code ?? '')
      const { code = '', message } = error as NodeJS.ErrnoException
      return /^E(?!RR_)/.test(code) || /connect/i.test(message)
    },
    backup: (file) => dump(address, file),
  }
}
