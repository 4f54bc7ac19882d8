// A shape turns about its pivot: the centre of a rect, and the `x`, `y` of any other.
import { angleOf, type Shape } from '../geometry/shapes.ts'
import { cos, sin } from '../math/trig.ts'
import type { Point } from '../math/vector.ts'

export function pivotX(shape: Shape): number {
  return shape.shape === 'rect' ? shape.x + shape.w / 2 : shape.x
}

export function pivotY(shape: Shape): number {
  return shape.shape === 'rect' ? shape.y + shape.h / 2 : shape.y
}

/** Turns a shape about a point, and then moves it. */
export function carry(shape: Shape, about: Point, turn: number, move: Point): void {
  const x = pivotX(shape) - about.x
  const y = pivotY(shape) - about.y
  const c = cos(turn)
  const s = sin(turn)
  shape.x += move.x + (x * c - y * s - x)
  shape.y += move.y + (x * s + y * c - y)
  shape.angle = angleOf(shape) + turn
}
