import { cos, sin } from '../math/trig.ts'
import { pierces } from './axes.ts'
import { first, type Outline, second, signedSquaredDistance } from './outline.ts'
import { angleOf, type Circle, checkShape, isCircle, isRect, type Rect, type Shape } from './shapes.ts'
import { trace } from './trace.ts'

/** Whether two shapes share any area. Touching is no overlap. */
export function overlaps(a: Shape, b: Shape): boolean {
  if (isCircle(a) && isCircle(b)) {
    const x = a.x - b.x
    const y = a.y - b.y
    const r = a.r + b.r
    return x * x + y * y < r * r
  }
  if (isRect(a) && isRect(b) && !angleOf(a) && !angleOf(b))
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
  return overlapsAny(a, b)
}

function overlapsAny(a: Shape, b: Shape): boolean {
  if (isCircle(a) && isRect(b)) return reaches(a, b)
  if (isRect(a) && isCircle(b)) return reaches(b, a)
  if (a.shape === 'polygon' || b.shape === 'polygon') return overlapsPolygon(a, b)
  checkShape(a)
  checkShape(b)
  return reaches(b, a as Rect) && reaches(a, b as Rect)
}

/** The cosine and the sine that {@link turn} last found. Passing or returning such numbers would allocate. */
const turned = { x: 0.5, y: 0.5 }

function turn(shape: Shape, from?: Shape): void {
  const angle = angleOf(shape) - (from ? angleOf(from) : 0)
  turned.x = angle ? cos(angle) : 1
  turned.y = angle ? sin(angle) : 0
}

/** Whether `a` reaches into `b`, seen along the sides of `b`. For a circle that settles the matter. */
function reaches(a: Circle | Rect, b: Rect): boolean {
  turn(b)
  const round = a.shape === 'circle'
  const x = a.x + (round ? 0 : a.w / 2) - (b.x + b.w / 2)
  const y = a.y + (round ? 0 : a.h / 2) - (b.y + b.h / 2)
  const gapX = Math.abs(x * turned.x + y * turned.y) - b.w / 2
  const gapY = Math.abs(y * turned.x - x * turned.y) - b.h / 2
  if (round) return gapX > 0 && gapY > 0 ? gapX * gapX + gapY * gapY < a.r * a.r : gapX < a.r && gapY < a.r
  turn(a, b)
  const along = Math.abs(turned.x) / 2
  const across = Math.abs(turned.y) / 2
  return gapX < a.w * along + a.h * across && gapY < a.h * along + a.w * across
}

/** Where either shape is a polygon. Tracing checks them. */
function overlapsPolygon(a: Shape, b: Shape): boolean {
  if (isCircle(a)) return signedSquaredDistance(trace(second, b), a) < a.r * a.r
  if (b.shape === 'circle') return overlapsPolygon(b, a)
  trace(first, a)
  trace(second, b)
  for (let i = 0; i < first.cuts.length - 1; i++)
    for (let j = 0; j < second.cuts.length - 1; j++) if (pierces(first, i, second, j, false)) return true
  return liesOnCut(a, second) || liesOnCut(b, first)
}

/** A rect with no area can lie inside a polygon and only touch the pieces on either side of it. */
function liesOnCut(shape: Shape, around: Outline): boolean {
  if (shape.shape !== 'rect' || shape.w * shape.h > 0) return false
  return signedSquaredDistance(around, { x: shape.x + shape.w / 2, y: shape.y + shape.h / 2 }) < 0
}
