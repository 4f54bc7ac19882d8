import { applyKept } from '../core/definition/progress.ts'
import { createRun } from '../core/run/run.ts'
import { clone } from '../core/state/clone.ts'
import { firstDifference } from '../core/state/difference.ts'
import { hashData } from '../core/state/hash.ts'
import type { Graphics, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Progress } from '../core/types/progress.ts'
import type { Snapshot } from '../core/types/run.ts'
import { blankGraphics } from './blank.ts'
import { DeterminismError, guarded } from './guards.ts'
import { KeepTrial } from './keeping.ts'
import { checkDeclaration, checkEmitted, inPlace } from './mistakes.ts'
import { OutsideObjects } from './outside-objects.ts'

/** Ticks between checks. A prime, so that an outside variable that cycles is unlikely to be back where it was. */
const STRETCH = 37

/** What `score` and `over` make of a run's state. */
function outcome({ over, score }: Run): string {
  return `${over ? 'over' : 'going on'} at a score of ${score}`
}

function unrepeatable(what: string, { path, a, b }: Record<'path' | 'a' | 'b', string>): never {
  throw new DeterminismError(
    `Simulating ${what} twice gave two results: ${path} was ${a}, then ${b}. ` +
      'The rules use a variable outside the state, or something else changes the state: keep all that changes in the state, and change it only in update.',
  )
}

/**
 * Proves a run deterministic a stretch at a time. A twin plays each stretch again from a snapshot, under
 * guards, and has to arrive at the same state; `draw` has to leave that state alone.
 */
export class Checker {
  readonly #run: Run
  readonly #twin: Run
  readonly #graphics: Graphics
  /** A state from `init` that is never played, so it changes only through an object that rounds share. */
  readonly #spare: { state: unknown; copy: unknown; hash: number }
  readonly #outside = new OutsideObjects()
  readonly #trial = new KeepTrial()
  #start: Snapshot
  #frames: Frame[] = []
  /** What the run has kept in this stretch. Nothing in a page, where that depends on what is stored. */
  #kept: Progress | undefined = {}

  constructor(run: Run) {
    const { game, seed, options, assets, progress } = run
    checkDeclaration(game)
    this.#run = run
    this.#twin = guarded('init', () =>
      createRun(this.#trial.watch(inPlace(game)), { seed, options, assets, progress }),
    )
    this.#graphics = blankGraphics(game.size)
    this.#start = run.snapshot()
    this.#spare = { state: this.#twin.state, copy: clone(this.#twin.state), hash: this.#twin.hash() }
    this.#outside.note(run.state, this.#twin.state)
    const found =
      !run.tick && this.#twin.hash() !== run.hash() && firstDifference(run.state, this.#twin.state)
    if (found) unrepeatable('init', found)
  }

  /** Starts a stretch from the run as it is now, whatever was done to it. */
  begin(): void {
    this.#start = this.#run.snapshot()
    this.#frames = []
    this.#kept = {}
  }

  /** Notes the frame that the run has just taken, and checks when a stretch is full. */
  stepped(frame: Frame): void {
    const { kept, stored } = this.#run
    if (kept.length) this.#kept = this.#kept && !stored ? applyKept(this.#kept, kept) : undefined
    // Devices and bots may reuse one object.
    if (this.#frames.push(clone(frame)) < STRETCH) return
    try {
      this.check()
    } finally {
      this.begin()
    }
  }

  /** Checks the stretch so far. */
  check(): void {
    if (!this.#frames.length) return
    const run = this.#run
    const twin = this.#twin
    const hash = run.hash()
    const spare = this.#spare
    if (hashData(spare.state) !== spare.hash)
      throw new DeterminismError(
        `${firstDifference(spare.copy, spare.state)?.path ?? 'state'} changes in an object that init gives to every round, so the next round would start from it. Make that object inside init.`,
      )
    const kept = this.#playTwin()
    this.#outside.note(run.state, twin.state)
    // Drawing the twin leaves the run as it was, to be compared with.
    const settled = twin.hash()
    // A copy that checks every object, which a snapshot after a short stretch does not.
    const before = clone(twin.state, Infinity)
    this.#draw()
    if (twin.hash() !== settled) {
      const found = firstDifference(before, twin.state)
      const change = found ? `${found.path} from ${found.a} to ${found.b}` : 'the state'
      throw new DeterminismError(
        `draw changes ${change}. A replay draws at other times, or not at all: move the change to update.`,
      )
    }
    if (settled !== hash || (this.#outside.any && outcome(twin) !== outcome(run))) this.#explain()
    const found = this.#kept && firstDifference(this.#kept, kept)
    if (found)
      unrepeatable(this.#span(), { ...found, path: found.path.replace('state', 'the kept progress') })
    if (this.#trial.used) this.#tryKeeping()
  }

  /** Throws if the stretch goes otherwise when the functions given to `keep` find other progress stored. */
  #tryKeeping(): void {
    const twin = this.#twin
    const before = twin.snapshot()
    this.#playTwin(true)
    const after = twin.snapshot()
    const luck = firstDifference(before.rest[0], after.rest[0]) && 'the random numbers'
    const changed = firstDifference(before.state, after.state)?.path ?? luck
    if (changed)
      throw new DeterminismError(
        `A function given to keep changes ${changed}. In a page it gets whatever is stored by then, which a replay does not know: let it only return the new value.`,
      )
  }

  #span(): string {
    return `ticks ${this.#start.tick} to ${this.#run.tick}`
  }

  /** Plays the stretch again, and gives what it keeps. With `trying`, the functions given to `keep` are on trial. */
  #playTwin(trying = false): Progress {
    const twin = this.#twin
    let kept: Progress = {}
    this.#trial.begin(trying)
    twin.restore(this.#start)
    guarded('update', () => {
      for (const frame of this.#frames) {
        twin.step(frame)
        checkEmitted(twin)
        if (twin.kept.length) kept = applyKept(kept, twin.kept)
      }
    })
    return kept
  }

  /** Says why the twin has not arrived where the run has. */
  #explain(): void {
    const run = this.#run
    const twin = this.#twin
    const what = this.#span()
    const first = twin.hash()
    const [a, b] = [outcome(run), outcome(twin)]
    const found = firstDifference(run.state, twin.state) ?? (a !== b && { path: 'the round', a, b })
    // Hashes alone can differ honestly: a restored state holds copies of the constants that it pointed to.
    if (!found) return
    // An outside variable would move on again, whereas a copy of a constant is as wrong as it was.
    this.#playTwin()
    if (!this.#outside.any || twin.hash() !== first) unrepeatable(what, found)
    throw new DeterminismError(
      `After a snapshot, ${what} gave another result: ${found.path} was ${found.a}, then ${found.b}. ${this.#outside.advice(run.state)}`,
    )
  }

  #draw(): void {
    const { game, state, options, assets, progress, tick } = this.#twin
    try {
      game.draw(state, this.#graphics, { options, assets, progress, tick })
    } catch (error) {
      // With no screen, pictures and fonts are not loaded, and `draw` may need them.
      if (Object.keys(game.assets ?? {}).every((name) => name in assets)) throw error
    }
  }
}

/**
 * Makes every later step of a run prove itself, as `play` does: within a second, rules that would not replay
 * the same make `run.step` throw a {@link DeterminismError}. It doubles the cost of `update`.
 */
export function checkRun(run: Run): void {
  const checker = new Checker(run)
  const { step, restore } = run
  run.step = (frame = {}) => {
    const { tick } = run
    step.call(run, frame)
    if (run.tick > tick) checker.stepped(frame)
  }
  run.restore = (snapshot) => {
    restore.call(run, snapshot)
    checker.begin()
  }
}
