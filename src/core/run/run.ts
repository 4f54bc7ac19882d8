import { fail, oneOf } from '../../math/check.ts'
import { createRandom } from '../../math/random.ts'
import { modeOf } from '../definition/modes.ts'
import { resolveOptions } from '../definition/options.ts'
import { applyKept, resolveChanges, resolveProgress } from '../definition/progress.ts'
import { checkSettings } from '../definition/settings.ts'
import { advanceSeats, SeatInput, type SeatMark } from '../input/seats.ts'
import { hashData } from '../state/hash.ts'
import { parseFrozen } from '../state/json.ts'
import { pack } from '../state/pack.ts'
import { isReference } from '../state/plain.ts'
import type { Data } from '../types/assets.ts'
import type { Action, Context, Game, Run, Table, Tables } from '../types/game.ts'
import type { Frame } from '../types/input.ts'
import type { Options } from '../types/options.ts'
import type { Changes, Progress } from '../types/progress.ts'
import type { Emitted, Snapshot } from '../types/run.ts'
import { CHECKPOINT_TICKS, TAPE_HASH, type Tape, type TapeMark } from '../types/tape.ts'
import { PackedSnapshot } from './snapshot.ts'
import { markTape, windTape } from './tape.ts'

/** What a run starts from. */
export interface RunSettings<T extends Tables = Tables> {
  /** A whole number: 0 unless given. */
  seed?: number
  /** Values for the game's options; the rest take their defaults. */
  options?: Partial<Options<Table<T, 'options'>>>
  /** The game's data assets, from `loadAssets` or made by hand. */
  assets?: Data<Table<T, 'assets'>>
  /** The player's progress; what it lacks takes its default. */
  progress?: Partial<Table<T, 'progress'>>
}

// Checking that an object's copy is exact costs more than the copy. So snapshots that come in quick succession
// check only the objects nearest to the root, and the whole state once in this many ticks and snapshots.
const NEAREST = 24
const FULL_CHECK_SPACING = 30

type Writable<T> = { -readonly [K in keyof T]: T[K] }

/** Holds the one context that `update` is given, and moves it on from frame to frame. */
// biome-ignore lint/suspicious/noExplicitAny: a run of any game
class Simulation<State = any, T extends Tables = any> implements Run<State, T> {
  readonly game: Game<State, T>
  readonly seed: number
  readonly options: Options<Table<T, 'options'>>
  readonly assets: Data<Table<T, 'assets'>>
  readonly progress: Table<T, 'progress'>
  state: State
  tick = 0
  effects: Emitted[] = []
  kept: Run<State, T>['kept'] = []
  stored: Run['stored']
  tape: Tape | undefined
  /** The progress with all that this run has kept. It is replaced, never changed. */
  #latest: Progress
  readonly #seats: SeatInput[]
  /** The tick of the last snapshot that checked the whole state, less one for each snapshot since. It moves with a restore. */
  #checked = -Infinity
  readonly #context: Writable<Context>

  constructor(whole: Game, { seed = 0, options, assets = {}, progress }: RunSettings) {
    const game: Game<State, Tables> = modeOf(whole, options)
    const data: Record<string, unknown> = {}
    for (const name in game.assets)
      if (game.assets[name].data)
        data[name] = (assets as typeof data)[name] ?? fail(`asset ${name}`, 'its data, from loadAssets')
    const actions = Object.keys(game.controls ?? {})
    this.#seats = Array.from(
      { length: game.players?.[1] ?? 1 },
      (_, i) => new SeatInput(i, actions, game.size),
    )
    const [{ input, pointer, commands }] = this.#seats
    const start = resolveProgress(game.progress, progress)
    this.#latest = parseFrozen(JSON.stringify(start)) as Progress
    this.#context = {
      input,
      pointer,
      commands,
      players: Object.freeze([...this.#seats]),
      progress: start,
      keep: (changes) => this.#keep(changes),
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
    this.progress = this.#latest as typeof this.progress
    this.state = game.init(this.#context)
    // The copy that `init` was given may be in the state by now.
    this.#context.progress = this.#latest
    if (!isReference(this.state)) fail('init', 'the state, an object', this.state)
    // Hashing finds anything that is not plain data, so that the error comes now and not at the first snapshot.
    this.hash()
  }

  get over(): boolean {
    return !!this.game.over?.(this.state)
  }

  get score(): number {
    return this.game.score?.(this.state) ?? 0
  }

  step(frame: Frame<Action<T>> = {}): void {
    if (this.effects.length) this.effects = []
    if (this.kept.length) this.kept = []
    if (this.over) return
    const context = this.#context
    const { tick, tape } = this
    const seats = this.#seats
    const first = seats[0]
    if (frame.players || seats.length > 1 || !first.present) advanceSeats(seats, frame, tick, tape)
    else first.advance(frame, tick, tape)
    context.commands = first.commands
    context.tick = tick
    // Counted first, so that a recording includes the tick that throws.
    this.tick++
    this.game.update(this.state, context as never)
    if (tape && this.tick % CHECKPOINT_TICKS === 0)
      tape.push(this.tick, TAPE_HASH, this.hash(), hashData(context.random.words))
  }

  hash(): number {
    return hashData(this.state)
  }

  snapshot(): Snapshot<State> {
    const full = this.tick - this.#checked-- >= FULL_CHECK_SPACING
    const packed = pack(this.state, full ? Infinity : NEAREST)
    if (full) this.#checked = this.tick
    return new PackedSnapshot(this.tick, packed, [
      this.#context.random.words.slice(),
      this.#seats.map((seat) => seat.mark()),
      this.#latest,
      this.tape && markTape(this.tape),
    ])
  }

  restore(snapshot: Snapshot<State>): void {
    // JSON turns the generator's words into an object, and loses Maps, infinities and shared references too.
    if (!ArrayBuffer.isView(snapshot?.rest?.[0]))
      fail('restore', 'what run.snapshot() gave, which JSON cannot keep: use saveRun instead', snapshot)
    const [random, seats, latest, mark] = snapshot.rest
    const context = this.#context
    this.state = PackedSnapshot.copyState(snapshot)
    this.#checked += snapshot.tick - this.tick
    this.tick = snapshot.tick
    this.effects = []
    this.kept = []
    this.#latest = latest as Progress
    if (this.tick && !mark) this.tape = undefined
    if (this.tape) windTape(this.tape, mark as TapeMark)
    context.random.words.set(random)
    for (const [i, seat] of this.#seats.entries()) seat.restore(seats[i] as SeatMark)
  }

  /** Functions are called at once, as they may read a state that the rules are about to change. */
  #keep(changes: Changes): void {
    if (!this.tick) fail('keep', 'a call in update', 'init')
    const { progress } = this.game as Tables
    const latest = (field: string): Progress =>
      resolveProgress(progress, applyKept(this.stored?.(field) ?? this.#latest, this.kept))
    const values = resolveChanges(progress, changes, latest)
    this.kept.push(values as never)
    this.#latest = applyKept(this.#latest, values)
  }
}

/** Starts a round with no screen: for tests, bots and servers. */
export function createRun<State, T extends Tables>(
  game: Game<State, T>,
  settings: RunSettings<NoInfer<T>> = {},
): Run<State, T> {
  checkSettings('createRun', settings, 'seed options assets progress', 'open')
  return new Simulation(game as Game, settings as RunSettings)
}
