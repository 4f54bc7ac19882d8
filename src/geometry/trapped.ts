// A body for which the shortest way out of the solids is a long one: it is pinched, or buried.
import { move, type Point } from '../math/vector.ts'
import { along, type Contact, contact, wayOut } from './contact.ts'
import { bounds, center, contains } from './measure.ts'
import { SKIN } from './obstacles.ts'
import { overlaps } from './overlaps.ts'
import type { Shape } from './shapes.ts'

/** The solids that may touch a shape. */
type Near = (shape: Shape) => Shape[]

/** The most solids, one behind another, that a buried body is dug out through. */
const MAX_DIGS = 2048

function deepest(shape: Shape, solids: readonly Shape[]): Contact | undefined {
  let found: Contact | undefined
  for (const solid of solids) {
    const way = contact(shape, solid)
    if (way && !(found && found.depth >= way.depth)) found = way
  }
  return found
}

/**
 * If one solid presses `body` against another that faces it, and to leave both would throw it `far` aside: the
 * move that brings it up against the second.
 */
export function pinch(body: Shape, near: Near, far: number): Contact | undefined {
  // Most ways out only undo rounding.
  if (far <= 4 * SKIN) return undefined
  const push = deepest(body, near(body))
  if (!push) return undefined
  const { normal } = push
  const pushed = move({ ...body }, normal, push.depth)
  const solids = near(pushed)
  const met = solids.filter((solid) => overlaps(pushed, solid))
  const back = wayOut(pushed, () => met, met.length)
  if (!back || along(back.normal, normal) > -0.9 || back.depth <= 2 * SKIN) return undefined
  if (far <= 2 * Math.max(push.depth, back.depth)) return undefined
  // Tiles of one wall face each other too, but have no gap between them.
  const { w, h } = bounds(body)
  const gap = move(center(pushed), normal, -back.depth / 2)
  if (back.depth >= Math.abs(normal.x) * w + Math.abs(normal.y) * h) return undefined
  return solids.some((solid) => contains(solid, gap)) ? undefined : { normal, depth: push.depth - back.depth }
}

/** The shortest way out that leads straight up, left, right or down. Its cost follows its length. */
export function dig(body: Shape, near: Near): Contact | undefined {
  const normals: Point[] = [
    { x: 0, y: -1 },
    { x: -1, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]
  const ways = normals.map((normal) => ({ normal, depth: 0 }))
  for (let digs = 0; digs < MAX_DIGS; digs++) {
    const way = ways.reduce((best, other) => (other.depth < best.depth ? other : best))
    const there = move({ ...body }, way.normal, way.depth)
    let more = 0
    for (const solid of near(there))
      if (overlaps(there, solid))
        more = Math.max(more, front(solid, way.normal, 1) - front(there, way.normal, -1))
    if (more < 1e-6) return way
    way.depth += more
  }
  return undefined
}

/** How far along an axis a shape reaches; with `side` −1, where it begins. */
function front(shape: Shape, axis: Point, side: number): number {
  const { x, y, w, h } = bounds(shape)
  return along({ x: x + w / 2, y: y + h / 2 }, axis) + (side * (axis.x ? w : h)) / 2
}
