import { checkSettings } from '../core/definition/settings.ts'
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { fail, oneOf, whole } from '../math/check.ts'
import { loaderArguments } from './game-file.ts'
import { type Estimate, estimate } from './statistics.ts'
import type { Batch, BatchResult, Lineup } from './worker.ts'

/** Who plays, and how much. */
export interface TournamentSettings {
  /** The names of the bots: all of the mode's unless given. */
  bots?: readonly string[]
  /** The game's options, such as the mode. */
  options?: Partial<Options>
  /** How many seats are taken: the game's least unless given. The bot that is scored has the first. */
  players?: number
  /** The name of the bot in the other seats. Unless given, each bot plays with copies of itself. */
  others?: string
  /** The progress that every round starts from: a new player's unless given. */
  progress?: Progress
  /** Rounds for each bot: 1,000 unless given. */
  rounds?: number
  /** The seed of the first round, 1 unless given; the others count up from it. */
  seed?: number
  /** The tick at which a round is stopped and scored as it stands: 36,000 unless given. */
  ticks?: number
  /** Processes to play in: one for each core unless given. The results do not depend on it. */
  workers?: number
  /** Called as rounds finish. */
  onProgress?(done: number, total: number): void
}

/** One bot's scores. */
export interface Standing extends Estimate {
  name: string
  /** Rounds that were stopped at the limit of ticks. */
  unfinished: number
}

/** The score of `first` less that of `second`, seed by seed. `first` ranks above `second`. */
export interface Difference extends Estimate {
  first: string
  second: string
  /** Seeds on which `first` did better. */
  wins: number
  ties: number
  losses: number
}

/** The outcome of a tournament, as plain data. Intervals are 95 %, each on its own. */
export interface Standings extends Omit<Lineup, 'bots'> {
  seed: number
  rounds: number
  /** The bot in the other seats, if one was named. */
  others?: string
  /** The best first. */
  bots: Standing[]
  /** Every pair of bots. */
  differences: Difference[]
}

type Entrant = Standing & { scores: number[] }

function rank(entrants: Entrant[], sign: number): Pick<Standings, 'bots' | 'differences'> {
  entrants.sort((a, b) => sign * (b.mean - a.mean))
  const differences = entrants.flatMap((first, place) =>
    entrants.slice(place + 1).map((second): Difference => {
      const gaps = first.scores.map((score, i) => score - second.scores[i])
      const [wins, ties, losses] = [sign, 0, -sign].map(
        (side) => gaps.filter((gap) => Math.sign(gap) === side).length,
      )
      return { first: first.name, second: second.name, ...estimate(gaps), wins, ties, losses }
    }),
  )
  return { bots: entrants.map(({ scores: _, ...standing }) => standing), differences }
}

/**
 * Plays bots on the same seeds, on all cores. `file` default-exports the game and exports `bots`; it is a file
 * because each worker loads it. It needs Node.
 */
export async function tournament(file: string | URL, settings: TournamentSettings = {}): Promise<Standings> {
  checkSettings(
    'tournament',
    settings,
    'bots options players others progress rounds seed ticks workers onProgress',
    'open',
  )
  const { pathToFileURL } = process.getBuiltinModule('node:url')
  const cores = process.getBuiltinModule('node:os').availableParallelism()
  const { options, rounds = 1000, seed = 1, ticks = 36_000, workers = cores, onProgress } = settings
  const { others, progress } = settings
  whole('tournament rounds', rounds, 2)
  whole('tournament ticks', ticks, 1)
  whole('tournament workers', workers, 1)
  const url = `${file}`.startsWith('file:') ? `${file}` : pathToFileURL(`${file}`).href
  const { Tinypool } = await import('tinypool')
  const pool = new Tinypool({
    filename: import.meta.url.replace(/tournament(\.[jt]s).*$/, 'worker$1'),
    // Loaders of TypeScript do not reach into threads on every Node.
    runtime: 'child_process',
    execArgv: loaderArguments(),
    env: process.env as Record<string, string>,
    minThreads: workers,
    maxThreads: workers,
  })
  try {
    const lineup: Lineup = await pool.run(
      { url, options, progress, players: settings.players },
      { name: 'lineup' },
    )
    const names = [...new Set(settings.bots ?? lineup.bots)]
    if (!names.length)
      throw new Error(`No bots to play: ${file} should export them, as bots = { name: bot }.`)
    for (const name of names) oneOf('bot', name, lineup.bots)
    const { players } = lineup
    if (others !== undefined) {
      oneOf('tournament others', others, lineup.bots)
      if (!players) fail('tournament others', 'more than one player, so that it has a seat', 1)
    }
    const size = Math.min(Math.ceil(rounds / workers / 8), 100)
    let done = 0
    const enter = async (bot: string): Promise<Entrant> => {
      const task: Batch = { url, options, players, progress, bot, others: others ?? bot, seed, rounds, ticks }
      await pool.run(task, { name: 'checkBot' })
      const batches = Array.from({ length: Math.ceil(rounds / size) }, async (_, i): Promise<BatchResult> => {
        const part = { ...task, seed: seed + i * size, rounds: Math.min(size, rounds - i * size) }
        const result = await pool.run(part, { name: 'playBatch' })
        done += part.rounds
        onProgress?.(done, rounds * names.length)
        return result
      })
      const results = await Promise.all(batches)
      const scores = results.flatMap((result) => result.scores)
      const unfinished = results.reduce((sum, result) => sum + result.unfinished, 0)
      return { name: bot, ...estimate(scores), unfinished, scores }
    }
    const entrants = await Promise.all(names.map(enter))
    return {
      ...lineup,
      ...(others && { others }),
      seed,
      rounds,
      ...rank(entrants, lineup.better === 'lower' ? -1 : 1),
    }
  } finally {
    await pool.destroy()
  }
}
