import { fail, finite } from '../math/check.ts'
import { cos, sin } from '../math/trig.ts'
import type { Point } from '../math/vector.ts'
import { pierces } from './axes.ts'
import { CORNER, first, type Outline, second, signedSquare, trace } from './outline.ts'
import { checkPoints, piecesOf } from './pieces.ts'
import { angleOf, isCircle, type Polygon, type Shape, withPolygonCode } from './shapes.ts'

const MAX_POINTS = 10_000

/**
 * A polygon through `points`, which are relative to `x`, `y`. It may be concave and wind either way; one that
 * crosses itself is an error.
 */
export const polygon: (x: number, y: number, points: readonly Point[]) => Polygon =
  /* @__PURE__ */ withPolygonCode({ overlaps: overlapsPolygon, trace: tracePolygon }, (x, y, points) => {
    const made: Polygon = { shape: 'polygon', x, y, points }
    checkPolygon(made)
    trace(first, made)
    return made
  })

function tracePolygon(outline: Outline, shape: Polygon): void {
  const { x, y, points } = shape
  const angle = angleOf(shape)
  if (!(Array.isArray(points) && points.length > 2 && points.length <= MAX_POINTS)) checkPolygon(shape)
  const c = angle ? cos(angle) : 1
  const s = angle ? sin(angle) : 0
  const count = points.length
  let corners = outline.start(count * CORNER)

  // A strictly convex polygon needs no cutting, so it is checked and placed in one pass and nothing is stored.
  const turn = (points[1].x - points[0].x) * (points[2].y - points[1].y)
  const forward = turn > (points[1].y - points[0].y) * (points[2].x - points[1].x)
  const step = forward ? 1 : -1
  const last = forward ? count - 1 : 0
  let atX = points[last].x
  let atY = points[last].y
  let lastX = atX - points[last - step].x
  let lastY = atY - points[last - step].y
  // A five-pointed star also turns one way only, but it goes round twice.
  let rounds = 0
  let i = 0
  for (let next = count - 1 - last; i < count; i++, next += step) {
    const { x: nextX, y: nextY } = points[next]
    const edgeX = nextX - atX
    const edgeY = nextY - atY
    if (!(lastX * edgeY > lastY * edgeX)) break
    rounds += +(lastY < 0) & +(edgeY >= 0)
    corners[i * CORNER] = x + (atX * c - atY * s)
    corners[i * CORNER + 1] = y + (atX * s + atY * c)
    corners[i * CORNER + 2] = edgeX * c - edgeY * s
    corners[i * CORNER + 3] = edgeX * s + edgeY * c
    atX = nextX
    atY = nextY
    lastX = edgeX
    lastY = edgeY
    if (!(Math.abs(edgeX + edgeY) < Infinity)) break
  }
  if (i === count && rounds === 1) return

  const { corners: own, cuts } = piecesOf(points)
  corners = outline.start(own.length)
  for (let at = 0; at < own.length; at += CORNER) {
    corners[at] = x + (own[at] * c - own[at + 1] * s)
    corners[at + 1] = y + (own[at] * s + own[at + 1] * c)
    corners[at + 2] = own[at + 2] * c - own[at + 3] * s
    corners[at + 3] = own[at + 2] * s + own[at + 3] * c
  }
  outline.rim = cuts[0]
  outline.cuts = cuts
}

function checkPolygon({ x, y, points }: Polygon): void {
  finite('polygon x', x)
  finite('polygon y', y)
  if (!Array.isArray(points)) fail('polygon points', 'an array of { x, y }', points)
  if (points.length < 3 || points.length > MAX_POINTS)
    fail('polygon points', `3 to ${MAX_POINTS} of them`, points.length)
  checkPoints(points)
}

function overlapsPolygon(a: Shape, b: Shape): boolean {
  if (isCircle(a)) return signedSquare(trace(second, b), a) < a.r * a.r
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
  return signedSquare(around, { x: shape.x + shape.w / 2, y: shape.y + shape.h / 2 }) < 0
}
