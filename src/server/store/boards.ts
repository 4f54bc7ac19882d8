import { type Selectable, sql } from 'kysely'
import { sizeOfBoard } from './counts.ts'
import { digestOf, sought } from './ids.ts'
import type { Db, Tables } from './schema.ts'
import type { Board, BoardKey } from './types.ts'

export type BoardQuery = Omit<BoardKey, 'assets'> & { assets?: number }

/** Turns a score into its place in a board's order, and back. */
export function flip({ better }: Pick<Board, 'better'>, value: number): number {
  return (better === 'lower' ? value : -value) + 0
}

/** What a board's digest is of. */
function nameOf({ game, version, options, players, period, date }: BoardQuery): string {
  const sorted = Object.keys(options)
    .sort()
    .map((name) => [name, options[name]])
  return JSON.stringify([game, version, sorted, players, period, date])
}

function boardFrom({ digest: _, options, ...rest }: Selectable<Tables['tw_boards']>): Board {
  return { ...rest, options: JSON.parse(options) }
}

/** The newest board that fits. */
export async function findBoard(db: Db, query: BoardQuery): Promise<Board | undefined> {
  const rows = await db
    .selectFrom('tw_boards')
    .selectAll()
    .where('digest', '=', digestOf(nameOf(query)))
    .execute()
  const [newest] = rows
    .filter(({ assets }) => assets === (query.assets ?? assets))
    .sort((a, b) => b.id - a.id)
  return newest && boardFrom(newest)
}

export async function boardById(db: Db, id: number): Promise<Board | undefined> {
  const row = await db.selectFrom('tw_boards').selectAll().where('id', '=', id).executeTakeFirst()
  return row && boardFrom(row)
}

/** The boards that show a row, newest first. */
export async function listBoards(db: Db, game: string | undefined, limit: number): Promise<Board[]> {
  const all = db
    .selectFrom('tw_boards')
    .selectAll()
    .where(sizeOfBoard(sql.ref('tw_boards.id')), '>', 0)
    .orderBy('id', 'desc')
    .limit(limit)
  return (await (game === undefined ? all : all.where('game', '=', sought(game))).execute()).map(boardFrom)
}

/** The id of each of these boards. Those that are missing are made. */
export async function ensureBoards(db: Db, boards: readonly Omit<Board, 'id'>[]): Promise<number[]> {
  const names = boards.map(nameOf)
  const digests = new Map([...new Set(names)].map((name) => [name, digestOf(name)]))
  const known = await db
    .selectFrom('tw_boards')
    .select(['id', 'digest', 'assets', 'better'])
    .where('digest', 'in', [...digests.values()])
    .execute()
  const ids: number[] = []
  for (const [i, board] of boards.entries()) {
    const { game, version, assets, players, period, date, better } = board
    const digest = digests.get(names[i])!
    let row = known.find((one) => one.digest === digest && one.assets === assets && one.better === better)
    if (!row) {
      const options = JSON.stringify(board.options)
      row = await db
        .insertInto('tw_boards')
        .values({ digest, game, version, assets, options, players, period, date, better })
        .returning(['id', 'digest', 'assets', 'better'])
        .executeTakeFirstOrThrow()
      known.push(row)
    }
    ids.push(row.id)
  }
  return ids
}
