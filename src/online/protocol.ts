// What a client and a server say to each other. Addresses are relative to the server's, which may have a path.
//
//   POST   v1/attempts            StartRequest → Started
//   PUT    v1/attempts/:id?name=  a replay's bytes → Placing
//   GET    v1/boards?game=        → { boards: Board[] }
//   GET    v1/top?…, v1/around?…  BoardQuery → { rows: Row[] }
//   GET    v1/rank?…              BoardQuery → { row: Row | null }
//   GET    v1/replays/:id         → a replay's bytes, as REPLAY_TYPE
//   POST   v1/links?name=         a replay's bytes → { id }
//   GET    v1/links/:id           → { name, replay }, with the bytes in base64
//   GET    v1/me                  → Me; PATCH takes { name }; DELETE gives { name: null }
//
// A player is named by the header `Authorization: Bearer <secret>`. Any other answer than these is a `Refusal`.
import type { Options } from '../core/types/options.ts'
import type { ReplayFault } from '../replay/error.ts'

/** The largest replay that is sent: over half an hour of a mouse that never rests. */
export const MAX_REPLAY_BYTES = 1_048_576
/** How many rows an answer has unless `limit` says otherwise, and at most. */
export const DEFAULT_ROWS = 10
export const MAX_ROWS = 100
/** How long after its start an attempt can be submitted: seven days, in milliseconds. */
export const ATTEMPT_LIFE = 604_800_000
/** The content type of a replay's bytes, in both directions. */
export const REPLAY_TYPE = 'application/octet-stream'
/** What a server takes as a player's secret. */
export const SECRET = /^[\w-]{22,128}$/

/** The boards that a score can be on: all time, its ISO week, or the daily challenge of its day. All are in UTC. */
export type Period = 'all' | 'week' | 'day'
export const PERIODS: readonly Period[] = ['all', 'week', 'day']

export interface StartRequest {
  game: string
  /** The version of the mode's rules. */
  version: number
  /** The digest of the data assets. If it is left out, other assets are only noticed in the replay. */
  assets?: number
  /** Every option's value, the mode included. */
  options: Options
  daily?: boolean
}

/** An attempt as plain data. */
export interface Started {
  id: string
  seed: number
  /** For a daily challenge, its date, such as `2027-01-04`. */
  day?: string
}

/** What a server says of a score that it has proved and stored. */
export interface Placing {
  /** The score that the server computed. */
  score: number
  /** The rank of the player's best: of all time or, for a daily challenge, of its day. */
  rank: number
  /** Whether this score is now the player's best there. */
  best: boolean
  /** The rank of the player's best on each board on which the round counts. */
  ranks: { all?: number; week?: number; day?: number }
  /** The id of the round's replay. */
  replay: string
}

/** The parameters in the address of `top`, `around` and `rank`. */
export interface BoardQuery {
  game: string
  /** Every option's value, as JSON. */
  options: string
  /** The server's own unless given. */
  version?: number
  /** The digest of the data assets, for a board that the server's own rules no longer fill. */
  assets?: number
  /** 1 unless given. */
  players?: number
  /** `all` unless given. */
  period?: Period
  /** A day in the period, such as `2027-01-04`: today unless given. */
  date?: string
  limit?: number
}

/** One player's best on a board. */
export interface Row {
  /** From 1. Equal scores share a rank. */
  rank: number
  /** Plain text. It is empty for a player who has given none. */
  name: string
  score: number
  /** The id of its replay. */
  replay: string
  /** Whether it belongs to the player who asked. */
  me: boolean
  /** When the score was set, in ISO 8601. */
  date: string
}

/** A board that has at least one score. */
export interface Board {
  game: string
  options: Options
  /** The version of the rules. */
  version: number
  /** The digest of the data assets. */
  assets: number
  /** The most players who took part at once. */
  players: number
  period: Period
  /** The first day of a week's or a day's board, such as `2027-01-04`. */
  date?: string
  better: 'higher' | 'lower'
}

/** What a server knows of the player who asks. */
export interface Me {
  /** Null if the server holds nothing about the player, and empty if they have given no name. */
  name: string | null
}

/** Why a server refused. A replay that does not verify is refused with the code of its `ReplayError`. */
export type RefusalCode =
  | ReplayFault
  /** The request is not of the right form. */
  | 'request'
  /** The request needs a secret, and has none of the right form. */
  | 'secret'
  /** The player is banned. */
  | 'banned'
  /** The page's origin is not allowed. */
  | 'origin'
  /** There is no such address, replay or link. */
  | 'missing'
  /** The mode has no board, as it lacks `over` or `score`. */
  | 'unranked'
  /** The name is not allowed. The attempt is not used up: it can be sent again under another name. */
  | 'name'
  /** The attempt is unknown, or another player's. */
  | 'attempt'
  /** The attempt is too old. */
  | 'expired'
  /** The attempt was used for other bytes. */
  | 'used'
  /** The round lasted longer than the time since its attempt started. */
  | 'early'
  /** The round was not played to its end. */
  | 'unfinished'
  /** The round's input is that of a replay which the server already has. */
  | 'copied'
  /** The body is too large. */
  | 'size'
  /** Playing the replay took too much time or memory. */
  | 'costly'
  /** Too many requests. */
  | 'rate'
  /** The server has too much to verify, is stopping, or cannot reach its database. */
  | 'busy'
  /** A fault in the server. */
  | 'internal'

/** The body of every answer that is not a success. */
export interface Refusal {
  error: { code: RefusalCode; message: string }
}

/** The HTTP status of each refusal. */
export const STATUS = {
  request: 400,
  secret: 401,
  banned: 403,
  origin: 403,
  missing: 404,
  attempt: 404,
  used: 409,
  copied: 409,
  expired: 410,
  size: 413,
  unranked: 422,
  name: 422,
  early: 422,
  unfinished: 422,
  costly: 422,
  format: 422,
  cut: 422,
  changed: 422,
  limit: 422,
  game: 422,
  version: 422,
  assets: 422,
  seed: 422,
  options: 422,
  progress: 422,
  diverged: 422,
  threw: 422,
  unproved: 422,
  rate: 429,
  internal: 500,
  busy: 503,
} as const satisfies Record<RefusalCode, number>

/** Whether the same request may pass later. `origin` may, as it ends when the operator corrects a setting. */
export function mayPassLater(code: RefusalCode): boolean {
  return code === 'rate' || code === 'busy' || code === 'internal' || code === 'origin'
}
