import type { Effect, Graphics, Stage } from '../core/types/game.ts'
import type { Rect } from '../geometry/shapes.ts'
import { finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { middleOf } from './centre.ts'
import { createClock, frameTime } from './clock.ts'

interface Shake {
  strength: number
  seconds: number
  birth: number
  /** Where it was emitted, if at a place. */
  at: Point | undefined
}

/** The most shakes at once. Past it, the weakest makes way. */
const MOST_SHAKES = 32

function createShakes(stage: Stage): Shake[] {
  const shakes: Shake[] = []
  stage.on('start', () => {
    shakes.length = 0
  })
  return shakes
}

function reach({ strength, seconds, birth }: Shake, time: number): number {
  const left = Math.max(0, 1 - (time - birth) / seconds)
  return strength * left * left
}

/**
 * An effect: the view shakes by up to `strength` units, and settles over `seconds`. It moves what follows
 * `pushCamera` or `applyShake`, and keeps still for a player who asked for reduced motion.
 */
export function shake(strength = 6, seconds = 0.35): Effect {
  finite('shake strength', strength, 0)
  finite('shake seconds', seconds, 0.001)
  return {
    play(stage, place): void {
      const shakes = stage.use(createShakes)
      const birth = stage.use(createClock).now
      shakes.push({ strength, seconds, birth, at: place && { ...middleOf(place) } })
      if (shakes.length > MOST_SHAKES) shakes.sort((a, b) => reach(b, birth) - reach(a, birth)).pop()
    },
  }
}

function isBeyond({ x, y, w, h }: Rect, at: Point): boolean {
  return at.x < x || at.x > x + w || at.y < y || at.y > y + h
}

/** How far the view is shaken in this frame; with a `view`, leaving out shakes at places beyond it. */
export function shakeOffset(g: Graphics, view?: Rect): Point {
  const time = frameTime(g)
  let size = 0
  for (const shake of g.stage.use(createShakes))
    if (!g.stage.calm && !(view && shake.at && isBeyond(view, shake.at)))
      size = Math.max(size, reach(shake, time))
  // Unrelated rates, all under half of 60 Hz, so that the path never repeats or strobes.
  return {
    x: size * (0.7 * Math.sin(time * 97) + 0.3 * Math.sin(time * 151)),
    y: size * (0.7 * Math.cos(time * 83) + 0.3 * Math.cos(time * 137)),
  }
}

/** Moves the origin by the present shake, in a game with no camera. A HUD drawn after `g.pop()` keeps still. */
export function applyShake(g: Graphics): void {
  const { x, y } = shakeOffset(g)
  g.translate(x, y)
}
