// An obstacle is every move that would make one convex piece overlap another: their Minkowski difference, a
// convex polygon with a radius. Contacts, sweeps and rays are all questions about a point and obstacles.
import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { BOX } from './boxes.ts'
import { CORNER, type Outline } from './outline.ts'

/**
 * Overlaps no deeper than this count as touching while things move (2⁻²⁴). It is far above the rounding of
 * coordinates up to ten million, and far below what anyone can see.
 */
export const SKIN = 1 / 0x1000000

/** `value`, or the round number that it differs from only by rounding: a box lands at 90, not 89.99999999999999. */
export function tidy(value: number): number {
  const round = Math.round(value * 1024) / 1024 + 0
  return Math.abs(round - value) < SKIN / 64 ? round : value
}

/** Corners that run clockwise from the top, each as x, y and the outward unit normal of the edge after it. */
export class Obstacle {
  corners = new Float64Array(8 * CORNER)
  length = 0
  radius = 0.5
  /** The normal that `depthAt` or a cast last found. */
  normalX = 0.5
  normalY = 0.5

  /** Becomes the obstacle that piece `j` of `b` is to piece `i` of `a`. */
  between(a: Outline, i: number, b: Outline, j: number): void {
    const fromA = a.cuts[i]
    const toA = a.cuts[i + 1]
    const fromB = b.cuts[j]
    const toB = b.cuts[j + 1]
    if (this.corners.length < toA - fromA + toB - fromB) this.corners = new Float64Array(toA + toB)
    const { corners } = this
    const one = a.corners
    const other = b.corners
    // A circle has a corner but no edge.
    let leftA = toA - fromA > CORNER ? toA - fromA : 0
    let leftB = toB - fromB > CORNER ? toB - fromB : 0
    let p = topOf(one, fromA, toA, -1)
    let q = topOf(other, fromB, toB, 1)
    let at = 0
    do {
      corners[at] = other[q] - one[p]
      corners[at + 1] = other[q + 1] - one[p + 1]
      // The edges of both pieces are merged in the order of their directions.
      const turn = !leftA ? 1 : !leftB ? -1 : other[q + 3] * one[p + 2] - other[q + 2] * one[p + 3]
      const edgeX = turn < 0 ? -one[p + 2] : other[q + 2]
      const edgeY = turn < 0 ? -one[p + 3] : other[q + 3]
      const size = Math.sqrt(edgeX * edgeX + edgeY * edgeY)
      corners[at + 2] = edgeY / size + 0
      corners[at + 3] = 0 - edgeX / size
      at += CORNER
      if (turn <= 0) {
        p = p + CORNER < toA ? p + CORNER : fromA
        leftA -= CORNER
      }
      if (!(turn < 0)) {
        q = q + CORNER < toB ? q + CORNER : fromB
        leftB -= CORNER
      }
    } while (leftA > 0 || leftB > 0)
    this.length = at
    this.radius = a.radius + b.radius
  }

  /** How far inside a point is (negative outside). Sets the normal to the shortest way out. */
  depthAt(x: number, y: number): number {
    const { corners, length, radius } = this
    if (length === CORNER) return radius - this.aim(x - corners[0], y - corners[1])
    let least = Infinity
    let side = 0
    for (let i = 0; i < length; i += CORNER) {
      const depth = (corners[i] - x) * corners[i + 2] + (corners[i + 1] - y) * corners[i + 3]
      if (depth < least) {
        least = depth
        side = i
      }
    }
    this.normalX = corners[side + 2]
    this.normalY = corners[side + 3]
    if (least >= 0 || radius === 0) return least + radius
    // Outside the polygon, the nearest part is an edge that faces the point or else a corner.
    let nearest = Infinity
    for (let i = 0; i < length; i += CORNER) {
      const toX = x - corners[i]
      const toY = y - corners[i + 1]
      const out = toX * corners[i + 2] + toY * corners[i + 3]
      if (out > 0 && this.faces(i, x, y)) {
        this.normalX = corners[i + 2]
        this.normalY = corners[i + 3]
        return radius - out
      }
      if (toX * toX + toY * toY < nearest) {
        nearest = toX * toX + toY * toY
        side = i
      }
    }
    return radius - this.aim(x - corners[side], y - corners[side + 1])
  }

  /** Whether a point lies between the two ends of the edge that starts at `i`, seen along its normal. */
  faces(i: number, x: number, y: number): boolean {
    const { corners } = this
    const next = i + CORNER < this.length ? i + CORNER : 0
    return (
      (y - corners[i + 1]) * corners[i + 2] >= (x - corners[i]) * corners[i + 3] &&
      (y - corners[next + 1]) * corners[i + 2] <= (x - corners[next]) * corners[i + 3]
    )
  }

  /** Points the normal along a vector, or up if that is zero, and returns the vector's length. */
  aim(x: number, y: number): number {
    const size = Math.sqrt(x * x + y * y)
    this.normalX = size > 0 ? x / size + 0 : 0
    this.normalY = size > 0 ? y / size + 0 : -1
    return size
  }

  /** A copy of the normal. */
  normal(): Point {
    return { x: this.normalX, y: this.normalY }
  }
}

/** The corner of a piece where its edges stop rising; with `sign` −1, that of the piece turned half round. */
function topOf(corners: Float64Array, from: number, to: number, sign: number): number {
  let top = -1
  for (let i = from, before = to - CORNER; i < to; before = i, i += CORNER)
    if (corners[before + 3] * sign < 0 && corners[i + 3] * sign >= 0)
      if (top < 0 || corners[i + 1] * sign < corners[top + 1] * sign) top = i
  return Math.max(top, from)
}

const boxes = /* @__PURE__ */ new Float64Array(2 * BOX)

function measurePiece(at: number, { corners, cuts, radius }: Outline, piece: number): void {
  boxes[at] = boxes[at + 1] = Infinity
  boxes[at + 2] = boxes[at + 3] = -Infinity
  for (let i = cuts[piece]; i < cuts[piece + 1]; i += CORNER)
    for (let axis = 0; axis < 2; axis++) {
      boxes[at + axis] = Math.min(boxes[at + axis], corners[i + axis] - radius)
      boxes[at + axis + 2] = Math.max(boxes[at + axis + 2], corners[i + axis] + radius)
    }
}

const MAX_OBSTACLES = 50_000

/** Scratch space that {@link addObstacles} fills. */
export const obstacles: Obstacle[] = []

/**
 * Puts the obstacles that `b` is to `a` after the first `count`, and returns the new count. Pieces that no
 * move of up to `reachX` and `reachY` can bring together may be left out.
 */
export function addObstacles(count: number, a: Outline, b: Outline, reachX: number, reachY: number): number {
  const several = a.cuts.length + b.cuts.length > 4
  for (let i = 0; i < a.cuts.length - 1; i++) {
    if (several) measurePiece(0, a, i)
    for (let j = 0; j < b.cuts.length - 1; j++) {
      if (several) {
        measurePiece(BOX, b, j)
        if (Math.max(boxes[BOX] - boxes[2], boxes[0] - boxes[BOX + 2]) > reachX + SKIN) continue
        if (Math.max(boxes[BOX + 1] - boxes[3], boxes[1] - boxes[BOX + 3]) > reachY + SKIN) continue
      }
      if (count === MAX_OBSTACLES)
        fail('concave shapes', `at most ${count} pairs of convex pieces within reach`, 'more')
      obstacles[count] ??= new Obstacle()
      obstacles[count++].between(a, i, b, j)
    }
  }
  return count
}
