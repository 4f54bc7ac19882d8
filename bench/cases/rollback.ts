// What a correction costs. A target of 0.5 means "at most twice".
import { ok, strictEqual } from 'node:assert'
import { type Circle, createRun, defineGame, forEachPair, type Run, seat } from 'tickwright'
import asteroids, { bots } from '../../games/asteroids/index.ts'
import { type Change, NOTHING } from '../../src/online/play/change.ts'
import { Rollback } from '../../src/online/play/rollback.ts'
import { CHANGES, type Message, PONG, SEATS, writeMessage } from '../../src/online/play/wire.ts'
import { KEY_DOWN } from '../../src/replay/tracks.ts'
import { type Case, type Row, summarise } from '../case.ts'
import { wantsRow } from '../settings.ts'

const DEPTH = 8
const TICK = 1000 / 60

/** Duel, five seconds into a round between bots. */
function duel(): Run {
  const run = createRun(asteroids, { seed: 1, options: { mode: 'duel' } }) as Run
  const sources = [0, 1].map((index) => seat(bots.duel.novice, run, index))
  run.tape = []
  while (run.tick < 300) run.step({ players: sources.map((source) => source()) })
  return run
}

type Ball = Circle & { vx: number; vy: number }

function swap(a: Ball, b: Ball): void {
  ;[a.vx, a.vy, b.vx, b.vy] = [b.vx, b.vy, a.vx, a.vy]
}

/** Circles that bounce off the walls and perhaps off each other. */
function balls(collide: boolean): Run {
  const game = defineGame({
    id: 'balls',
    size: [800, 600],
    players: [2, 2],
    controls: { blow: ['Space'] },
    init: ({ random }) =>
      Array.from({ length: 10_000 }, (): Ball => {
        const [x, y, vx, vy] = [random.float(0, 800), random.float(0, 600), random.float(), random.float()]
        return { shape: 'circle', x, y, r: 1, vx, vy }
      }),
    update(state, { players }) {
      const wind = players[1].input.value('blow') / 100
      for (const ball of state) {
        ball.vx += wind
        ball.x += ball.vx
        ball.y += ball.vy
        if (ball.x < 0 || ball.x > 800) ball.vx = -ball.vx
        if (ball.y < 0 || ball.y > 600) ball.vy = -ball.vy
      }
      if (collide) forEachPair(state, swap)
    },
    draw() {},
  })
  return createRun(game) as Run
}

/** Times each eight of some ticks in which seat 1 taps, and gives the last hash. */
function simulate(run: Run, ticks: number, samples: number[]): number {
  const carried = Object.keys(run.game.controls).slice(0, 1)
  const frames = Array.from({ length: DEPTH }, (_, i) => ({
    players: [{}, { down: i % 2 ? carried : [], carried }],
  }))
  for (let done = 0; done < ticks; done += DEPTH) {
    const began = performance.now()
    for (const frame of frames) run.step(frame)
    samples.push(performance.now() - began)
  }
  return run.hash()
}

/** The same ticks online, where each tap is heard of eight ticks late. Times the calls that correct for it. */
function correct(start: Run, ticks: number, samples: number[]): number {
  const first = start.tick
  const rollback = new Rollback(start, () => {})
  const tell = (message: Message): void => rollback.receive(writeMessage(message), 0)
  const change = (tick: number, seat: number, news: Partial<Change>): void =>
    tell({ kind: CHANGES, tick, entries: [{ tick, seat, change: { ...NOTHING, ...news } }] })
  tell({ kind: SEATS, seats: [] })
  for (const seat of [0, 1]) change(first, seat, { held: [], present: true })
  // A client whose calls are out of step with the ticks goes straight to the tick of each call's time.
  for (let call = 0; call < 20; call++) rollback.step([], 0)
  tell({ kind: PONG, clock: first + DEPTH - 1, waited: 0, tick: first, entries: [] })
  for (let i = 0; i < ticks; i++) {
    tell({ kind: CHANGES, tick: first + i, entries: [] })
    rollback.step([], i * TICK)
    change(first + i, 1, { held: i % 2 ? [KEY_DOWN] : [] })
    const began = performance.now()
    const stepped = rollback.step([], i * TICK)
    samples.push(performance.now() - began)
    ok(stepped.corrected && !stepped.ticks)
    strictEqual(rollback.run.tick - rollback.confirmedRun.tick, DEPTH)
  }
  tell({ kind: CHANGES, tick: first + ticks, entries: [] })
  rollback.follow()
  return rollback.confirmed.hash
}

function compare(work: string, start: () => Run, rounds: number, ticks: number): Row {
  const hashes = new Set<number>()
  // Simulating comes first, since rules that have met copies of their objects may run slower.
  const [simulating, ours] = [simulate, correct].map((play) => {
    const samples: number[] = []
    for (let round = 0; round < rounds; round++) hashes.add(play(start(), ticks, samples))
    return summarise(samples.slice(samples.length / 3))
  })
  strictEqual(hashes.size, 1)
  return {
    work,
    unit: 'ms',
    ours,
    peers: { 'simulating them': simulating },
    targets: { 'simulating them': 0.5 },
  }
}

const measure: Case = function* (): Iterable<Row> {
  for (const [name, start, rounds, ticks] of [
    ['Duel', duel, 20, 160],
    ['10,000 objects that only move', () => balls(false), 1, 96],
    ['10,000 objects that collide', () => balls(true), 1, 64],
  ] as const) {
    const work = `rolling back ${DEPTH} ticks, ${name}`
    if (wantsRow(work)) yield compare(work, start, rounds, ticks)
  }
}

export default measure
