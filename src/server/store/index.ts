// The leaderboards' data, in SQLite or PostgreSQL.
import type { Pool } from 'pg'
import { finite } from '../../math/check.ts'
import { acceptAll } from './accept.ts'
import { findAttempts, startAttempts } from './attempts.ts'
import { backUp } from './backup.ts'
import { type BoardQuery, boardById, findBoard, listBoards } from './boards.ts'
import { sizeOf } from './counts.ts'
import { type Engine, StoreUnavailable, transact } from './engine.ts'
import { createFinder } from './finder.ts'
import { addLink, findLink } from './links.ts'
import { migrate } from './migrate.ts'
import { findPlayer, rename } from './players.ts'
import { forget, removeRow, setBanned, sweepSome } from './removal.ts'
import { around, replayOf, top } from './rows.ts'
import type { Kind } from './schema.ts'
import type {
  Attempt,
  Board,
  Link,
  NewAttempt,
  NewLink,
  Outcome,
  Player,
  Row,
  StoreSettings,
  Submission,
} from './types.ts'
import { createWriter } from './writer.ts'

export { StoreUnavailable } from './engine.ts'
export type * from './types.ts'

/** Every write is durable when it resolves. While the database is down, each rejects with `StoreUnavailable`. */
interface Queries {
  /** Gives the attempt's id, or nothing to a banned player. */
  startAttempt(attempt: NewAttempt): Promise<string | undefined>
  attempt(id: string): Promise<Attempt | undefined>
  /** One atomic step, which can be repeated from any process. A refusal changes nothing. */
  accept(submission: Submission): Promise<Outcome>
  /** The boards that show a row, newest first. */
  boards(game?: string, limit?: number): Promise<Board[]>
  /** By its id, or by what it is for. Without `assets`, the newest that fits. */
  board(query: BoardQuery | number): Promise<Board | undefined>
  top(board: Board, limit: number, who?: string): Promise<Row[]>
  around(board: Board, who: string, limit: number): Promise<Row[]>
  rank(board: Board, who: string): Promise<Row | undefined>
  size(board: Board): Promise<number>
  replay(id: string): Promise<Uint8Array | undefined>
  /** Gives the link's id, or nothing to a banned player. */
  addLink(link: NewLink): Promise<string | undefined>
  link(id: string): Promise<Link | undefined>
  player(who: string): Promise<Player | undefined>
  rename(who: string, name: string): Promise<Player>
  forget(who: string): Promise<void>
  /** Takes a round off every board that shows it, and says from how many. */
  removeRow(replay: string): Promise<number>
  setBanned(player: number, banned: boolean): Promise<Player | undefined>
  /** Deletes the attempts that were started before a time. */
  sweep(before: number): Promise<void>
  ping(): Promise<void>
  /** Waits for the writes under way. */
  close(): Promise<void>
}

export interface Store extends Queries {
  kind: Kind
  /** PostgreSQL's connections, for libraries that keep tables of their own. */
  pool?: Pool
  backup(file: string): Promise<void>
}

function queriesOn(engine: Engine): Queries {
  const { db } = engine
  const { write, run, idle } = createWriter(engine)
  const near: Queries['around'] = (board, who, limit) =>
    transact(engine, 'read', (db) => around(db, board, who, limit))
  return {
    startAttempt: (attempt) => write(startAttempts, attempt),
    attempt: createFinder((ids) => findAttempts(db, ids)),
    async accept(submission) {
      finite('score', submission.score)
      return write(acceptAll, submission)
    },
    boards: (game, limit = 1000) => listBoards(db, game, limit),
    board: (query) => (typeof query === 'number' ? boardById(db, query) : findBoard(db, query)),
    top: (board, limit, who) => top(db, board, limit, who),
    around: near,
    rank: async (board, who) => (await near(board, who, 1))[0],
    size: (board) => sizeOf(db, board.id),
    replay: (id) => replayOf(db, id),
    addLink: (link) => run((db) => addLink(db, link)),
    link: (id) => findLink(db, id),
    player: (who) => findPlayer(db, who),
    rename: (who, name) => run((db) => rename(db, who, name)),
    async forget(who) {
      await run((db) => forget(db, who))
      await db.connection().execute(async () => engine.erase?.())
    },
    removeRow: (replay) => run((db) => removeRow(db, replay)),
    setBanned: (player, banned) => run((db) => setBanned(db, player, banned)),
    async sweep(before) {
      while (await run((db) => sweepSome(db, before)));
    },
    ping: async () => void (await db.selectFrom('tw_version').selectAll().execute()),
    close: () => idle().then(() => db.destroy()),
  }
}

/** Some errors of the network, such as that for a host with several addresses, have only a code. */
function reason(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException
  return message || `${code}`
}

/** Makes each query tell a database that is down from a fault. */
function guarded(engine: Engine, queries: Queries): Queries {
  const explain = (cause: unknown): never => {
    if (!engine.isDown(cause)) throw cause
    throw new StoreUnavailable(`Cannot use ${engine.name}: ${reason(cause)}`, { cause })
  }
  const entries = Object.entries(queries).map(([name, query]) => [
    name,
    (...given: unknown[]) => query(...given).catch(explain),
  ])
  return Object.fromEntries(entries)
}

/** Opens the data and brings it up to date. Only the driver that it needs has to be installed. */
export async function openStore({ data, database, create = true }: StoreSettings): Promise<Store> {
  let opened: Engine | undefined
  try {
    if (database) opened = (await import('./postgres.ts')).openPostgres(database)
    else if (data) opened = (await import('./sqlite.ts')).openSqlite(data, create)
    else throw new Error('expected a folder or a PostgreSQL address.')
    await migrate(opened, create)
  } catch (cause) {
    await opened?.db.destroy()
    const name = opened?.name ?? (data && !database ? `the database in ${data}` : 'the database')
    throw new Error(`Cannot open ${name}: ${reason(cause)}`, { cause })
  }
  const engine = opened
  const { kind, pool } = engine
  return { ...guarded(engine, queriesOn(engine)), kind, pool, backup: (file) => backUp(engine, file) }
}
