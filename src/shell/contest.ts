import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { dailySeed, dateOf } from '../replay/daily.ts'
import type { Rival } from './ghost.ts'

/** A round whose start is set: today's, a rival's, or a leaderboard's. */
export interface Contest {
  /** A ranked round has none: the server gives each its own. */
  seed?: number
  options: Options
  /** What everyone starts it from. A contest stores none. */
  progress: Progress
  day?: string
  rival?: Rival
}

/** The UTC date, such as 2030-01-31. */
export function today(): string {
  return dateOf(Date.now())
}

/** Today's challenge. */
export function daily(options: Options): Contest {
  const day = today()
  return { day, seed: dailySeed(day), options, progress: {} }
}

/** A round that starts from a new player's progress, as a leaderboard's must. */
export function ranked(options: Options): Contest {
  return { options, progress: {} }
}

export function isRanked(contest: Contest | undefined): boolean {
  return !!contest && contest.seed === undefined
}

/** A contest as it stands now. After midnight the daily challenge is a new one, and a race is only a race. */
export function current(contest: Contest): Contest {
  if (!contest.day || contest.day === today()) return contest
  return contest.rival ? { ...contest, day: undefined } : daily(contest.options)
}
