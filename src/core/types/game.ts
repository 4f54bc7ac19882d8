// A game draws on `Graphics`, whose `Stage` tells of each `Run` of the game, and a `Sprite` is both painted
// with `Graphics` and drawn by it. These types are defined by each other, so they share a file. A type that
// is not part of that loop belongs in a file beside this one.
import type { Rect, Shape } from '../../geometry/shapes.ts'
import type { Random } from '../../math/random.ts'
import type { Point } from '../../math/vector.ts'
import type { AssetTable, Bitmap, Data, Host, Loaded } from './assets.ts'
import type { Device, Frame, Input, Pointer, Seat } from './input.ts'
import type { Options, OptionTable } from './options.ts'
import type { Changes, Progress } from './progress.ts'
import type { Detail, Emitted, Snapshot } from './run.ts'
import type { Color, Filter, LayerStyle, Placed, ScatterStyle, Shadow, SpriteStyle } from './styles.ts'
import type { Tape } from './tape.ts'
import type { TextStyle, Words } from './text.ts'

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
  /** What lasts between rounds and visits, with the values of a new player: `{ coins: 0, unlocked: [] }`. */
  progress?: Progress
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
  /** The progress that the round started with. `init` gets a copy for the state; elsewhere it is frozen. */
  readonly progress: Table<T, 'progress'>
}

/** What `update` is given. */
export interface Context<T extends Tables = Tables> extends InitContext<T> {
  /** The actions, whatever device holds them. */
  readonly input: Input<Action<T>>
  /** The mouse, pen and fingers. */
  readonly pointer: Pointer
  /** The values that were sent with this tick, in order. A replay can hold anything here, so check them. */
  readonly commands: readonly unknown[]
  /** Every seat, taken or not. `input`, `pointer` and `commands` are those of the first. */
  readonly players: readonly Seat<Action<T>>[]
  /** The number of ticks before this one: 0 in the first `update`. */
  readonly tick: number
  /** The length of a tick in seconds; the same for every tick. */
  readonly dt: number
  /** Plays one of the game's `effects`, at a place if it has one. Rules never hear back from it. */
  emit(effect: keyof Table<T, 'effects'> & string, at?: Detail): void
  /** Stores progress for later rounds, if a person is playing. Rules never hear back from it. */
  keep(changes: Changes<Table<T, 'progress'>>): void
}

/** What `draw` is given after the state and the graphics. */
export interface DrawContext<T extends Tables = Tables> {
  /** The options of this run. */
  readonly options: Options<Table<T, 'options'>>
  /** Every asset, pictures and fonts too. */
  readonly assets: Loaded<Table<T, 'assets'>>
  /** The progress that the round started with. */
  readonly progress: Table<T, 'progress'>
  /** The number of ticks so far. */
  readonly tick: number
  /** Whose screen this is, in a match online. None otherwise, and none for a spectator. */
  readonly seat?: number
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
  /** The least and the most players, up to 8: one unless given. */
  players?: readonly [least: number, most: number]
  /** Further parts of the keyboard, each of which can take a seat: the keys of its actions. */
  keyboards?: readonly Partial<Record<Action<T>, readonly string[]>>[]
  /** Turns the state of a save from an older `version` into today's. If it returns nothing, the save is refused. */
  // biome-ignore lint/suspicious/noExplicitAny: the old state's type is gone with the old rules
  migrate?(state: any, version: number): object | undefined
  /** Frozen objects that the state may point to, as in `{ BAT, KINDS }`, so that a loaded save finds them at once. */
  constants?: object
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
  /** Whether a round that has ended was won, for a game that can be. */
  won?(state: NoInfer<State>): boolean
  /** Which scores win: `'higher'` unless given. */
  better?: 'higher' | 'lower'
  /** The score as players read it, such as "12.5 s". */
  formatScore?(score: number): string
  /** Lines for the end screen, under the score. */
  summary?(state: NoInfer<State>): string[]
  /** The colour behind everything: white unless given. */
  background?: Color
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
  /** What moving and pressing the pointer do, as verbs for the prompt. It offers only those that are named. */
  pointer?: { move?: string; press?: string }
  /** Actions that do nothing here, as in a mode that shares its `controls`. Players are not offered them. */
  unused?: readonly Action<T>[]
}

/** A game, as {@link defineGame} returns it. `Game` alone is any game. */
// biome-ignore lint/suspicious/noExplicitAny: `unknown` would stop a particular game from being "any game"
export type Game<State = any, T extends Tables = any> = Rules<State, T> & {
  [K in keyof Tables]?: Table<T, K> & Tables[K]
} & {
  /** The games that `defineModes` joined, by the value of the option `mode`. */
  modes?: Readonly<Record<string, Game>>
}

/** One round of a game, with no screen and no clock. Make one with {@link createRun}. */
// biome-ignore lint/suspicious/noExplicitAny: `Run` alone is a run of any game
export interface Run<State = any, T extends Tables = any> {
  /** The game or, for a game of several modes, the mode being played. */
  readonly game: Game<State, T>
  readonly seed: number
  /** Every option's value, defaults included. */
  readonly options: Options<Table<T, 'options'>>
  /** The assets that the run was given. */
  readonly assets: Data<Table<T, 'assets'>>
  /** The progress that the run started with, defaults included. It is frozen. */
  readonly progress: Table<T, 'progress'>
  /** The state. `restore` puts a new object here. */
  state: State
  /** The number of ticks so far. */
  tick: number
  /** The `seat` that `draw` is given. `showMatch` sets it, and so may a test of a picture. Rules never see it. */
  seat?: number
  /** What the rules emitted in the last tick. */
  effects: Emitted[]
  /** What the rules gave to `keep` in the last tick, as plain values. */
  kept: Partial<Table<T, 'progress'>>[]
  /** Gives the stored progress, for the functions given to `keep`. Without it they see what this run has kept. @internal */
  stored?: (field: string) => Progress | undefined
  /** The input so far, if the run is being recorded. `mount` and `record` start it. */
  tape: Tape | undefined
  /** Whether the round has ended. */
  readonly over: boolean
  /** The game's score for the state; 0 for a game without one. */
  readonly score: number
  /** Runs one tick with a frame of input; with none, no action is held. Does nothing once the round is over. */
  step(frame?: Frame<Action<T>>): void
  /** A 32-bit hash of the state, the same in every JavaScript engine. */
  hash(): number
  /** Copies this moment. */
  snapshot(): Snapshot<State>
  /** Goes back, or forward, to a snapshot. A recording goes there too. */
  restore(snapshot: Snapshot<State>): void
}

/**
 * What `draw` paints with, in painter's order. An object given to these calls is drawn between where it
 * was at the last tick and where it is now, so motion is even at any refresh rate.
 */
export interface Graphics {
  /** Fills a shape with a colour. `corner` rounds the corners of a rect. */
  fill(shape: Shape, color: Color, corner?: number): void
  /** Outlines a shape with a line of `width` (1), centred on its edge. */
  stroke(shape: Shape, color: Color, width?: number, corner?: number): void
  /** A line of `width` (1) with round ends. */
  line(from: Point, to: Point, color: Color, width?: number): void
  /** Draws a sprite: stretched over a rect or a circle, or at its own size with its origin on anything else. */
  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void
  /**
   * Draws `count` copies of a shape, filled with a colour or covered by a sprite. `points` holds three numbers
   * for each: x and y, which move the shape, and an alpha from 0 to 1. Copies are not blended between ticks.
   */
  scatter(shape: Shape, look: Color | Sprite, points: Float32Array, count: number, style?: ScatterStyle): void
  /** Draws text, in any script; `\n` starts a new line. */
  text(text: Words, x: number, y: number, style?: TextStyle): void
  /** The size that `text` would take. */
  measure(text: Words, style?: TextStyle): { width: number; height: number }
  /** Draws a group apart, in the current coordinates, and then lays it over the picture. Layers nest. */
  layer(style: LayerStyle, draw: () => void): void
  /** Ends the sorting of what is drawn so far in this layer: all that follows lies over it. Sets `depth` to 0. */
  settle(): void

  /** Saves the transform, the clip and the settings below; with `at`, then moves and turns the origin there. */
  push(at?: Placed): void
  /** Goes back to what the last `push` saved. */
  pop(): void
  /** Moves the origin. */
  translate(x: number, y: number): void
  /** Turns about the origin: radians, clockwise. */
  rotate(angle: number): void
  /** Scales about the origin. */
  scale(x: number, y?: number): void
  /** Until the next `pop`, paints only inside `area` (inside its upright bounds, under a rotation). */
  clip(area: Rect): void

  /** The opacity of what follows, from 0 to 1. */
  alpha: number
  /** Within a layer, lower depths are drawn first, and equal ones in the order of their calls. It starts at 0. */
  depth: number
  /** Whether what follows adds its light to the picture, as sparks and flames do. */
  additive: boolean
  /** The drop shadow of what follows. */
  shadow: Shadow | undefined
  /** Whether what follows is blended between ticks. Turn it off to reuse one object for many calls. */
  smooth: boolean
  /** What changes the whole picture once this frame is drawn, in order. `push` does not save it. */
  filter: Filter | readonly Filter[] | undefined

  /** Where `thing` is drawn in this frame, between two ticks. The result holds until the next call on `g`. */
  locate(thing: Placed): Readonly<Required<Placed>>
  /** The upright bounds of what can be seen, in the current coordinates. The result is reused. */
  visible(): Readonly<Rect>
  /** How far the current coordinates are turned on the screen: radians, clockwise. */
  readonly angle: number
  /** The size of one of the screen's pixels, in the current coordinates. */
  readonly pixel: number
  /** The game's width. */
  readonly width: number
  /** The game's height. */
  readonly height: number
  /** The run's time in seconds, between ticks too, for animation that is only seen. */
  readonly time: number
  /** How far this frame is from the last tick but one (0) to the last tick (1). */
  readonly between: number
  /** Where particles, shakes and sounds live. */
  readonly stage: Stage
}

/** The whole picture that sprites are cut from: a bitmap, or a function that paints one. */
export interface Picture extends Bitmap {
  readonly bitmap?: Bitmap
  readonly paint?: (g: Graphics) => void
  /** The pixels to a unit at which `paint` works, where that must not follow the screen. */
  readonly density?: number
}

/** A picture, or a part of one, for `g.sprite`. It belongs to the view, not to the state. */
export class Sprite {
  declare readonly picture: Picture
  /** The part's left edge in the picture. */
  declare readonly x: number
  /** The part's top edge in the picture. */
  declare readonly y: number
  declare readonly width: number
  declare readonly height: number
  /** The spot that lies on the point at which it is drawn, in shares of its width and height. None is its centre. */
  declare readonly origin: Readonly<Point> | undefined
  /** For the renderer: its pixels at the sizes at which it has been drawn. @internal */
  readonly parts: object[] = []

  constructor(
    picture: Picture,
    x = 0,
    y = 0,
    width = picture.width,
    height = picture.height,
    origin?: Point,
  ) {
    this.picture = picture
    this.x = x
    this.y = y
    this.width = width
    this.height = height
    this.origin = origin
  }
}

/** Something that the rules can `emit`: a sound, particles, a shake. It never changes the state. */
export interface Effect {
  /** Plays it, at the place that the rules gave, if any. */
  play(stage: Stage, at?: Detail): void
  /** Fetches what it needs, behind the progress bar. */
  load?(host: Host): Promise<unknown>
  /** Sets up what must be on a page's stage before it first plays. It is called for every run that is shown. */
  prepare?(stage: Stage): unknown
}

/** Effect names, each with what it plays. */
export type EffectTable = Readonly<Record<string, Effect | readonly Effect[]>>

/** What happens to a game on show, and what each listener is given. */
export interface StageEvents<Shown = Run> {
  /** Another run is on show, or this one has jumped to another tick: lingering effects should end. */
  start: Shown
  /** A tick's worth of time has passed. It goes on after the round is over, but not in a pause. */
  tick: Shown
  /** The game has been drawn; what a listener draws lies on top. */
  draw: Graphics
  /** The screen is about to refresh, paused or not. Gives the time in milliseconds. */
  frame: number
  /** The round has ended. */
  over: Shown
  /** The browser has refused to store progress, which now lasts only as long as the page. */
  unkept: undefined
  /** Someone has joined or left, or a pad has been unplugged or has come back. */
  seats: undefined
  pause: undefined
  resume: undefined
  /** Loading, `update` or `draw` threw, and the game has stopped. */
  error: unknown
  destroy: undefined
}

/** Where a game on show keeps what is only seen and heard. A headless run has none. */
export class Stage {
  /** Whether the player asked for reduced motion: shakes and flashes should keep still. */
  calm = false
  /** Whether sounds should stay silent, as in a picture that takes no input. */
  silent = false
  /** What the player has in hand, for words that name a control. None while a replay or a bot plays. */
  device: Device | undefined = 'keyboard'
  /** The page's `Player`, for imported code that must reach the page. None where there is no page. @internal */
  player: object | undefined
  readonly #listeners: { [K in keyof StageEvents]?: ((value: StageEvents[K]) => void)[] } = {}
  readonly #parts = new Map<unknown, unknown>()

  /** Calls `listener` at each `event`. Returns a function that stops it. */
  on<K extends keyof StageEvents>(event: K, listener: (value: StageEvents[K]) => void): () => void {
    const all = this.#listeners as Record<K, (typeof listener)[] | undefined>
    all[event] = [...(all[event] ?? []), listener]
    return () => {
      all[event] = all[event]?.filter((other) => other !== listener)
    }
  }

  /** Calls the listeners of `event`. */
  send<K extends keyof StageEvents>(event: K, value?: StageEvents[K]): void {
    const listeners = this.#listeners[event]
    if (listeners) for (const listener of listeners) listener(value as StageEvents[K])
  }

  /** This stage's own result of `create`, which is called on first use: a particle pool, a mixer. */
  use<Part>(create: (stage: Stage) => Part): Part {
    if (!this.#parts.has(create)) this.#parts.set(create, create(this))
    return this.#parts.get(create) as Part
  }

  /** Lets a tick pass: ages the effects, then plays what `run` emitted in its last step. */
  perform(run: Run): void {
    this.send('tick', run)
    for (const { name, at } of run.effects)
      for (const effect of [run.game.effects[name]].flat() as Effect[]) effect.play(this, at)
  }
}
