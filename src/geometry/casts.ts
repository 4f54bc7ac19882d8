import type { Point } from '../math/vector.ts'
import { firstHit, type Hit } from './first-hit.ts'
import { checkPoint } from './measure.ts'
import { SKIN } from './obstacles.ts'
import { checkShape, type Shape } from './shapes.ts'
import type { ShapeOf, Targets } from './targets.ts'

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
  checkShape(shape)
  return firstHit(shape, shape.shape === 'circle' && shape.r <= SKIN, by, targets) as
    | Hit<ShapeOf<T>>
    | undefined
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
  return firstHit(from, true, { x: to.x - from.x, y: to.y - from.y }, targets) as Hit<ShapeOf<T>> | undefined
}
