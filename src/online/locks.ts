/** Locks and storage reach other tabs by separate ways. After this many milliseconds they agree. */
export const SETTLING = 1000

/**
 * Takes a lock among the tabs of a site, until `signal` aborts or the tab is closed. With `'wait'` it waits its
 * turn; otherwise it gives false if another has it. Where there are no locks, it gives true.
 */
export function lock(name: string, signal: AbortSignal, wait?: 'wait'): Promise<boolean> {
  // Node, plain-HTTP pages and sandboxed frames have none.
  const locks: LockManager | undefined = globalThis.document && navigator.locks
  if (!locks) return Promise.resolve(true)
  return new Promise((resolve) => {
    locks
      .request(name, wait ? { signal } : { ifAvailable: true }, async (granted) => {
        resolve(!!granted)
        if (granted && !signal.aborted)
          await new Promise((release) => signal.addEventListener('abort', release))
      })
      .catch(() => resolve(!signal.aborted))
  })
}
