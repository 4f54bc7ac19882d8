import { hypot } from './powers.ts'
import { atan2, cos, sin } from './trig.ts'

/** A place or a vector. Any object with an `x` and a `y` will do, so every shape is one. */
export interface Point {
  x: number
  y: number
}

/** The length of a vector. */
export function length(vector: Point): number {
  return hypot(vector.x, vector.y)
}

/** The distance between two points. */
export function distance(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.y - a.y)
}

/** The angle of the direction from one point to another: 0 is right, and π/2 is down. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x)
}

/** A new vector of length `size` that points along `angle`. */
export function polar(angle: number, size = 1): Point {
  return { x: cos(angle) * size, y: sin(angle) * size }
}

/** A new vector: `vector` turned by `angle`, clockwise on the screen. */
export function rotated(vector: Point, angle: number): Point {
  const c = cos(angle)
  const s = sin(angle)
  return { x: vector.x * c - vector.y * s, y: vector.x * s + vector.y * c }
}

/** Moves `point` in place by `times` the vector `by`: `move(ship, ship.velocity)`. Returns `point`. */
export function move<T extends Point>(point: T, by: Point, times = 1): T {
  point.x += by.x * times
  point.y += by.y * times
  return point
}

/** Scales `vector` in place to the length `size`; a zero vector stays zero. Returns `vector`. */
export function setLength<T extends Point>(vector: T, size: number): T {
  const now = length(vector)
  if (now > 0) {
    vector.x = (vector.x / now) * size
    vector.y = (vector.y / now) * size
  }
  return vector
}

/** Shortens `vector` in place to at most `max`, keeping its direction. Returns `vector`. */
export function limit<T extends Point>(vector: T, max: number): T {
  return length(vector) > max ? setLength(vector, max) : vector
}
