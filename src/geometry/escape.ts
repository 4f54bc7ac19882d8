// The shortest way out of several obstacles at once, as a concave shape or a heap of tiles makes them.
import { TAU } from '../math/trig.ts'
import { type Point, polar } from '../math/vector.ts'
import { type Obstacle, SKIN } from './obstacles.ts'
import { CORNER } from './outline.ts'

/** Part of an obstacle's rim: a circle of radius `size` about x, y, or a line `size` along the normal x, y. */
interface Curve extends Point {
  round: boolean
  size: number
  owner: Obstacle
}

/** A place that may be free. If it is the nearest point of a curve, it brings that curve's crossings along. */
interface Spot extends Point {
  square: number
  curve: Curve | undefined
}

/** The exact search takes time by the square of its curves, so it gives way to a rough one after this many. */
const MAX_CURVES = 400

/**
 * The point nearest to the origin that is in none of `all`, given one of them that holds the origin. It is
 * the nearest point of one curve or a crossing of two. These are tried from near to far, and an obstacle's
 * curves join in only once it has blocked a try.
 */
export function nearestFree(all: readonly Obstacle[], holder: Obstacle): Point {
  const spots: Spot[] = []
  const opened: Curve[] = []
  const active: Obstacle[] = []
  const activate = (owner: Obstacle): void => {
    active.push(owner)
    for (const curve of curvesOf(owner)) enqueue(spots, nearestOn(curve), curve)
  }
  activate(holder)
  let far = 0
  for (let spot = spots.pop(); spot && opened.length < MAX_CURVES; spot = spots.pop()) {
    const { x, y, curve, square } = spot
    far = Math.max(far, Math.sqrt(square))
    if (curve) {
      for (const other of opened)
        if (other.owner !== curve.owner)
          for (const point of crossings(curve, other))
            if (isOnRim(curve, point) && isOnRim(other, point)) enqueue(spots, point, undefined)
      opened.push(curve)
    }
    const holds = (obstacle: Obstacle): boolean => obstacle.depthAt(x, y) > SKIN
    if (active.some(holds)) continue
    const blocker = all.find(holds)
    if (!blocker) return spot
    activate(blocker)
  }
  return firstFreeOnRings(all, far)
}

/** A free point on the smallest of ever larger rings that has one among its 64. */
function firstFreeOnRings(all: readonly Obstacle[], start: number): Point {
  // What blocked a direction on one ring mostly does so on the next.
  const blockers = new Array<Obstacle | undefined>(64)
  for (let far = start + SKIN; ; far *= 1.02)
    for (let i = 0; i < blockers.length; i++) {
      const point = polar((i / blockers.length - 0.25) * TAU, far)
      const holds = (obstacle: Obstacle | undefined): boolean =>
        !!obstacle && obstacle.depthAt(point.x, point.y) > 0
      if (!holds(blockers[i])) blockers[i] = all.find(holds)
      if (!blockers[i]) return point
    }
}

/** Keeps `spots` sorted with the nearest last; of equally near ones, the highest and then the leftmost. */
function enqueue(spots: Spot[], { x, y }: Point, curve: Curve | undefined): void {
  const square = x * x + y * y
  let low = 0
  for (let high = spots.length; low < high; ) {
    const middle = (low + high) >> 1
    const other = spots[middle]
    if ((other.square - square || other.y - y || other.x - x) > 0) low = middle + 1
    else high = middle
  }
  spots.splice(low, 0, { x, y, square, curve })
}

function curvesOf(owner: Obstacle): Curve[] {
  const { corners, length, radius } = owner
  const curves: Curve[] = []
  for (let i = 0; i < length; i += CORNER) {
    const x = corners[i + 2]
    const y = corners[i + 3]
    if (length > CORNER)
      curves.push({ x, y, round: false, size: corners[i] * x + corners[i + 1] * y + radius, owner })
    if (radius > 0) curves.push({ x: corners[i], y: corners[i + 1], round: true, size: radius, owner })
  }
  return curves
}

function isOnRim({ owner }: Curve, { x, y }: Point): boolean {
  return Math.abs(owner.depthAt(x, y)) <= SKIN
}

function nearestOn({ x, y, round, size, owner }: Curve): Point {
  if (!round) return { x: x * size, y: y * size }
  owner.aim(-x, -y)
  return { x: x + owner.normalX * size, y: y + owner.normalY * size }
}

function crossings(a: Curve, b: Curve): Point[] {
  if (!a.round && !b.round) {
    const cross = a.x * b.y - a.y * b.x
    return cross
      ? [{ x: (a.size * b.y - b.size * a.y) / cross, y: (b.size * a.x - a.size * b.x) / cross }]
      : []
  }
  if (!a.round) return crossings(b, a)
  if (!b.round) return chord(a, b.x, b.y, b.size - a.x * b.x - a.y * b.y)
  const x = b.x - a.x
  const y = b.y - a.y
  const apart = Math.sqrt(x * x + y * y)
  if (apart === 0) return []
  return chord(a, x / apart, y / apart, (apart + (a.size * a.size - b.size * b.size) / apart) / 2)
}

/** Where a circle meets the line that lies `offset` from its centre along the unit vector `x`, `y`. */
function chord(circle: Curve, x: number, y: number, offset: number): Point[] {
  if (Math.abs(offset) > circle.size + SKIN) return []
  const half = Math.sqrt(Math.max(0, circle.size * circle.size - offset * offset))
  return [half, -half].map((side) => ({
    x: circle.x + x * offset - y * side,
    y: circle.y + y * offset + x * side,
  }))
}
