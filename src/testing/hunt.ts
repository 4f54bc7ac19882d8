import { applyKept, resolveProgress } from '../core/definition/progress.ts'
import { createRun, type RunSettings } from '../core/run/run.ts'
import { findNaN } from '../core/state/difference.ts'
import type { Game, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import { record } from '../replay/record.ts'
import { Checker } from './checker.ts'
import type { Gesture } from './gestures.ts'
import { stepOrExplain } from './mistakes.ts'
import type { MenuLore } from './navigator.ts'
import { shrink } from './shrink.ts'
import { type Samples, Troop } from './troop.ts'

/** Something that holds after every tick. It throws, or returns false, when it does not. */
// biome-ignore lint/suspicious/noExplicitAny: `Invariant` alone fits any game
export type Invariant<State = any> = (state: State) => unknown

/** What all the rounds of a hunt have in common. */
interface Terms {
  mode: Game
  assets: RunSettings['assets']
  progress: Progress | undefined
  commands: Samples | undefined
  invariants: Invariant[]
  checks: boolean
  /** The most ticks in a round. */
  ticks: number
}

/** What a round starts from. */
interface Start {
  seed: number
  options: Options
  progress: Progress | undefined
}

/** A round that failed. */
export interface Fault extends Start {
  tick: number
  error: unknown
  run?: Run
}

/** Shrinking stops after this many rounds' worth of ticks. */
const SHRINK_ROUNDS = 300
/** One round in this many starts from the first round's progress again. */
const FRESH_ROUNDS = 4

function inspect(state: object, invariants: Invariant[]): void {
  const path = findNaN(state)
  if (path) throw new Error(`${path} is NaN.`)
  for (const invariant of invariants)
    if (invariant(state) === false) throw new Error(`An invariant is false: ${invariant}`)
}

/** Asks for all that an end screen shows. */
function inspectResult({ game, state, score }: Run): void {
  if (Number.isNaN(score)) throw new Error('The score is NaN at the end of the round.')
  game.formatScore?.(score)
  game.won?.(state)
  game.summary?.(state)
}

/** Plays frames for as long as they come, and gives what the round has kept. */
function playOut(
  run: Run,
  next: (run: Run) => Frame | undefined,
  invariants: Invariant[],
  checks: boolean,
): Progress {
  const checker = checks ? new Checker(run) : undefined
  let progress: Progress = run.progress
  inspect(run.state, invariants)
  while (!run.over) {
    const frame = next(run)
    if (!frame) break
    stepOrExplain(run, frame)
    if (run.kept.length) progress = applyKept(progress, run.kept)
    inspect(run.state, invariants)
    checker?.stepped(frame)
  }
  checker?.check()
  if (run.over) inspectResult(run)
  return progress
}

/** The monkey's rounds of one mode: first to find a fault, and then to find a shorter way to it. */
export class Hunt {
  /** The fault with the shortest replay so far. */
  best: Fault | undefined
  /** How much has been played. */
  rounds = 0
  ticks = 0
  readonly #terms: Terms
  readonly #lore: MenuLore = { presses: new Map(), endings: new Set() }
  readonly #fresh: Progress | undefined
  /** The progress that goes on from round to round. */
  #career: Progress | undefined
  /** The input of a fault that more than its script led to. */
  #unscripted: Frame[] | undefined
  /** The ticks that shrinking may still play. */
  #budget: number

  constructor(terms: Terms) {
    const { mode, progress, ticks } = terms
    this.#terms = terms
    this.#career = this.#fresh = mode.progress && resolveProgress(mode.progress, progress)
    this.#budget = SHRINK_ROUNDS * ticks
  }

  /** Plays a script. False if it leads to the best fault so far. */
  play(seed: number, options: Options, script: Gesture[]): boolean {
    if (this.#budget < 0 || this.#unscripted) return true
    const afresh = !this.best && this.rounds > 0 && this.rounds % FRESH_ROUNDS === 0
    const progress = this.best?.progress ?? (afresh ? this.#fresh : this.#career)
    const last = this.best?.tick ?? this.#terms.ticks
    const frames: Frame[] = []
    let troop: Troop | undefined
    const after = this.#attempt({ seed, options, progress }, (run) => {
      if (run.tick >= last) return undefined
      troop ??= new Troop(run, script, this.#terms.commands, this.#lore)
      frames.push(troop.next())
      return frames.at(-1)
    })
    if (!after && troop && !troop.scripted) this.#unscripted = frames
    if (this.best) return !!after
    troop?.finish()
    if (progress && !afresh) this.#career = after
    return true
  }

  /** Shrinks a fault that seats, commands or menus had a part in, which a smaller script would not repeat. */
  shrinkFrames(): void {
    if (!this.#unscripted) return
    const { seed, options, progress } = this.best!
    const fails = (frames: Frame[]): number | undefined =>
      this.#attempt({ seed, options, progress }, (run) => frames[run.tick]) ? undefined : this.best!.tick
    shrink(this.#unscripted, fails, () => this.#budget < 0)
  }

  /** Plays a round. Gives the progress after it, or nothing if it is the best fault so far. */
  #attempt(start: Start, next: (run: Run) => Frame | undefined): Progress | undefined {
    const { mode, assets, invariants, checks } = this.#terms
    const known = this.best?.run
    let run: Run | undefined
    try {
      run = createRun(mode, { ...start, assets })
      record(run)
      return playOut(run, next, invariants, checks)
    } catch (error) {
      // Less input counts only if its replay is no longer, in ticks and then in input.
      if (run && run.tick === known?.tick && run.tape!.length > known.tape!.length) return {}
      this.best = { ...start, tick: run?.tick ?? 0, error, run }
      return undefined
    } finally {
      this.rounds++
      this.ticks += run?.tick ?? 0
      if (this.best) this.#budget -= (run?.tick ?? 0) + 20
    }
  }
}
