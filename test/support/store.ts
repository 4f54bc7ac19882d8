// Stores for tests, and scores that go into them unverified.
import { sql } from 'kysely'
import { onTestFinished } from 'vitest'
import { openStore, type Store } from '../../src/server/store/index.ts'
import { openPostgres } from '../../src/server/store/postgres.ts'
import { openSqlite } from '../../src/server/store/sqlite.ts'
import type { Board, Receipt, Rules, Span, StoreSettings, Submission } from '../../src/server/store/types.ts'
import { type TestDatabase, testDatabase } from './postgres.ts'

export const RULES: Rules = { game: 'race', version: 1, assets: 7, options: { mode: 'classic', laps: 3 } }
export const ALL: Span = { period: 'all', date: '' }
export const WEEK: Span = { period: 'week', date: '2027-01-04' }

/** An empty database that goes when the test ends. */
export async function freshDatabase(): Promise<TestDatabase> {
  const place = await testDatabase()
  onTestFinished(place.remove)
  return place
}

/** A store that is closed when the test ends: on an empty database, unless one is given. */
export async function testStore(settings?: StoreSettings): Promise<Store> {
  const store = await openStore(settings ?? (await freshDatabase()).settings)
  onTestFinished(store.close)
  return store
}

type Changes = Partial<Submission> & { rules?: Rules }
let clock = 1_800_000_000_000

/** Starts an attempt, and gives a submission for it. */
export async function round(
  store: Store,
  who: string,
  score: number,
  changes: Changes = {},
): Promise<Submission> {
  const { rules = RULES, at = clock++ } = changes
  const attempt = (await store.startAttempt({ who, rules, seed: 1, daily: false, started: at })) ?? 'none'
  const bytes = Buffer.from(`replay of ${who}: ${score}`)
  const usual = { digest: `${bytes}`, better: 'higher', players: 1, spans: [ALL, WEEK] } as const
  return { ...usual, attempt, who, bytes, score, at, ...changes }
}

/** Posts a score that has to be accepted. */
export async function post(...given: Parameters<typeof round>): Promise<Receipt> {
  const outcome = await given[0].accept(await round(...given))
  if ('refused' in outcome) throw new Error(`Refused: ${outcome.refused}`)
  return outcome.accepted
}

export async function boardOf(store: Store, span = ALL, rules = RULES): Promise<Board> {
  return (await store.board({ ...rules, ...span, players: 1 })) as Board
}

/** Runs a statement behind a store's back. */
export async function runSql({ data, database }: StoreSettings, text: string): Promise<unknown[]> {
  const { db } = database ? openPostgres(database) : openSqlite(data!, false)
  const { rows } = await sql
    .raw(text)
    .execute(db)
    .finally(() => db.destroy())
  return rows
}

const TABLES = 'players attempts receipts boards scores counts replays fingerprints links'.split(' ')

/** How many rows each table really holds. */
export async function rowCounts(settings: StoreSettings): Promise<Record<string, number>> {
  const counts = TABLES.map((name) => `(select cast(count(*) as integer) from tw_${name}) as ${name}`)
  return (await runSql(settings, `select ${counts}`))[0] as Record<string, number>
}
