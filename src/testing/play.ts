import { checkSettings } from '../core/definition/settings.ts'
import { type Bot, seat } from '../core/run/bot.ts'
import { createRun, type RunSettings } from '../core/run/run.ts'
import type { Action, Game, Run, Tables } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Emitted } from '../core/types/run.ts'
import { describe, fail, whole } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { MenuValue } from '../ui/model/types.ts'
import { commandOf, labelsOf } from './menus.ts'
import { checkFrame, checkProgress } from './mistakes.ts'
import { Table } from './table.ts'

/** What a test's round starts from. */
export interface PlaySettings<T extends Tables = Tables> extends RunSettings<T> {
  /** False turns off the checks for non-determinism, which simulate every tick twice. */
  checks?: boolean
}

/** How long `until` and `bot` go on unless told: ten minutes at 60 ticks a second. */
const LIMIT = 36_000

/**
 * A round under test, as one seat plays it: the first, unless it came from `seat`. Its methods return the round,
 * so calls chain. All but `seat`, `join`, `leave`, `down`, `up` and `next` run ticks.
 */
// biome-ignore lint/suspicious/noExplicitAny: `Round` alone is of any game
export class Round<State = any, T extends Tables = any> {
  /** The run underneath. It is recorded: `record(round.run)` gives its replay. */
  readonly run: Run<State, T>
  /** All that the rules have emitted so far. */
  readonly effects: Emitted[]
  readonly #game: Game<State, T>
  readonly #settings: PlaySettings<T>
  readonly #table: Table
  readonly #seat: number

  constructor(game: Game<State, T>, settings: PlaySettings<T>, table?: Table, seat = 0) {
    const { checks = true, ...start } = settings
    this.#game = game
    this.#settings = settings
    this.#table = table ?? new Table(createRun(game, start), checks)
    this.#seat = seat
    this.run = this.#table.run
    this.effects = this.#table.effects
  }

  /** The state. A test may change it between calls, to set a scene. */
  get state(): State {
    return this.run.state
  }

  /** The number of ticks so far. */
  get tick(): number {
    return this.run.tick
  }

  /** The game's score. */
  get score(): number {
    return this.run.score
  }

  /** Whether the round has ended. */
  get over(): boolean {
    return this.run.over
  }

  /** The progress as a page would have stored it by now. `run.progress` is what the round started with. */
  get progress(): Run<State, T>['progress'] {
    return this.#table.progress
  }

  /** The labels of all that the seat can use in the menus that are open. */
  get labels(): string[] {
    return labelsOf(this.state, this.#seat)
  }

  /** Starts another round from the progress so far, with this one's options and the next seed unless given others. */
  next(settings: PlaySettings<T> = {}): Round<State, T> {
    const { progress, run } = this
    return play(this.#game, {
      ...this.#settings,
      seed: run.seed + 1,
      progress,
      ...settings,
    } as PlaySettings<T>)
  }

  /** The same round, with methods that give the input of another seat. The first input takes that seat. */
  seat(index: number): Round<State, T> {
    const { length } = this.#table.sitters
    if (!(Number.isInteger(index) && index >= 0 && index < length))
      fail('seat', `${length > 1 ? `0 to ${length - 1}` : 0}, as the game's \`players\` says`, index)
    return new Round(this.#game, this.#settings, this.#table, index)
  }

  /** Takes the seat from the next tick. A bot plays it from then on, in every tick that gives it no other input. */
  join(bot?: Bot<State, T>): this {
    const seated = bot === undefined ? undefined : this.#seated('join', bot)
    this.#table.take(this.#seat).bot = seated
    return this
  }

  /** Empties the seat from the next tick, and lets go of all that it held. */
  leave(): this {
    this.#table.sitters[this.#seat] = undefined
    return this
  }

  /** Holds actions down from the next tick until `up`. */
  down(...actions: Action<T>[]): this {
    const sitter = this.#table.take(this.#seat)
    sitter.held = [...sitter.held, ...actions]
    return this
  }

  /** Lets go of these actions, or of all. */
  up(...actions: Action<T>[]): this {
    const sitter = this.#table.sitters[this.#seat]
    const kept = (action: string): boolean => actions.length > 0 && !actions.includes(action as Action<T>)
    if (sitter) sitter.held = sitter.held.filter(kept)
    return this
  }

  /** Runs `ticks` (1) with a frame of any input, on top of the actions that are held. */
  step(frame: Frame<Action<T>> = {}, ticks = 1): this {
    const { players, down = [] } = checkFrame(frame)
    const merged = players ? frame : { ...frame, down: [...this.#table.take(this.#seat).held, ...down] }
    return this.#pass(ticks, () => merged)
  }

  /** Lets `ticks` (1) pass. */
  wait(ticks = 1): this {
    return this.#pass(ticks)
  }

  /** Sends commands to the rules, in one tick. */
  send(...commands: unknown[]): this {
    return this.step({ commands })
  }

  /** Holds one action or several for `ticks` (1). The next tick sees them released. */
  hold(actions: Action<T> | readonly Action<T>[], ticks = 1): this {
    return this.step({ down: typeof actions === 'string' ? [actions] : actions }, ticks)
  }

  /** Presses actions, in this order, and holds them for one tick. Each call is a new press. */
  press(...actions: Action<T>[]): this {
    return this.step({ down: actions, presses: actions })
  }

  /** Moves the mouse to a point, in one tick. */
  move({ x, y }: Point): this {
    return this.step({ events: [{ type: 'move', x, y }] })
  }

  /** Presses and releases the mouse at a point, in one tick. */
  click({ x, y }: Point): this {
    return this.step({ events: (['move', 'down', 'up'] as const).map((type) => ({ type, x, y })) })
  }

  /** Presses the mouse at the first point, moves it through the rest and releases it: a tick for each. */
  drag(...points: Point[]): this {
    for (const { x, y } of points) this.step({ pointer: { x, y, down: true } })
    const { x, y } = points.at(-1) ?? fail('drag', 'some points', points)
    return this.step({ pointer: { x, y } })
  }

  /** Chooses an item of an open menu by its label or id, in one tick. Throws, with the labels on offer, if it cannot. */
  choose(label: string): this {
    return this.send(commandOf('choose', this.state, this.#seat, label))
  }

  /** Sets a slider, a toggle or a choice of an open menu, in one tick. Throws like `choose`. */
  set(label: string, value: MenuValue): this {
    return this.send(commandOf('set', this.state, this.#seat, label, value))
  }

  /** Replaces the text of a field of an open menu, in one tick. Throws like `choose`. */
  type(label: string, text: string): this {
    return this.send(commandOf('type', this.state, this.#seat, label, text))
  }

  /** Runs until `condition` holds or, with none, to the end. Throws if that takes over `limit` ticks (36,000). */
  until(condition?: (state: State) => unknown, limit = LIMIT): this {
    return this.#reach(condition, limit)
  }

  /** Lets a bot play: to the end, for a number of ticks, or until a condition holds. Throws like `until`. */
  bot(bot: Bot<State, T>, until?: number | ((state: State) => unknown), limit = LIMIT): this {
    const seated = this.#seated('bot', bot)
    return typeof until === 'number' ? this.#pass(until, seated) : this.#reach(until, limit, seated)
  }

  #seated(where: string, bot: Bot<State, T>): () => Frame {
    if (typeof bot !== 'function') fail(where, 'a function from the state to a frame', bot)
    const next = seat(bot, this.run, this.#seat)
    return () => checkFrame(next())
  }

  #pass(ticks: number, own?: () => Frame): this {
    const end = this.tick + whole('ticks', ticks)
    this.#table.drive(() => this.tick < end, this.#seat, own)
    return this
  }

  #reach(condition: ((state: State) => unknown) | undefined, limit: number, own?: () => Frame): this {
    if (condition !== undefined && typeof condition !== 'function')
      fail('until', 'a function of the state', condition)
    const end = this.tick + whole('ticks', limit)
    let met: unknown
    const waiting = (): boolean => {
      met = condition ? condition(this.state) : this.over
      return !met
    }
    this.#table.drive(() => waiting() && this.tick < end, this.#seat, own)
    if (met || !waiting()) return this
    const why = this.over ? `the round ended at tick ${this.tick}` : `${limit} ticks passed`
    const labels = this.over ? [] : this.labels
    const hint = labels.length
      ? ` A menu is open, which choose() answers: ${labels.map(describe).join(', ')}.`
      : ''
    throw new Error(`Waited for ${condition ?? 'the end of the round'}, but ${why}.${hint}`)
  }
}

/**
 * Starts a round for a test, under any test runner: `play(game).hold('left', 30).press('fire').state`.
 * Rules that would not replay the same everywhere throw an error that names the cause and the fix.
 */
export function play<State, T extends Tables>(
  game: Game<State, T>,
  settings: PlaySettings<NoInfer<T>> = {},
): Round<State, T> {
  checkSettings('play', settings, 'seed options assets progress checks', 'open')
  checkProgress('play progress', game as Game, settings.progress)
  return new Round(game, settings)
}
