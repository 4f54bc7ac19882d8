import { fail, oneOf } from '../math/check.ts'
import { createRandom } from '../math/random.ts'
import type { Data } from './assets.ts'
import { clone } from './clone.ts'
import type { Action, Context, Game, Table, Tables } from './game.ts'
import { hashData } from './hash.ts'
import { Actions, type Frame } from './input.ts'
import { modeOf, type Options, resolveOptions } from './options.ts'
import { isReference } from './plain.ts'
import { Pointers } from './pointer.ts'
import type { Detail } from './stage.ts'
import { CHECKPOINT_TICKS, TAPE_HASH, type Tape } from './tape.ts'

/** What a run starts from. */
export interface RunSettings<T extends Tables = Tables> {
  /** A whole number: 0 unless given. */
  seed?: number
  /** Values for the game's options; the rest take their defaults. */
  options?: Partial<Options<Table<T, 'options'>>>
  /** The game's data assets, from `loadAssets` or made by hand. */
  assets?: Data<Table<T, 'assets'>>
}

/** An effect that the rules sent, and where. */
export interface Emitted {
  name: string
  at?: Detail
}

/** A moment of a run: its state, random numbers and held input. It can be restored any number of times. */
export interface Snapshot<State = unknown> {
  readonly tick: number
  readonly state: State
  /** What only the run reads. */
  readonly rest: readonly [
    random: Int32Array,
    input: object,
    pointer: object,
    tape?: Tape,
    tapeLength?: number,
  ]
}

type Writable<T> = { -readonly [K in keyof T]: T[K] }

/** One round of a game, with no screen and no clock. Make one with {@link createRun}. */
// biome-ignore lint/suspicious/noExplicitAny: `Run` alone is a run of any game
export class Run<State = any, T extends Tables = any> {
  /** The game or, for a game of several modes, the mode being played. */
  declare readonly game: Game<State, T>
  declare readonly seed: number
  /** Every option's value, defaults included. */
  declare readonly options: Options<Table<T, 'options'>>
  /** The assets that the run was given. */
  declare readonly assets: Data<Table<T, 'assets'>>
  /** The state. `restore` puts a new object here. */
  declare state: State
  /** The number of ticks so far. */
  tick = 0
  /** What the rules emitted in the last tick. */
  effects: Emitted[] = []
  /** The input so far, if the run is being recorded. `mount` and `record` start it. */
  tape: Tape | undefined
  readonly #context: Writable<Context> & { input: Actions; pointer: Pointers }

  constructor(whole: Game, { seed = 0, options, assets = {} }: RunSettings) {
    const game: Game<State, Tables> = modeOf(whole, options)
    const data: Record<string, unknown> = {}
    for (const name in game.assets)
      if (game.assets[name].data)
        data[name] = (assets as typeof data)[name] ?? fail(`asset ${name}`, 'its data, from loadAssets')
    this.#context = {
      input: new Actions(Object.keys(game.controls ?? {})),
      pointer: new Pointers(game.size),
      random: createRandom(seed),
      tick: 0,
      dt: 1 / (game.rate ?? 60),
      options: resolveOptions(game.options, options),
      assets: data,
      emit: (name, at) => {
        oneOf('effect', name, Object.keys(game.effects ?? {}))
        this.effects.push({ name, at: at && { ...at } })
      },
    }
    this.game = game as never
    this.seed = seed
    this.options = this.#context.options as typeof this.options
    this.assets = assets as typeof this.assets
    this.state = game.init(this.#context)
    if (!isReference(this.state)) fail('init', 'the state, an object', this.state)
    // Hashing finds anything that is not plain data, so that the error comes now and not at the first snapshot.
    this.hash()
  }

  /** Whether the round has ended. */
  get over(): boolean {
    return !!this.game.over?.(this.state)
  }

  /** The game's score for the state; 0 for a game without one. */
  get score(): number {
    return this.game.score?.(this.state) ?? 0
  }

  /** Runs one tick with a frame of input; with none, no action is held. Does nothing once the round is over. */
  step(frame: Frame<Action<T>> = {}): void {
    if (this.effects.length) this.effects = []
    if (this.over) return
    const context = this.#context
    const { tick, tape } = this
    const next = !context.input.repeats(frame) && context.input.read(frame)
    context.pointer.advance(frame, tick, tape)
    if (next) context.input.advance(frame, next, tick, tape)
    context.tick = tick
    // Counted first, so that a recording includes the tick that throws.
    this.tick++
    this.game.update(this.state, context as never)
    if (tape && this.tick % CHECKPOINT_TICKS === 0) tape.push(this.tick, TAPE_HASH, this.hash(), 0)
  }

  /** A 32-bit hash of the state, the same in every JavaScript engine. */
  hash(): number {
    return hashData(this.state)
  }

  /** Copies this moment. */
  snapshot(): Snapshot<State> {
    const { random, input, pointer } = this.#context
    return {
      tick: this.tick,
      state: clone(this.state),
      rest: [random.words.slice(), { ...input }, { ...pointer }, this.tape, this.tape?.length],
    }
  }

  /** Goes back, or forward, to a snapshot. A recording goes there too. */
  restore({ tick, state, rest: [random, input, pointer, tape, tapeLength] }: Snapshot<State>): void {
    const context = this.#context
    this.tick = tick
    this.state = clone(state)
    this.effects = []
    // A copy, because later snapshots still need the part that is cut off.
    this.tape &&= tick ? tape?.slice(0, tapeLength) : []
    context.random.words.set(random)
    Object.assign(context.input, input)
    Object.assign(context.pointer, pointer)
  }
}

/** Starts a round with no screen: for tests, bots and servers. */
export function createRun<State, T extends Tables>(
  game: Game<State, T>,
  settings: RunSettings<NoInfer<T>> = {},
): Run<State, T> {
  return new Run(game as Game, settings as RunSettings)
}
