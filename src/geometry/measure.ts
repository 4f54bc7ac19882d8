import { finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { BOX, rectOf, writeBox } from './boxes.ts'
import { CORNER, first, signedSquaredDistance } from './outline.ts'
import { checkShape, type Rect, type Shape } from './shapes.ts'
import { trace } from './trace.ts'

/** Fails unless both coordinates of `point` are finite. */
export function checkPoint(name: string, point: Point): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return
  finite(`${name} x`, point?.x)
  finite(`${name} y`, point.y)
}

/** Whether `point` is inside `shape` or on its rim. */
export function contains(shape: Shape, point: Point): boolean {
  checkPoint('point', point)
  checkShape(shape)
  const { x, y } = point
  if (shape.shape === 'circle')
    return (x - shape.x) * (x - shape.x) + (y - shape.y) * (y - shape.y) <= shape.r * shape.r
  if (shape.shape === 'rect' && !shape.angle)
    return x >= shape.x && x <= shape.x + shape.w && y >= shape.y && y <= shape.y + shape.h
  return signedSquaredDistance(trace(first, shape), point) <= 0
}

/** The distance from `point` to the nearest part of `shape`: 0 inside it. */
export function distanceTo(shape: Shape, point: Point): number {
  checkPoint('point', point)
  const square = signedSquaredDistance(trace(first, shape), point)
  return Math.max(0, Math.sqrt(Math.max(0, square)) - first.radius)
}

/** The centre of a circle or a rect; a polygon's centre of area; the middle of an open line's bounds. */
export function center(shape: Shape): Point {
  checkShape(shape)
  if (shape.shape === 'circle') return { x: shape.x, y: shape.y }
  if (shape.shape === 'rect') return { x: shape.x + shape.w / 2, y: shape.y + shape.h / 2 }
  if (shape.polyline) return center(bounds(shape))
  const { corners, rim } = trace(first, shape)
  // Summing from the top left corner gives the same bits whichever point the polygon starts with.
  let top = 0
  for (let i = 0; i < rim; i += CORNER)
    if ((corners[i + 1] - corners[top + 1] || corners[i] - corners[top]) < 0) top = i
  let area = 0
  let x = 0
  let y = 0
  for (let step = 0; step < rim; step += CORNER) {
    const i = (top + step) % rim
    const toX = corners[i] - corners[top]
    const toY = corners[i + 1] - corners[top + 1]
    const slice = toX * corners[i + 3] - toY * corners[i + 2]
    area += slice
    x += (2 * toX + corners[i + 2]) * slice
    y += (2 * toY + corners[i + 3]) * slice
  }
  return { x: corners[top] + x / (3 * area), y: corners[top + 1] + y / (3 * area) }
}

const scratch = /* @__PURE__ */ new Float64Array(BOX)

/** The smallest upright rect around `shape`. */
export function bounds(shape: Shape): Rect {
  writeBox(scratch, 0, shape, 0)
  const { x, y } = shape
  if (shape.shape === 'rect' && !shape.angle) return { shape: 'rect', x, y, w: shape.w, h: shape.h }
  return rectOf(scratch)
}
