import { fail, finite } from '../math/check.ts'
import type { Random } from '../math/random.ts'
import type { AssetTable, Data, Loaded } from './assets.ts'
import type { Graphics } from './graphics.ts'
import type { Input } from './input.ts'
import type { Options, OptionTable } from './options.ts'
import type { Pointer } from './pointer.ts'
import type { Detail, EffectTable } from './stage.ts'

/** Action names, each with the key codes and gamepad controls that hold it. */
export type Controls = Readonly<Record<string, readonly string[]>>

/**
 * The tables that a game declares. Names and types in `update` and `draw` follow from them, so rules in a
 * file of their own take a `Context<{ controls: typeof controls }>`.
 */
export interface Tables {
  /** Actions and what holds them: `{ left: ['ArrowLeft', 'KeyA'] }`. */
  controls?: Controls
  /** What a run can be started with: a list of choices (the first is the default), or a range. */
  options?: OptionTable
  /** Files to load before the game starts, by name. */
  assets?: AssetTable
  /** Sounds, particles and shakes that the rules can `emit`, by name. */
  effects?: EffectTable
}

/** One of a game's tables, or an empty one where it declares none. */
export type Table<T extends Tables, K extends keyof Tables> = (Required<T> &
  Record<Exclude<keyof Tables, keyof T>, Record<never, never>>)[K]

/** The names of a game's actions. */
export type Action<T extends Tables> = keyof Table<T, 'controls'> & string

/** What `init` is given. */
export interface InitContext<T extends Tables = Tables> {
  /** The run's seeded random numbers. */
  readonly random: Random
  /** The options of this run, with defaults filled in. */
  readonly options: Options<Table<T, 'options'>>
  /** The data assets (JSON, maps), read-only. */
  readonly assets: Data<Table<T, 'assets'>>
}

/** What `update` is given. */
export interface Context<T extends Tables = Tables> extends InitContext<T> {
  /** The actions, whatever device holds them. */
  readonly input: Input<Action<T>>
  /** The mouse, pen and fingers. */
  readonly pointer: Pointer
  /** The number of ticks before this one: 0 in the first `update`. */
  readonly tick: number
  /** The length of a tick in seconds; the same for every tick. */
  readonly dt: number
  /** Plays one of the game's `effects`, at a place if it has one. Rules never hear back from it. */
  emit(effect: keyof Table<T, 'effects'> & string, at?: Detail): void
}

/** What `draw` is given after the state and the graphics. */
export interface DrawContext<T extends Tables = Tables> {
  /** The options of this run. */
  readonly options: Options<Table<T, 'options'>>
  /** Every asset, pictures and fonts too. */
  readonly assets: Loaded<Table<T, 'assets'>>
  /** The number of ticks so far. */
  readonly tick: number
}

/** The rules and the look of a game: everything but its {@link Tables}. */
export interface Rules<State, T extends Tables> {
  /** Names the game in replays and in storage. */
  id: string
  /** Width and height, in the game's own units. */
  size: readonly [number, number]
  /** The name that players see. */
  title?: string
  /** Ticks a second: 60 unless given. */
  rate?: number
  /** The rules' version, or one for each mode: 1 unless given. Raise it when old replays would play differently. */
  version?: number | Readonly<Record<string, number>>
  /** Makes the state of a new round: plain data. */
  init(context: InitContext<T>): State
  /** Moves the state on by one tick, in place. */
  update(state: NoInfer<State>, context: Context<T>): void
  /** Paints the state, and never changes it. */
  draw(state: NoInfer<State>, g: Graphics, context: DrawContext<T>): void
  /** Paints a rival's run over the player's own. */
  drawGhost?(state: NoInfer<State>, g: Graphics, context: DrawContext<T>): void
  /** The score that bests, challenges and tournaments compare. */
  score?(state: NoInfer<State>): number
  /** Whether the round has ended. A game without it has no end. */
  over?(state: NoInfer<State>): boolean
  /** Which scores win: `'higher'` unless given. */
  better?: 'higher' | 'lower'
  /** The score as players read it, such as "12.5 s". */
  formatScore?(score: number): string
  /** Lines for the end screen, under the score. */
  summary?(state: NoInfer<State>): string[]
  /** The colour behind everything: white unless given. */
  background?: string
  /** The CSS cursor over the game. */
  cursor?: string
  /** Keeps pictures' pixels square and hard, and scales the game by whole numbers. */
  pixelArt?: boolean
  /** False turns off the blending of motion between ticks, for a game that moves on a grid. */
  smooth?: boolean
  /** On-screen controls: a stick for some of the actions, and labels for the buttons of the rest. */
  touch?: {
    stick?: Partial<Record<'left' | 'right' | 'up' | 'down', Action<T>>>
    labels?: Partial<Record<Action<T>, string>>
  }
}

/** A game, as {@link defineGame} returns it. `Game` alone is any game. */
// biome-ignore lint/suspicious/noExplicitAny: `unknown` would stop a particular game from being "any game"
export type Game<State = any, T extends Tables = any> = Rules<State, T> & {
  [K in keyof Tables]?: Table<T, K> & Tables[K]
} & {
  /** The games that `defineModes` joined, by the value of the option `mode`. */
  modes?: Readonly<Record<string, Game>>
}

/**
 * Checks a game and gives it its types: the state's from `init`, and the names of actions, options, assets
 * and effects from their tables.
 */
export function defineGame<
  State,
  C extends Controls = Record<never, never>,
  const O extends OptionTable = Record<never, never>,
  A extends AssetTable = Record<never, never>,
  E extends EffectTable = Record<never, never>,
>(
  game: { controls?: C; options?: O; assets?: A; effects?: E } & Rules<
    State,
    NoInfer<{ controls: C; options: O; assets: A; effects: E }>
  >,
): Game<State, { controls: C; options: O; assets: A; effects: E }> {
  const { id, size, rate = 60 } = game
  if (!id || typeof id !== 'string') fail('game id', 'a name', id)
  if (size?.length !== 2 || !size.every((side) => Number.isFinite(side) && side > 0))
    fail('game size', '[width, height], both above 0', size)
  finite('game rate', rate, 1)
  for (const name of ['init', 'update', 'draw'] as const)
    if (typeof game[name] !== 'function') fail(`game ${name}`, 'a function', game[name])
  for (const [action, codes] of Object.entries(game.controls ?? {}))
    if (!Array.isArray(codes) || !codes.every((code) => /^[A-Z]\w+$/.test(code)))
      fail(`controls.${action}`, 'key codes such as ["ArrowLeft","KeyA","Space"]', codes)
  return game as Game
}
