// Where two fixed pieces, or two of one body, lie flush, the sides and corners between them are no surface.
// A contact with one would trip whatever slides or rolls across.
import { Ids } from '../../geometry/ids.ts'
import type { Meeting } from './meeting.ts'
import { corners, MARGIN, type Piece, pieces } from './pieces.ts'

/** Pieces that are this near are flush, in pixels. */
const FLUSH = 0.01
/** How far a piece must stand out from a side to cover it. */
const PROBE = 0.05

/** Lists of pieces, as pairs of one's id and the place of the next. */
const links = /* @__PURE__ */ new Ids()

export function startSeams(): void {
  links.length = 0
}

function maySeam({ slot }: Piece): boolean {
  return (slot.fixed || slot.pieces > 1) && !slot.sensor
}

/** Notes that `other` comes near `piece`. */
export function noteNear(piece: Piece, other: Piece): void {
  if (!maySeam(other)) return
  links.addPair(other.id, piece.near)
  piece.near = links.length - 2
}

/** How far a point is outside a piece, at the least. */
function outside({ start, end, round, radius }: Piece, x: number, y: number): number {
  const { rows } = corners
  if (round)
    return (
      Math.sqrt((x - rows[start]) * (x - rows[start]) + (y - rows[start + 1]) * (y - rows[start + 1])) -
      radius
    )
  let most = -Infinity
  for (let i = start; i < end; i += 4)
    most = Math.max(most, (x - rows[i]) * rows[i + 2] + (y - rows[i + 1]) * rows[i + 3])
  return most
}

/** How far a piece reaches past a point in a direction. */
function reachPast({ start, end, radius }: Piece, x: number, y: number, wayX: number, wayY: number): number {
  const { rows } = corners
  let most = -Infinity
  for (let i = start; i < end; i += 4) most = Math.max(most, (rows[i] - x) * wayX + (rows[i + 1] - y) * wayY)
  return most + radius
}

/** How far the middle of a piece is in front of a side. */
function middleBefore(side: number, piece: Piece): number {
  const { rows } = corners
  const [x, y, wayX, wayY] = [rows[side], rows[side + 1], rows[side + 2], rows[side + 3]]
  return (reachPast(piece, x, y, wayX, wayY) - reachPast(piece, x, y, -wayX, -wayY)) / 2
}

/** Whether a side pushes `other` back the way it came, and not out through the wall or past its end. */
function faces(piece: Piece, side: number, other: Piece): boolean {
  const before = middleBefore(side, other)
  if (before > 0) return true
  for (let next = piece.start; next < piece.end; next += 4) if (middleBefore(next, other) > 0) return false
  return before > middleBefore(side, piece)
}

/** Whether the contact is with a side or a corner of `piece` that a neighbour covers. */
function isCovered(meeting: Meeting, piece: Piece): boolean {
  const { a, normalX, normalY, span, gap1, gap2 } = meeting
  const sign = piece === a ? 1 : -1
  // The middle of the contact on a side, or its deepest point on a corner. The end of a line counts as a corner.
  const onSide = meeting.owner === piece && meeting.side >= 0 && (span > 0 || a.round || meeting.b.round)
  const share = onSide ? 0.5 : gap2 < gap1 ? 1 : 0
  const ownGap = meeting.owner === a ? 0 : gap1
  const gap = gap1 + (gap2 - gap1) * share
  const out = piece === a ? (meeting.owner === a ? 0 : ownGap - gap) : meeting.owner === a ? gap : gap1
  const x = meeting.x - normalY * span * share + normalX * out - (piece === a ? 0 : meeting.shiftX)
  const y = meeting.y + normalX * span * share + normalY * out - (piece === a ? 0 : meeting.shiftY)
  const { items } = links
  for (let at = (piece === a ? meeting.b : a).near; at >= 0; at = items[at + 1]) {
    const other = pieces.list[items[at]]
    if (other === piece || !(other.slot === piece.slot || (other.slot.fixed && piece.slot.fixed))) continue
    if (outside(other, x, y) > FLUSH) continue
    // A one-way platform covers only what is level with its top.
    if (other.oneWay && !piece.oneWay && reachPast(other, x, y, 0, -1) > MARGIN) continue
    if (reachPast(other, x, y, normalX * sign, normalY * sign) > (onSide ? PROBE : 1e-6)) return true
  }
  return false
}

/** Moves a contact from a seam of `piece` to a side of it that is open. Tells whether there is still a contact. */
export function avoidSeam(meeting: Meeting, piece: Piece): boolean {
  if (!maySeam(piece) || !isCovered(meeting, piece)) return true
  // A side that the other piece is far behind is on the far side of the wall.
  let widest = 4 * Math.min(0, meeting.gap) - MARGIN
  let best = -1
  const tryOut = (side: number): boolean => {
    meeting.takeSide(piece, side)
    meeting.gap = Infinity
    return meeting.findPoints()
  }
  for (let side = piece.start; side < piece.end && !piece.round; side += 4)
    if (
      (piece.slot.dynamic || faces(piece, side, piece === meeting.a ? meeting.b : meeting.a)) &&
      tryOut(side) &&
      meeting.gap > widest &&
      !isCovered(meeting, piece)
    ) {
      widest = meeting.gap
      best = side
    }
  if (best < 0) return false
  tryOut(best)
  meeting.closing = -(meeting.moveX * meeting.normalX + meeting.moveY * meeting.normalY)
  return true
}
