/** The milliseconds of processor time that every trial gets, and the most in which it must look like ending. */
const LEAST = 30
const MOST = 300

/**
 * A signal for `verify` that gives a replay up once it looks slow. `done` tells the share of its ticks that has been
 * played. The measure is processor time, so that a busy machine makes no quick replay look slow.
 */
export function trialSignal(done: () => number): AbortSignal {
  const start = process.cpuUsage()
  const signal = {
    aborted: false,
    throwIfAborted(): void {
      const { user, system } = process.cpuUsage(start)
      signal.aborted = (user + system) / 1000 > Math.max(LEAST, MOST * done())
      if (signal.aborted) throw new Error('The trial is over.')
    },
  }
  return signal as AbortSignal
}
