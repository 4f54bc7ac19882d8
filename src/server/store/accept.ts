// Accepting scores. A whole group takes the same few queries as one: read, decide in order, write.
import { sql } from 'kysely'
import { findAttempts, type Owned } from './attempts.ts'
import { ensureBoards, flip } from './boards.ts'
import { type Change, ranksAt, recount } from './counts.ts'
import { newId } from './ids.ts'
import { setNames } from './players.ts'
import { dropReplays } from './removal.ts'
import type { Db, Tables } from './schema.ts'
import type { Outcome, Receipt, Submission } from './types.ts'

type Score = Tables['tw_scores']

/** A submission that counts. Its receipt is filled in on the way. */
interface Round extends Submission {
  owned: Owned
  receipt: Receipt
  /** The id of the board of each span. */
  boards: number[]
}

/** Who may still use each of these fingerprints that is known: a player's id, or nobody. */
async function holdersOf(db: Db, submissions: Submission[]): Promise<Map<string, number | null>> {
  const prints = submissions.flatMap(({ fingerprint }) => fingerprint ?? [])
  if (!prints.length) return new Map()
  const rows = await db.selectFrom('tw_fingerprints').selectAll().where('fingerprint', 'in', prints).execute()
  return new Map(rows.map(({ fingerprint, holder }) => [fingerprint, holder]))
}

/** Decides on each submission as though those before it had been stored. */
async function admit(db: Db, submissions: Submission[]): Promise<{ outcomes: Outcome[]; rounds: Round[] }> {
  const ids = submissions.map(({ attempt }) => attempt)
  const attempts = new Map((await findAttempts(db, ids)).map((attempt) => [attempt.id, attempt]))
  const holders = await holdersOf(db, submissions)
  const rounds: Round[] = []
  const outcomes = submissions.map((submission): Outcome => {
    const { who, digest, fingerprint, score } = submission
    const owned = attempts.get(submission.attempt)
    if (owned?.who !== who) return { refused: 'unknown' }
    if (owned.banned) return { refused: 'banned' }
    if (owned.used) return owned.used.digest === digest ? owned.used.outcome : { refused: 'used' }
    if (fingerprint !== undefined) {
      if (holders.has(fingerprint) && holders.get(fingerprint) !== owned.player) return { refused: 'copied' }
      holders.set(fingerprint, null)
    }
    const receipt = { score: score + 0, rank: 0, best: false, ranks: {}, replay: '' }
    owned.used = { digest, outcome: { accepted: receipt } }
    rounds.push({ ...submission, owned, receipt, boards: [] })
    return owned.used.outcome
  })
  return { outcomes, rounds }
}

/** Finds the rounds' boards, and the rows that their players have on them, by `${player} ${board}`. */
async function standing(db: Db, rounds: Round[]): Promise<Map<string, Score>> {
  const keys = rounds.flatMap(({ owned, spans, players, better }) =>
    spans.map(({ period, date }) => ({ ...owned.rules, period, date, players, better })),
  )
  const ids = await ensureBoards(db, keys)
  const boards = [...new Set(ids)]
  for (const round of rounds) round.boards = ids.splice(0, round.spans.length)
  const rows = await db
    .selectFrom('tw_scores')
    .selectAll()
    .where('player', 'in', [...new Set(rounds.map(({ owned }) => owned.player))])
    .where('board', 'in', boards)
    .execute()
  return new Map(rows.map((row) => [`${row.player} ${row.board}`, row]))
}

/** Puts each round on the boards where it is its player's best, with its replay. */
async function improve(db: Db, rounds: Round[], bests: Map<string, Score>): Promise<void> {
  const improved = new Map<string, Score>()
  const changes: Change[] = []
  const replays: Tables['tw_replays'][] = []
  const beaten: string[] = []
  for (const round of rounds) {
    const { owned, receipt, boards, at, bytes } = round
    const { player } = owned
    const place = flip(round, round.score)
    const replay = newId()
    for (const board of boards) {
      const key = `${player} ${board}`
      const old = bests.get(key)
      if (old && old.place <= place) {
        receipt.replay ||= old.replay
        continue
      }
      const row = { player, board, hidden: 0, place, at, replay }
      bests.set(key, row)
      improved.set(key, row)
      changes.push({ board, place, by: 1 })
      if (old) {
        changes.push({ board, place: old.place, by: -1 })
        beaten.push(old.replay)
      }
      receipt.best ||= board === boards[0]
      receipt.replay = replay
    }
    if (receipt.replay === replay) replays.push({ id: replay, bytes })
  }
  if (!replays.length) return
  await db.insertInto('tw_replays').values(replays).execute()
  await db
    .insertInto('tw_scores')
    .values([...improved.values()])
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board'])
        .doUpdateSet({ place: sql`excluded.place`, at: sql`excluded.at`, replay: sql`excluded.replay` }),
    )
    .execute()
  await recount(db, changes)
  await dropReplays(db, beaten)
}

/** Completes and stores the receipts, which uses up the attempts, and takes the fingerprints. */
async function settle(db: Db, rounds: Round[], bests: Map<string, Score>): Promise<void> {
  const spots = rounds.flatMap(({ owned, boards }) =>
    boards.map((board) => bests.get(`${owned.player} ${board}`) as Score),
  )
  const ranks = await ranksAt(db, spots)
  const receipts = rounds.map(({ attempt, digest, spans, receipt }) => {
    receipt.rank = ranks[0]
    for (const { period } of spans) receipt.ranks[period] = ranks.shift()
    return { attempt, digest, receipt: JSON.stringify(receipt) }
  })
  await db.insertInto('tw_receipts').values(receipts).execute()
  const prints = rounds.flatMap(({ fingerprint }) => (fingerprint === undefined ? [] : { fingerprint }))
  if (prints.length)
    await db
      .insertInto('tw_fingerprints')
      .values(prints)
      .onConflict((conflict) => conflict.column('fingerprint').doUpdateSet({ holder: null }))
      .execute()
}

/** Accepts or refuses each submission. One that was accepted before gets its first answer again. */
export async function acceptAll(db: Db, submissions: Submission[]): Promise<Outcome[]> {
  const { outcomes, rounds } = await admit(db, submissions)
  if (!rounds.length) return outcomes
  const bests = await standing(db, rounds)
  await improve(db, rounds, bests)
  await settle(db, rounds, bests)
  const names = new Map<number, string>()
  for (const { owned, name } of rounds)
    if (name !== undefined && name !== (names.get(owned.player) ?? owned.name)) names.set(owned.player, name)
  await setNames(db, names)
  return outcomes
}
