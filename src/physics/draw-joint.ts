import type { Graphics } from '../core/types/game.ts'
import { circle, type Shape } from '../geometry/shapes.ts'
import { clamp } from '../math/scalar.ts'
import { distance, length, type Point } from '../math/vector.ts'
import type { Joint } from './types.ts'

/** Everything is lighter than its edge, so one of the two shows on any background. */
export const INK = '#232838'
const STEEL = '#dfe4ee'
const HEMP = '#d9b779'

/** The steps in a slack rope's curve. */
const BENDS = 16

/** A rope's points. Its slack hangs with the gravity, or bows to one side where there is none. */
function sag(from: Point, to: Point, reach: number, gravity: Point): Point[] {
  const gap = distance(from, to)
  if (gap >= reach) return [from, to]
  const down = length(gravity) ? gravity : { x: from.y - to.y, y: to.x - from.x }
  // A parabola of this depth is about as long as the rope.
  const depth = (Math.sqrt(reach * reach - gap * gap) * 0.45) / (length(down) || 1)
  return Array.from({ length: BENDS + 1 }, (_, i) => {
    const t = i / BENDS
    const drop = 4 * t * (1 - t) * depth
    return {
      x: from.x + (to.x - from.x) * t + down.x * drop,
      y: from.y + (to.y - from.y) * t + down.y * drop,
    }
  })
}

/** A spring's points. It has the same number of turns however far it is stretched. */
function coil(from: Point, to: Point, rest: number): Point[] {
  const [x, y] = [to.x - from.x, to.y - from.y]
  const turns = clamp(Math.round(rest / 5), 8, 40)
  const width = 5 / (distance(from, to) || 1)
  const points = Array.from({ length: turns + 2 }, (_, i) => {
    const t = 0.15 + (0.7 * clamp(i - 0.5, 0, turns)) / turns
    const side = i % (turns + 1) && (i % 2 ? width : -width)
    return { x: from.x + x * t - y * side, y: from.y + y * t + x * side }
  })
  return [from, ...points, to]
}

/** Draws a joint between two ticks: what runs from end to end, and a pin at each end. */
export function drawJoint(joint: Joint, g: Graphics, gravity: Point): void {
  const { kind, length: reach = 0 } = joint
  const from = { ...g.locate(joint.from) }
  const to = { ...g.locate(joint.to) }
  const pinned = kind === 'hinge' || kind === 'weld' || kind === 'wheel'
  g.push()
  g.smooth = false
  if (!pinned) {
    const points =
      kind === 'rope' ? sag(from, to, reach, gravity) : kind === 'spring' ? coil(from, to, reach) : [from, to]
    const line: Shape = { shape: 'polygon', x: 0, y: 0, points, polyline: true }
    const width = kind === 'rod' || kind === 'slider' ? 2.5 : 1.5
    g.stroke(line, INK, width + 1.5)
    g.stroke(line, kind === 'rope' ? HEMP : STEEL, width)
  }
  for (const { x, y } of pinned ? [to] : [from, to]) {
    g.fill(circle(x, y, 2.75), INK)
    if (kind !== 'weld') g.fill(circle(x, y, 1.75), STEEL)
  }
  g.pop()
}
