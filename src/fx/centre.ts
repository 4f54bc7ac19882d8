import type { Shape } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'

/** The middle of a rect; the place of anything else. */
export function middleOf(thing: Point): Point {
  const shape = thing as Shape
  return shape.shape === 'rect' ? { x: shape.x + shape.w / 2, y: shape.y + shape.h / 2 } : thing
}
