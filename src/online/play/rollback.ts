import { createRun } from '../../core/run/run.ts'
import type { Action, Run, Tables } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import type { Emitted } from '../../core/types/run.ts'
import { restOf } from '../../replay/record.ts'
import { HASH_TICKS } from '../room-protocol.ts'
import { type Entry, Feed } from './change.ts'
import { Effects } from './effects.ts'
import { Inputs } from './inputs.ts'
import { Pace } from './pace.ts'
import {
  CHANGES,
  type Message,
  PING,
  PONG,
  readMessage,
  SEATS,
  type Shape,
  shapeOf,
  writeMessage,
} from './wire.ts'

/** The seconds past the last closed tick at which guessing stops. */
const MOST_GUESSED = 0.5
/** The ticks of catching up in one call: the least, and the most where the caller has no clock to ask. */
const LEAST_BUDGET = 8
const BUDGET = 300

/** The state's hash after a number of confirmed ticks. */
export interface Check {
  tick: number
  hash: number
}

/** What one call did. */
// biome-ignore lint/suspicious/noExplicitAny: `Stepped` alone is of any game
export interface Stepped<T extends Tables = any> {
  /** How far the run on show moved on. */
  ticks: number
  /** Whether ticks that had been shown were simulated again. */
  corrected: boolean
  /** The effects to play now. */
  effects: Emitted[]
  /** What the rules gave to `keep` in ticks that are newly confirmed. */
  kept: Run<unknown, T>['kept']
  /** The hashes to compare: at each multiple of `HASH_TICKS`, and at the end. */
  checks: Check[]
}

/**
 * A client's side of a match. It has two runs: one plays only closed ticks and never goes back, and the one
 * on show plays ahead on guesses. A wrong guess costs one copy of the first, and a right one none.
 */
// biome-ignore lint/suspicious/noExplicitAny: `Rollback` alone is of any game
export class Rollback<State = any, T extends Tables = any> {
  /** The run on show. It is never over on a guess. */
  readonly run: Run<State, T>
  /** The run of the closed ticks, to save or to record. */
  readonly confirmedRun: Run<State, T>
  /** Called with the state that was on show, once its replacement is at the same tick or at the last closed one. */
  onCorrect?: (before: State) => void
  /** Called after each confirmed tick. */
  onConfirm?: (run: Run<State, T>) => void
  readonly #send: (bytes: Uint8Array) => void
  readonly #shape: Shape
  readonly #shown: Feed
  readonly #sure: Feed
  readonly #inputs: Inputs
  readonly #pace: Pace
  readonly #effects: Effects
  /** The tick that the clock has reached. The run on show is there too, unless it waits at the `wall`. */
  #tick: number
  /** A tick in which a guess ends the round or makes the rules throw. */
  #wall = Infinity
  /** Whether the run on show has to be made again from the confirmed one. */
  #stale = true
  /** The last tick that own changes were sent for. */
  #stamped = -1
  /** Whether the sequencer has sent its log over this connection. */
  #joined = false
  #check: Check | undefined
  #failure: { error: unknown } | undefined

  /** `start` is a new run, or one loaded from a save. It becomes the confirmed run. */
  constructor(start: Run<State, T>, send: (bytes: Uint8Array) => void) {
    const { game, seed, options, assets, progress, tick } = start as Run
    if (!tick) start.tape ??= []
    this.confirmedRun = start
    this.run = createRun(game, { seed, options, assets, progress }) as Run<State, T>
    this.run.tape = []
    this.#send = send
    this.#shape = shapeOf(game)
    this.#shown = new Feed(this.run as Run)
    this.#sure = new Feed(start as Run)
    this.#inputs = new Inputs(game, tick)
    this.#pace = new Pace(this.#shape.rate)
    this.#effects = new Effects(game)
    this.#tick = tick
    this.#rewind()
  }

  get confirmed(): Check {
    const run = this.confirmedRun
    if (this.#check?.tick !== run.tick) this.#check = { tick: run.tick, hash: run.hash() }
    return this.#check
  }

  get over(): boolean {
    return this.confirmedRun.over
  }

  get score(): number {
    return this.confirmedRun.score
  }

  /** The seats that are played here. */
  get seats(): readonly number[] {
    return this.#inputs.seats
  }

  /** The round trip in milliseconds. */
  get ping(): number {
    return this.#pace.ping
  }

  /** The ticks between a frame and its showing. */
  get delay(): number {
    return this.#pace.delay
  }

  /** Whether the picture stands still: before the start, while catching up, or with nothing heard for a while. */
  get waiting(): boolean {
    return !this.over && (!this.#joined || !this.#tick || this.#stale || this.#tick >= this.#furthest)
  }

  get #furthest(): number {
    return this.#inputs.closed + Math.ceil(MOST_GUESSED * this.#shape.rate) + 1
  }

  /** Notes a message from the sequencer. It runs no rules. */
  receive(bytes: Uint8Array, now: number): void {
    const message = readMessage(bytes, this.#shape)
    if (message.kind === PONG) this.#pace.pong(message.clock, message.waited, now)
    if (message.kind === SEATS) this.#sit(message.seats)
    else if (!this.over) this.#inputs.place(message.entries, message.tick)
  }

  /** Starts again after a lost connection, and gives the tick from which the sequencer must send its log. */
  reconnect(): number {
    this.#joined = false
    this.#pace.drop()
    this.#inputs.reopen()
    return this.#inputs.closed
  }

  /**
   * Takes each own seat's frame, by seat, and goes on to the tick that `now` asks for: mostly the next, if it is
   * called once a tick. Catching up is left for the next call once `due` gives true.
   */
  step(frames: readonly (Frame<Action<T>> | undefined)[], now: number, due?: () => boolean): Stepped<T> {
    return this.#call((stepped) => {
      const inputs = this.#inputs
      inputs.read(frames)
      const paced = Math.min(this.#pace.next(this.#tick, now), this.#furthest)
      const goal = Math.max(paced, inputs.closed, this.#tick)
      const playing = inputs.closed - this.confirmedRun.tick <= this.#shape.rate
      if (this.#joined) {
        const tick = Math.max(goal - 1 + this.delay, inputs.closed)
        const entries = playing && goal > this.#tick ? this.#stamp(tick) : []
        if (this.#pace.pings(now, entries.length > 0)) this.#post({ kind: PING, playing, tick, entries })
        else if (entries.length) this.#post({ kind: CHANGES, tick, entries })
      }
      this.#reach(goal, stepped, due)
    })
  }

  /** Plays the closed ticks and no more, for a client whose player is away. It sends nothing and plays no effects. */
  follow(due?: () => boolean): Stepped<T> {
    const stepped = this.#call((stepped) => {
      this.#spoil()
      if (!this.#confirm(stepped, due) || (!this.over && this.confirmedRun.tick <= this.run.tick)) return
      this.#rewind()
      this.#tick = this.run.tick
    })
    return { ...stepped, effects: [] }
  }

  #call(work: (stepped: Stepped<T>) => void): Stepped<T> {
    if (this.#failure) throw this.#failure.error
    const stepped: Stepped<T> = { ticks: 0, corrected: false, effects: [], kept: [], checks: [] }
    if (this.over) return stepped
    const { tick } = this.run
    work(stepped)
    stepped.ticks = Math.max(this.run.tick - tick, 0)
    if (!this.#stale) stepped.effects = this.#effects.settle(this.#tick, this.confirmedRun.tick)
    return stepped
  }

  #post(message: Message): void {
    this.#send(writeMessage(message))
  }

  #sit(seats: readonly number[]): void {
    this.#inputs.seats = seats
    if (this.#joined) return
    this.#joined = true
    // The log has shown which changes arrived before the last connection was lost.
    for (const entry of this.#inputs.pending)
      this.#post({ kind: CHANGES, tick: entry.tick, entries: [entry] })
  }

  /** What the own seats have done, at most once for a tick. */
  #stamp(tick: number): Entry[] {
    if (tick <= this.#stamped) return []
    this.#stamped = tick
    return this.#inputs.stamp(tick)
  }

  #reach(goal: number, stepped: Stepped<T>, due?: () => boolean): void {
    const inputs = this.#inputs
    const wrong = inputs.changed < this.run.tick + +(this.run.tick === this.#wall)
    inputs.changed = Infinity
    // A long way is gone only once, by the confirmed run.
    if (wrong || inputs.closed > Math.min(this.#wall, this.#tick + LEAST_BUDGET)) this.#spoil()
    if (this.#stale) {
      if (!this.#confirm(stepped, due)) return
      const before = this.run.state
      this.#rewind()
      this.#guess(this.#tick)
      stepped.corrected = true
      this.onCorrect?.(before)
    }
    this.#tick = goal
    this.#guess(goal)
    // The confirmed run must not pass the one on show, whose effects are the ones that play.
    if (inputs.closed > this.run.tick && !this.over) this.#reach(goal, stepped, due)
    else this.#confirm(stepped, () => false)
    // Only rules that are not deterministic end in one run and not in the other.
    if (this.over && !this.run.over) this.#rewind()
  }

  /** Gives up every tick on show that is not confirmed. */
  #spoil(): void {
    if (!this.#stale) this.#effects.rewind(this.confirmedRun.tick)
    this.#stale = true
  }

  /** Plays closed ticks on the confirmed run, and says whether it got through them. */
  #confirm(stepped: Stepped<T>, due?: () => boolean): boolean {
    const run = this.confirmedRun
    const { closed } = this.#inputs
    for (let count = 0; run.tick < closed && !run.over; count++) {
      if (count >= LEAST_BUDGET && (due ? due() : count >= BUDGET)) return false
      try {
        run.step(this.#sure.next(this.#inputs.take(run.tick)) as never)
      } catch (error) {
        this.#failure = { error }
        throw error
      }
      if (this.#stale) this.#effects.add(run.tick - 1, run.effects, closed)
      stepped.kept.push(...run.kept)
      if (run.tick % HASH_TICKS === 0 || run.over) stepped.checks.push(this.confirmed)
      this.onConfirm?.(run)
    }
    return true
  }

  /** Makes the run on show a copy of the confirmed one. */
  #rewind(): void {
    const { tick, state } = this.confirmedRun
    // A snapshot would copy the state a second time.
    this.run.restore({ tick, state, rest: restOf(this.confirmedRun as Run) })
    this.#shown.copy(this.#sure)
    this.#wall = Infinity
    this.#stale = false
  }

  /** Plays the run on show up to a tick. It stops before one that ends the round or throws, until that is closed. */
  #guess(goal: number): void {
    const { run } = this
    while (run.tick < Math.min(goal, this.#wall) && !this.over) {
      const { tick } = run
      if (this.#survives(tick)) this.#effects.add(tick, run.effects, goal)
      else {
        this.#spoil()
        this.#rewind()
        this.#wall = tick
      }
    }
  }

  #survives(tick: number): boolean {
    try {
      this.run.step(this.#shown.next(this.#inputs.guess(tick)) as never)
      return !this.run.over
    } catch {
      // If it is more than a wrong guess, the confirmed run will throw it too.
      return false
    }
  }
}
