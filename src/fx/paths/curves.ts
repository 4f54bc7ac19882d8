// These shapes may be in the state, so stored replays depend on every bit of their points.
import { checkSettings } from '../../core/definition/settings.ts'
import type { Polygon } from '../../geometry/shapes.ts'
import { fail } from '../../math/check.ts'
import { hypot } from '../../math/powers.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import { distance, type Point } from '../../math/vector.ts'
import { SPECK, TOLERANCE } from './round.ts'

/** The most points of a path: as many as a polygon can have and collide. */
const MOST_POINTS = 10_000
/** The least and the most sides for one span of a curve, where the path has room for them. */
const LEAST_SIDES = 8
const MOST_SIDES = 128

/** Checked copies of the points, without those that repeat the one before. */
function copiesOf(where: string, points: readonly Point[]): Point[] {
  if (!(Array.isArray(points) && points.length && points.length <= MOST_POINTS))
    fail(where, `a list of 1 to ${MOST_POINTS} points`, points?.length ?? points)
  const copies: Point[] = []
  for (let i = 0; i < points.length; i++) {
    const point = points[i]
    if (!(Number.isFinite(point?.x) && Number.isFinite(point.y)))
      fail(`${where} point ${i}`, 'finite { x, y }', point?.x === undefined ? point : [point.x, point.y])
    if (!i || distance(point, copies.at(-1)!) > 0) copies.push({ x: point.x, y: point.y })
  }
  return copies
}

function open(points: Point[]): Polygon {
  const [{ x, y }] = points
  const still = points.every((point) => Math.abs(point.x - x) + Math.abs(point.y - y) < SPECK)
  return {
    shape: 'polygon',
    x: 0,
    y: 0,
    points: still ? [points[0], { x: x + SPECK, y }] : points,
    polyline: true,
  }
}

function mix(a: Point, b: Point, t: number): Point {
  return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) }
}

/** Adds the points of a cubic Bézier curve, all but its last. */
function addCubic(points: Point[], a: Point, b: Point, c: Point, d: Point, most: number): void {
  // Wang's bound on the sides that keep within the tolerance.
  const bend = Math.max(
    hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y),
    hypot(b.x - 2 * c.x + d.x, b.y - 2 * c.y + d.y),
  )
  const sides = Math.min(
    clamp(Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE)), LEAST_SIDES, MOST_SIDES),
    most,
  )
  for (let i = 0; i < sides; i++) {
    const t = i / sides
    const middle = mix(b, c, t)
    points.push(mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t))
  }
}

/** An open line straight through `points`. */
export function polyline(points: readonly Point[]): Polygon {
  return open(copiesOf('polyline', points))
}

/** An open Bézier curve from the first point to the last, pulled toward one between them (quadratic) or two (cubic). */
export function bezier(...points: [Point, Point, Point] | [Point, Point, Point, Point]): Polygon {
  if (points.length < 3 || points.length > 4) fail('bezier', 'three or four points', points)
  const end = copiesOf('bezier', points).at(-1)!
  const [start, pull] = points
  const made: Point[] = []
  if (points.length === 4) addCubic(made, ...points, MOST_SIDES)
  else addCubic(made, start, mix(start, pull, 2 / 3), mix(end, pull, 2 / 3), end, MOST_SIDES)
  return open([...made, end])
}

/** The Bézier control point for leaving `from` toward `to`, on a centripetal Catmull–Rom spline. */
function control(before: Point | undefined, from: Point, to: Point): Point {
  if (!before) return mix(from, to, 1 / 3)
  const back = Math.sqrt(distance(before, from))
  const ahead = Math.sqrt(distance(from, to))
  const behind = (ahead * ahead) / (3 * back * (back + ahead))
  const { x, y } = mix(from, to, back / (3 * (back + ahead)))
  return { x: x + (from.x - before.x) * behind, y: y + (from.y - before.y) * behind }
}

/** A smooth line through every one of `points`. With `closed` it comes back to the first, and has an inside. */
export function curve(points: readonly Point[], settings: { closed?: boolean } = {}): Polygon {
  checkSettings('curve', settings, 'closed')
  const { closed = false } = settings
  const knots = copiesOf('curve', points)
  if (closed && distance(knots[0], knots.at(-1)!) === 0) knots.pop()
  const count = knots.length
  if (closed && count < 3) fail('a closed curve', 'three different points or more', count)
  const knot = (i: number): Point => knots[closed ? (i + count) % count : i]
  const most = Math.floor(MOST_POINTS / count)
  const made: Point[] = []
  for (let i = 0; i < (closed ? count : count - 1); i++) {
    const from = knot(i)
    const to = knot(i + 1)
    addCubic(made, from, control(knot(i - 1), from, to), control(knot(i + 2), to, from), to, most)
  }
  return closed ? { shape: 'polygon', x: 0, y: 0, points: made } : open([...made, knots[count - 1]])
}
