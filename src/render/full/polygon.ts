import type { Point } from '../../math/vector.ts'
import type { Batch } from '../batch.ts'

/** A polygon of more points than twice this is cut into level bands, so that a pixel never looks at them all. */
export const BAND = 12

/** A level strip of a polygon, in its own units. `margin` is how far paint reaches beyond an edge. */
export interface Band {
  top: number
  bottom: number
  margin: number
}

/** Finishes a polygon's record: its points, and the box around them, cut to the band. */
export function writePolygon(batch: Batch, record: number, points: readonly Point[], band: Band): void {
  const { floats } = batch
  const count = points.length
  const start = record * 4
  let { x: left, y: top } = points[0]
  let right = left
  let bottom = top
  for (let i = 0, at = start + 8; i < count; i++, at += 4) {
    const { x, y } = points[i]
    floats[at] = x
    floats[at + 1] = y
    if (x < left) left = x
    if (x > right) right = x
    if (y < top) top = y
    if (y > bottom) bottom = y
  }
  batch.next += count
  floats[start] = left - band.margin
  floats[start + 1] = right + band.margin
  floats[start + 4] = count
  floats[start + 6] = Math.max(top - band.margin, band.top)
  floats[start + 7] = Math.min(bottom + band.margin, band.bottom)
}

/**
 * Fills `kept` with the points that shape a band. A point that lies beyond it, like both its neighbours,
 * is left out: the edge that takes its place stays beyond the band too.
 */
export function pointsIn(band: Band, points: readonly Point[], kept: Point[]): void {
  const top = band.top - band.margin
  const bottom = band.bottom + band.margin
  let count = 0
  for (let i = 0; i < points.length; i++) {
    const before = points[(i || points.length) - 1].y
    const { y } = points[i]
    const after = points[(i + 1) % points.length].y
    if (Math.max(before, y, after) >= top && Math.min(before, y, after) <= bottom) kept[count++] = points[i]
  }
  kept.length = count
}
