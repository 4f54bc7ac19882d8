import { cos, sin } from '../math/trig.ts'
import { type Circle, checkShape, isCircle, isRect, polygonCode, type Rect, type Shape } from './shapes.ts'

/** Whether two shapes share any area. Touching is no overlap. */
export function overlaps(a: Shape, b: Shape): boolean {
  // The two commonest cases read each field once, and are short enough to be inlined into the caller's loop.
  if (isCircle(a) && isCircle(b)) {
    const { x, y, r } = a
    const { x: bx, y: by, r: br } = b
    if (r >= 0 && br >= 0 && Number.isFinite(x + y + r + (bx + by + br)))
      return (x - bx) * (x - bx) + (y - by) * (y - by) < (r + br) * (r + br)
  } else if (isRect(a) && isRect(b) && (a.angle ?? 0) === 0 && (b.angle ?? 0) === 0) {
    const { x, y, w, h } = a
    const { x: bx, y: by, w: bw, h: bh } = b
    if (w >= 0 && h >= 0 && bw >= 0 && bh >= 0 && Number.isFinite(x + w + (y + h) + (bx + bw + (by + bh))))
      return x < bx + bw && bx < x + w && y < by + bh && by < y + h
  }
  return overlapsAny(a, b)
}

function overlapsAny(a: Shape, b: Shape): boolean {
  checkShape(a)
  checkShape(b)
  if (a.shape === 'polygon' || b.shape === 'polygon') return polygonCode!.overlaps(a, b)
  return (a.shape !== 'rect' || reaches(b, a)) && (b.shape !== 'rect' || reaches(a, b))
}

/** Whether `a` reaches into `b`, seen along the sides of `b`. For a circle that settles the matter. */
function reaches(a: Circle | Rect, b: Rect): boolean {
  const round = isCircle(a)
  const c = b.angle ? cos(b.angle) : 1
  const s = b.angle ? sin(b.angle) : 0
  const x = a.x + (round ? 0 : a.w / 2) - (b.x + b.w / 2)
  const y = a.y + (round ? 0 : a.h / 2) - (b.y + b.h / 2)
  const gapX = Math.abs(x * c + y * s) - b.w / 2
  const gapY = Math.abs(y * c - x * s) - b.h / 2
  if (round) return gapX > 0 && gapY > 0 ? gapX * gapX + gapY * gapY < a.r * a.r : gapX < a.r && gapY < a.r
  const turn = (a.angle ?? 0) - (b.angle ?? 0)
  const along = Math.abs(cos(turn)) / 2
  const across = Math.abs(sin(turn)) / 2
  return gapX < a.w * along + a.h * across && gapY < a.h * along + a.w * across
}
