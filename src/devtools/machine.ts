import { load } from '../browser/loading.ts'
import type { Player } from '../browser/player.ts'
import { modeOf } from '../core/definition/modes.ts'
import { createRun } from '../core/run/run.ts'
import { hashData } from '../core/state/hash.ts'
import type { Game, Run } from '../core/types/game.ts'
import { clamp } from '../math/scalar.ts'
import { record } from '../replay/record.ts'
import type { Replay } from '../replay/replay.ts'
import { noteConstants } from './constants.ts'
import { failures } from './hot.ts'
import { type Keyframe, Keyframes } from './keyframes.ts'
import type { Probe } from './probe.ts'
import { Rerun } from './rerun.ts'

/** The milliseconds of simulating after which the page gets a turn. */
const SLICE = 12
/** The milliseconds that replaying may take after a save. A run that needs more keeps its state. */
const PATIENCE = 350

/** A moment to come back to: the input, and how much of it had been played. */
interface Moment {
  replay: Replay
  tick: number
}

/** All that new code needs to take a run over, as plain data. */
export interface Handover extends Moment {
  keyframes: Keyframe[]
  /** What the old `init` made. */
  origin: unknown
  /** The milliseconds that a tick took in play. */
  cost: number
  /** Whether the run stores no progress. */
  borrowed: boolean
}

/** Moves a player through time, and through changes of its game's code. */
export class TimeMachine {
  /** Whether the author has stopped time. The player itself is not paused, so no pause screen covers the game. */
  frozen = false
  /** What it is busy with or last did, in words. */
  status = ''
  /** Why the last change of code could not be used. */
  refusal: unknown
  /** Whether the state was made by older code, so that the recorded input may not lead to it any more. */
  inherited = false
  readonly #player: Player
  readonly #probe: Probe
  #speed = 1
  /** The whole recording and the tick asked for, from the first jump until play goes on. */
  #moment: Moment | undefined
  #rerun: Rerun | undefined
  #keyframes = new Keyframes()
  /** What stopped this code in a tick of the timeline. */
  #fault: { tick: number; error: unknown } | undefined
  /** Stands for the jump under way; a later one replaces it. */
  #job: object | undefined
  #reloading = false
  #showing = false
  /** New code that is still being taken in, or that a match has not taken, as the others would not have it. */
  #waiting: Game | undefined

  constructor(player: Player, probe: Probe) {
    this.#player = player
    this.#probe = probe
    let last = 0
    player.on('start', (run) => {
      last = run.tick
      if (this.#showing) return
      this.#moment = this.#rerun = this.#fault = this.#job = undefined
      this.#keyframes = new Keyframes()
      if (run.tick && !player.online) this.#keyframes.take(run)
      this.#reloading = this.inherited = false
      this.status = ''
      if (player.speed === 0) this.freeze(false)
      // Code that was saved during a match has waited for this, and code that was on its way starts over.
      const waiting = !player.online && this.#waiting
      if (waiting) queueMicrotask(() => this.reload(waiting))
    })
    player.on('tick', (run) => {
      if (!this.#showing && !this.#job && !player.online && run.tick !== last) {
        this.#goOn(last)
        this.#keyframes.offer(run)
      }
      last = run.tick
    })
    player.on('error', (error) => {
      if (this.#showing || !player.run || player.online) return
      const { tick } = player.run
      if (!this.#job && tick !== last) this.#goOn(last)
      this.#fault = { tick, error }
    })
    player.on('destroy', () => {
      this.#job = undefined
    })
  }

  /** How fast time runs when it is not frozen. */
  get speed(): number {
    return this.#speed
  }

  set speed(speed: number) {
    this.#speed = speed
    this.#pace()
  }

  /** Whether new code is being taken in. */
  get reloading(): boolean {
    return this.#reloading
  }

  /** The code on show, or newer code that is on its way. */
  get game(): Game {
    return this.#waiting ?? this.#player.game
  }

  /** The last tick of the timeline. */
  get length(): number {
    if (this.#rerun) return this.#rerun.last + Number(this.#rerun.throws)
    return this.#moment?.replay.ticks ?? this.#player.run?.tick ?? 0
  }

  /** The tick on show, or the one that a jump is going to. */
  get tick(): number {
    return this.#job && this.#moment ? this.#moment.tick : (this.#player.run?.tick ?? 0)
  }

  /** Where play stands, or would stand if changed code had not cut the run short. */
  handover(): Handover {
    const moment = this.#mark()
    const { run } = this.#player
    const { game, seed, options, assets, progress } = run
    noteConstants(`${this.#player.game.id} assets`, assets)
    const origin = this.#rerun?.origin ?? createRun(game, { seed, options, assets, progress }).state
    const borrowed = this.#player.borrowed.has(run)
    return { ...moment, keyframes: this.#keyframes.list, origin, cost: this.#probe.update, borrowed }
  }

  /** Stops time, or lets play go on from the tick on show. */
  freeze(frozen: boolean): void {
    this.frozen = frozen
    this.#pace()
    // A step with no input runs no tick, and shows the last one exactly.
    if (frozen) this.#feed(() => undefined)
  }

  /** Runs one tick: the recorded one in the past, and a new one with the keys now held at the timeline's end. */
  step(): void {
    // Not by `freeze`, whose empty step would use up the presses that are meant for this one.
    this.frozen = true
    this.#pace()
    if (this.tick < this.length) this.seek(this.tick + 1)
    else if (!this.#job) this.#player.step()
  }

  /** Freezes time at a tick of the timeline. */
  async seek(tick: number): Promise<void> {
    const { run } = this.#player
    if (!run?.tape || this.#reloading || this.#player.online) return
    this.#moment = { ...this.#mark(), tick: clamp(tick, 0, this.length) }
    this.freeze(true)
    await this.#work(async (wanted) => {
      this.#rerun ??= new Rerun(run.game, this.#moment!.replay, run.assets)
      if (await this.#travel(this.#rerun, this.#keyframes, wanted)) this.#arrive(run)
    })
  }

  /**
   * Goes on with `game` from where play stands, or from another page's handover. It replays the input if that takes
   * no more than `patience` milliseconds, and keeps the state if not.
   */
  async reload(game: Game, handover?: Handover, patience = PATIENCE): Promise<void> {
    const player = this.#player
    this.#waiting = game === player.game ? undefined : game
    if (player.online) {
      this.status = 'The match goes on with the old code. The new code starts once you leave the room.'
      return
    }
    if (!player.run?.tape) {
      Object.assign(player, { game })
      this.refusal = this.#waiting = undefined
      return player.restart()
    }
    this.#reloading = true
    await this.#work(async (wanted) => {
      const { replay, tick, keyframes, origin, cost, borrowed } = handover ?? this.handover()
      this.#moment = { replay, tick }
      const mode = modeOf(game, replay.options)
      const assets = await load(mode, player.field)
      if (!wanted()) return
      noteConstants(`${game.id} assets`, assets)
      const kept = new Keyframes(keyframes)
      const present = kept.upTo(tick)
      const hash = present?.tick === tick && hashData(present.state)
      const rerun = new Rerun(mode, replay, assets)
      const replayed = new Keyframes()
      const quick = (): boolean =>
        tick * cost <= patience && (rerun.reach(tick, replayed, patience) || rerun.throws)
      const keeps = patience < Infinity && !quick()
      kept.outdate(origin)
      kept.cut(tick)
      if (keeps) rerun.resume(present)
      if (!(await this.#travel(rerun, keeps ? kept : replayed, wanted))) return

      // Keyframes past the tick where the new code stops are the next save's way back.
      const beyond = kept.list.filter((one) => one.tick > rerun.last)
      this.#keyframes = keeps ? kept : new Keyframes([...replayed.list, ...beyond])
      this.#rerun = rerun
      this.inherited = keeps
      this.refusal = this.#fault = undefined
      Object.assign(player, { game })
      const { seed, options, progress } = rerun.run
      const run = createRun(mode, { seed, options, assets, progress })
      if (borrowed) player.borrowed.add(run)
      run.tape = []
      this.#arrive(run)
      if (rerun.last < tick)
        this.status = `The new code ${rerun.throws ? 'throws' : 'ends the round'} by tick ${this.length}. Your input is kept.`
      else if (keeps) this.status = `Kept the state at tick ${tick}: replaying would take too long.`
      else if (patience < Infinity && !player.error && run.hash() === hash)
        this.status = `Kept the state at tick ${tick}: the new code gives the same.`
      else this.status = `Replayed ${tick} ticks through the new code.`
      // This was the newest code that loads, which may not be the newest.
      for (const error of failures.values()) this.refuse(error)
    })
  }

  /** Plays all the input so far through the newest code, however long that takes. */
  replay(): Promise<void> {
    return this.reload(this.game, undefined, Infinity)
  }

  /** Says why new code cannot be used. */
  refuse(error: unknown): void {
    this.refusal = error
    this.status = 'The new code could not start: the old code goes on.'
  }

  /** Holds time while `job` runs. Its argument tells whether it is still wanted. */
  async #work(job: (wanted: () => boolean) => Promise<void>): Promise<void> {
    const wanted = (): boolean => this.#job === wanted
    this.#job = wanted
    this.#pace()
    try {
      await job(wanted)
    } catch (error) {
      if (!wanted()) return
      console.error(error)
      this.refuse(error)
    }
    if (!wanted()) return
    if (this.#reloading) this.#waiting = undefined
    this.#job = undefined
    this.#reloading = false
    this.#pace()
  }

  /** The moment on show, with a keyframe of it. An error may have left the state half changed. */
  #mark(): Moment {
    const { run, error } = this.#player
    if (!error && run.tick) this.#keyframes.take(run)
    return this.#moment ?? { replay: record(run).replay(), tick: run.tick }
  }

  /** Once play goes on from a tick, what was recorded after it is given up. */
  #goOn(tick: number): void {
    if (this.#moment) this.#keyframes.cut(tick)
    this.#moment = this.#rerun = this.#fault = undefined
  }

  /** Takes a rerun to the moment's tick, a slice at a time. False if the jump was given up. */
  async #travel(rerun: Rerun, keyframes: Keyframes, wanted: () => boolean): Promise<boolean> {
    const { tick } = this.#moment!
    while (wanted() && !rerun.reach(tick, keyframes, SLICE)) {
      if (this.#reloading) this.status = `Replaying your input: tick ${rerun.run.tick} of ${tick}…`
      await new Promise((resolve) => setTimeout(resolve))
    }
    return wanted()
  }

  /** Shows the tick that the rerun has reached, on `run`, with any error that play met there. */
  #arrive(run: Run): void {
    const rerun = this.#rerun!
    const { tick } = rerun.run
    const reached = rerun.run.snapshot()
    this.#probe.forget()
    // The last tick is run again under the probe, for its changes and outlines, if that is quick.
    const kept = this.#reloading && this.inherited
    if (tick && !kept && rerun.reach(tick - 1, this.#keyframes, PATIENCE) && rerun.last >= tick) {
      run.restore(rerun.run.snapshot())
      this.#probe.step(run, rerun.frameAt(tick - 1)!)
    }
    run.restore(reached)
    this.#quietly(() => this.#player.show(run))
    const fault = this.#fault
    if (rerun.throws && tick < this.#moment!.tick) this.#feed(() => rerun.frameAt(tick))
    else if (fault?.tick === tick)
      this.#feed(() => {
        throw fault.error
      })
  }

  #feed(source: Player['source']): void {
    const player = this.#player
    const own = player.source
    player.source = source
    this.#quietly(player.step)
    player.source = own
  }

  /** Does something to the player that is not play going on. */
  #quietly(action: () => void): void {
    this.#showing = true
    try {
      action()
    } finally {
      this.#showing = false
    }
  }

  #pace(): void {
    this.#player.speed = this.frozen || this.#job ? 0 : this.#speed
  }
}
