import { sql } from 'kysely'
import type { Pool } from 'pg'
import type { Db, Kind } from './schema.ts'

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  kind: Kind
  /** What to call the database in a message. It holds no password. */
  name: string
  db: Db
  pool?: Pool
  /** The statements that begin a transaction: one that sees a single moment, or the only writer in any process. */
  begin: Record<'read' | 'write', string>
  /** A query that gives a row if the tables have been made. */
  made: string
  /** Whether an error means that the database cannot be used just now, whatever was asked. */
  isDown(error: unknown): boolean
  /** Changes a database's settings, once it is known to be one that this release may touch. */
  adopt?(): void
  /** Overwrites what has been deleted, if it can. */
  erase?(): void
  /** Writes a copy of one moment to a file. */
  backup(file: string): Promise<void>
}

/** The database cannot be reached, is full or is busy. The same call may pass later, and a write may have been made. */
export class StoreUnavailable extends Error {
  override name = 'StoreUnavailable'
}

/** Runs `work` in a transaction. */
export function transact<T>(
  engine: Engine,
  mode: 'read' | 'write',
  work: (db: Db) => Promise<T>,
): Promise<T> {
  return engine.db.connection().execute(async (db) => {
    try {
      await sql.raw(engine.begin[mode]).execute(db)
      const result = await work(db)
      await sql`commit`.execute(db)
      return result
    } catch (error) {
      // This fails only if the transaction or the connection has ended already.
      await sql`rollback`.execute(db).catch(() => {})
      throw error
    }
  })
}
