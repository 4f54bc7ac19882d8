// A rank is one more than the number of better rows, and counting those costs as much as there are. So each
// board keeps counts in a radix tree over the eight bytes of a score: `count` rows begin with the bytes
// `node` and go on with `digit`. A rank then sums at most 255 counts on each of eight levels.
import { type RawBuilder, sql } from 'kysely'
import type { Db, Tables } from './schema.ts'

/** A place on a board. */
export interface Spot {
  board: number
  place: number
}

/** Rows that come to a spot or, if negative, leave it. */
export interface Change extends Spot {
  by: number
}

type Count = Tables['tw_counts']

const float = new DataView(new ArrayBuffer(8))
const SIGN = 1n << 63n
/** The count of all of a board's rows. Every other node starts with a 1 bit, which tells its level. */
const WHOLE = { node: 0n, digit: 0 }
const COUNTS_A_QUERY = 2000
const EMPTIED_A_QUERY = 200

/** The way down the tree. A better place has greater bytes, and a round number ends in zeros on either side of 0. */
function pathTo(place: number): { node: bigint; digit: number }[] {
  float.setFloat64(0, Math.abs(place))
  const size = float.getBigUint64(0)
  float.setBigUint64(0, place < 0 ? SIGN + size : SIGN - size)
  const path = []
  for (let level = 0, node = 1n; level < 8; level++) {
    const digit = float.getUint8(level)
    path.push({ node, digit })
    node = (node << 8n) | BigInt(digit)
  }
  return path
}

/** Brings the counts in line with rows that have come, gone or moved. */
export async function recount(db: Db, changes: Iterable<Change>): Promise<void> {
  const sums = new Map<string, Count>()
  // Only greater digits are ever summed, so a zero needs no count.
  for (const { board, place, by } of changes)
    for (const { node, digit } of [WHOLE, ...pathTo(place).filter((step) => step.digit)]) {
      const key = `${board} ${node} ${digit}`
      const sum = sums.get(key)
      if (sum) sum.count += by
      else sums.set(key, { board, node, digit, count: by })
    }
  const changed = [...sums.values()].filter(({ count }) => count)
  for (let i = 0; i < changed.length; i += COUNTS_A_QUERY)
    await db
      .insertInto('tw_counts')
      .values(changed.slice(i, i + COUNTS_A_QUERY))
      .onConflict((conflict) =>
        conflict
          .columns(['board', 'node', 'digit'])
          .doUpdateSet({ count: sql`tw_counts.count + excluded.count` }),
      )
      .execute()
  const lowered = changed
    .filter(({ count }) => count < 0)
    .map(({ board, node, digit }) => sql`(board = ${board} and node = ${node} and digit = ${digit})`)
  for (let i = 0; i < lowered.length; i += EMPTIED_A_QUERY) {
    const any = sql.join(lowered.slice(i, i + EMPTIED_A_QUERY), sql` or `)
    await sql`delete from tw_counts where count = 0 and (${any})`.execute(db)
  }
}

const LEVELS = Array.from({ length: 8 }, (_, level) => {
  const below = 56 - 8 * level
  return `(select coalesce(sum(count), 0) from tw_counts where board = spot.board
    and node = ${level < 7 ? `spot.node >> ${below}` : 'spot.node'}
    and digit > ${level < 7 ? `((spot.node >> ${below - 8}) & 255)` : 'spot.digit'})`
}).join(' + ')

/** The rank that a row has, or would have, at each spot. */
export async function ranksAt(db: Db, spots: readonly Spot[]): Promise<number[]> {
  if (!spots.length) return []
  const values = spots.map(({ board, place }, i) => {
    // The last node holds every earlier one in its upper bits.
    const { node, digit } = pathTo(place)[7]
    return sql`(${sql.lit(i)}, cast(${board} as integer), cast(${node} as bigint), cast(${digit} as integer))`
  })
  const { rows } = await sql<{ ahead: number | string }>`
    with spot(i, board, node, digit) as (values ${sql.join(values)})
    select ${sql.raw(LEVELS)} as ahead from spot order by i`.execute(db)
  return rows.map(({ ahead }) => Number(ahead) + 1)
}

/** How many rows a board shows, as part of a query: null for none. */
export function sizeOfBoard(board: number | RawBuilder<unknown>): RawBuilder<number | null> {
  return sql`(select count from tw_counts where board = ${board} and node = ${WHOLE.node} and digit = ${WHOLE.digit})`
}

export async function sizeOf(db: Db, board: number): Promise<number> {
  const { size } = await db.selectNoFrom(sizeOfBoard(board).as('size')).executeTakeFirstOrThrow()
  return size ?? 0
}
