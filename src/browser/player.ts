import type { RunSettings } from '../core/run/run.ts'
import type { Action, Controls, Game, Run, Stage, StageEvents, Tables } from '../core/types/game.ts'
import type { Device, Frame, PointerStep } from '../core/types/input.ts'
import type { Input } from './input/input.ts'
import type { PageWords } from './screen.ts'
import type { Lobby, LocalSeat } from './seat.ts'

/** What a round in a page starts from. Without a seed, it takes a random one. Given `progress`, it stores none. */
export type RoundSettings<T extends Tables = Tables> = Pick<RunSettings<T>, 'seed' | 'options' | 'progress'>

/** How `mount` shows a game. */
export interface MountSettings<T extends Tables = Tables> extends RoundSettings<T> {
  /** Unless given: WebGL2, or Canvas2D where WebGL2 is missing or has no GPU behind it. */
  renderer?: 'webgl2' | 'canvas'
  /** Whether on-screen controls show. Unless given, they do on touch devices. */
  touch?: boolean
  /** False makes a picture that only moves: it takes no keys, pointer or pad, and the page scrolls over it. */
  interactive?: boolean
  /** Words for another language. */
  words?: PageWords
}

/** What a player needs of the match that it shows. @internal */
export interface Online {
  /** The match's seat for each of `player.seats` that has one. */
  readonly seats: readonly number[]
  /** How far this frame is between the run's last two ticks, and whether the last is shown as it is. */
  readonly between: number
  readonly still: boolean
  /** Hears that a round of `mode` is coming. If that is the match, gives the mode as this page's devices play it. */
  enter(mode: Game): Game | undefined
}

/** A game on show in a page. */
// biome-ignore lint/suspicious/noExplicitAny: `Player` alone shows any game
export interface Player<State = any, T extends Tables = any> {
  /** The game that was mounted. */
  readonly game: Game<State, T>
  /** The round on show. With assets to load, it is there once `ready` has resolved. */
  readonly run: Run<State, T>
  /** Resolves once the round has started or failed to, or the player was destroyed. It never rejects. */
  readonly ready: Promise<void>
  /** Whether time stands still. The player pauses while its tab is hidden, without changing this. */
  readonly paused: boolean
  /** What stopped the game, if anything did. `run` still holds the recording that leads to it. */
  readonly error: unknown
  /** Stops time. */
  pause(): void
  /** Lets time go on. */
  resume(): void
  /** Runs one tick now, paused or not. */
  step(): void
  /** Starts a new round, with the last options unless given others. Resolves like `ready`. */
  restart(settings?: RoundSettings<T>): Promise<void>
  /** Puts a run on show in place of this one, or tells the player that this one has jumped. Clears an error. */
  show(run: Run<State, T>): void
  /** Removes the game from the page, and frees all that it held. Safe at any time, and more than once. */
  destroy(): void
  /** Calls a listener at each of an event. Returns a function that stops it. */
  on<K extends keyof StageEvents>(
    event: K,
    listener: (value: StageEvents<Run<State, T>>[K]) => void,
  ): () => void
  /** Gives the rules a small plain value with the next tick, as one of the `commands` of a seat: 0 or, online, the player's own. */
  send(command: unknown, seat?: number): void
  /** How fast time runs: 1 is normal. */
  speed: number
  /** Gives each tick's input in place of the devices: a bot or a replay. No frame means no tick. */
  source: (() => Frame<Action<T>> | undefined) | undefined
  /** Runs each tick, by `run.step(frame)`. Replace it to time or check ticks, as the inspector does. */
  advance(run: Run<State, T>, frame: Frame<Action<T>>): void
  /** Each seat of the game on show, taken or not. A game of one has one, which every device feeds. */
  readonly seats: readonly LocalSeat<State, T>[]
  /** How the game waits for its players. */
  readonly lobby: Lobby<State, T>
  /** Keys and pad controls that replace the game's own at seat 0, for the actions named. */
  bindings: Controls
  /** What holds each action at seat 0: `bindings`, or else the game's controls and their pad twins. */
  readonly controls: Controls
  /** Whether on-screen controls show. */
  touch: boolean
  /** The device last used; before any, a guess from the screen. */
  readonly device: Device
  /** Whether keys and pads go to this game now. */
  readonly active: boolean
  /** Adds to the next tick's pointer events, for a cursor driven by something else. */
  point(event: PointerStep): void
  /** The back end in use. It turns to `'canvas'` if WebGL2 fails for good. */
  readonly renderer: 'webgl2' | 'canvas'
  /** Holds all that the player puts in the page. Call its `requestFullscreen` to fill the screen. */
  readonly root: HTMLElement
  /** The box that the picture fills exactly; what is put in it lies over the picture. */
  readonly field: HTMLElement
  /** Where effects live. */
  readonly stage: Stage
  /** The runs that started from progress that is not this player's, and so store none. @internal */
  readonly borrowed: WeakSet<Run>
  /** There from `showMatch` until the next round of the page's own. The player then runs no ticks itself. @internal */
  readonly online: Online | undefined
  /** What the devices are doing, for the shell and menus. @internal */
  readonly input: Input
}
