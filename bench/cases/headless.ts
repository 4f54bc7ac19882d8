// What the engine adds to a headless round. Each target of 0.5 means "within twice the cost of".
import { deepStrictEqual } from 'node:assert'
import { type Context, createRandom, createRun, type Frame, seat } from 'tickwright'
import { init, SPEED, type Tick, update } from '../../games/coins/classic/rules.ts'
import coins, { bots } from '../../games/coins/index.ts'
import { type Row, time } from '../case.ts'
import { bareRound, keysOf } from '../headless/bare-coins.ts'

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

function ourRound(seed: number, frames: Frame[]): number[] {
  const run = createRun(coins, { seed })
  for (const frame of frames) run.step(frame)
  const { x, y } = run.state.player
  return [run.score, x, y]
}

/** The game's own `update` in a plain loop: no run, and no checks of the input. */
function loopRound(seed: number, frames: Frame[]): number[] {
  let keys = 0
  const axis = (negative: string): number =>
    negative === 'left' ? ((keys >> 3) & 1) - ((keys >> 1) & 1) : ((keys >> 2) & 1) - (keys & 1)
  const context = { random: createRandom(seed), input: { axis }, emit() {} } as unknown as Tick
  const round = init(context as Context)
  for (let tick = 0; round.ticksLeft > 0; tick++) {
    keys = keysOf(frames[tick])
    update(round, context)
  }
  return [round.points, round.player.x, round.player.y]
}

export default function* headless(): Iterable<Row> {
  const frames = SEEDS.map(botFrames)
  const packed = frames.map((round) => Uint8Array.from(round, keysOf))
  const ours = (): number[][] => SEEDS.map((seed, i) => ourRound(seed, frames[i]))
  const sides = {
    'its update in a bare loop': () => SEEDS.map((seed, i) => loopRound(seed, frames[i])),
    'rules inlined by hand': () => SEEDS.map((seed, i) => bareRound(seed, SPEED, frames[i])),
    'by hand, keys packed first': () => SEEDS.map((seed, i) => bareRound(seed, SPEED, packed[i])),
  }
  for (const side of Object.values(sides)) deepStrictEqual(side(), ours())
  yield {
    work: `${SEEDS.length} rounds of Coins`,
    unit: 'ms',
    ours: time(ours),
    // The last side has no target: it is the floor, with the input read before the clock starts.
    peers: Object.fromEntries(Object.entries(sides).map(([name, side]) => [name, time(side)])),
    targets: { 'its update in a bare loop': 0.5, 'rules inlined by hand': 0.5 },
  }
}
