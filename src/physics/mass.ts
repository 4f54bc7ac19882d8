import { CORNER, first } from '../geometry/outline.ts'
import type { Shape } from '../geometry/shapes.ts'
import { trace } from '../geometry/trace.ts'
import { finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { pivotX, pivotY } from './pivot.ts'

/** How the mass of a body's shapes is spread. `x` and `y` lead from the body's pivot to its centre of mass. */
export interface Spread extends Point {
  /** The sum of each shape's area times its density. */
  weight: number
  /** The moment of inertia about the centre of mass, for a mass of 1. */
  inertia: number
  /** How far the shapes reach from the centre of mass. */
  reach: number
}

/** Measures a shape and its parts where they stand. One with no density of its own has the first's, or 1. */
export function spreadOf(body: Shape & { parts?: readonly Shape[] }): Spread {
  const shapes: (Shape & { density?: number })[] = [body, ...(body.parts ?? [])]
  const [fromX, fromY] = [pivotX(body), pivotY(body)]
  let [weight, sumX, sumY, moment] = [0, 0, 0, 0]
  for (const shape of shapes) {
    const density = finite('density', shape.density ?? shapes[0].density ?? 1, 0)
    const { corners, rim, radius } = trace(first, shape)
    // A fan of triangles from the pivot to each side. A circle's one corner makes none.
    for (let i = 0, before = rim - CORNER; i < rim; before = i, i += CORNER) {
      const [ax, ay] = [corners[before] - fromX, corners[before + 1] - fromY]
      const [bx, by] = [corners[i] - fromX, corners[i + 1] - fromY]
      const slice = density * (radius ? Math.PI * radius * radius : (ax * by - ay * bx) / 2)
      const share = radius ? 1 / 2 : 1 / 3
      const squares = ax * ax + ay * ay + ax * bx + ay * by + bx * bx + by * by
      weight += slice
      sumX += slice * (ax + bx) * share
      sumY += slice * (ay + by) * share
      moment += slice * (radius ? squares / 3 + (radius * radius) / 2 : squares / 6)
    }
  }
  if (weight < 1e-9) weight = 0
  const centred = !weight || (shapes.length === 1 && body.shape !== 'polygon')
  const [x, y] = centred ? [0, 0] : [sumX / weight, sumY / weight]
  const inertia = weight && moment / weight - (x * x + y * y)
  return { x, y, weight, inertia, reach: reachOf(shapes, fromX + x, fromY + y) }
}

function reachOf(shapes: readonly Shape[], fromX: number, fromY: number): number {
  let reach = 0
  for (const shape of shapes) {
    const { corners, rim, radius } = trace(first, shape)
    for (let i = 0; i < rim; i += CORNER) {
      const [x, y] = [corners[i] - fromX, corners[i + 1] - fromY]
      reach = Math.max(reach, Math.sqrt(x * x + y * y) + radius)
    }
  }
  return reach
}
