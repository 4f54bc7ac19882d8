import { createRun, type RunSettings } from '../core/run/run.ts'
import type { Game, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Snapshot } from '../core/types/run.ts'
import { CHECKPOINT_TICKS, TAPE_HASH, type Tape } from '../core/types/tape.ts'
import type { Random } from '../math/random.ts'
import { clamp } from '../math/scalar.ts'
import { framesOf } from '../replay/frames.ts'
import type { Replay } from '../replay/replay.ts'
import { seatRange } from '../testing/seating.ts'
import { renewConstants } from './constants.ts'
import { graft } from './graft.ts'
import type { Keyframe, Keyframes } from './keyframes.ts'

/** Where a tape's checkpoints are. */
function checkpointsOf(tape: Readonly<Tape>): number[] {
  const places: number[] = []
  for (let at = 0; at < tape.length; at += 4) if (tape[at + 1] === TAPE_HASH) places.push(at)
  return places
}

/** Plays a recording through a mode's code, which may not be the code that it was made with, off the screen. */
export class Rerun {
  readonly run: Run
  /** What `init` made. */
  readonly origin: unknown
  /** The recorded input, without the actions and seats that are gone. */
  readonly frameAt: (tick: number) => Frame | undefined
  /** The last tick that can be reached: the recording's, or an earlier one if the round ends or throws. */
  last: number
  /** Whether the tick after `last` throws. */
  throws = false
  readonly #replay: Replay
  readonly #start: Snapshot

  constructor(mode: Game, replay: Replay, assets: RunSettings['assets']) {
    const declared = Object.entries(replay.options).filter(([name]) => name in (mode.options ?? {}))
    const { seed, progress } = replay
    this.run = createRun(mode, { seed, options: Object.fromEntries(declared), assets, progress })
    this.run.tape = []
    this.frameAt = framesOf(replay, Object.keys(mode.controls ?? {}), seatRange(mode)[1])
    this.last = replay.ticks
    this.#replay = replay
    this.#start = this.run.snapshot()
    this.origin = this.#start.state
  }

  /** Goes to a tick, or to `last`, from the nearest keyframe. False if `budget` milliseconds were too few so far. */
  reach(tick: number, keyframes: Keyframes, budget: number): boolean {
    const { run } = this
    const deadline = performance.now() + budget
    const target = clamp(tick, 0, this.last)
    const base = keyframes.upTo(target)
    if (run.tick > target || run.tick < (base?.tick ?? 0)) this.resume(base)
    for (let before = run.tick; before < target; before++) {
      if (run.over) {
        this.last = before
        break
      }
      try {
        run.step(this.frameAt(before))
      } catch {
        this.last = before
        this.throws = true
        this.resume(keyframes.upTo(before))
        return this.reach(before, keyframes, deadline - performance.now())
      }
      keyframes.offer(run)
      if (run.tick < target && performance.now() > deadline) return false
    }
    return true
  }

  /**
   * Goes to a keyframe, or to the start. What is held and what is on the tape come from playing the input through
   * rules that do nothing, so they are right even if the controls have changed.
   */
  resume(keyframe: Keyframe | undefined): void {
    const { game, seed, options, assets, progress } = this.run
    if (!keyframe) {
      this.run.restore(this.#start)
      return
    }
    if (keyframe.origin) {
      renewConstants(keyframe.state)
      graft(keyframe.state, keyframe.origin, this.origin)
      keyframe.origin = undefined
    }
    let luck!: Random
    const init: Game['init'] = ({ random }) => {
      luck = random
      return {}
    }
    const hollow = createRun(
      { ...game, init, update() {}, over: undefined },
      { seed, options, assets, progress },
    )
    const tape: Tape = []
    hollow.tape = tape
    hollow.hash = () => this.#replay.hashes[hollow.tick / CHECKPOINT_TICKS - 1]
    while (hollow.tick < keyframe.tick) hollow.step(this.frameAt(hollow.tick))
    // These rules draw no numbers, so their checkpoints of the generator are the recording's to give.
    const recorded = checkpointsOf(this.#replay.tape)
    for (const [i, at] of checkpointsOf(tape).entries())
      tape[at + 3] = this.#replay.tape[recorded[i] + 3] ?? 0
    hollow.state = keyframe.state
    luck.words.set(keyframe.luck)
    this.run.restore(hollow.snapshot())
  }
}
