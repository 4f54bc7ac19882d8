import { newId, sought } from './ids.ts'
import { ensurePlayers } from './players.ts'
import type { Db } from './schema.ts'
import type { Attempt, NewAttempt } from './types.ts'

/** An attempt, with its player's id. */
export interface Owned extends Attempt {
  player: number
}

/** Notes attempts, and gives their ids. A banned player gets none. */
export async function startAttempts(db: Db, attempts: NewAttempt[]): Promise<(string | undefined)[]> {
  const hashes = attempts.map(({ who }) => who)
  const players = await ensurePlayers(db, hashes)
  const rows = attempts.map(({ rules: { game, version, assets, options }, seed, daily, started }, i) => {
    if (players[i].banned) return undefined
    const rules = JSON.stringify({ game, version, assets, options })
    return { id: newId(), player: players[i].id, rules, seed, daily: +daily, started }
  })
  const allowed = rows.filter((row) => !!row)
  if (allowed.length) await db.insertInto('tw_attempts').values(allowed).execute()
  return rows.map((row) => row?.id)
}

/** Those of these attempts that exist, in any order. */
export async function findAttempts(db: Db, ids: readonly string[]): Promise<Owned[]> {
  const rows = await db
    .selectFrom('tw_attempts')
    .innerJoin('tw_players', 'tw_players.id', 'player')
    .leftJoin('tw_receipts', 'attempt', 'tw_attempts.id')
    .selectAll('tw_attempts')
    .select(['who', 'name', 'banned', 'digest', 'receipt'])
    .where('tw_attempts.id', 'in', ids.map(sought))
    .execute()
  return rows.map(({ digest, receipt, ...row }) => ({
    ...row,
    rules: JSON.parse(row.rules),
    daily: !!row.daily,
    banned: !!row.banned,
    used: digest === null ? undefined : { digest, outcome: { accepted: JSON.parse(receipt as string) } },
  }))
}
