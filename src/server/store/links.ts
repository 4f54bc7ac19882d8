import { digestOf, sought } from './ids.ts'
import { ensurePlayers } from './players.ts'
import type { Db } from './schema.ts'
import type { Link, NewLink } from './types.ts'

/** Stores a link and gives its id, which is the same each time that a player sends the same bytes. */
export async function addLink(db: Db, link: NewLink): Promise<string | undefined> {
  const { who, name, bytes, fingerprint, at, most } = link
  const [{ id: player, banned }] = await ensurePlayers(db, [who])
  if (banned) return undefined
  const id = digestOf(who, bytes)
  await db
    .insertInto('tw_links')
    .values({ id, player, name, bytes, at })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name, at }))
    .execute()
  if (fingerprint !== undefined)
    await db
      .insertInto('tw_fingerprints')
      .values({ fingerprint, holder: player })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  const others = db.selectFrom('tw_links').select('id').where('player', '=', player).where('id', '!=', id)
  const kept = others.orderBy('at', 'desc').limit(most - 1)
  await db
    .deleteFrom('tw_links')
    .where('id', 'in', others.where('id', 'not in', kept))
    .execute()
  return id
}

/** A link, unless its player is banned. */
export function findLink(db: Db, id: string): Promise<Link | undefined> {
  return db
    .selectFrom('tw_links')
    .innerJoin('tw_players', 'tw_players.id', 'player')
    .select(['tw_links.name', 'bytes'])
    .where('tw_links.id', '=', sought(id))
    .where('banned', '=', 0)
    .executeTakeFirst()
}
