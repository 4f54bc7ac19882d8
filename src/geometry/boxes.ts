import { cos, sin } from '../math/trig.ts'
import { first } from './outline.ts'
import { angleOf, checkShape, isCircle, isRect, type Polygon, type Rect, type Shape } from './shapes.ts'
import { trace } from './trace.ts'

/** Numbers per box in an array of boxes: left, top, right and bottom. */
export const BOX = 4

/** The first of some boxes as a rect, grown by `margin`: `into`, or a new one. */
export function rectOf(
  boxes: Float64Array,
  margin = 0,
  into: Rect = { shape: 'rect', x: 0.5, y: 0.5, w: 0.5, h: 0.5 },
): Rect {
  into.x = boxes[0] - margin
  into.y = boxes[1] - margin
  into.w = boxes[2] - boxes[0] + 2 * margin
  into.h = boxes[3] - boxes[1] + 2 * margin
  return into
}

/** Grows a box by enough of its coordinates that rounding never hides an overlap from a test of boxes. */
export const SLACK = 1e-12

/** How a shape fills its bounds. Each is a bit, so that `|` tells what a whole list holds. */
export const ROUND = 1
export const UPRIGHT = 2
export const TURNED = 4

/**
 * Checks `shape`, and writes its bounds at `at` (a multiple of 4), grown by `slack` times the size of their
 * coordinates. Returns how it fills them.
 */
export function writeBox(boxes: Float64Array, at: number, shape: Shape, slack: number): number {
  if (isCircle(shape)) {
    const { x, y, r } = shape
    const reach = r + (Math.abs(x) + Math.abs(y) + r + 1) * slack
    boxes[at] = x - reach
    boxes[at | 1] = y - reach
    boxes[at | 2] = x + reach
    boxes[at | 3] = y + reach
    return ROUND
  }
  if (isRect(shape) && !angleOf(shape)) {
    const { x, y, w, h } = shape
    const pad = (Math.abs(x) + Math.abs(y) + w + h + 1) * slack
    boxes[at] = x - pad
    boxes[at | 1] = y - pad
    boxes[at | 2] = x + w + pad
    boxes[at | 3] = y + h + pad
    return UPRIGHT
  }
  writeTurnedBox(boxes, at, shape as Rect | Polygon, slack)
  return TURNED
}

function writeTurnedBox(boxes: Float64Array, at: number, shape: Rect | Polygon, slack: number): void {
  if (shape.shape !== 'polygon') checkShape(shape)
  const angle = angleOf(shape)
  const c = angle ? cos(angle) : 1
  const s = angle ? sin(angle) : 0
  let { x, y } = shape
  let left = Infinity
  let top = Infinity
  let right = -Infinity
  let bottom = -Infinity
  if (shape.shape === 'rect') {
    x += shape.w / 2
    y += shape.h / 2
    right = (Math.abs(shape.w * c) + Math.abs(shape.h * s)) / 2
    bottom = (Math.abs(shape.w * s) + Math.abs(shape.h * c)) / 2
    left = -right
    top = -bottom
  } else {
    const { points } = shape
    for (let i = 0; i < points.length; i++) {
      const point = points[i]
      const atX = point.x * c - point.y * s
      const atY = point.x * s + point.y * c
      left = Math.min(left, atX)
      top = Math.min(top, atY)
      right = Math.max(right, atX)
      bottom = Math.max(bottom, atY)
    }
  }
  const pad = (Math.abs(x + left) + Math.abs(y + top) + (right - left) + (bottom - top) + 1) * slack
  if (!Number.isFinite(x + y + pad + angle)) trace(first, shape)
  boxes[at] = x + left - pad
  boxes[at + 1] = y + top - pad
  boxes[at + 2] = x + right + pad
  boxes[at + 3] = y + bottom + pad
}
