import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { Kysely, SqliteDialect } from 'kysely'
import type { Engine } from './engine.ts'

const BUSY_MILLISECONDS = 5000
const KEPT_STATEMENTS = 500
const LONGEST_KEPT = 4000

/** Opens `scores.sqlite` in a folder. */
export function openSqlite(folder: string, create: boolean): Engine {
  const file = join(folder, 'scores.sqlite')
  if (create) mkdirSync(folder, { recursive: true, mode: 0o700 })
  else if (!existsSync(file)) throw new Error('there is no such file.')
  const native = new Database(file, { timeout: BUSY_MILLISECONDS })
  const statements = new Map<string, Database.Statement>()
  const prepare = (text: string): Database.Statement => {
    let statement = statements.get(text)
    if (statement) return statement
    statement = native.prepare(text)
    if (statements.size === KEPT_STATEMENTS) statements.clear()
    if (text.length < LONGEST_KEPT) statements.set(text, statement)
    return statement
  }
  const db: Engine['db'] = new Kysely({
    dialect: new SqliteDialect({
      database: {
        prepare,
        close: () => native.close(),
        get inTransaction() {
          return native.inTransaction
        },
      },
    }),
  })
  return {
    kind: 'sqlite',
    name: file,
    db,
    begin: { read: 'begin', write: 'begin immediate' },
    made: `select 1 from sqlite_master where name = 'tw_version'`,
    isDown: (error) => /^SQLITE_(BUSY|FULL|IOERR)/.test((error as { code?: string }).code ?? ''),
    adopt() {
      native.pragma('journal_mode = wal')
      // The default in this mode would lose the last commits in a power cut.
      native.pragma('synchronous = full')
      native.pragma('fullfsync = on')
      native.pragma('foreign_keys = on')
      native.pragma('secure_delete = on')
    },
    erase() {
      // The log holds earlier copies of pages. If a backup is reading it, it is overwritten later.
      native.pragma('busy_timeout = 0')
      try {
        native.pragma('wal_checkpoint(truncate)')
      } finally {
        native.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`)
      }
    },
    // Unlike the backup API, this does not start again each time another process writes.
    backup: (to) => db.connection().execute(async () => void native.prepare('vacuum into ?').run(to)),
  }
}
