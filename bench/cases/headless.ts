// What the engine adds to a headless round. Each target of 0.5 means "within twice the cost of".
import { deepStrictEqual } from 'node:assert'
import { type Context, createRandom, createRun, type Frame, seat } from 'tickwright'
import { init, SPEED, type Tick, update } from '../../games/coins/classic/rules.ts'
import coins, { bots } from '../../games/coins/index.ts'
import { type Row, time } from '../case.ts'
import { bareRound, KEYS } from '../headless/bare-coins.ts'

const SEEDS = Array.from({ length: 20 }, (_, i) => i + 1)

function botFrames(seed: number): Frame[] {
  const run = createRun(coins, { seed })
  const next = seat(bots.classic.gold, run)
  return Array.from({ length: 1800 }, () => {
    const frame = next()
    run.step(frame)
    return frame
  })
}

function ourRound(seed: number, frames: Frame[]): number {
  const run = createRun(coins, { seed })
  for (const frame of frames) run.step(frame)
  return run.score
}

/** The game's own `update` in a plain loop: no run, no frames, no checks of the input. */
function loopRound(seed: number, script: Uint8Array): number {
  let keys = 0
  const axis = (negative: string): number =>
    negative === 'left' ? ((keys >> 3) & 1) - ((keys >> 1) & 1) : ((keys >> 2) & 1) - (keys & 1)
  const context = { random: createRandom(seed), input: { axis }, emit() {} } as unknown as Tick
  const round = init(context as Context)
  for (let tick = 0; round.ticksLeft > 0; tick++) {
    keys = script[tick]
    update(round, context)
  }
  return round.points
}

export default function* headless(): Iterable<Row> {
  const frames = SEEDS.map(botFrames)
  const scripts = frames.map((round) =>
    Uint8Array.from(round, ({ down = [] }) => down.reduce((keys, key) => keys | (1 << KEYS.indexOf(key)), 0)),
  )
  const ours = (): number[] => SEEDS.map((seed, i) => ourRound(seed, frames[i]))
  const loop = (): number[] => SEEDS.map((seed, i) => loopRound(seed, scripts[i]))
  const bare = (): number[] => SEEDS.map((seed, i) => bareRound(seed, SPEED, scripts[i]))
  deepStrictEqual([loop(), bare()], [ours(), ours()])
  yield {
    work: `${SEEDS.length} rounds of Coins`,
    unit: 'ms',
    ours: time(ours),
    peers: { 'its update in a bare loop': time(loop), 'rules inlined by hand': time(bare) },
    targets: { 'its update in a bare loop': 0.5, 'rules inlined by hand': 0.5 },
  }
}
