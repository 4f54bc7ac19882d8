// A game whose rules misbehave on request, and replays of it.
import { appendFileSync } from 'node:fs'
import { createRun, defineGame, type Frame } from 'tickwright'
import { record } from 'tickwright/replay'

// By this a test finds the workers of a server that it has started.
if (process.env.UNRULY_WORKERS) appendFileSync(process.env.UNRULY_WORKERS, `${process.pid}\n`)

const hoard: unknown[] = []
/** False while a replay is being made. */
let live = true

function spin(milliseconds: number): void {
  for (const end = process.hrtime.bigint() + BigInt(milliseconds * 1e6); process.hrtime.bigint() < end; );
}

const TRICKS = {
  throw() {
    throw new Error('Out of cheese.')
  },
  loop() {
    for (;;);
  },
  exit: () => process.exit(),
  heap() {
    for (;;) hoard.push(new Array(100_000).fill(0.5))
  },
  lump: () => hoard.push(new Array(33_000_000).fill(0.5)),
  typed() {
    for (;;) hoard.push(new Uint8Array(10_000_000).fill(1))
  },
  /** Ends the process from outside, as far as the server can tell. */
  killed: () => process.kill(process.pid, 'SIGKILL'),
  /** Waits for ever, with no work, in a worker that was started with this variable. */
  hang: () => process.env.UNRULY_HANGS && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  /** Works for 5 ms, or for 100, which is longer than a tick. */
  work: () => spin(5),
  toil: () => spin(100),
}

/** What the rules can be told to do. */
export type Trick = keyof typeof TRICKS

/** This file, to be served. */
export const UNRULY = 'test/support/unruly.ts'

const game = defineGame({
  id: 'unruly',
  size: [100, 100],
  controls: { run: ['Space'] },
  players: [1, 2],
  progress: { lead: 0 },
  init: ({ progress }) => ({ x: progress.lead, over: false }),
  update(state, { input, commands, random }) {
    if (input.down('run')) state.x += random.int(1, 3)
    for (const command of commands)
      if (command === 'end') state.over = true
      else if (command === 'nan') state.x = Number.NaN
      else if (live) TRICKS[command as Trick]()
  },
  draw() {},
  score: (state) => state.x,
  over: (state) => state.over,
})
/** @public A server loads it by the name of this file. */
export default game

/** The replay of these frames, and then of one that ends the round. */
export function roundOf(
  frames: Frame<'run'>[],
  settings?: { seed?: number; progress?: { lead: number } },
): Promise<Uint8Array<ArrayBuffer>> {
  const run = createRun(game, settings)
  const recording = record(run)
  live = false
  for (const frame of [...frames, { commands: ['end'] }]) run.step(frame)
  live = true
  return recording.bytes()
}

/** The frames in which the rules do a trick, once in each. */
export function trick(name: Trick, ticks = 1): Frame<'run'>[] {
  return Array(ticks).fill({ commands: [name] })
}
