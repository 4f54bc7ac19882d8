import { cos, sin } from '../math/trig.ts'
import type { Point } from '../math/vector.ts'
import { checkShape, polygonCode, type Rect, type Shape } from './shapes.ts'

/** Numbers per corner of an outline: its x and y, then the direction of the edge that leaves it. */
export const CORNER = 4

/**
 * A shape where it now stands, as corners that run clockwise on the screen. A circle is one corner with a
 * radius. Outlines are scratch space: whoever needs one traces the shape into it again.
 */
export class Outline {
  corners = new Float64Array(16 * CORNER)
  /** The shape's own rim is `corners` up to here. */
  rim = 0
  /** Where each convex piece starts in `corners`, then where the last ends. */
  cuts: readonly number[] = []
  radius = 0.5
  private readonly whole = [0, 0]

  /** Makes room for `length` numbers, and takes them to be one convex piece. */
  start(length: number): Float64Array {
    if (this.corners.length < length) this.corners = new Float64Array(length * 2)
    this.whole[1] = this.rim = length
    this.cuts = this.whole
    this.radius = 0
    return this.corners
  }
}

/** Scratch space for the first shape of a pair. */
export const first = /* @__PURE__ */ new Outline()
/** Scratch space for the second shape of a pair. */
export const second = /* @__PURE__ */ new Outline()

/** Checks `shape` and writes it into `outline`. */
export function trace(outline: Outline, shape: Shape): Outline {
  checkShape(shape)
  if (shape.shape === 'polygon') polygonCode!.trace(outline, shape)
  else if (shape.shape === 'rect') traceRect(outline.start(4 * CORNER), shape)
  else {
    const corners = outline.start(CORNER)
    corners[0] = shape.x
    corners[1] = shape.y
    outline.radius = shape.r
  }
  return outline
}

function traceRect(corners: Float64Array, { x, y, w, h, angle }: Rect): void {
  const c = angle ? cos(angle) : 1
  const s = angle ? sin(angle) : 0
  let edgeX = c
  let edgeY = s
  for (let i = 0; i < 4; i++) {
    const right = i === 1 || i === 2 ? w : 0
    const down = i > 1 ? h : 0
    const at = i * CORNER
    corners[at] = angle ? x + w / 2 + ((right - w / 2) * c - (down - h / 2) * s) : x + right
    corners[at + 1] = angle ? y + h / 2 + ((right - w / 2) * s + (down - h / 2) * c) : y + down
    corners[at + 2] = edgeX
    corners[at + 3] = edgeY
    edgeX = -edgeY
    edgeY = corners[at + 2]
  }
}

/** The square of the distance from a point to the rim of a rect or polygon; negative inside it. */
export function signedSquare({ corners, rim }: Outline, { x, y }: Point): number {
  let least = Infinity
  let inside = false
  for (let i = 0, before = rim - CORNER; i < rim; before = i, i += CORNER) {
    const edgeX = corners[i] - corners[before]
    const edgeY = corners[i + 1] - corners[before + 1]
    const toX = x - corners[before]
    const toY = y - corners[before + 1]
    const along = toX * edgeX + toY * edgeY
    const across = edgeX * toY - edgeY * toX
    const length = edgeX * edgeX + edgeY * edgeY
    least = Math.min(least, along > 0 && along < length ? (across * across) / length : toX * toX + toY * toY)
    if (corners[i + 1] > y !== corners[before + 1] > y && across > 0 === edgeY > 0) inside = !inside
  }
  return inside ? -least : least
}
