// The tables, and the steps that make them. Their prefix lets them share a PostgreSQL database with others.
import { type ColumnDefinitionBuilder, type Generated, type Kysely, sql } from 'kysely'
import type { Board, Period } from './types.ts'

/** Flags are 0 or 1 and times are floats, which both drivers read back as the numbers they were. */
export interface Tables {
  tw_version: { version: number }
  tw_players: { id: Generated<number>; who: string; name: string; banned: number }
  tw_attempts: { id: string; player: number; rules: string; seed: number; daily: number; started: number }
  tw_receipts: { attempt: string; digest: string; receipt: string }
  tw_boards: {
    id: Generated<number>
    /** Of the game, version, options, players, period and date, which could be too long to index. */
    digest: string
    game: string
    version: number
    assets: number
    options: string
    players: number
    period: Period
    date: string
    better: Board['better']
  }
  /** `place` is the score, negated where higher is better, so every board is listed upwards. */
  tw_scores: { player: number; board: number; hidden: number; place: number; at: number; replay: string }
  tw_counts: { board: number; node: bigint; digit: number; count: number }
  tw_replays: { id: string; bytes: Uint8Array }
  /** `holder` may still use the fingerprint. Once it is used, it belongs to nobody. */
  tw_fingerprints: { fingerprint: string; holder: number | null }
  tw_links: { id: string; player: number; name: string; bytes: Uint8Array; at: number }
}

export type Db = Kysely<Tables>
export type Kind = 'sqlite' | 'postgres'

type Column = ColumnDefinitionBuilder
const required = (column: Column): Column => column.notNull()
const key = (column: Column): Column => column.notNull().primaryKey()
const player = (column: Column): Column => column.notNull().references('tw_players.id').onDelete('cascade')
const FLOAT = 'double precision'
const RATES =
  'create unlogged table tw_rates (key varchar(255) primary key, points integer not null default 0, expire bigint)'
const ROOMS =
  'create unlogged table tw_rooms (name text primary key, holder text not null, until timestamptz not null)'

async function first(db: Db, kind: Kind): Promise<void> {
  const lite = kind === 'sqlite'
  const bytes = lite ? 'blob' : 'bytea'
  const serial = (column: Column): Column =>
    lite ? column.primaryKey().autoIncrement() : column.generatedByDefaultAsIdentity().primaryKey()
  /** Small rows live in their key's own tree. */
  const packed = sql.raw(lite ? 'without rowid' : '')
  const table = (name: keyof Tables) => db.schema.createTable(name)
  const index = (name: string, on: keyof Tables, columns: string[]) =>
    db.schema.createIndex(`${on}_${name}`).on(on).columns(columns)
  const steps = [
    table('tw_version').addColumn('version', 'integer', required),
    db.insertInto('tw_version').values({ version: 0 }),
    table('tw_players')
      .addColumn('id', 'integer', serial)
      .addColumn('who', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('banned', 'integer', required),
    table('tw_attempts')
      .addColumn('id', 'text', key)
      .addColumn('player', 'integer', player)
      .addColumn('rules', 'text', required)
      .addColumn('seed', FLOAT, required)
      .addColumn('daily', 'integer', required)
      .addColumn('started', FLOAT, required)
      .modifyEnd(packed),
    index('player', 'tw_attempts', ['player']),
    index('started', 'tw_attempts', ['started']),
    table('tw_receipts')
      .addColumn('attempt', 'text', (column) => key(column).references('tw_attempts.id').onDelete('cascade'))
      .addColumn('digest', 'text', required)
      .addColumn('receipt', 'text', required)
      .modifyEnd(packed),
    table('tw_boards')
      .addColumn('id', 'integer', serial)
      .addColumn('digest', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('version', FLOAT, required)
      .addColumn('assets', FLOAT, required)
      .addColumn('options', 'text', required)
      .addColumn('players', 'integer', required)
      .addColumn('period', 'text', required)
      .addColumn('date', 'text', required)
      .addColumn('better', 'text', required),
    index('digest', 'tw_boards', ['digest', 'assets', 'better']).unique(),
    index('game', 'tw_boards', ['game', 'id']),
    table('tw_replays').addColumn('id', 'text', key).addColumn('bytes', bytes, required),
    table('tw_scores')
      .addColumn('player', 'integer', (column) => column.notNull().references('tw_players.id'))
      .addColumn('board', 'integer', required)
      .addColumn('hidden', 'integer', required)
      .addColumn('place', FLOAT, required)
      .addColumn('at', FLOAT, required)
      .addColumn('replay', 'text', required)
      .addPrimaryKeyConstraint('tw_scores_key', ['player', 'board'])
      .modifyEnd(packed),
    index('order', 'tw_scores', ['board', 'hidden', 'place', 'at', 'player']),
    index('replay', 'tw_scores', ['replay']),
    table('tw_counts')
      .addColumn('board', 'integer', required)
      .addColumn('node', 'bigint', required)
      .addColumn('digit', 'integer', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('tw_counts_key', ['board', 'node', 'digit'])
      .modifyEnd(packed),
    table('tw_fingerprints')
      .addColumn('fingerprint', 'text', key)
      .addColumn('holder', 'integer', (column) => column.references('tw_players.id').onDelete('set null'))
      .modifyEnd(packed),
    index('holder', 'tw_fingerprints', ['holder']).where('holder', 'is not', null),
    table('tw_links')
      .addColumn('id', 'text', key)
      .addColumn('player', 'integer', player)
      .addColumn('name', 'text', required)
      .addColumn('at', FLOAT, required)
      .addColumn('bytes', bytes, required),
    index('player', 'tw_links', ['player', 'at']),
    // What processes share about rates and rooms. A crash may empty these, so writing never waits for the disk.
    ...(lite ? [] : [RATES, ROOMS]).map((text) => ({ execute: () => sql.raw(text).execute(db) })),
  ]
  for (const step of steps) await step.execute()
}

/** Step n takes a database from version n to n + 1. A released step never changes: add another. */
export const MIGRATIONS: readonly ((db: Db, kind: Kind) => Promise<void>)[] = [first]
