// The tasks that a tournament's worker processes run.
import { loadAssets } from '../core/assets/load.ts'
import { type Bot, seat } from '../core/run/bot.ts'
import { createRun } from '../core/run/run.ts'
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { finite } from '../math/check.ts'
import { chooseMode, importGame, keepOutputClear } from './game-file.ts'
import { checkProgress } from './mistakes.ts'
import { play } from './play.ts'
import { frameOfSeats, playerCount } from './seating.ts'

/** Which game to load. */
export interface GameChoice {
  url: string
  options?: Partial<Options>
  players?: number
  progress?: Progress
}

/** What a game's file holds. */
export interface Lineup {
  game: string
  options: Options
  better: 'higher' | 'lower'
  bots: string[]
  /** How many seats are taken, if more than one. */
  players?: number
}

/** Some rounds of one bot, on seeds from `seed` up. */
export interface Batch extends GameChoice {
  bot: string
  /** The bot of the other seats. */
  others: string
  seed: number
  rounds: number
  ticks: number
}

/** The scores of a batch, and how many of its rounds were stopped before their end. */
export interface BatchResult {
  scores: number[]
  unfinished: number
}

/** A process plays one tournament, so it loads one set of assets. */
let loading: ReturnType<typeof loadAssets> | undefined

async function load({ url, options }: GameChoice): Promise<ReturnType<typeof chooseMode>> {
  keepOutputClear()
  return chooseMode(await importGame(url), options)
}

/** The bot of each taken seat. */
function team({ bot, others, players = 1 }: Batch, bots: Record<string, Bot>): Bot[] {
  return Array.from({ length: players }, (_, index) => bots[index ? others : bot])
}

/** Names a batch's bots in an error. */
function named({ bot, others }: Batch): string {
  return `bot "${bot}"${others === bot ? '' : `, beside "${others}",`}`
}

/** Describes a game's file. */
export async function lineup(choice: GameChoice): Promise<Lineup> {
  const { mode, options, bots } = await load(choice)
  if (!mode.score) throw new Error(`The game "${mode.id}" has no score(state) to compare bots by.`)
  checkProgress('tournament progress', mode, choice.progress)
  const players = playerCount('tournament players', mode, choice.players)
  const seats = players > 1 && { players }
  return { game: mode.id, options, better: mode.better ?? 'higher', bots: Object.keys(bots), ...seats }
}

/** Plays a bot's first round twice, since chance or memory outside the run would tie results to the workers. */
export async function checkBot(batch: Batch): Promise<void> {
  const { seed, ticks, progress } = batch
  const { mode, options, bots } = await load(batch)
  const assets = await loadAssets(mode)
  const [first, second] = [true, false].map((checks) => {
    const round = play(mode, { seed, options, assets, progress, checks })
    for (const [index, bot] of team(batch, bots).entries()) round.seat(index).join(bot)
    return `${round.wait(Math.min(ticks, 600)).run.tape}`
  })
  if (first !== second)
    throw new Error(
      `The ${named(batch)} played one seed in two ways. A bot is a function of the state and its context: use context.random, and keep no variables between calls.`,
    )
}

/** Plays a batch. */
export async function playBatch(batch: Batch): Promise<BatchResult> {
  const { seed, rounds, ticks, progress } = batch
  const { mode, options, bots } = await load(batch)
  loading ??= loadAssets(mode)
  const assets = await loading
  const result: BatchResult = { scores: [], unfinished: 0 }
  for (let i = 0; i < rounds; i++)
    try {
      const run = createRun(mode, { seed: seed + i, options, assets, progress })
      const seated = team(batch, bots).map((bot, index) => seat(bot, run, index))
      const next = seated.length > 1 ? () => frameOfSeats(seated.map((one) => one() ?? {})) : seated[0]
      while (run.tick < ticks && !run.over) run.step(next())
      result.scores.push(finite('score', run.score))
      if (mode.over && !run.over) result.unfinished++
    } catch (cause) {
      throw new Error(`With the ${named(batch)} on seed ${seed + i}: ${(cause as Error)?.message}`, { cause })
    }
  return result
}
