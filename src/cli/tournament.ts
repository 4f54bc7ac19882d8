import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Command } from 'commander'
import { oneOf } from '../math/check.ts'
import { chooseMode } from '../testing/game-file.ts'
import { standingsPlot, standingsTable } from '../testing/report.ts'
import { playerCount } from '../testing/seating.ts'
import { tournament } from '../testing/tournament.ts'
import {
  gameCommand,
  loadGame,
  type OptionFlags,
  optionsOf,
  progressOf,
  whole,
  withOptions,
  withProgress,
} from './arguments.ts'
import { FAILED, finish, type Outcome } from './outcome.ts'
import { progressBar } from './progress.ts'

interface TournamentFlags extends OptionFlags {
  bots?: string[]
  players?: number
  others?: string
  rounds: number
  seed: number
  ticks: number
  workers?: number
  plot?: string
}

async function run(path: string, flags: TournamentFlags): Promise<Outcome> {
  const { bots, rounds, seed, ticks, workers, plot, others } = flags
  if (plot && !/\.svg$/i.test(plot))
    throw new Error(`--plot: expected a name that ends in .svg, got "${plot}".`)
  // Wrong use is found here, so that whatever the workers meet is the game's fault or a bot's.
  const file = await loadGame(path)
  const { mode, options, bots: known } = chooseMode(file, optionsOf(file.game, flags))
  if (!Object.keys(known).length)
    throw new Error(`${path} has no bots: add export const bots = { name: bot }.`)
  for (const name of bots ?? []) oneOf('--bots', name, Object.keys(known))
  const players = playerCount('--players', mode, flags.players)
  if (others !== undefined) {
    oneOf('--others', others, Object.keys(known))
    if (players < 2) throw new Error('--others needs a seat: add --players 2.')
  }
  const progress = progressOf(mode, flags)
  const settings = {
    bots,
    options,
    players,
    others,
    progress,
    rounds,
    seed,
    ticks,
    workers,
    onProgress: progressBar(),
  }
  return tournament(path, settings).then(
    (standings) => {
      if (plot) {
        mkdirSync(dirname(plot), { recursive: true })
        writeFileSync(plot, standingsPlot(standings))
      }
      return { data: standings, text: standingsTable(standings) }
    },
    ({ message }) => ({ status: FAILED, data: { error: { code: 'fault', message } }, text: message }),
  )
}

/** Adds `tickwright tournament`. */
export function addTournament(program: Command): Command {
  const command = gameCommand(program, 'tournament', "compare the file's bots on the same seeds")
  return withProgress(withOptions(command, 'play'), 'what every round starts from')
    .option('--bots <names>', 'bots to enter, with commas between (default: all)', (text) =>
      text.split(/\s*,\s*/),
    )
    .option('--players <count>', "seats to fill (default: the game's least)", whole(1))
    .option('--others <bot>', 'the bot in every seat but the first (default: the one that is scored)')
    .option('--rounds <count>', 'rounds for each bot', whole(2), 1000)
    .option('--seed <number>', "the first round's seed", whole(), 1)
    .option('--ticks <count>', 'stop and score a round at this tick', whole(1), 36_000)
    .option('--workers <count>', 'processes to use (default: one for each core)', whole(1, 256))
    .option('--plot <file>', 'also draw the result in an SVG file')
    .action(async (path, flags) => finish(flags, await run(path, flags)))
}
