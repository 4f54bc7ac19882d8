import type { Graphics, Run, Stage } from '../../core/types/game.ts'
import { holders } from '../../fx/blended.ts'
import { EasedMotion, type Heir } from '../../render/eased-motion.ts'
import type { Pen } from '../../render/pen.ts'
import { isPlaced, pairStates } from './pairs.ts'

/**
 * Carries the smoothing of a stage over each rollback. When the run is back at the tick that it left, the state that
 * was guessed and the one that replaces it differ only by the correction, so their objects are paired then.
 */
export class Easing {
  readonly stop: () => void
  readonly #motion = new EasedMotion()
  /** The state whose objects the motion knows. */
  #shown: object = {}

  constructor(stage: Stage) {
    // At each frame, since a lost WebGL context brings a new painter.
    const off = stage.on('draw', (g: Graphics) => {
      const pen = g as Graphics & Pen
      pen.motion = this.#motion
    })
    this.stop = () => {
      off()
      this.#motion.settle()
    }
  }

  /** Starts on another run. */
  start(run: Run): void {
    this.#shown = run.state
    this.#motion.settle()
  }

  /** Lets corrections fade until the frame at `now`. */
  pass(now: number): void {
    this.#motion.pass(now)
  }

  /** Follows a run to its new state, if it has one. */
  follow({ state, game }: Run): void {
    const guess = this.#shown
    this.#shown = state
    if (guess === state || game.smooth === false) return
    const heirs = new Map<object, Heir>()
    pairStates(guess, state, Math.min(...game.size) / 16, (old, made) => {
      if (isPlaced(old) && isPlaced(made))
        heirs.set(old, {
          thing: made,
          x: made.x - old.x,
          y: made.y - old.y,
          angle: (made.angle ?? 0) - (old.angle ?? 0),
        })
      const holder = holders.get(old)
      if (!holder) return
      const change = (made as never)[holder.key] - (old as never)[holder.key]
      holders.set(made, holder)
      heirs.set(holder, { thing: holder, x: change, y: 0, angle: 0 })
    })
    this.#motion.inherit(heirs)
  }
}
