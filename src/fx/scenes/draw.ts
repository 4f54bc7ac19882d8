import type { Graphics } from '../../core/types/game.ts'
import { circle, type Rect, rect } from '../../geometry/shapes.ts'
import { fail } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { blended } from '../blended.ts'
import { middleOf } from '../centre.ts'
import { partOf, type Scenes } from './scene.ts'
import { checkTransition, swapTick, type Transition } from './transition.ts'

/** How far `ticks` is from `start` to `end`, from 0 to 1, setting off and arriving gently. */
function shareOf(ticks: number, start: number, end: number): number {
  const t = clamp((ticks - start) / (end - start), 0, 1)
  return t * t * (3 - 2 * t)
}

/** The part of a view that a wipe passes between two shares of its way. */
function strip({ x, y, w, h }: Rect, direction: Transition['direction'], from: number, to: number): Rect {
  const start = direction === 'right' || direction === 'down' ? from : 1 - to
  return direction === 'left' || direction === 'right'
    ? rect(x + w * start, y - h, w * (to - from), h * 3)
    : rect(x - w, y + h * start, w * 3, h * (to - from))
}

/** Hides a `share` of all that can be seen under a colour. A wipe that is `leaving` goes on the way that it came. */
function cover(g: Graphics, transition: Transition, color: string, share: number, leaving: boolean): void {
  if (!share) return
  const view = { ...g.visible() }
  const { x, y, w, h } = view
  const kind = g.stage.calm || share === 1 ? 'fade' : transition.kind
  g.push()
  g.settle()
  g.alpha = kind === 'fade' ? share : 1
  g.additive = g.smooth = false
  g.shadow = undefined
  if (kind === 'fade') g.fill(rect(x - w, y - h, w * 3, h * 3), color)
  else if (kind === 'wipe')
    g.fill(strip(view, transition.direction, leaving ? 1 - share : -1, leaving ? 2 : share), color)
  else {
    const at = middleOf(transition.at ?? view)
    const far = Math.hypot(Math.max(at.x - x, x + w - at.x), Math.max(at.y - y, y + h - at.y))
    // A ring as wide as the way to the farthest corner, around the hole.
    g.stroke(circle(at.x, at.y, far * (1.55 - share)), color, far * 1.1)
  }
  g.settle()
  g.pop()
}

/** Draws a picture with a `share` of it cut away (`'erase'`), or only that share of it (`'mask'`). */
function cut(
  g: Graphics,
  transition: Transition,
  share: number,
  blend: 'erase' | 'mask',
  draw: () => void,
): void {
  // The two parts are added, as one laid over the other would let the background through where they mix.
  g.layer({ blend: 'add' }, () => {
    g.layer({}, draw)
    g.layer({ blend }, () => cover(g, transition, '#fff', share, true))
  })
}

/**
 * Draws a transition, if it is running, over all that can be seen. `draw`, if given, paints the present picture
 * first. A transition with `cross` needs it, and `drawOld` for the picture before the swap.
 */
export function drawTransition(
  g: Graphics,
  transition: Transition,
  draw?: () => void,
  drawOld?: () => void,
): void {
  checkTransition('drawTransition', transition)
  const { running, cross, length } = transition
  if (cross && !(draw && drawOld))
    fail('drawTransition', 'functions that draw the new and the old picture, for `cross`', drawOld)
  g.push()
  g.smooth = true
  // One that has just started again is not on its way back from its end.
  const ticks = Math.min(blended(g, transition, 'ticks'), transition.ticks)
  g.pop()
  const swap = swapTick(transition)
  const swapped = transition.ticks >= swap
  if (running && cross && swapped) {
    // What is left of the old picture has the shape of a colour that is leaving.
    const left = 1 - shareOf(ticks, 0, length - 1)
    g.layer({}, () => {
      cut(g, transition, left, 'mask', drawOld!)
      cut(g, transition, left, 'erase', draw!)
    })
    return
  }
  draw?.()
  if (!running || cross) return
  // The colour is whole from the tick before the swap, as frames between the two show the new picture already.
  const share = swapped ? 1 - shareOf(ticks, swap, length - 1) : shareOf(ticks, 0, swap - 1)
  cover(g, transition, transition.color, share, swapped)
}

/** Calls the present scene's function to draw it, and draws any transition between two scenes. */
export function drawScene<Name extends string>(
  g: Graphics,
  { name, transition }: Scenes<Name>,
  draws: Record<NoInfer<Name>, () => void>,
): void {
  const drawer = (scene: Name) => (): void => {
    g.push()
    partOf(draws, scene).call(draws)
    g.pop()
  }
  if (transition) drawTransition(g, transition, drawer(name), drawer(transition.from))
  else drawer(name)()
}
