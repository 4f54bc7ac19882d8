// The time for each accepted round, with both of its requests, against `verify` alone on every core.
// The target of 0.5 means "at least half as many rounds a second as".
import { deepStrictEqual } from 'node:assert'
import { availableParallelism } from 'node:os'
import { type Row, summarise } from '../case.ts'
import { startChild } from '../server/child.ts'
import { openServer } from '../server/client.ts'
import { playRound } from '../server/game.ts'
import { wantsRow } from '../settings.ts'

const AT_ONCE = 64
const WARM_UP = 2
const SAMPLES = 3
const CORES = availableParallelism()
const GAMES = [
  { work: 'Coins', options: { mode: 'light' }, rounds: 1000 },
  { work: 'Swarm with 100 rocks', options: { mode: 'heavy', rocks: 100 }, rounds: 12 * CORES },
]

/** Does a task for each number below `count`, some at once, and gives the results and the milliseconds for each. */
async function timed<T>(
  count: number,
  atOnce: number,
  task: (i: number) => Promise<T>,
): Promise<[T[], number]> {
  const results: T[] = []
  const start = performance.now()
  let next = 0
  const lane = async (): Promise<void> => {
    for (let i = next++; i < count; i = next++) results[i] = await task(i)
  }
  await Promise.all(Array.from({ length: atOnce }, lane))
  return [results, (performance.now() - start) / count]
}

async function compare({ work, options, rounds }: (typeof GAMES)[number]): Promise<Row> {
  const server = await openServer()
  const bare = await Promise.all(Array.from({ length: CORES }, () => startChild('bare.ts')))
  const ours: number[] = []
  const alone: number[] = []
  try {
    for (let pass = 0; pass < WARM_UP + SAMPLES; pass++) {
      if (pass === WARM_UP) await server.profile(`server ${work}`)
      // Half of each pass's players are new, and half have a row to beat.
      const player = (i: number): number => (pass * rounds) / 2 + i
      const [attempts, starting] = await timed(rounds, AT_ONCE, (i) => server.start(player(i), options))
      const [replays] = await timed(rounds, 1, (i) => playRound(options, attempts[i].seed))
      await server.wait()
      const [placings, sending] = await timed(rounds, AT_ONCE, (i) =>
        server.submit(player(i), attempts[i].id, replays[i]),
      )
      const [shares, verifying] = await timed(CORES, CORES, (core) =>
        bare[core].ask<number[]>(replays.filter((_, i) => i % CORES === core)),
      )
      deepStrictEqual(
        placings.map(({ score }) => score),
        replays.map((_, i) => shares[i % CORES][Math.floor(i / CORES)]),
      )
      ours.push(starting + sending)
      alone.push((verifying * CORES) / rounds)
    }
    await server.profile(false)
  } finally {
    await Promise.all([server, ...bare].map(({ close }) => close()))
  }
  const [cost, verify] = [ours, alone].map((samples) => summarise(samples.slice(WARM_UP)))
  return { work, unit: 'ms', ours: cost, peers: { 'bare verify': verify }, targets: { 'bare verify': 0.5 } }
}

export default async function* accepted(): AsyncIterable<Row> {
  for (const game of GAMES) if (wantsRow(game.work)) yield compare(game)
}
