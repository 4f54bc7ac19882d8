// A thread that ends its own process when the rules take too much time or memory. It needs nothing of the main
// thread, which may be in a loop, nor of the server, which may be dead.
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

/** What playing one replay may cost. */
export interface Limits {
  /** The megabytes that a worker may hold, on the heap and off it. */
  memory: number
  /** The seconds of processor time that a replay starts with, and the most that it can save up. */
  grace: number
}

/** The seconds of processor time that a replay earns with each second of its round that has been played. */
const EARNED = 0.5
/** The most seconds of processor time for any replay. */
const LONGEST = 120
/** Time in which the rules neither work nor finish counts for this much, so that a busy machine refuses nothing. */
const WAITING = 0.1
/** Where the cause of a process's end is written. */
export const CAUSE_FD = 4

// The places in the shared memory: the number of the job under way or 0, its rate, its ticks so far, and the
// megabytes that the process holds.
const [JOB, RATE, TICKS, HELD] = [0, 1, 2, 3]

// As text, since a thread has no loader of TypeScript.
const SOURCE = `
const { shared, memory, grace } = require('node:worker_threads').workerData
const { writeSync } = require('node:fs')
const nap = new Int32Array(new SharedArrayBuffer(4))
const end = (cause) => {
  try {
    writeSync(${CAUSE_FD}, cause)
  } finally {
    process.kill(process.pid, 'SIGKILL')
  }
}
let job, before, left, used
for (;;) {
  Atomics.wait(shared, ${JOB}, 0, 1000)
  Atomics.wait(nap, 0, 0, 10)
  const held = process.memoryUsage.rss() / 2 ** 20
  if (held > memory) end('memory')
  Atomics.store(shared, ${HELD}, held)
  const { user, system } = process.cpuUsage()
  const played = Atomics.load(shared, ${TICKS}) / Atomics.load(shared, ${RATE})
  const now = { work: (user + system) / 1e6, clock: performance.now() / 1000, played }
  const current = Atomics.load(shared, ${JOB})
  if (current && current === job) {
    const spent = Math.max(now.work - before.work, Math.min(now.clock - before.clock, 1) * ${WAITING})
    used += spent
    left = Math.min(left - spent + Math.max(played - before.played, 0) * ${EARNED}, grace)
    if (left < 0 || used > ${LONGEST}) end('slow')
  } else [job, left, used] = [current, grace, 0]
  before = now
}`

/** The main thread's side of the watch. */
export interface Watchdog {
  /** A job begins, whose round has this many ticks a second. */
  start(rate: number): void
  /** The rules have played one more tick. */
  tick(): void
  /** How many ticks of this job have been played. */
  played(): number
  /** The job has ended. Tells whether the process holds so much that the next job would not have its share. */
  stop(): boolean
}

/** Starts the watch on this process. */
export async function startWatchdog(limits: Limits): Promise<Watchdog> {
  const shared = new Int32Array(new SharedArrayBuffer(16))
  const thread = new Worker(SOURCE, { eval: true, execArgv: [], env: {}, workerData: { shared, ...limits } })
  await once(thread, 'online')
  let jobs = 0
  /** Halfway from what the games need to the limit. */
  let heavy: number | undefined
  return {
    start(rate) {
      heavy ??= (process.memoryUsage.rss() / 2 ** 20 + limits.memory) / 2
      shared[RATE] = rate
      shared[TICKS] = 0
      jobs = (jobs % 1e9) + 1
      Atomics.store(shared, JOB, jobs)
      Atomics.notify(shared, JOB)
    },
    tick() {
      shared[TICKS]++
    },
    played: () => shared[TICKS],
    stop() {
      Atomics.store(shared, JOB, 0)
      return Atomics.load(shared, HELD) > heavy!
    },
  }
}
