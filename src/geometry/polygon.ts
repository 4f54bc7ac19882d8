import { fail, finite } from '../math/check.ts'
import { cos, sin } from '../math/trig.ts'
import type { Point } from '../math/vector.ts'
import { CORNER, first, type Outline, second, signedSquare, trace } from './outline.ts'
import { piecesOf } from './pieces.ts'
import { type Polygon, type Shape, withPolygonCode } from './shapes.ts'

const MAX_POINTS = 10_000

/**
 * A polygon through `points`, which are relative to `x`, `y`. It may be concave and wind either way; one that
 * crosses itself is an error.
 */
export const polygon: (x: number, y: number, points: readonly Point[]) => Polygon =
  /* @__PURE__ */ withPolygonCode({ overlaps: overlapsPolygon, trace: tracePolygon }, (x, y, points) => {
    const made: Polygon = { shape: 'polygon', x, y, points }
    trace(first, made)
    return made
  })

function tracePolygon(outline: Outline, { x, y, points, angle }: Polygon): void {
  finite('polygon x', x)
  finite('polygon y', y)
  if (!Array.isArray(points)) fail('polygon points', 'an array of { x, y }', points)
  if (points.length < 3 || points.length > MAX_POINTS)
    fail('polygon points', `3 to ${MAX_POINTS} of them`, points.length)
  if (!copyConvex(outline.start(points.length * CORNER), points)) {
    const { corners, cuts } = piecesOf(points)
    const copy = outline.start(corners.length)
    for (let i = 0; i < corners.length; i++) copy[i] = corners[i]
    outline.rim = cuts[0]
    outline.cuts = cuts
  }
  const { corners, cuts } = outline
  const c = angle ? cos(angle) : 1
  const s = angle ? sin(angle) : 0
  for (let i = 0, end = cuts[cuts.length - 1]; i < end; i += CORNER) {
    const atX = corners[i]
    const atY = corners[i + 1]
    const edgeX = corners[i + 2]
    const edgeY = corners[i + 3]
    corners[i] = x + (atX * c - atY * s)
    corners[i + 1] = y + (atX * s + atY * c)
    corners[i + 2] = edgeX * c - edgeY * s
    corners[i + 3] = edgeX * s + edgeY * c
  }
}

/** Checks the points, and copies them clockwise if they are strictly convex, which needs no cutting. */
function copyConvex(corners: Float64Array, points: readonly Point[]): boolean {
  const end = points.length * CORNER
  for (let i = 0; i < points.length; i++) {
    const point = points[i]
    if (!(Number.isFinite(point?.x) && Number.isFinite(point.y)))
      fail(`polygon points[${i}]`, 'finite { x, y }', point?.x === undefined ? point : [point.x, point.y])
    corners[i * CORNER] = point.x
    corners[i * CORNER + 1] = point.y
  }
  if (
    (corners[4] - corners[0]) * (corners[9] - corners[5]) <
    (corners[5] - corners[1]) * (corners[8] - corners[4])
  )
    for (let i = 0, j = end - CORNER; i < j; i += CORNER, j -= CORNER)
      for (let k = 0; k < 2; k++) {
        const kept = corners[i + k]
        corners[i + k] = corners[j + k]
        corners[j + k] = kept
      }
  let lastX = corners[0] - corners[end - CORNER]
  let lastY = corners[1] - corners[end - CORNER + 1]
  // A five-pointed star also turns one way only, but it goes round twice.
  let rounds = 0
  for (let i = 0; i < end; i += CORNER) {
    const next = i + CORNER < end ? i + CORNER : 0
    const edgeX = corners[next] - corners[i]
    const edgeY = corners[next + 1] - corners[i + 1]
    if (!(lastX * edgeY > lastY * edgeX)) return false
    rounds += +(lastY < 0) & +(edgeY >= 0)
    corners[i + 2] = lastX = edgeX
    corners[i + 3] = lastY = edgeY
  }
  return rounds === 1
}

function overlapsPolygon(a: Shape, b: Shape): boolean {
  if (a.shape === 'circle') return signedSquare(trace(second, b), a.x, a.y) < a.r * a.r
  if (b.shape === 'circle') return overlapsPolygon(b, a)
  const { corners: one, cuts: ones } = trace(first, a)
  const { corners: other, cuts: others } = trace(second, b)
  for (let i = 1; i < ones.length; i++)
    for (let j = 1; j < others.length; j++)
      if (
        !parts(one, ones[i - 1], ones[i], other, others[j - 1], others[j]) &&
        !parts(other, others[j - 1], others[j], one, ones[i - 1], ones[i])
      )
        return true
  return liesOnCut(a, second) || liesOnCut(b, first)
}

/** A rect with no area can lie inside a polygon and only touch the pieces on either side of it. */
function liesOnCut(shape: Shape, around: Outline): boolean {
  if (shape.shape !== 'rect' || shape.w * shape.h > 0) return false
  return signedSquare(around, shape.x + shape.w / 2, shape.y + shape.h / 2) < 0
}

/** Whether some edge of one convex piece has all of another on or beyond it. */
function parts(
  a: Float64Array,
  from: number,
  to: number,
  b: Float64Array,
  start: number,
  end: number,
): boolean {
  for (let i = from; i < to; i += CORNER) {
    const x = a[i]
    const y = a[i + 1]
    const edgeX = a[i + 2]
    const edgeY = a[i + 3]
    let j = start
    while (j < end && edgeX * (b[j + 1] - y) <= edgeY * (b[j] - x)) j += CORNER
    if (j === end) return true
  }
  return false
}
