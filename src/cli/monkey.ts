import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import type { MonkeyError } from '../testing/monkey.ts'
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

interface MonkeyFlags extends OptionFlags {
  seeds: number
  ticks: number
  seed: number
  checks: boolean
  out: string
}

function saveFault(
  id: string,
  { message, cause, replay, seed, options, progress, tick }: MonkeyError,
  folder: string,
): Outcome {
  // The length and the checksum in its header keep another fault's file from being overwritten.
  const mark = replay && Buffer.from(replay.subarray(9, 13)).toString('hex')
  const name = [id, options.mode ?? [], mark]
    .flat()
    .join('-')
    .replace(/[^\w-]/g, '_')
  const file = replay && join(folder, `${name}.replay`)
  if (file) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(file, replay)
  }
  const stack = `${(cause as Error)?.stack}`.split('\n').filter((line) => /^\s+at /.test(line))
  const own = stack.filter(
    (line) => !/node_modules|node:|[\\/](src|dist)[\\/](core|testing|cli)[\\/]/.test(line),
  )
  return {
    status: FAILED,
    data: { error: { code: 'fault', message, seed, options, progress, tick, replay: file } },
    text: [message, ...own.slice(0, 3), ...(file ? [`The replay that leads to it: ${file}`] : [])].join('\n'),
  }
}

async function run(path: string, flags: MonkeyFlags): Promise<Outcome> {
  const { MonkeyError, monkey } = await import('../testing/monkey.ts')
  const { checkSource, formatProblem } = await import('../testing/source.ts')
  const { game, invariants, commands } = await loadGame(path)
  const { seeds, ticks, seed, checks } = flags
  const problems = checks ? checkSource(path) : []
  const message = problems.map(formatProblem).join('\n')
  if (message)
    return { status: FAILED, data: { error: { code: 'source', message, problems } }, text: message }
  try {
    const played = await monkey(game, {
      seeds,
      ticks,
      seed,
      checks,
      invariants,
      commands,
      progress: progressOf(game, flags),
      options: optionsOf(game, flags),
      onProgress: progressBar(),
    })
    return {
      data: { game: game.id, ...played },
      text: `${game.id}: no fault in ${played.rounds} rounds, ${played.ticks} ticks.`,
    }
  } catch (error) {
    if (error instanceof MonkeyError) return saveFault(game.id, error, flags.out)
    throw error
  }
}

/** Adds `tickwright monkey`. */
export function addMonkey(program: Command): Command {
  const description = 'play random input, looking for exceptions, NaN, broken invariants and non-determinism'
  const command = withOptions(gameCommand(program, 'monkey', description), 'play only')
  return withProgress(command, 'what the first round starts from')
    .option('--seeds <count>', 'rounds for each mode', whole(1), 100)
    .option('--ticks <count>', 'the most ticks in a round', whole(1), 1800)
    .option('--seed <number>', 'another number tries other rounds', whole(), 1)
    .option('--no-checks', 'do not check for non-determinism, or run draw')
    .option('-o, --out <folder>', 'where to save the replay of a fault', '.')
    .action(async (path, flags) => finish(flags, await run(path, flags)))
}
