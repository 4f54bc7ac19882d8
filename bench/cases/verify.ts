// Verifying a ten-minute file against only simulating it. The target of 0.5 means "within twice the cost of".
import { strictEqual } from 'node:assert'
import { type Bot, createRun, type Frame, type Game, seat } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import asteroids, { bots as pilots } from '../../games/asteroids/index.ts'
import coins, { bots as collectors } from '../../games/coins/index.ts'
import dot, { bots as chasers } from '../../games/dot/index.ts'
import { type Row, summarise } from '../case.ts'

const TICKS = 36_000
const WARM_UP = 10
const SAMPLES = 25

async function compare(work: string, game: Game, bots: Record<string, Bot>): Promise<Row> {
  const run = createRun(game, { seed: 1 })
  const recording = record(run)
  const next = seat(Object.values(bots)[0], run)
  const frames: Frame[] = []
  while (run.tick < TICKS && !run.over) run.step(frames[frames.push(next()) - 1])
  strictEqual(run.tick, TICKS)
  const bytes = await recording.bytes()
  const verifying: number[] = []
  const simulating: number[] = []
  for (let i = 0; i < WARM_UP + SAMPLES; i++) {
    const start = performance.now()
    const { hash } = await verify(game, bytes)
    const middle = performance.now()
    const plain = createRun(game, { seed: 1 })
    for (const frame of frames) plain.step(frame)
    simulating.push(performance.now() - middle)
    verifying.push(middle - start)
    strictEqual(hash, plain.hash())
  }
  const [ours, simulated] = [verifying, simulating].map((samples) => summarise(samples.slice(WARM_UP)))
  return { work, unit: 'ms', ours, peers: { simulating: simulated }, targets: { simulating: 0.5 } }
}

/** A mode that goes on past its end, to last ten minutes. */
const endless = (game: Game, mode: string): Game => ({ ...game.modes![mode], over: undefined })

export default async function* verifying(): AsyncIterable<Row> {
  const classic = endless(coins, 'classic')
  const long: Game = { ...classic, init: (context) => ({ ...classic.init(context), ticksLeft: TICKS }) }
  yield compare('ten minutes of Coins, keys', long, collectors.classic)
  yield compare('ten minutes of Asteroids Classic, keys', endless(asteroids, 'classic'), pilots.classic)
  yield compare('ten minutes of Dot, mouse', endless(dot, 'classic'), chasers.classic)
}
