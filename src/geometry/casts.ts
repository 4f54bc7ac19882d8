import type { Point } from '../math/vector.ts'
import { wayOut } from './contact.ts'
import { enter, entry, INSIDE } from './entry.ts'
import { BOX, checkPoint, SLACK, writeBox } from './measure.ts'
import { addObstacles, type Obstacle, obstacles, SKIN } from './obstacles.ts'
import { first, second, trace } from './outline.ts'
import type { Rect, Shape } from './shapes.ts'
import { around, isList, isShape, type ShapeOf, type ShapeSource, type Targets } from './targets.ts'

/** Where a ray or a moving shape first meets something. `x`, `y` is the ray's end, or the shape's place, then. */
export interface Hit<S extends Shape = Shape> extends Point {
  /** What it met. */
  shape: S
  /** The part of the way that it had come, from 0 to 1. */
  time: number
  /** Points out of the surface that it met; of length 1. */
  normal: Point
}

/**
 * The first of `targets` that `shape` would run into on a move `by`, however long that is. Nothing is moved.
 * Sliding along a target is no hit; one that it already overlaps is hit at time 0.
 */
export function sweep<const T extends Targets>(
  shape: Shape,
  by: Point,
  targets: T,
): Hit<ShapeOf<T>> | undefined {
  checkPoint('sweep by', by)
  const skin = shape.shape === 'circle' && shape.r <= SKIN ? -SKIN : SKIN
  return new Cast(shape, by.x, by.y, skin, shape).against(targets) as Hit<ShapeOf<T>> | undefined
}

/**
 * The first of `targets` on the line from one point to another. Rims count, so no ray slips between two tiles,
 * but one that starts on a rim is free to leave it. If `from` is itself a target, it is left out.
 */
export function raycast<const T extends Targets>(
  from: Point,
  to: Point,
  targets: T,
): Hit<ShapeOf<T>> | undefined {
  checkPoint('raycast from', from)
  checkPoint('raycast to', to)
  const tip: Shape = { shape: 'circle', x: from.x, y: from.y, r: 0 }
  return new Cast(tip, to.x - from.x, to.y - from.y, -SKIN, from).against(targets) as
    | Hit<ShapeOf<T>>
    | undefined
}

/** `value`, or the round number that it differs from only by rounding: a box lands at 90, not 89.99999999999999. */
export function tidy(value: number): number {
  const round = Math.round(value * 1024) / 1024 + 0
  return Math.abs(round - value) < SKIN / 64 ? round : value
}

const box = /* @__PURE__ */ new Float64Array(BOX)

/** A search for the first hit along one straight move. Of targets that are hit at once, the first listed wins. */
export class Cast {
  private readonly mover: Shape
  private readonly dx: number
  private readonly dy: number
  /** Positive to let the mover touch things, negative to count their rims. */
  private readonly skin: number
  private readonly self: Point
  private readonly blocks: ((solid: Shape, normalY: number) => boolean) | undefined
  private readonly start: Rect
  private hit: Hit | undefined = undefined
  /** When `hit` was entered. */
  private soonest = 1.5

  /** With `blocks`, only the hits that it accepts count, and nothing that the mover starts in. */
  constructor(mover: Shape, dx: number, dy: number, skin: number, self: Point, blocks?: Cast['blocks']) {
    this.mover = mover
    this.dx = dx
    this.dy = dy
    this.skin = skin
    this.self = self
    this.blocks = blocks
    this.start = around(mover, 16 * SKIN)
  }

  /** The first hit among `targets` and all earlier ones. */
  against(targets: Targets): Hit | undefined {
    if (isList(targets)) for (let i = 0; i < targets.length; i++) this.against(targets[i])
    else if (isShape(targets)) this.test(targets, 1)
    else this.march(targets)
    return this.hit
  }

  /** Looks the move up stretch by stretch, so that a long one costs only as far as it gets. */
  private march(source: ShapeSource): void {
    const { dx, dy, start } = this
    const stride = Math.max(start.w, start.h, 4 * (source.cellSize || 16)) / (Math.abs(dx) + Math.abs(dy))
    for (let from = 0, to = 0; from < 1 && from <= this.soonest; from = to) {
      to = Math.min(1, from * 1.125 + Math.max(stride, 1e-12))
      const shapes = source.solidsIn({
        shape: 'rect',
        x: start.x + dx * (dx < 0 ? to : from),
        y: start.y + dy * (dy < 0 ? to : from),
        w: start.w + Math.abs(dx) * (to - from),
        h: start.h + Math.abs(dy) * (to - from),
      })
      for (let i = 0; i < shapes.length; i++) this.test(shapes[i], to)
    }
  }

  /** Takes `target` as the hit if it is entered by the time `until`, and before any other. */
  private test(target: Shape, until: number): void {
    if (target === this.self || !this.passesNear(target)) return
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
    const normal = soonest === INSIDE ? wayOut(mover, target).normal : struck.normal()
    this.soonest = soonest
    this.hit = { shape: target, time, x: tidy(mover.x + dx * time), y: tidy(mover.y + dy * time), normal }
  }

  /** Whether the bounds of `target` meet the band that the mover's bounds sweep out. */
  private passesNear(target: Shape): boolean {
    const { dx, dy, start } = this
    writeBox(box, 0, target, SLACK)
    const left = box[0] - start.x - start.w
    const top = box[1] - start.y - start.h
    const right = box[2] - start.x
    const bottom = box[3] - start.y
    const aside = Math.abs((left + right) * dy - (top + bottom) * dx)
    if (aside > (right - left) * Math.abs(dy) + (bottom - top) * Math.abs(dx)) return false
    const x = dx * Math.min(Math.max(0, this.soonest), 1)
    const y = dy * Math.min(Math.max(0, this.soonest), 1)
    return (
      left <= Math.max(0, x) && right >= Math.min(0, x) && top <= Math.max(0, y) && bottom >= Math.min(0, y)
    )
  }

  /** Whether this is a ray that starts on the rim of `obstacle` and is off it a hair's breadth later. */
  private leavesRim(obstacle: Obstacle): boolean {
    const { dx, dy, skin } = this
    if (skin > 0 || obstacle.depthAt(0, 0) > SKIN || (dx === 0 && dy === 0)) return false
    const step = 1e-3 / (Math.abs(dx) + Math.abs(dy))
    return obstacle.depthAt(dx * step, dy * step) < -SKIN
  }
}
