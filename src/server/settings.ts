import type { DestinationStream } from 'pino'

/** What a server is opened with. */
export interface ServiceSettings {
  /** Files whose default exports are the games. */
  games: string[]
  /** The folder for SQLite. */
  data?: string
  /** A PostgreSQL address, which is used in place of `data`. */
  database?: string
  /** The origins of pages that may use the server, beside its own and those on a player's own machine. */
  origins?: string[]
  /** The addresses or ranges whose `X-Forwarded-For` is believed. */
  proxies?: string[]
  /** More words for the filter of names. */
  words?: string[]
  /** Whether anyone may read the metrics, and not only this machine. */
  metrics?: boolean
  /** Multiplies every rate limit. */
  rates?: number
  workers?: number
  /** The most rooms in this process: 2,000 unless given, and 0 for none. */
  rooms?: number
  /** Milliseconds in which a request's body must arrive. Its headers have a third of that. */
  timeout?: number
  /** Where the log's lines go: standard output unless given. */
  log?: DestinationStream | false
  /** The clock, in milliseconds since 1970. */
  now?: () => number
}

/** What a server with a socket of its own is started with. */
export interface ServerSettings extends ServiceSettings {
  /** The system picks one unless given. */
  port?: number
  /** 127.0.0.1 unless given. */
  host?: string
}

/** A megabyte takes this long at 280 kbit/s. */
export const TIMEOUT = 30_000
