// Scratch space: every shape as convex pieces, where it stands when the step begins.
import { CORNER, first } from '../../geometry/outline.ts'
import type { Shape } from '../../geometry/shapes.ts'
import { trace } from '../../geometry/trace.ts'
import { Table } from '../solver/table.ts'
import type { Slot } from './slots.ts'

/** Each piece's corners, clockwise, as x, y and the outward unit normal of the side that follows. A circle has one. */
export const corners = /* @__PURE__ */ new Table()

/** A circle or a convex polygon. */
export class Piece {
  /** Its place in {@link pieces}. */
  readonly id: number
  slot!: Slot
  /** Tells it from the other pieces of its body, from one tick to the next. */
  key = 0
  /** Its stretch of {@link corners}. */
  start = 0
  end = 0
  round = false
  radius = 0.5
  oneWay = false
  /** The first link in the list of the pieces near it that may have seams, or −1. */
  near = -1

  constructor(id: number) {
    this.id = id
  }
}

/** The pieces, of which the first `count` are in use. */
export const pieces = { list: [] as Piece[], count: 0 }

export function clearPieces(): void {
  pieces.count = corners.end = 0
}

/** Adds the pieces of a shape, with keys from `key` on. */
export function addPieces(slot: Slot, shape: Shape, key: number, oneWay: boolean): void {
  const { corners: from, cuts, radius } = trace(first, shape)
  const { list } = pieces
  for (let i = 0; i < cuts.length - 1; i++) {
    if (pieces.count === list.length) list.push(new Piece(list.length))
    const piece = list[pieces.count++]
    const start = corners.add(cuts[i + 1] - cuts[i])
    const { rows, end } = corners
    piece.slot = slot
    piece.key = key + i
    piece.start = start
    piece.end = end
    piece.round = end - start === CORNER
    piece.radius = radius
    piece.oneWay = oneWay
    piece.near = -1
    for (let at = start, k = cuts[i]; at < end; at += 4, k += 4) {
      rows[at] = from[k]
      rows[at + 1] = from[k + 1]
      if (piece.round) break
      const scale = 1 / Math.sqrt(from[k + 2] * from[k + 2] + from[k + 3] * from[k + 3])
      rows[at + 2] = from[k + 3] * scale
      rows[at + 3] = -from[k + 2] * scale
    }
  }
}

/** Adds the pieces of a body. */
export function addBodyPieces(slot: Slot): void {
  const { body } = slot
  const oneWay = !!body.oneWay
  slot.firstPiece = pieces.count
  addPieces(slot, body, 0, oneWay)
  if (body.parts) for (const part of body.parts) addPieces(slot, part, pieces.count - slot.firstPiece, oneWay)
  slot.pieces = pieces.count - slot.firstPiece
}

/** How near two pieces must come for the solver to be told of them, in pixels. */
export const MARGIN = 1

/** Writes a box round all that a piece may reach in this tick. */
export function writeReach(boxes: Float64Array, at: number, { start, end, radius, slot }: Piece): void {
  const { rows } = corners
  let left = rows[start]
  let top = rows[start + 1]
  let right = left
  let bottom = top
  for (let i = start + 4; i < end; i += 4) {
    left = Math.min(left, rows[i])
    right = Math.max(right, rows[i])
    top = Math.min(top, rows[i + 1])
    bottom = Math.max(bottom, rows[i + 1])
  }
  const pad = radius + slot.swing + MARGIN / 2
  boxes[at] = left - pad + Math.min(0, slot.moveX)
  boxes[at + 1] = top - pad + Math.min(0, slot.moveY)
  boxes[at + 2] = right + pad + Math.max(0, slot.moveX)
  boxes[at + 3] = bottom + pad + Math.max(0, slot.moveY)
}
