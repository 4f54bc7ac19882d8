/** Where the data is: a PostgreSQL address if there is one, or else SQLite in a folder. */
export interface StoreSettings {
  data?: string
  database?: string
  /** False refuses a place that holds no leaderboards yet, as an operator's command should. */
  create?: boolean
}

export type Period = 'all' | 'week' | 'day'

/** What two rounds share if their scores can be compared, as far as it is known before they are played. */
export interface Rules {
  game: string
  version: number
  /** The digest of the data assets. */
  assets: number
  /** The mode and every other option, resolved. The order of keys does not matter. */
  options: Readonly<Record<string, unknown>>
}

/** A period and which one: `date` is '' for all time, and any one spelling of a week or a day. */
export interface Span {
  period: Period
  date: string
}

export interface BoardKey extends Rules, Span {
  /** The most who played at once. */
  players: number
}

export interface Board extends BoardKey {
  id: number
  better: 'higher' | 'lower'
}

export interface Player {
  id: number
  name: string
  banned: boolean
}

export interface Row {
  rank: number
  player: number
  name: string
  score: number
  replay: string
  /** When it was accepted, in milliseconds since 1970. */
  at: number
  me: boolean
}

export interface NewAttempt {
  /** The hash of the player's secret, which names a player throughout the store. */
  who: string
  rules: Rules
  seed: number
  daily: boolean
  /** The server's clock, in milliseconds since 1970. */
  started: number
}

export interface Attempt extends NewAttempt {
  id: string
  /** The player's, as it is now. */
  name: string
  banned: boolean
  /** Once it is used: the digest of the bytes that used it, and what they were told. */
  used?: { digest: string; outcome: Outcome }
}

/** A verified round. */
export interface Submission {
  attempt: string
  who: string
  /** Tells these bytes from any others sent for the attempt. */
  digest: string
  bytes: Uint8Array
  score: number
  better: Board['better']
  players: number
  /** The boards that it counts on. `rank` and `best` in the receipt are those of the first. */
  spans: readonly Span[]
  /** Of the input. Each counts once; leave it out where honest players could collide. */
  fingerprint?: string
  /** Becomes the player's name. */
  name?: string
  at: number
}

export interface Receipt {
  score: number
  /** Of the player's row, which holds an earlier round unless `best`. */
  rank: number
  best: boolean
  ranks: Partial<Record<Period, number>>
  /** This round's if any board kept it, or else that of the player's row. */
  replay: string
}

/** `unknown`: no such attempt of this player. `used`: by other bytes. `copied`: the fingerprint is taken. */
export type Outcome = { accepted: Receipt } | { refused: 'unknown' | 'used' | 'banned' | 'copied' }

export interface Link {
  name: string
  bytes: Uint8Array
}

export interface NewLink extends Link {
  who: string
  /** Reserved for this player, so that nobody who opens the link can submit its input. */
  fingerprint?: string
  at: number
  /** How many links a player keeps. The oldest make way. */
  most: number
}
