// Reading a board. Each query walks a few entries of one index, however long the board is.
import { type SqlBool, sql } from 'kysely'
import { flip } from './boards.ts'
import { ranksAt } from './counts.ts'
import { sought } from './ids.ts'
import type { Db } from './schema.ts'
import type { Board, Row } from './types.ts'

interface Entry {
  player: number
  who: string
  name: string
  place: number
  at: number
  replay: string
}

function entries(db: Db, board: Board) {
  return db
    .selectFrom('tw_scores')
    .innerJoin('tw_players', 'id', 'player')
    .select(['player', 'who', 'name', 'place', 'at', 'replay'])
    .where('board', '=', board.id)
    .where('hidden', '=', 0)
}

/** The nearest entries after or before one, or the first of all. */
function walk(db: Db, board: Board, way: 'asc' | 'desc', limit: number, from?: Entry): Promise<Entry[]> {
  const query = entries(db, board)
    .orderBy('place', way)
    .orderBy('at', way)
    .orderBy('player', way)
    .limit(limit)
  if (!from) return query.execute()
  const beyond = sql.raw(way === 'asc' ? '>' : '<')
  return query
    .where(sql<SqlBool>`(place, at, player) ${beyond} (${from.place}, ${from.at}, ${from.player})`)
    .execute()
}

/** Ranks entries that follow each other. The ties of the first may start further up, so the next score is looked up too. */
function ranked(board: Board, run: Entry[], who: string | undefined, [first, second]: number[]): Row[] {
  const change = run.findIndex(({ place }) => place !== run[0].place)
  let rank = first
  return run.map(({ player, name, place, at, replay, ...entry }, i) => {
    if (i && place !== run[i - 1].place) rank = (second ?? first + change) + i - change
    return { rank, player, name, score: flip(board, place), replay, at, me: entry.who === who }
  })
}

export async function top(db: Db, board: Board, limit: number, who?: string): Promise<Row[]> {
  return ranked(board, await walk(db, board, 'asc', limit), who, [1])
}

/** Up to `limit` rows, with the player's as near the middle as the board's ends allow. */
export async function around(db: Db, board: Board, who: string, limit: number): Promise<Row[]> {
  const mine = await entries(db, board).where('who', '=', who).executeTakeFirst()
  if (!mine) return []
  const others = limit - 1
  const before = others ? await walk(db, board, 'desc', others, mine) : []
  const half = Math.min(before.length, others >> 1)
  const after = others ? await walk(db, board, 'asc', others - half, mine) : []
  const run = [...before.slice(0, others - after.length).reverse(), mine, ...after]
  const places = [...new Set(run.map(({ place }) => place))].slice(0, 2)
  const spots = places.map((place) => ({ board: board.id, place }))
  return ranked(board, run, who, await ranksAt(db, spots))
}

/** The replay of a row that is on show. */
export async function replayOf(db: Db, id: string): Promise<Uint8Array | undefined> {
  const row = await db
    .selectFrom('tw_replays')
    .innerJoin('tw_scores', 'replay', 'id')
    .select('bytes')
    .where('id', '=', sought(id))
    .where('hidden', '=', 0)
    .limit(1)
    .executeTakeFirst()
  return row?.bytes
}
