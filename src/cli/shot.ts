import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Replay } from '../replay/replay.ts'
import { gameCommand, loadGame, readReplay, whole } from './arguments.ts'
import { type Flags, finish, type Outcome, refusal } from './outcome.ts'

interface ShotFlags extends Flags {
  tick?: number
  from?: number
  to?: number
  out?: string
  scale: number
  fps: number
}

const MAX_SIDE = 8192
const MAX_FRAMES = 3000

function positive(text: string): number {
  if (Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('Expected a number above 0.')
}

function within({ ticks }: Replay, flag: string, tick: number, first = 0): number {
  if (tick >= first && tick <= ticks) return tick
  throw new Error(`${flag}: expected a tick of the replay, from ${first} to ${ticks}, got ${tick}.`)
}

function stretch(replay: Replay, { from = 0, to = replay.ticks, fps }: ShotFlags): number[] {
  const step = Math.max(replay.rate / fps, 1)
  const count = Math.floor((within(replay, '--to', to, within(replay, '--from', from)) - from) / step) + 1
  if (count > MAX_FRAMES)
    throw new Error(
      `That makes ${count} frames, and the limit is ${MAX_FRAMES}. Choose a stretch with --from and --to.`,
    )
  return Array.from({ length: count }, (_, i) => from + Math.round(i * step))
}

async function run(path: string, file: string, flags: ShotFlags): Promise<Outcome> {
  const { tick, scale } = flags
  const ranged = flags.from !== undefined || flags.to !== undefined
  const { out = `${file.replace(/\.replay$/, '')}.${ranged ? 'gif' : 'png'}` } = flags
  const moving = /\.gif$/i.test(out)
  if (moving ? tick !== undefined : ranged || !/\.png$/i.test(out))
    throw new Error(`--out: expected a .png for one tick, or a .gif for --from and --to, got "${out}".`)
  const { openReplay } = await import('../replay/file.ts')
  const { matchRules } = await import('../replay/match.ts')
  const { gif, png } = await import('./pictures.ts')
  const { game } = await loadGame(path)
  try {
    const replay = await openReplay(readReplay(file))
    if (Math.max(...matchRules(game, replay).size) * scale > MAX_SIDE)
      throw new Error(
        `--scale: expected a picture of at most ${MAX_SIDE} pixels a side, got ${scale} times the game.`,
      )
    const ticks = moving ? stretch(replay, flags) : [within(replay, '--tick', tick ?? replay.ticks)]
    const bytes = await (moving ? gif(game, replay, ticks, scale) : png(game, replay, ticks[0], scale))
    mkdirSync(dirname(out), { recursive: true })
    writeFileSync(out, bytes)
    const [from, to] = [ticks[0], ticks.at(-1)]
    return {
      data: { file: out, from, to, frames: ticks.length, bytes: bytes.length },
      text: `${out}: ${moving ? `ticks ${from} to ${to} in ${ticks.length} frames` : `tick ${from}`}, ${bytes.length} bytes.`,
    }
  } catch (error) {
    return refusal(file, error)
  }
}

/** Adds `tickwright shot`. */
export function addShot(program: Command): Command {
  return gameCommand(program, 'shot', 'draw a tick of a replay to a PNG, or a stretch of it to a GIF')
    .argument('<replay>', 'a replay file')
    .addOption(
      new Option('--tick <tick>', 'the tick for a PNG (default: the last)')
        .argParser(whole(0))
        .conflicts(['from', 'to']),
    )
    .option('--from <tick>', 'the first tick of a GIF (default: 0)', whole(0))
    .option('--to <tick>', 'the last tick of a GIF (default: the last)', whole(0))
    .option('-o, --out <file>', "a .png or .gif file (default: the replay's name)")
    .option('--scale <times>', "pixels to one unit of the game's size", positive, 1)
    .option('--fps <count>', 'frames a second in a GIF', whole(1, 50), 20)
    .action(async (path, file, flags) => finish(flags, await run(path, file, flags)))
}
