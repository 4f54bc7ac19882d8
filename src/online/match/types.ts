import type { Bot } from '../../core/run/bot.ts'
import type { Data } from '../../core/types/assets.ts'
import type { Action, Game, Run, Table, Tables } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import type { Options } from '../../core/types/options.ts'
import type { Progress } from '../../core/types/progress.ts'
import type { Emitted } from '../../core/types/run.ts'
import type { OnlineError } from '../error.ts'

/** The settings of `server.join`. */
// biome-ignore lint/suspicious/noExplicitAny: `JoinSettings` alone fits any game
export interface JoinSettings<State = any, T extends Tables = any> {
  /** The room's code. A room that does not exist is made; with no code, the server chooses one. */
  room?: string
  /** Refuses with `missing` in place of making `room`, as suits a code that was typed. */
  existing?: boolean
  /** In place of `room`: meet whoever else asks for a quick match of this game with these options. */
  quick?: boolean
  /** The options, the mode included. Those left out take their defaults. A room keeps those that it was made with. */
  options?: Partial<Options<Table<T, 'options'>>>
  /** The mode's data assets, from `loadAssets`. Unless given, they are loaded. */
  assets?: Data<Table<T, 'assets'>>
  /** The name that the others see. */
  name?: string
  /** How many seats this client plays: 1 unless given, and 0 to watch. */
  seats?: number
  /** Whether these players are ready as soon as they are in: true unless given. */
  ready?: boolean
  /** The bot that plays the room's bot seats while the server asks this client to. */
  bot?: Bot<State, T>
  /** For a new room: how many seats must be taken for a match to start. Two, or the game's least, unless given. */
  least?: number
  /** For a new room: the progress that its matches start from. A new player's unless given. */
  progress?: Partial<Table<T, 'progress'>>
  /** For how many milliseconds a lost server is sought before the match fails: 60,000 unless given. */
  patience?: number
  /** Gives up joining. It has no effect once `join` has resolved. */
  signal?: AbortSignal
}

/** Who has a seat of a room. */
export interface RoomSeat {
  /** Plain text. It is empty for a bot, and for a player who has given none. */
  readonly name: string
  readonly ready: boolean
  readonly bot: boolean
  /** Whether it is one of `match.seats`. */
  readonly mine: boolean
  /** False while the seat is kept for a player whose connection has gone. */
  readonly connected: boolean
  /** The player's milliseconds to the server and back, once they have told. */
  readonly ping: number | undefined
}

/** What the server found when it played a finished match again. */
export interface MatchResult {
  /** How many ticks the match lasted. */
  readonly ticks: number
  readonly score: number
  /** Whether the round was played to its end. */
  readonly over: boolean
  /** The hash of the last state. */
  readonly hash: number
}

/** Two clients computed different states from the same frames: the rules are not deterministic. */
export interface Desync {
  /** The first tick after which the states are known to differ. */
  readonly tick: number
  /** Where they differ, such as `state.ships[1].x`, if that could be found. */
  readonly path: string | undefined
  /** All of that in words. */
  readonly message: string
  /** The match up to there as this client played it, for `tickwright verify` and the inspector. */
  readonly replay: Uint8Array<ArrayBuffer>
}

/** What happens to a match, and what each listener is given. */
export interface MatchEvents<Shown = Run> {
  /** Any of `phase`, `players`, `spectators`, `seats`, `host`, `ready`, `connection` or `result` has changed. */
  change: undefined
  /** `run` is another run: a match or a rematch has begun, or this client has caught up with one. */
  start: Shown
  /** The round's end is confirmed. */
  over: Shown
  /** The server has verified the match. */
  result: MatchResult
  /** Clients disagree about the state. With no listener, the message goes to the console. */
  desync: Desync
  /** The server turned down a name, or has no result for the match. With no listener, it goes to the console. */
  refused: OnlineError
  /** The client is out of the room for good, and not by `leave`. With no listener, the next `step` throws it. */
  error: OnlineError
}

/** What `showMatch` hears of while ticks are run. @internal */
export interface Watcher {
  /** `run` has a new state, at the tick that was on show. */
  corrected(): void
  /** Gives the progress that a function given to `keep` changes, in a confirmed tick. */
  stored: (field: string) => Progress
  /** The run of confirmed ticks has run one more. */
  confirmed(run: Run): void
}

/** A room on a server and the match in it, as one client sees them. It lasts through rematches. */
// biome-ignore lint/suspicious/noExplicitAny: `Match` alone is a match of any game
export interface Match<State = any, T extends Tables = any> {
  /** The game or, for a game of several modes, the mode being played. */
  readonly game: Game<State, T>
  /** The room's code, for others to join by. */
  readonly room: string
  /** This client's first seat; none for a spectator. */
  readonly seat: number | undefined
  /** All the seats of this client's own players. */
  readonly seats: readonly number[]
  /** Every seat of the game, with nothing for an empty one. */
  readonly players: readonly (RoomSeat | undefined)[]
  /** How many seats must be taken for a match to start. */
  readonly least: number
  /** How many clients only watch. */
  readonly spectators: number
  /** Whether this client may set bots. When it leaves, another may. */
  readonly host: boolean
  /** Whether this client's players are ready for the next match. */
  readonly ready: boolean
  /** `loading` is while a match runs and this client has not yet caught up with it. */
  readonly phase: 'lobby' | 'loading' | 'playing' | 'over'
  /** A dropped socket is opened again by itself; `closed` is for good. */
  readonly connection: 'open' | 'reconnecting' | 'closed'
  /** Why the connection is `closed`, unless by `leave`. */
  readonly error: OnlineError | undefined
  /** The milliseconds to the server and back. */
  readonly ping: number

  /** The run to show, guesses included. Never step or change it. In the lobby it stands at tick 0. */
  readonly run: Run<State, T>
  /** The last tick for which all input is known, and its state's hash, the same for every client. At first both are 0. */
  readonly confirmed: { readonly tick: number; readonly hash: number }
  /**
   * Gives this client's input, and brings `run` up to the server's clock. Call it about once a tick. Returns how
   * many ticks `run` has moved on: 0 outside a match, or if it is called early, when presses and commands wait for
   * the next tick. With several `seats`, `players` holds their frames by seat number.
   */
  step(frame?: Frame<Action<T>>): number
  /** What to play after the last `step`. No effect comes twice. */
  readonly effects: readonly Emitted[]
  /** What the rules gave to `keep` in the ticks that were confirmed since the `step` before. */
  readonly kept: readonly Partial<Table<T, 'progress'>>[]
  /** Whether the last `step` went back to put a wrong guess right. */
  readonly corrected: boolean
  /** @internal */
  watcher?: Watcher
  /** The server's verdict on the match that has ended, once it is there. */
  readonly result: MatchResult | undefined
  /** The match as an ordinary replay, up to the confirmed tick. */
  replay(): Promise<Uint8Array<ArrayBuffer>>

  /** Says whether this client's players are ready. A match starts when enough are there and all are ready. */
  setReady(ready: boolean): void
  /** Asks for this many seats in all: 0 to watch. In a match, seats can only be added. */
  setSeats(count: number): void
  /** Changes the name that the others see. */
  setName(name: string): void
  /** For the host, between matches: asks for this many bots in all. It needs `bot` in the settings. */
  setBots(count: number): void
  /** Once a match is over, is ready for another. */
  rematch(): void
  /** Listens. Returns a function that stops listening. */
  on<Name extends keyof MatchEvents>(
    name: Name,
    listener: (event: MatchEvents<Run<State, T>>[Name]) => void,
  ): () => void
  /** Gives up the seats, and closes the connection. */
  leave(): void
}
