/** The most time that one frame makes up for, in milliseconds. The rest of a longer gap is dropped. */
const CATCH_UP = 100

/** The ticks, whole and in part, that are due at `rate` a second between two refreshes of the screen. */
export function ticksDue(before: number, now: number, rate: number): number {
  return (Math.max(0, Math.min(now - before, CATCH_UP)) * rate) / 1000
}
