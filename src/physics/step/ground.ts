// The ground is not in the state, so each step asks it for the shapes near each body.
import type { Rect, Shape } from '../../geometry/shapes.ts'
import { gather, type Targets } from '../../geometry/targets.ts'
import { sizeSignature } from '../edits.ts'
import { REACH } from '../memory.ts'
import type { Slot } from './slots.ts'

const area: Rect = { shape: 'rect', x: 0.5, y: 0.5, w: 0.5, h: 0.5 }

/** A shape of the ground. */
export type Solid = Shape & { oneWay?: boolean }

/** How many rects back it is looked for one that another goes on from. */
const LOOK_BACK = 8

/** Joins upright rects that go on from each other to the right, or downwards. A landing across two is then as on one. */
function joined(shapes: readonly Solid[], way: 'right' | 'down'): readonly Solid[] {
  if (shapes.length < 2) return shapes
  const list: Solid[] = []
  for (const shape of shapes) {
    let longer: Solid | undefined
    let i = list.length
    if (shape.shape === 'rect' && !shape.angle)
      while (!longer && i > Math.max(0, list.length - LOOK_BACK)) {
        const other = list[--i]
        if (other.shape !== 'rect' || other.angle || !other.oneWay !== !shape.oneWay) continue
        const { x, y, w, h, oneWay } = other
        if (way === 'right' && y === shape.y && h === shape.h && x + w === shape.x)
          longer = { shape: 'rect', x, y, w: w + shape.w, h, oneWay }
        if (way === 'down' && x === shape.x && w === shape.w && y + h === shape.y && !oneWay)
          longer = { shape: 'rect', x, y, w, h: h + shape.h, oneWay }
      }
    if (longer) list[i] = longer
    else list.push(shape)
  }
  return list
}

/** The shapes of the ground that may meet the box at `at` in `boxes`. */
export function groundIn(ground: Targets, boxes: Float64Array, at: number): readonly Solid[] {
  area.x = boxes[at]
  area.y = boxes[at + 1]
  area.w = boxes[at + 2] - boxes[at]
  area.h = boxes[at + 3] - boxes[at + 1]
  return joined(joined(gather(ground, area), 'right'), 'down')
}

/** A whole number below 2¹² that tells a shape of the ground from its neighbours, from one tick to the next. */
export function keyOf(shape: Shape): number {
  return Math.imul(Math.imul(shape.x * 16, 0x9e3779b1) + ((shape.y * 16) | 0), 0x85ebca6b) >>> 20
}

/** A number that changes with the ground round a body. */
export function groundSignature(rows: Float64Array, slot: Slot, ground: Targets | undefined): number {
  if (!ground) return 0
  slot.locate(rows)
  const reach = rows[slot.row + REACH] + 1
  area.x = slot.x - reach
  area.y = slot.y - reach
  area.w = area.h = 2 * reach
  let sum = 0
  for (const shape of gather(ground, area))
    sum += keyOf(shape) + sizeSignature(shape) + (shape.angle ?? 0) + +!!(shape as Solid).oneWay
  return sum
}
