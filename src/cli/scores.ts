// The operator's commands. They work on the database itself, whether or not a server is running.
import { type Command, Option } from 'commander'
import { withoutPassword } from '../server/password.ts'
import type { Store } from '../server/store/index.ts'
import { whole } from './arguments.ts'
import { type Flags, finish, type Outcome, printable } from './outcome.ts'
import { needServer } from './peers.ts'

interface StoreFlags extends Flags {
  data?: string
  database?: string
}

const id = whole(1, 2 ** 31 - 1)

async function withStore(flags: StoreFlags, work: (store: Store) => Promise<Outcome>): Promise<void> {
  const { data, database } = flags
  if (!data && !database)
    throw new Error('Say where the scores are: --data <folder>, or --database <address>.')
  needServer(database)
  const { openStore } = await import('../server/store/index.ts')
  try {
    const store = await openStore({ data, database, create: false })
    finish(flags, await work(store).finally(store.close))
  } catch (error) {
    throw new Error(withoutPassword((error as Error).message, database))
  }
}

/** Lines of columns. What players wrote goes last, where its width does not matter. */
function columns(head: string[], rows: unknown[][]): string {
  const lines = [head, ...rows].map((row) => row.map((cell) => printable(`${cell}`)))
  const widths = head.map((_, i) => lines.reduce((most, line) => Math.max(most, line[i].length), 0))
  return lines
    .map((line) =>
      line
        .map((cell, i) => cell.padEnd(widths[i]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

async function boards(store: Store, game: string | undefined, limit: number): Promise<Outcome> {
  const found = await store.boards(game, limit)
  const sized = []
  for (const board of found) sized.push({ ...board, rows: await store.size(board) })
  const lines = sized.map(({ id, game, version, period, date, players, rows, options }) => {
    return [id, game, version, `${period} ${date}`, players, rows, JSON.stringify(options)]
  })
  const head = ['Board', 'Game', 'Version', 'Period', 'Players', 'Rows', 'Options']
  return { data: { boards: sized }, text: lines.length ? columns(head, lines) : 'No board has a score yet.' }
}

async function list(store: Store, id: number, limit: number): Promise<Outcome> {
  const board = await store.board(id)
  if (!board) throw new Error(`There is no board ${id}. See: tickwright scores boards`)
  const rows = (await store.top(board, limit)).map(({ me: _, at, ...row }) => ({
    ...row,
    date: new Date(at).toISOString(),
  }))
  const lines = rows.map(({ rank, score, date, replay, player, name }) => {
    return [rank, score, date.slice(0, 10), replay, player, name]
  })
  return {
    data: { board, rows },
    text: columns(['Rank', 'Score', 'Date', 'Replay', 'Player', 'Name'], lines),
  }
}

async function remove(store: Store, replay: string): Promise<Outcome> {
  const removed = await store.removeRow(replay)
  if (!removed) throw new Error(`No row has the replay ${replay}. See: tickwright scores list <board>`)
  return { data: { removed }, text: `Removed from ${removed} board${removed > 1 ? 's' : ''}.` }
}

async function ban(store: Store, id: number, banned: boolean): Promise<Outcome> {
  const player = await store.setBanned(id, banned)
  if (!player) throw new Error(`There is no player ${id}. See: tickwright scores list <board>`)
  const text = banned
    ? `Player ${id} is banned, and their rows and links are hidden. To undo it: tickwright scores unban ${id}`
    : `Player ${id} is not banned, and their rows and links are shown.`
  return { data: { player }, text }
}

async function backup(store: Store, file: string): Promise<Outcome> {
  await store.backup(file)
  const restore =
    store.kind === 'sqlite'
      ? 'copy it into an empty folder as scores.sqlite, and serve that folder'
      : 'run pg_restore --no-owner --dbname <an empty database> on it'
  return { data: { file }, text: `Wrote ${file}. To restore it, ${restore}.` }
}

/** Adds `tickwright scores` and its commands. */
export function addScores(program: Command): Command {
  const scores = program.command('scores').description("look after a server's leaderboards")
  const add = (usage: string, description: string): Command =>
    scores
      .command(usage)
      .description(description)
      .option('--data <folder>', "the server's folder")
      .addOption(new Option('--database <address>', 'or its PostgreSQL address').env('TICKWRIGHT_DATABASE'))
      .option('--json', 'print the result as JSON')
  const limit = ['--limit <count>', 'the most to list', whole(1, 1_000_000), 50] as const
  add('boards [game]', 'list the boards, newest first')
    .option(...limit)
    .action((game, flags) => withStore(flags, (store) => boards(store, game, flags.limit)))
  add('list', "list a board's rows, with their replays and players")
    .argument('<board>', 'its number', id)
    .option(...limit)
    .action((board, flags) => withStore(flags, (store) => list(store, board, flags.limit)))
  add('remove <replay>', 'delete a round from every board that shows it').action((replay, flags) =>
    withStore(flags, (store) => remove(store, replay)),
  )
  for (const [name, description] of [
    ['ban', "hide a player's rows and links, and refuse new ones"],
    ['unban', 'undo a ban'],
  ])
    add(name, description)
      .argument('<player>', 'their number', id)
      .action((player, flags) => withStore(flags, (store) => ban(store, player, name === 'ban')))
  add('backup <file>', 'write a copy of the data, while the server runs').action((file, flags) =>
    withStore(flags, (store) => backup(store, file)),
  )
  return scores
}
