import type { Command } from 'commander'
import {
  gameCommand,
  loadGame,
  type OptionFlags,
  optionsOf,
  progressOf,
  readReplay,
  whole,
  withOptions,
  withProgress,
} from './arguments.ts'
import { finish, type Outcome, printable, refusal } from './outcome.ts'

/** Some data as one short line that is safe in a terminal. */
function brief(data: object): string {
  const text = printable(JSON.stringify(data))
  return text.length > 200 ? `${text.slice(0, 200)}… (--json has it all)` : text
}

async function run(
  path: string,
  file: string,
  flags: OptionFlags & { seed?: number; maxTicks?: number },
): Promise<Outcome> {
  const { verify } = await import('../replay/verify.ts')
  const { game } = await loadGame(path)
  try {
    const settings = {
      seed: flags.seed,
      maxTicks: flags.maxTicks,
      options: optionsOf(game, flags),
      progress: progressOf(game, flags),
    }
    const { score, ticks, over, seed, options, progress, hash } = await verify(
      game,
      readReplay(file),
      settings,
    )
    const started = Object.keys(progress).length ? { progress } : undefined
    const named = Object.entries(options).map(([name, value]) => `, ${name} ${value}`)
    return {
      data: { game: game.id, score, ticks, over, seed, options, ...started, hash },
      text: `${file}: verified. Score ${score} after ${ticks} ticks${over ? '' : ', before the end of the round'} (${game.id}, seed ${seed}${named.join('')}).${started ? ` It started from the progress ${brief(progress)}.` : ''}`,
    }
  } catch (error) {
    return refusal(file, error)
  }
}

/** Adds `tickwright verify`. */
export function addVerify(program: Command): Command {
  const command = gameCommand(program, 'verify', 'play a replay again and print the score that it proves')
  return withProgress(withOptions(command, 'insist on'), 'insist on this starting progress')
    .argument('<replay>', 'a replay file')
    .option('--seed <number>', 'insist on this seed', whole())
    .option('--max-ticks <count>', 'refuse a longer replay', whole(0))
    .action(async (path, file, flags) => finish(flags, await run(path, file, flags)))
}
