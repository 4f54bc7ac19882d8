// These shapes may be in the state, so stored replays depend on every bit of their points.
import type { Polygon } from '../../geometry/shapes.ts'
import { finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { cos, sin, TAU } from '../../math/trig.ts'
import type { Point } from '../../math/vector.ts'

/** How far a side may stray from the true curve, in units. */
export const TOLERANCE = 0.05
/** The least radius or length. A shape with none at all would not collide, nor be drawn alike in both back ends. */
export const SPECK = 0.001

/** The sides in a whole turn. They come in fours, so that an ellipse reaches its bounds. */
function sidesOf(radius: number): number {
  return clamp(Math.ceil((TAU / 4) * Math.sqrt(radius / (8 * TOLERANCE))), 12, 128) * 4
}

/** Points about the origin, from the angle `from` through `sweep`, with both ends. */
export function rim(across: number, down: number, from: number, sweep: number): Point[] {
  const sides = Math.ceil(sidesOf(Math.max(across, down)) * (Math.abs(sweep) / TAU)) || 1
  const points: Point[] = []
  for (let i = 0; i <= sides; i++) {
    const angle = from + (sweep * i) / sides
    points.push({ x: cos(angle) * across, y: sin(angle) * down })
  }
  return points
}

function placed(where: string, x: number, y: number, points: Point[]): Polygon {
  return { shape: 'polygon', x: finite(`${where} x`, x), y: finite(`${where} y`, y), points }
}

function radiusOf(where: string, radius: number): number {
  return Math.max(finite(where, radius, 0), SPECK)
}

function sweepOf(where: string, from: number, to: number): number {
  return clamp(finite(`${where} to`, to) - finite(`${where} from`, from), -TAU, TAU)
}

/** An ellipse around `x`, `y` with a radius across and a radius down, as a polygon. Its `angle` turns it. */
export function ellipse(x: number, y: number, radiusX: number, radiusY: number): Polygon {
  const points = rim(radiusOf('ellipse radiusX', radiusX), radiusOf('ellipse radiusY', radiusY), 0, TAU)
  return placed('ellipse', x, y, points.slice(0, -1))
}

/** A part of a circle's rim between two angles, as an open line for `g.stroke`. It runs clockwise if `to` is larger. */
export function arc(x: number, y: number, radius: number, from: number, to: number): Polygon {
  const r = radiusOf('arc radius', radius)
  const sweep = sweepOf('arc', from, to)
  const points = rim(r, r, from, Math.abs(sweep) * r < SPECK ? SPECK / r : sweep)
  return { ...placed('arc', x, y, points), polyline: true }
}

/** A slice of a disc between two angles, as a polygon. A whole turn is the disc, and no turn a speck at its middle. */
export function pie(x: number, y: number, radius: number, from: number, to: number): Polygon {
  const sweep = sweepOf('pie', from, to)
  const whole = radiusOf('pie radius', radius)
  const empty = Math.abs(sweep) < 1e-6
  const r = empty ? SPECK : whole
  const points =
    empty || Math.abs(sweep) > TAU - 1e-6
      ? rim(r, r, from, TAU).slice(0, -1)
      : [{ x: 0, y: 0 }, ...rim(r, r, from, sweep)]
  return placed('pie', x, y, points)
}
