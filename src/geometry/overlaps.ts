import { cos, sin } from '../math/trig.ts'
import { type Circle, checkShape, polygonCode, type Rect, type Shape } from './shapes.ts'

/** Whether two shapes share any area. Touching is no overlap. */
export function overlaps(a: Shape, b: Shape): boolean {
  // The two commonest cases are kept short enough to be inlined into the caller's loop.
  if (a.shape === 'circle') {
    if (b.shape === 'circle') {
      const x = a.x - b.x
      const y = a.y - b.y
      const r = a.r + b.r
      if (Number.isFinite(a.x + a.y + b.x + b.y + r) && a.r >= 0 && b.r >= 0) return x * x + y * y < r * r
    }
  } else if (a.shape === 'rect' && b.shape === 'rect' && (a.angle ?? 0) === 0 && (b.angle ?? 0) === 0) {
    const { x, y, w, h } = a
    const right = b.x + b.w
    const bottom = b.y + b.h
    if (Number.isFinite(x + y + w + h + right + bottom) && w >= 0 && h >= 0 && b.w >= 0 && b.h >= 0)
      return x < right && b.x < x + w && y < bottom && b.y < y + h
  }
  return overlapsAny(a, b)
}

function overlapsAny(a: Shape, b: Shape): boolean {
  checkShape(a)
  checkShape(b)
  if (a.shape === 'polygon' || b.shape === 'polygon') return polygonCode!.overlaps(a, b)
  return a.shape === 'rect'
    ? reaches(b, a) && (b.shape === 'circle' || reaches(a, b))
    : b.shape === 'rect' && reaches(a, b)
}

/** Whether `a` reaches into `b`, seen along the sides of `b`. For a circle that settles the matter. */
function reaches(a: Circle | Rect, b: Rect): boolean {
  const round = a.shape === 'circle'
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
