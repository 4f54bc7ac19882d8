import type { Point } from '../../math/vector.ts'
import type { Batch } from '../batch.ts'

/** A level strip of a polygon, in its own units. `margin` is how far paint reaches beyond an edge. */
export interface Band {
  top: number
  bottom: number
  margin: number
}

/** Finishes a polygon's record for one band: the edges that matter in it, and the box around them. */
export function writeBand(batch: Batch, record: number, points: readonly Point[], band: Band): void {
  const { floats } = batch
  const top = band.top - band.margin
  const bottom = band.bottom + band.margin
  let left = Infinity
  let right = -Infinity
  let at = record * 4 + 8
  let { x: fromX, y: fromY } = points[points.length - 1]
  for (let i = 0; i < points.length; i++) {
    const { x, y } = points[i]
    if ((y >= top || fromY >= top) && (y <= bottom || fromY <= bottom)) {
      if (x < left) left = x
      if (x > right) right = x
      if (fromX < left) left = fromX
      if (fromX > right) right = fromX
      floats[at] = fromX
      floats[at + 1] = fromY
      floats[at + 2] = x
      floats[at + 3] = y
      at += 4
    }
    fromX = x
    fromY = y
  }
  batch.next = at >> 2
  at = record * 4
  floats[at] = left - band.margin
  floats[at + 1] = right + band.margin
  floats[at + 4] = batch.next - record - 2
  floats[at + 6] = band.top
  floats[at + 7] = band.bottom
}
