import earcut from 'earcut'
import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Polygon } from './shapes.ts'

/** A polygon cut into convex pieces, in its own coordinates and laid out as an outline is. */
export interface Pieces {
  /** The coordinates that it was cut from. */
  source: number[]
  polyline: boolean
  corners: number[]
  cuts: number[]
}

const known = /* @__PURE__ */ new WeakMap<readonly Point[], Pieces>()
/** Recent results by a sum of their first point. A restored snapshot has new lists of the same points. */
const recent = /* @__PURE__ */ new Map<number, Pieces>()
/** These outlive their polygons, at about a kilobyte each. */
const MOST_RECENT = 100

/**
 * Checks a polygon and cuts it into convex pieces. The result depends only on the figure, not on its winding
 * or first point. It is remembered, and compared with `points` before every use.
 */
export function piecesOf({ points, polyline = false }: Polygon): Pieces {
  const before = known.get(points)
  if (before?.polyline === polyline && unchanged(before.source, points)) return before
  checkPoints(points)
  const key = points[0]?.x + 3 * points[0]?.y + points.length
  const like = recent.get(key)
  const pieces = like?.polyline === polyline && unchanged(like.source, points) ? like : cut(points, polyline)
  if (recent.size >= MOST_RECENT) recent.clear()
  recent.set(key, pieces)
  known.set(points, pieces)
  return pieces
}

function cut(points: readonly Point[], polyline: boolean): Pieces {
  const rings = (polyline ? ringsOfLine : ringsOfArea)(points)
  const cuts: number[] = []
  for (const ring of rings) cuts.push((cuts.at(-1) ?? 0) + ring.length)
  return { source: points.flatMap(({ x, y }) => [x, y]), polyline, corners: rings.flat(), cuts }
}

function cornersOf(ring: readonly Point[]): number[] {
  return ring.flatMap(({ x, y }, i) => {
    const next = ring[(i + 1) % ring.length]
    return [x, y, next.x - x, next.y - y]
  })
}

/** The corners of the rim, and then of each piece. */
function ringsOfArea(points: readonly Point[]): number[][] {
  const rim = clockwise(simplified(points))
  checkSimple(rim, points)
  return [rim, ...convexPieces(rim)].map(cornersOf)
}

/** The same for an open line. Its rim runs there and back, and each of its pieces is a rect of no height. */
function ringsOfLine(points: readonly Point[]): number[][] {
  const way = points.filter(({ x, y }, i) => x !== points[i - 1]?.x || y !== points[i - 1].y)
  if (way.length < 2) fail('polygon points', 'a line', 'a point')
  const sides = way.slice(1).map((to, i) => {
    const [x, y, dx, dy] = cornersOf([way[i], to])
    return [x, y, dx, dy, to.x, to.y, -dy, dx, to.x, to.y, -dx, -dy, x, y, dy, -dx]
  })
  return [cornersOf([...way, ...way.slice(1, -1).reverse()]), ...sides]
}

/** Fails, naming the point, unless each is a finite `{ x, y }`. */
export function checkPoints(points: readonly Point[]): void {
  for (let i = 0; i < points.length; i++) {
    const point = points[i]
    if (!(Number.isFinite(point?.x) && Number.isFinite(point.y)))
      fail(`polygon points[${i}]`, 'finite { x, y }', point?.x === undefined ? point : [point.x, point.y])
  }
}

function unchanged(source: number[], points: readonly Point[]): boolean {
  if (source.length !== points.length * 2) return false
  for (let i = 0; i < points.length; i++)
    if (!Object.is(points[i].x, source[i * 2]) || !Object.is(points[i].y, source[i * 2 + 1])) return false
  return true
}

/** Positive where the way from `a` through `b` to `c` turns clockwise on the screen. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
}

/** Without repeated points, such as a last one that closes the ring, and those in the middle of a side. */
function simplified(points: readonly Point[]): Point[] {
  const tiny = points.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0) * 1e-12
  const distinct = points.filter(({ x, y }, i) => {
    const before = points.at(i - 1)!
    return Math.abs(x - before.x) + Math.abs(y - before.y) > tiny
  })
  return distinct.filter((b, i) => {
    const a = distinct.at(i - 1)!
    const c = distinct[(i + 1) % distinct.length]
    return turn(a, b, c) !== 0 || (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) < 0
  })
}

/** Clockwise from the top left point. */
function clockwise(ring: Point[]): Point[] {
  let top = 0
  ring.forEach(({ x, y }, i) => {
    if ((y - ring[top].y || x - ring[top].x) < 0) top = i
  })
  const rest = [...ring.slice(top + 1), ...ring.slice(0, top)]
  if (ring.length < 3 || ring.every((point) => turn(ring[top], rest[0], point) === 0))
    fail('polygon points', 'an area, with three corners or more', ring.length ? 'a line' : 'a point')
  return [ring[top], ...(turn(rest.at(-1)!, ring[top], rest[0]) > 0 ? rest : rest.reverse())]
}

function checkSimple(ring: Point[], points: readonly Point[]): void {
  const edges = ring
    .map((from, i) => {
      const to = ring[(i + 1) % ring.length]
      return { from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) }
    })
    .sort((a, b) => a.left - b.left)
  edges.forEach((a, i) => {
    for (let j = i + 1; j < edges.length && edges[j].left <= a.right; j++) {
      const b = edges[j]
      if (a.to === b.from || a.from === b.to) continue
      if (
        Math.min(a.from.y, a.to.y) <= Math.max(b.from.y, b.to.y) &&
        Math.min(b.from.y, b.to.y) <= Math.max(a.from.y, a.to.y) &&
        turn(a.from, a.to, b.from) * turn(a.from, a.to, b.to) <= 0 &&
        turn(b.from, b.to, a.from) * turn(b.from, b.to, a.to) <= 0
      ) {
        const [one, other] = [a, b].map(({ from }) => points.indexOf(from)).sort((x, y) => x - y)
        fail(
          'polygon points',
          'an outline that does not cross or touch itself',
          `the sides at points[${one}] and points[${other}] meet`,
        )
      }
    }
  })
}

/** One side of a piece, linked to its neighbours in that piece. */
interface Side {
  from: Point
  before: Side
  next: Side
}

/** Triangulates, then joins the two pieces at each inner side for as long as they stay convex. */
function convexPieces(rim: Point[]): Point[][] {
  const triangles = earcut(rim.flatMap(({ x, y }) => [x, y]))
  const sides = new Map<number, Side>()
  for (let i = 0; i < triangles.length; i += 3) {
    const ids = triangles.slice(i, i + 3)
    const area = turn(rim[ids[0]], rim[ids[1]], rim[ids[2]])
    if (area === 0) continue
    if (area < 0) ids.reverse()
    const three = ids.map((id) => ({ from: rim[id] }) as Side)
    three.forEach((side, k) => {
      side.next = three[(k + 1) % 3]
      side.before = three[(k + 2) % 3]
      sides.set(ids[k] * rim.length + ids[(k + 1) % 3], side)
    })
  }
  const left = new Set(sides.values())
  for (const [key, side] of sides) {
    const twin = sides.get((key % rim.length) * rim.length + Math.floor(key / rim.length))
    if (!twin || !left.has(side)) continue
    if (turn(side.before.from, side.from, twin.next.next.from) < 0) continue
    if (turn(twin.before.from, twin.from, side.next.next.from) < 0) continue
    for (const [gone, other] of [
      [side, twin],
      [twin, side],
    ]) {
      gone.before.next = other.next
      other.next.before = gone.before
      left.delete(gone)
    }
  }
  const pieces: Point[][] = []
  for (const start of left) {
    const piece: Point[] = []
    for (let side = start; left.delete(side); side = side.next) piece.push(side.from)
    pieces.push(piece)
  }
  return pieces
}
