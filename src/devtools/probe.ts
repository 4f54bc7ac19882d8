import type { Player } from '../browser/player.ts'
import { clone } from '../core/state/clone.ts'
import type { Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { Checker } from '../testing/checker.ts'
import { collect, drawOutlines, Tested } from './outlines.ts'

/** A stretch is checked after this many ticks, or once their `update` has taken this many milliseconds. */
const STRETCH_TICKS = 29
const STRETCH_COST = 3

/** Moves an average a little toward a new reading. */
function blend(average: number, reading: number): number {
  return average ? average + (reading - average) * 0.05 : reading
}

/** Watches each tick of the run on show: its cost, its changes, the shapes that it tests, and its determinism. */
export class Probe {
  /** Whether anybody is looking. Only then are changes and shapes noted. */
  watching = false
  outlines = false
  /** The state before the last tick. */
  previous: unknown
  /** Milliseconds a tick, on average. */
  update = 0
  /** Milliseconds a frame, on average. */
  draw = 0
  #tested: Tested | undefined
  #checker: Checker | undefined
  /** The ticks that await a check. A restore, or a step that the player did not make, starts another stretch. */
  #stretch: { state: unknown; from: number; ticks: number; cost: number } | undefined
  /** The ticks until the next stretch. */
  #rest = 0
  /** When the frame's last work before drawing ended. */
  #mark = 0

  constructor(player: Player, checks: boolean) {
    player.advance = (run, frame) => {
      if (run.over) run.step(frame)
      else if (checks && this.#rest-- <= 0) this.#checkedStep(run, frame)
      else this.step(run, frame)
      this.#mark = performance.now()
    }
    let current = player.run
    player.on('start', (run) => {
      if (run !== current) {
        current = run
        this.#checker = undefined
        this.#rest = 0
      }
      if (!run.tick || player.online) this.forget()
    })
    let drawn = false
    player.on('frame', () => {
      this.#mark = performance.now()
      drawn = false
      // A microtask runs as soon as the player has ticked and drawn.
      queueMicrotask(() => {
        if (drawn) this.draw = blend(this.draw, performance.now() - this.#mark)
      })
    })
    player.on('draw', (g) => {
      const before = performance.now()
      drawOutlines(g, this.outlines ? this.#tested : undefined)
      this.#mark += performance.now() - before
      drawn = true
    })
  }

  /** Drops what it noted of the last tick. */
  forget(): void {
    this.previous = this.#tested = undefined
  }

  /** Runs one tick and notes what it does, with no checks. Returns its cost. */
  step(run: Run, frame: Frame): number {
    this.previous = this.watching ? clone(run.state) : undefined
    this.#tested = this.watching || this.outlines ? new Tested() : undefined
    const before = performance.now()
    collect(this.#tested, () => run.step(frame))
    const cost = performance.now() - before
    this.update = blend(this.update, cost)
    return cost
  }

  #checkedStep(run: Run, frame: Frame): void {
    const last = this.#stretch
    if (!this.#checker || !last || last.state !== run.state || last.from + last.ticks !== run.tick) {
      if (this.#checker) this.#checker.begin()
      else this.#checker = new Checker(run)
      this.#stretch = { state: run.state, from: run.tick, ticks: 0, cost: 0 }
    }
    const stretch = this.#stretch!
    stretch.cost += this.step(run, frame)
    this.#checker.stepped(frame)
    if (++stretch.ticks < STRETCH_TICKS && stretch.cost < STRETCH_COST && !run.over) return
    this.#stretch = undefined
    const before = performance.now()
    this.#checker.check()
    // A check that is heavy enough to be felt comes seldom: after 1 ms, at once; after 20 ms, in some seconds.
    const cost = performance.now() - before
    this.#rest = Math.floor(Math.min(cost * cost * (this.watching ? 0.25 : 2), this.watching ? 300 : 3600))
  }
}
