import type { Point } from '../../math/vector.ts'
import type { Primitive } from '../primitive.ts'
import type { Quads } from './quads.ts'

/** A polygon of more points than twice this is cut into level bands, so that a pixel never looks at them all. */
const BAND = 12
const MOST_BANDS = 64

/** A level strip of a polygon, in its own units, and the points that shape it. */
export interface Band {
  top: number
  bottom: number
  points: readonly Point[]
  /** A span that its box covers, besides its points. It may be empty. */
  left: number
  right: number
}

/** Whether a polygon should be drawn in bands. */
export const isIntricate = (points: readonly Point[]): boolean => points.length > BAND * 2

/**
 * Cuts a polygon whose paint reaches `margin` beyond its edge. A point that lies beyond a band, like both its
 * neighbours, is left out of it: the side that takes its place stays beyond the band too. The bands of a
 * `turned` polygon are all of one width, as slanted sides meet with no stray pixel only if they share both ends.
 */
export function bandsOf(points: readonly Point[], margin: number, turned: boolean): Band[] {
  const left = turned ? points.reduce((least, { x }) => Math.min(least, x), Infinity) : Infinity
  const right = turned ? points.reduce((most, { x }) => Math.max(most, x), -Infinity) : -Infinity
  const first = points.reduce((least, { y }) => Math.min(least, y), Infinity) - margin
  const last = points.reduce((most, { y }) => Math.max(most, y), -Infinity) + margin
  const count = Math.min(Math.ceil(points.length / BAND), MOST_BANDS)
  const level = (band: number): number => first + ((last - first) * band) / count
  return Array.from({ length: count }, (_, band) => {
    const top = level(band)
    const bottom = level(band + 1)
    const shapes = ({ y }: Point, i: number): boolean => {
      const before = points[(i || points.length) - 1].y
      const after = points[(i + 1) % points.length].y
      return Math.max(before, y, after) >= top - margin && Math.min(before, y, after) <= bottom + margin
    }
    return { top, bottom, left, right, points: points.filter(shapes) }
  }).filter((band) => band.points.length)
}

/** The length of a polygon's record. A texel holds two points. */
export const texelsOf = (points: readonly Point[]): number => 2 + ((points.length + 1) >> 1)

/**
 * Writes a polygon's record, with the box around its paint cut to a band, and returns its place.
 * The primitive takes the size of that box.
 */
export function writePolygon(
  quads: Quads,
  primitive: Primitive,
  points: readonly Point[],
  margin: number,
  band?: Band,
): number {
  const { floats } = quads
  const texels = texelsOf(points)
  const record = quads.record(texels)
  const last = points[points.length - 1]
  let left = band?.left ?? Infinity
  let right = band?.right ?? -Infinity
  let top = points[0].y
  let bottom = top
  // An odd number of points ends with the last one twice.
  quads.set(record + texels - 1, 0, 0, last.x, last.y)
  for (let i = 0, at = record * 4 + 8; i < points.length; i++, at += 2) {
    const { x, y } = points[i]
    floats[at] = x
    floats[at + 1] = y
    if (x < left) left = x
    if (x > right) right = x
    if (y < top) top = y
    if (y > bottom) bottom = y
  }
  quads.set(record, record + texels, primitive.outline, last.x, last.y)
  top = band?.top ?? top - margin
  bottom = band?.bottom ?? bottom + margin
  quads.set(record + 1, left - margin, top, right + margin, bottom)
  primitive.halfWidth = (right - left) / 2 + margin
  primitive.halfHeight = (bottom - top) / 2
  return record
}
