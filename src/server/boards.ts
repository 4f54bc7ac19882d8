// Finding the board that a request means, under today's rules or earlier ones.
import type { Options } from '../core/types/options.ts'
import { revived } from '../online/options.ts'
import type { Board, Period, Row } from '../online/protocol.ts'
import { ReplayError } from '../replay/error.ts'
import type { Judge, Rules } from './judge/index.ts'
import type { Parts } from './parts.ts'
import { spanAt } from './periods.ts'
import type * as Stored from './store/types.ts'

interface Wanted {
  game: string
  options: Options
  version?: number
  assets?: number
  players: number
  period: Period
  date?: string
}

/** Today's rules, unless the request names a version that they are not. */
function currentRules(judge: Judge, { game, options, version }: Wanted): Rules | undefined {
  try {
    const rules = judge.rules(game, options)
    return (version ?? rules.version) === rules.version ? rules : undefined
  } catch (error) {
    if (version === undefined || !(error instanceof ReplayError)) throw error
  }
}

/** The board, if it has a score. */
export async function findBoard(
  { store, judge, now }: Parts,
  wanted: Wanted,
): Promise<Stored.Board | undefined> {
  const { game, players, period, date } = wanted
  const rules = currentRules(judge, wanted)
  const key = { game, players, ...spanAt(period, date ? Date.parse(date) : now()) }
  const find = ({ version, options }: Rules | Wanted, assets?: number): Promise<Stored.Board | undefined> =>
    store.board({ ...key, version: version!, options, assets })
  // A board that is named in full may be from before the game gained an option.
  const exact = rules && wanted.version !== undefined && wanted.assets !== undefined
  return (
    (exact ? await find(wanted, wanted.assets) : undefined) ??
    find(rules ?? wanted, wanted.assets ?? rules?.assets)
  )
}

/** A board as the public sees it. */
export function publicBoard(board: Stored.Board): Board {
  const { game, options, version, assets, players, period, date, better } = board
  return {
    game,
    options: revived(options),
    version,
    assets,
    players,
    period,
    date: date || undefined,
    better,
  }
}

/** A row as the public sees it. */
export function publicRow({ rank, name, score, replay, me, at }: Stored.Row): Row {
  return { rank, name, score, replay, me, date: new Date(at).toISOString() }
}
