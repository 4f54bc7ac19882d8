import { type Selectable, sql } from 'kysely'
import type { Db, Tables } from './schema.ts'
import type { Player } from './types.ts'

export function playerFrom({ id, name, banned }: Selectable<Tables['tw_players']>): Player {
  return { id, name, banned: !!banned }
}

export async function findPlayer(db: Db, who: string): Promise<Player | undefined> {
  const row = await db.selectFrom('tw_players').selectAll().where('who', '=', who).executeTakeFirst()
  return row && playerFrom(row)
}

/** The player for each hash. Those that are missing are made. */
export async function ensurePlayers(db: Db, hashes: readonly string[]): Promise<Player[]> {
  const rows = await db.selectFrom('tw_players').selectAll().where('who', 'in', hashes).execute()
  const missing = [...new Set(hashes)]
    .filter((who) => !rows.some((row) => row.who === who))
    .map((who) => ({ who, name: '', banned: 0 }))
  if (missing.length)
    rows.push(...(await db.insertInto('tw_players').values(missing).returningAll().execute()))
  const players = new Map(rows.map((row) => [row.who, playerFrom(row)]))
  return hashes.map((who) => players.get(who) as Player)
}

/** Gives players new names, in one query however many they are. */
export async function setNames(db: Db, names: ReadonlyMap<number, string>): Promise<void> {
  if (!names.size) return
  const pairs = sql.join(
    [...names].map(([id, name]) => sql`when ${id} then ${name}`),
    sql` `,
  )
  await db
    .updateTable('tw_players')
    .set({ name: sql`case id ${pairs} end` })
    .where('id', 'in', [...names.keys()])
    .execute()
}

/** A banned player keeps the name that they have. */
export async function rename(db: Db, who: string, name: string): Promise<Player> {
  const [player] = await ensurePlayers(db, [who])
  if (player.banned) return player
  await setNames(db, new Map([[player.id, name]]))
  return { ...player, name }
}
