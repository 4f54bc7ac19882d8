// Loading a save early and late in a run whose state keeps its size. A save holds the run's replay, so the time to
// open that replay is the tape's share. The target of 0.8 means "within a quarter more than".
import { strictEqual } from 'node:assert'
import { createRandom, createRun, defineGame, type Game } from 'tickwright'
import { loadRun, openReplay, record, saveRun } from 'tickwright/replay'
import { type Cost, NO_TARGET, type Row, summarise } from '../case.ts'

const MINUTE = 3600
const WARM_UP = 5
const SAMPLES = 21
const KEYS = ['left', 'right', 'up', 'down']

/** A crowd in which one walker moves in each tick, so that twenty minutes are soon played. */
function crowd(count: number): Game {
  return defineGame({
    id: 'crowd',
    size: [800, 600],
    controls: { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'] },
    init: ({ random }) =>
      Array.from({ length: count }, () => ({
        x: random.float(0, 800),
        y: random.float(0, 600),
        hp: 3,
        kind: 'bat',
      })),
    update(walkers, { input, random }) {
      const walker = random.pick(walkers)
      walker.x += input.axis('left', 'right')
      walker.y += input.axis('up', 'down')
    },
    draw() {},
  })
}

/** A save and a replay at minutes 1 and 20 of a player who changes keys four times a second. */
async function play(game: Game): Promise<{ save: Uint8Array; replay: Uint8Array; hash: number }[]> {
  const run = createRun(game, { seed: 1 })
  const recording = record(run)
  const random = createRandom(2)
  const moments = []
  let down: string[] = []
  for (const minute of [1, 20]) {
    while (run.tick < minute * MINUTE) {
      if (random.chance(1 / 15)) down = KEYS.filter(() => random.chance(0.4))
      run.step({ down })
    }
    moments.push({ save: await saveRun(run), replay: await recording.bytes(), hash: run.hash() })
  }
  return moments
}

/** Times some tasks in turn, so that a change in the machine's load falls on all alike. */
async function inTurn(tasks: (() => Promise<unknown>)[]): Promise<Cost[]> {
  const samples = tasks.map((): number[] => [])
  for (let i = 0; i < WARM_UP + SAMPLES; i++)
    for (const [place, task] of tasks.entries()) {
      const start = performance.now()
      await task()
      samples[place].push(performance.now() - start)
    }
  return samples.map((each) => summarise(each.slice(WARM_UP)))
}

export default async function* saves(): AsyncIterable<Row> {
  for (const count of [10_000, 100_000]) {
    const game = crowd(count)
    const [early, late] = await play(game)
    const run = await loadRun(game, late.save)
    strictEqual(run.hash(), late.hash)
    const [first, last, tape, saving] = await inTurn([
      () => loadRun(game, early.save),
      () => loadRun(game, late.save),
      () => openReplay(late.replay),
      () => saveRun(run),
    ])
    yield {
      work: `loading at minute 20, ${count.toLocaleString('en')} objects`,
      unit: 'ms',
      ours: last,
      peers: { 'minute 1': first, 'minute 1 and the tape': { median: first.median + tape.median } },
      unlike: { 'the tape alone': tape, saving },
      targets: { 'minute 1': NO_TARGET, 'minute 1 and the tape': 0.8 },
    }
  }
}
