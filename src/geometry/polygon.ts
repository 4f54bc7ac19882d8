import { finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Polygon } from './shapes.ts'

/** A polygon through `points`, which are relative to `x`, `y`. */
export function polygon(x: number, y: number, points: readonly Point[]): Polygon {
  return { shape: 'polygon', x: finite('polygon x', x), y: finite('polygon y', y), points }
}
