// Proves replays for a server, in other processes, so that no game's rules can harm it.
import { availableParallelism } from 'node:os'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Options } from '../../core/types/options.ts'
import type { Progress } from '../../core/types/progress.ts'
import { fail, finite, whole } from '../../math/check.ts'
import { Catalogue, type Inspected, type Rules, type Terms } from './catalogue.ts'
import { Crew, type Report } from './crew.ts'
import { type Ending, type Proof, proofOf } from './job.ts'
import { Pool } from './pool.ts'
import { KEPT } from './turns.ts'

export type { Rules } from './catalogue.ts'
export { JudgeError } from './error.ts'
export type { Ending } from './job.ts'

/** What `openJudge` takes. */
export interface JudgeSettings {
  /** The games' files. */
  games: readonly string[]
  /** How many replays one address can have played at once: one for each core, up to 8. Two more are kept for others. */
  workers?: number
  /** The megabytes that each worker may hold: 512. */
  memory?: number
  /** The seconds of processor time by which a replay may fall behind half its round's speed: 3. */
  grace?: number
  /** The address of a PostgreSQL database, through which servers of the same games share the work. */
  database?: string
  report?: Report
}

/** Whose replay it is, and what it must be. */
export interface Claim extends Terms {
  player: string
  address: string
  /** Accepts a round that starts from any progress, and not only from a new player's. */
  anyProgress?: boolean
}

/** A match's input, what it started from, and the tick up to which it is to be played. */
interface MatchLog {
  bytes: Uint8Array
  seed: number
  progress?: Progress
  until: number
}

/** What a replay was proved to be. */
export type Verdict = Inspected & Proof

/** The served games, and the workers that play their replays. */
export interface Judge {
  /** The ids of the served games. */
  readonly games: readonly string[]
  /** Throws a `ReplayError` for a game that is not served, or for options that are not its own. */
  rules(game: string, options?: Partial<Options>): Rules
  /** The name of the mode that some rules are of; empty in a game that has none. */
  modeName(rules: Rules): string
  /** Checks all that needs no worker, or throws a `ReplayError`. */
  inspect(bytes: Uint8Array, terms?: Terms): Inspected
  /** Rejects with a `ReplayError` or a `JudgeError`. A `header` is what `inspect` gave for the same bytes and claim. */
  verify(bytes: Uint8Array, claim: Claim, header?: Inspected): Promise<Verdict>
  /** Plays a room's log up to a tick, in a player's turn. Rejects as `verify` does. */
  playLog(rules: Rules, log: MatchLog, claim: Claim): Promise<Ending>
  /** Its workers and replays now; and, so far, the workers that have ended and the replays played for other servers. */
  load(): Record<'workers' | 'running' | 'waiting' | 'restarts' | 'helped', number>
  /** Ends the workers. What has no verdict yet is rejected as `unavailable`. */
  close(): Promise<void>
}

/** Loads the games in workers, or rejects with an error that names the file which did not load. */
export async function openJudge(settings: JudgeSettings): Promise<Judge> {
  checkSettings('openJudge', settings, 'games workers memory grace database report')
  const {
    games,
    workers = Math.min(availableParallelism(), 8),
    memory = 512,
    grace = 3,
    database,
    report = () => {},
  } = settings
  if (!games?.length) fail('games', "at least one game's file", games)
  whole('workers', workers, 1, 256)
  const crew = new Crew(
    { games, memory: finite('memory', memory, 256), grace: finite('grace', grace, 0.1) },
    report,
  )
  // Enough for a flood and for those whom it must not hold up. On more cores, the rest start when they are needed.
  await crew.open(Math.min(workers, 2) + KEPT)
  const outlines = crew.outlines!
  const catalogue = new Catalogue(outlines)
  const pool = new Pool(crew, workers)
  const sharing = database
    ? await import('./sharing.ts').then(
        ({ Sharing }) => new Sharing(pool, outlines, database, report),
        (error) => pool.close().then(() => Promise.reject(error)),
      )
    : undefined
  return {
    games: outlines.map(({ id }) => id),
    rules: (game, options) => catalogue.rules(game, options),
    modeName: (rules) => catalogue.modeName(rules),
    inspect: (bytes, terms) => catalogue.inspect(bytes, terms),
    async verify(bytes, claim, header = catalogue.inspect(bytes, claim)) {
      const { player, address, anyProgress = false } = claim
      const { game, ticks } = header
      const job = { bytes, game, mode: catalogue.modeName(header), ticks, anyProgress, player, address }
      return { ...header, ...proofOf(await pool.play(job)) }
    },
    async playLog(rules, { bytes, until: ticks, ...start }, { player, address }) {
      const job = { bytes, game: rules.game, mode: catalogue.modeName(rules), ticks, player, address }
      return proofOf(
        await pool.play({ ...job, anyProgress: true, log: { ...start, options: rules.options } }),
      ).ending!
    },
    load: () => ({
      workers: crew.ready,
      running: pool.turns.running,
      waiting: pool.turns.waiting.length,
      restarts: crew.restarts,
      helped: sharing?.helped ?? 0,
    }),
    async close() {
      await pool.close()
      await sharing?.close()
    },
  }
}
