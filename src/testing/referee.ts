import { clone } from '../core/state/clone.ts'
import { firstDifference } from '../core/state/difference.ts'
import type { Run } from '../core/types/game.ts'

/** Two runs of a match came to different states from the same input. */
export class DesyncError extends Error {
  override name = 'DesyncError'
  /** The number of ticks after which they first differ. */
  readonly tick: number
  /** Where in the state, such as `state.ships[1].x`. */
  readonly path: string
  /** The replay file of the second of them, which ends at that tick. */
  replay!: Uint8Array

  constructor(message: string, tick: number, path: string) {
    super(message)
    this.tick = tick
    this.path = path
  }
}

/** Compares each run, after each tick, with the first that got there. */
export class Referee {
  /** The run that differed. */
  odd: Run | undefined
  readonly #firsts: { who: string; hash: number }[] = []
  readonly #states = new Map<number, unknown>()
  readonly #stateAt: (tick: number) => unknown

  /** `stateAt` works out a state that has been forgotten. */
  constructor(stateAt: (tick: number) => unknown) {
    this.#stateAt = stateAt
  }

  check(who: string, run: Run): void {
    const { tick, state } = run
    const hash = run.hash()
    const first = this.#firsts[tick]
    if (!first) {
      this.#firsts[tick] = { who, hash }
      this.#states.set(tick, clone(state))
    } else if (first.hash !== hash) {
      this.odd = run
      const found = firstDifference(this.#states.get(tick) ?? this.#stateAt(tick), state)
      const what = found
        ? `${found.path} is ${found.a} for ${first.who} and ${found.b} for ${who}`
        : `for ${who}`
      throw new DesyncError(
        `The clients differ at tick ${tick}: ${what}. The rules depend on something outside the state and the ` +
          'input; play(game) can often name it.',
        tick,
        found?.path ?? 'state',
      )
    }
  }

  /** Forgets the states before a tick. */
  forget(tick: number): void {
    for (const old of this.#states.keys()) if (old < tick) this.#states.delete(old)
  }
}
