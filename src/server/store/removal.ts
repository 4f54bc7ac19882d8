// Taking things off the boards. The counts and the replays follow in the same transaction.
import { recount } from './counts.ts'
import { sought } from './ids.ts'
import { playerFrom } from './players.ts'
import type { Db } from './schema.ts'
import type { Player } from './types.ts'

const IDS_A_QUERY = 1000

/** Deletes those of these replays that no row refers to. */
export async function dropReplays(db: Db, ids: readonly string[]): Promise<void> {
  for (let i = 0; i < ids.length; i += IDS_A_QUERY)
    await db
      .deleteFrom('tw_replays')
      .where('id', 'in', ids.slice(i, i + IDS_A_QUERY))
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('tw_scores').select('replay').whereRef('replay', '=', 'tw_replays.id'))),
      )
      .execute()
}

async function dropRows(db: Db, column: 'player' | 'replay', value: number | string): Promise<number> {
  const rows = await db.deleteFrom('tw_scores').where(column, '=', value).returningAll().execute()
  const changes = rows.map((row) => ({ ...row, by: row.hidden ? 0 : -1 }))
  await recount(db, changes)
  await dropReplays(db, [...new Set(rows.map(({ replay }) => replay))])
  return rows.length
}

/** Takes a round off every board that shows it, and says from how many. */
export function removeRow(db: Db, replay: string): Promise<number> {
  return dropRows(db, 'replay', sought(replay))
}

/** Hides a player's rows, or shows them again. */
export async function setBanned(db: Db, id: number, banned: boolean): Promise<Player | undefined> {
  const player = await db
    .updateTable('tw_players')
    .set({ banned: +banned })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst()
  const rows = await db
    .updateTable('tw_scores')
    .set({ hidden: +banned })
    .where('player', '=', id)
    .where('hidden', '!=', +banned)
    .returning(['board', 'place'])
    .execute()
  const changes = rows.map((row) => ({ ...row, by: banned ? -1 : 1 }))
  await recount(db, changes)
  return player && playerFrom(player)
}

/** Deletes all that a player has. A ban stays, with the hash that it is on, and so do fingerprints, as nobody's. */
export async function forget(db: Db, who: string): Promise<void> {
  const player = await db.selectFrom('tw_players').selectAll().where('who', '=', who).executeTakeFirst()
  if (!player) return
  await dropRows(db, 'player', player.id)
  await db.deleteFrom('tw_players').where('id', '=', player.id).execute()
  if (player.banned)
    await db
      .insertInto('tw_players')
      .values({ ...player, name: '' })
      .execute()
}

/** Deletes some attempts from before a time, and their players if those have nothing else. True if there may be more. */
export async function sweepSome(db: Db, before: number): Promise<boolean> {
  const old = db.selectFrom('tw_attempts').select('id').where('started', '<', before).orderBy('started')
  const gone = await db
    .deleteFrom('tw_attempts')
    .where('id', 'in', old.limit(IDS_A_QUERY))
    .returning('player')
    .execute()
  if (!gone.length) return false
  let idle = db
    .deleteFrom('tw_players')
    .where('id', 'in', [...new Set(gone.map(({ player }) => player))])
    .where('name', '=', '')
    .where('banned', '=', 0)
  for (const table of ['tw_attempts', 'tw_scores', 'tw_links'] as const)
    idle = idle.where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom(table).select('player').whereRef('player', '=', 'tw_players.id'))),
    )
  await idle.execute()
  return gone.length === IDS_A_QUERY
}
