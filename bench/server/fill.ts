// Loads long boards straight into a server's database.
// biome-ignore-all lint/style/noRestrictedImports: no entry point stores a score without its proof.
import { createHash } from 'node:crypto'
import { sql } from 'kysely'
import { ensureBoards } from '../../src/server/store/boards.ts'
import { recount } from '../../src/server/store/counts.ts'
import { openPostgres } from '../../src/server/store/postgres.ts'
import { openSqlite } from '../../src/server/store/sqlite.ts'
import { type Server, secretOf } from './client.ts'

/** How many players in turn share a score, on the boards of two versions of the rules. */
export const tiesOf = (rows: number): number[] => [1, rows / 50]

/** Player n of `rows` scores `⌊n / ties⌋ / 8`. Only those who are `known` have a secret. */
export async function fill(
  { data, database }: Server['database'],
  rows: number,
  known: number[],
): Promise<void> {
  const { db, kind } = database ? openPostgres(database) : openSqlite(data!, false)
  await db.transaction().execute(async (db) => {
    await sql`insert into tw_players (id, who, name, banned)
      with recursive n(i) as (select 0 union all select i + 1 from n where i < ${sql.lit(rows - 1)})
      select i, 'player ' || i, 'Player ' || i, 0 from n`.execute(db)
    for (const player of known) {
      const who = createHash('sha256').update(secretOf(player)).digest('base64url')
      await db.updateTable('tw_players').set({ who }).where('id', '=', player).execute()
    }
    for (const [i, ties] of tiesOf(rows).entries()) {
      const rules = { game: 'bench', version: 2 + i, assets: 0, options: {}, better: 'higher' } as const
      const [board] = await ensureBoards(db, [{ ...rules, players: 1, period: 'all', date: '' }])
      await sql`insert into tw_scores (player, board, hidden, place, at, replay)
        select id, ${sql.lit(board)}, 0, -(id / ${sql.lit(ties)}) / 8.0, id, 'replay ' || id from tw_players`.execute(
        db,
      )
      const changes = Array.from({ length: rows / ties }, (_, n) => ({ board, place: -n / 8, by: ties }))
      await recount(db, changes)
    }
  })
  // PostgreSQL would have done this by itself while the boards grew.
  if (kind === 'postgres') await sql`analyze`.execute(db)
  await db.destroy()
}
