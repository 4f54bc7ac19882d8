import type { Game, Tables } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import type { OnlineError } from './error.ts'
import type { JoinSettings, Match } from './match/types.ts'
import type { Board, Me, Period, Placing, Row, Started } from './protocol.ts'

/** The part of `localStorage` that a client needs. */
export interface TextStorage {
  readonly length: number
  key(index: number): string | null
  getItem(key: string): string | null
  setItem(key: string, value: string): void
  removeItem(key: string): void
}

/** The settings of `connect`. */
export interface ConnectSettings {
  /** Who is playing, in place of the stored guest: a `code()`, or 22 to 128 random letters, digits, `-` and `_`. */
  secret?: string
  /** Where the identity and the outbox are kept: `localStorage` in a page, and memory elsewhere. */
  storage?: TextStorage
  /** The milliseconds to wait for an answer: 10,000 unless given. A replay gets three times that, and more if large. */
  timeout?: number
  /** The class of sockets for `join`, where there is no global one: in Node 20, that of the package `ws`. */
  WebSocket?: new (
    url: string,
  ) => object
}

/** Which round an attempt is for. */
export interface AttemptSettings {
  /** The options, the mode included. Those left out take their defaults. */
  options?: Partial<Options>
  /** Whether it is today's daily challenge. */
  daily?: boolean
  /** The mode's loaded assets. With them, data that differs from the server's is refused before the round. */
  assets?: Readonly<Record<string, unknown>>
}

/** Which board to read. A `Board` from `boards` will do. */
export interface BoardSettings {
  /** The options, the mode included. Those left out take their defaults. */
  options?: Partial<Options>
  /** `all` unless given. */
  period?: Period
  /** A day in an earlier week or daily challenge, such as `2027-01-04`. */
  date?: string
  /** The most players who took part at once: 1 unless given. */
  players?: number
  /** The version of the rules: the game's own unless given. */
  version?: number
  /** The digest of the data assets, for a board of other data than the server has now. */
  assets?: number
  /** How many rows: 10 unless given, and at most 100. */
  limit?: number
}

/** The right to one ranked round, on a seed that the server chose. As JSON, it can be given to `server.attempt`. */
export interface Attempt extends Readonly<Started> {
  /**
   * Puts a finished round's replay in the outbox, and sends it. If this rejects with an `OnlineError` that has
   * `later`, the round is sent by itself. If only the name is refused, it is sent without the name.
   */
  submit(bytes: Uint8Array, settings?: { name?: string }): Promise<Placing>
}

/** What became of a submitted round, at its first try or a later one. `id` is its attempt's. */
export interface ServerEvents {
  sent: { id: string; placing: Placing }
  refused: { id: string; error: OnlineError }
}

/** A score server, as one player sees it. Its promises reject with an `OnlineError`. */
export interface Server {
  /** Enters a room to play online. It waits for the server to let this client in, and not for the match to start. */
  join<State, T extends Tables>(
    game: Game<State, T>,
    settings?: JoinSettings<NoInfer<State>, NoInfer<T>>,
  ): Promise<Match<State, T>>

  /** Asks for an attempt, and waits for it. */
  start(game: Game, settings?: AttemptSettings): Promise<Attempt>
  /** Makes sure that an attempt is held ahead for `take`, and says whether one is. It is cheap to call again. */
  hold(game: Game, settings?: AttemptSettings): Promise<boolean>
  /** The seed of the attempt that `take` would give, if any. */
  peek(game: Game, settings?: AttemptSettings): number | undefined
  /** Hands over the attempt that is held, if any, with no wait, and fetches the next. */
  take(game: Game, settings?: AttemptSettings): Attempt | undefined
  /** An attempt from its JSON, for a round that was saved and goes on. */
  attempt(started: Started): Attempt

  /** How many rounds are in the outbox. */
  readonly waiting: number
  /** Tries the outbox now, unless the server has asked for a pause. It never rejects. */
  flush(): Promise<void>
  /** Listens to the outbox. Returns a function that stops listening. */
  on<Name extends keyof ServerEvents>(name: Name, listener: (event: ServerEvents[Name]) => void): () => void

  /** The best rows of a board. */
  top(game: Game, settings?: BoardSettings): Promise<Row[]>
  /** The player's row and those on either side of it: none if they are not on the board. */
  around(game: Game, settings?: BoardSettings): Promise<Row[]>
  /** The player's own row, if they have one. */
  rank(game: Game, settings?: BoardSettings): Promise<Row | undefined>
  /** Every board of a game that has a score, those of older rules too. */
  boards(game: Game): Promise<Board[]>
  /** The replay of a row, to watch or to race. */
  replay(row: { replay: string } | string): Promise<Uint8Array<ArrayBuffer>>

  /** Stores a finished round for anyone who has the id that this gives. It needs no attempt, and is on no board. */
  link(bytes: Uint8Array, settings?: { name?: string }): Promise<string>
  /** The round that `link` stored. */
  openLink(id: string): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }>

  /** The player's name on the server. */
  me(): Promise<Me>
  /** Changes the name on all of the player's rows. */
  rename(name: string): Promise<Me>
  /** Deletes the player's name, scores and links from the server, and then all that is kept or waits here. */
  forget(): Promise<void>
  /** The player's secret as text to type on another device. Whoever has it is the player. */
  code(): Promise<string>
  /** Becomes the player whose `code()` this is, in place of the present one. Spaces and case do not matter. */
  adopt(code: string): Promise<Me>

  /** Leaves all rooms, and stops all timers and listeners. What waits stays in the storage, for the next `connect`. */
  close(): void
}
