import type { Point } from '../math/vector.ts'
import { BOX, rectOf, SLACK, writeBox } from './boxes.ts'
import { along, contact } from './contact.ts'
import { enter, entry, INSIDE } from './entry.ts'
import { addObstacles, type Obstacle, obstacles, SKIN, tidy } from './obstacles.ts'
import { first, second } from './outline.ts'
import type { Rect, Shape } from './shapes.ts'
import { isIndex, isList, isShape, type ShapeSource, type Targets } from './targets.ts'
import { trace } from './trace.ts'

/** Where a ray or a moving shape first meets something. `x`, `y` is the ray's end, or the shape's place, then. */
export interface Hit<S extends Shape = Shape> extends Point {
  /** What it met. */
  shape: S
  /** The part of the way that it had come, from 0 to 1. */
  time: number
  /** Points out of the surface that it met; of length 1. */
  normal: Point
}

const box = /* @__PURE__ */ new Float64Array(BOX)
const stretch = /* @__PURE__ */ new Float64Array(BOX)

/** Whether a solid stops a mover that meets it where its normal has this y. */
type Blocks = (solid: Shape, normalY: number) => boolean

/** A move is cut off near this length, as the square of a far longer one would overflow. */
const LONGEST = 1e100
/** More than the width of the crack between abutting solids. */
const CRACK = 4 * SKIN
/** How far beyond its bounds a mover looks. */
const MARGIN = 16 * SKIN
/** A stretch with this many shapes is not in empty space. */
const CROWD = 32
const WHOLE = [0, 1]

/** A cast that is not in use. */
let idle: Cast | undefined

/**
 * The first hit of a shape, or of a point as a ray, along a move. With `blocks`, only the hits that it accepts
 * count, and nothing that the mover starts in.
 */
export function firstHit(
  mover: Shape | Point,
  ray: boolean,
  by: Point,
  targets: Targets,
  blocks?: Blocks,
): Hit | undefined {
  const cast = idle ?? new Cast()
  idle = undefined
  // A power of two, which shortens a move exactly.
  let scale = 1
  while (Math.max(Math.abs(by.x), Math.abs(by.y)) * scale > LONGEST) scale /= 0x100000000
  const way = scale < 1 ? { x: by.x * scale, y: by.y * scale } : by
  let hit = cast.run(mover, mover, ray, way, targets, blocks)
  if (!ray && isEdgeOn(mover as Shape, way)) hit = seamHit(cast, mover as Shape, way, targets, blocks, hit)
  if (hit) hit.time *= scale
  idle = cast
  return hit
}

/** Whether a shape has no width across its way, so that it fits the crack which skins open between solids. */
function isEdgeOn(shape: Shape, { x, y }: Point): boolean {
  if (shape.shape === 'polygon') return false
  const across =
    shape.shape === 'circle'
      ? 2 * shape.r * (Math.abs(x) + Math.abs(y))
      : shape.w * Math.abs(y) + shape.h * Math.abs(x)
  return across < CRACK * (Math.abs(x) + Math.abs(y))
}

/** Where such a shape first has solids on both sides, if that is clearly before `hit`; otherwise `hit`. */
function seamHit(
  cast: Cast,
  shape: Shape,
  by: Point,
  targets: Targets,
  blocks: Blocks | undefined,
  hit: Hit | undefined,
): Hit | undefined {
  const step = CRACK / (Math.abs(by.x) + Math.abs(by.y))
  const beside = (side: number, filter?: Blocks): Hit | undefined => {
    const copy = { ...shape, x: shape.x + by.y * step * side, y: shape.y - by.x * step * side }
    return cast.run(copy, shape, false, by, targets, filter)
  }
  for (const side of [1, -1]) {
    const near = beside(side, blocks)
    if (!near || (hit && near.time > hit.time - 4 * step)) continue
    // A slanting surface is met sooner on one side, and is no seam.
    if (hit && (near.time - hit.time) * along(by, hit.normal) < 2 * CRACK) continue
    if ((beside(-side)?.time ?? 2) > near.time + 4 * step) continue
    hit = { ...near, x: tidy(shape.x + by.x * near.time), y: tidy(shape.y + by.y * near.time) }
  }
  return hit
}

/** A search for the first hit along one straight move. Of targets that are hit at once, the first listed wins. */
class Cast {
  private readonly tip: Shape = { shape: 'circle', x: 0.5, y: 0.5, r: 0 }
  private mover = this.tip
  private self: Point = this.tip
  private dx = 0.5
  private dy = 0.5
  /** Positive to let the mover touch things, negative to count their rims. */
  private skin = 0.5
  private blocks: Blocks | undefined = undefined
  /** The mover's bounds, with the margin. */
  private readonly start = new Float64Array(BOX)
  private hit: Hit | undefined = undefined
  /** When `hit` was entered. */
  private soonest = 1.5

  run(
    mover: Point,
    self: Point,
    ray: boolean,
    by: Point,
    targets: Targets,
    blocks: Blocks | undefined,
  ): Hit | undefined {
    this.tip.x = mover.x
    this.tip.y = mover.y
    this.mover = ray ? this.tip : (mover as Shape)
    this.self = self
    this.dx = by.x
    this.dy = by.y
    this.skin = ray ? -SKIN : SKIN
    this.blocks = blocks
    this.hit = undefined
    this.soonest = 1.5
    const { start } = this
    writeBox(start, 0, this.mover, SLACK)
    for (let i = 0; i < BOX; i++) start[i] += i < 2 ? -MARGIN : MARGIN
    this.visit(targets)
    const { hit } = this
    // The idle cast must not keep a finished game alive.
    this.self = this.mover = this.tip
    this.hit = this.blocks = undefined
    return hit
  }

  private visit(targets: Targets): void {
    if (isList(targets)) for (let i = 0; i < targets.length; i++) this.visit(targets[i])
    else if (isShape(targets)) this.consider(targets, 1)
    else this.march(targets)
  }

  /** Looks the move up stretch by stretch, so that a long one costs only as far as it gets. */
  private march(source: ShapeSource): void {
    const { dx, dy, start } = this
    const size = Math.max(start[2] - start[0], start[3] - start[1], 5 * (source.cellSize || 16))
    const [begin, end] = source.fixedWithin ? this.timesIn(source.fixedWithin) : WHOLE
    const stride = Math.max(size / Math.max(Math.abs(dx), Math.abs(dy)), end * 1e-12)
    // A slanting stretch costs its length squared, so they grow fast only where there may be no end of empty space.
    let sparse = false
    for (let from = begin, to = 0; from < end && from <= this.soonest; from = to) {
      to = Math.min(end, from + stride + (from - begin) / (sparse ? 8 : 4096))
      stretch[0] = start[0] + Math.min(dx * from, dx * to)
      stretch[1] = start[1] + Math.min(dy * from, dy * to)
      stretch[2] = start[2] + Math.max(dx * from, dx * to)
      stretch[3] = start[3] + Math.max(dy * from, dy * to)
      if (isIndex(source)) {
        const { items, length } = source.idsIn(stretch)
        for (let i = 0; i < length; i++)
          if (this.passes(source.boxes, items[i] << 2)) this.test(source.shapes[items[i]], to)
        sparse = length < CROWD
      } else {
        const shapes = source.solidsIn(rectOf(stretch))
        for (const shape of shapes) this.consider(shape, to)
        sparse = !source.fixedWithin && shapes.length < CROWD
      }
    }
  }

  /** The parts of the move between which the mover's bounds meet a rect. */
  private timesIn({ x, y, w, h }: Rect): readonly number[] {
    const { dx, dy, start } = this
    const [left, right] = [(x - start[2]) / dx, (x + w - start[0]) / dx]
    const [top, bottom] = [(y - start[3]) / dy, (y + h - start[1]) / dy]
    return [
      Math.max(0, Math.min(left, right), Math.min(top, bottom)),
      Math.min(1, Math.max(left, right), Math.max(top, bottom)),
    ]
  }

  private consider(target: Shape, until: number): void {
    writeBox(box, 0, target, SLACK)
    if (this.passes(box, 0)) this.test(target, until)
  }

  /** Takes `target` as the hit if it is entered by the time `until`, and before any other. */
  private test(target: Shape, until: number): void {
    if (target === this.self) return
    const { mover, dx, dy } = this
    const count = addObstacles(0, trace(first, mover), trace(second, target), Math.abs(dx), Math.abs(dy))
    let soonest = this.soonest
    let time = 0
    let struck: Obstacle | undefined
    for (let i = 0; i < count; i++) {
      const obstacle = obstacles[i]
      const enters = enter(obstacle, dx, dy, this.skin)
      if (enters === INSIDE && this.blocks) return
      if (enters >= soonest || enters > until || (enters === INSIDE && this.leavesRim(obstacle))) continue
      soonest = enters
      time = enters === INSIDE ? 0 : entry.time
      struck = obstacle
    }
    if (!struck || this.blocks?.(target, struck.normalY) === false) return
    if (soonest === INSIDE) struck.depthAt(0, 0)
    const surface = struck.normal()
    const normal = (soonest === INSIDE && contact(mover, target)?.normal) || surface
    this.soonest = soonest
    this.hit = { shape: target, time, x: tidy(mover.x + dx * time), y: tidy(mover.y + dy * time), normal }
  }

  /** Whether a box meets the band that the mover's bounds sweep out, up to the best hit so far. */
  private passes(boxes: Float64Array, at: number): boolean {
    const { dx, dy, start } = this
    // A shape hits only what it gets a skin deep into, and so nothing that it slides along.
    const inset = this.skin > 0 ? MARGIN + SKIN / 2 : 0
    const left = boxes[at] - start[2] + inset
    const top = boxes[at | 1] - start[3] + inset
    const right = boxes[at | 2] - start[0] - inset
    const bottom = boxes[at | 3] - start[1] - inset
    const aside = Math.abs((left + right) * dy - (top + bottom) * dx)
    if (aside > (right - left) * Math.abs(dy) + (bottom - top) * Math.abs(dx)) return false
    const part = Math.min(Math.max(0, this.soonest), 1)
    const gapX = Math.max(left - Math.max(0, dx * part), Math.min(0, dx * part) - right)
    return Math.max(gapX, top - Math.max(0, dy * part), Math.min(0, dy * part) - bottom) <= 0
  }

  /** Whether this is a ray that starts on the rim of `obstacle` and is off it a hair's breadth later. */
  private leavesRim(obstacle: Obstacle): boolean {
    const { dx, dy, skin } = this
    if (skin > 0 || obstacle.depthAt(0, 0) > SKIN || (dx === 0 && dy === 0)) return false
    const step = 1e-3 / (Math.abs(dx) + Math.abs(dy))
    return obstacle.depthAt(dx * step, dy * step) < -SKIN
  }
}
