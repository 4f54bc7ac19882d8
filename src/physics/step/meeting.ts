// The narrow phase: how two convex pieces meet.
import { corners, type Piece } from './pieces.ts'

/** Pieces that are nearer than this have met, in pixels. */
export const MET = 0.05
/** A side of the first piece makes the normal unless one of the second is better by this much, so that it does not flicker. */
const FAVOUR = 0.02
/** Sides that share no more than this of their length pass each other. */
const GRAZE = 0.05

/** Two pieces, of which `b` may be on its way, and how they lie to each other. It is seen from `a`. */
export class Meeting {
  a!: Piece
  b!: Piece
  /** How far `b` goes in the tick. */
  moveX = 0.5
  moveY = 0.5
  /** How much of that it has gone, and how far that is. */
  time = 0.5
  shiftX = 0.5
  shiftY = 0.5
  /** The direction from `a` to `b` in which they are furthest apart, and the gap that way: below 0 if they overlap. */
  normalX = 0.5
  normalY = 0.5
  gap = 0.5
  /** How much of the gap the whole move closes. */
  closing = 0.5
  /** The piece of which a side makes the normal, and where that side is in the corners; −1 for a corner. */
  owner!: Piece
  side = 0
  /** The first point, on the surface of `a`; and how far along the surface, clockwise from the normal, the second is. */
  x = 0.5
  y = 0.5
  span = 0.5
  gap1 = 0.5
  gap2 = 0.5

  /** Moves `b` on until it meets `a`, or until it is clear that it will not. */
  approach(): void {
    this.time = this.shiftX = this.shiftY = 0
    for (let tries = 0; ; tries++) {
      this.#separate()
      this.closing = -(this.moveX * this.normalX + this.moveY * this.normalY)
      if (this.gap < MET || this.gap >= this.closing * (1 - this.time) || tries === 20) return
      this.time += (this.gap - MET / 2) / this.closing
      this.shiftX = this.moveX * this.time
      this.shiftY = this.moveY * this.time
    }
  }

  /** Whether the pieces overlap, or are just about to. */
  get hits(): boolean {
    return this.gap < Math.min(MET, Math.max(0, this.closing * (1 - this.time)))
  }

  #separate(): void {
    const { a, b } = this
    this.gap = -Infinity
    if (a.round && b.round) {
      this.#fromCorner(a, a.start, b)
      return
    }
    // The side of what stands still is the likelier to be right.
    const one = a.round || (!b.round && b.slot.fixed) ? b : a
    const other = one === a ? b : a
    this.#bestSide(one, other)
    if (!other.round) {
      const { gap } = this
      this.gap += FAVOUR
      this.#bestSide(other, one)
      if (this.owner === one) this.gap = gap
    } else if (this.gap > -other.radius) {
      const beyond = this.#cornerBeyond()
      if (beyond >= 0) this.#fromCorner(one, beyond, other)
    }
  }

  /** Takes the side of `owner` that `other` is furthest in front of, if that is further than the gap so far. */
  #bestSide(owner: Piece, other: Piece): void {
    const { rows } = corners
    const sign = owner === this.a ? 1 : -1
    const shiftX = this.shiftX * sign
    const shiftY = this.shiftY * sign
    const { start, end, radius } = other
    let best = this.gap
    let side = -1
    for (let i = owner.start; i < owner.end; i += 4) {
      const normalX = rows[i + 2]
      const normalY = rows[i + 3]
      let least = rows[start] * normalX + rows[start + 1] * normalY
      for (let k = start + 4; k < end; k += 4)
        least = Math.min(least, rows[k] * normalX + rows[k + 1] * normalY)
      const gap = least - ((rows[i] - shiftX) * normalX + (rows[i + 1] - shiftY) * normalY) - radius
      if (gap > best) {
        best = gap
        side = i
      }
    }
    if (side < 0) return
    this.gap = best
    this.takeSide(owner, side)
  }

  /** Makes a side of one of the pieces the normal. */
  takeSide(owner: Piece, side: number): void {
    const sign = owner === this.a ? 1 : -1
    this.owner = owner
    this.side = side
    this.normalX = corners.rows[side + 2] * sign
    this.normalY = corners.rows[side + 3] * sign
  }

  /** The end of the side past which the centre of the other piece, a circle, lies; −1 if it faces the side. */
  #cornerBeyond(): number {
    const { rows } = corners
    const { owner, side } = this
    const sign = owner === this.a ? 1 : -1
    const { start } = owner === this.a ? this.b : this.a
    const next = side + 4 < owner.end ? side + 4 : owner.start
    const x = rows[start] + this.shiftX * sign
    const y = rows[start + 1] + this.shiftY * sign
    if ((y - rows[side + 1]) * rows[side + 2] < (x - rows[side]) * rows[side + 3]) return side
    return (y - rows[next + 1]) * rows[side + 2] > (x - rows[next]) * rows[side + 3] ? next : -1
  }

  /** Takes the normal from a corner of `owner` to the centre of a circle. */
  #fromCorner(owner: Piece, corner: number, circle: Piece): void {
    const { rows } = corners
    const sign = owner === this.a ? 1 : -1
    const x = (rows[circle.start] - rows[corner]) * sign + this.shiftX
    const y = (rows[circle.start + 1] - rows[corner + 1]) * sign + this.shiftY
    const distance = Math.sqrt(x * x + y * y)
    this.owner = owner
    this.side = -1
    this.normalX = distance > 0 ? x / distance : 0
    this.normalY = distance > 0 ? y / distance : -1
    this.gap = distance - owner.radius - circle.radius
  }

  /** Finds the one or two points of contact along the normal. Tells whether there are any. */
  findPoints(): boolean {
    const { a, b, normalX, normalY, side, owner } = this
    if (!a.round && !b.round) return this.#clip()
    const { rows } = corners
    const { start, radius } = a.round ? a : b
    const x = rows[start] + (a.round ? 0 : this.shiftX)
    const y = rows[start + 1] + (a.round ? 0 : this.shiftY)
    if (side >= 0) {
      if (this.#cornerBeyond() >= 0 && this.gap > -radius) return false
      const ahead =
        owner === a
          ? (x - rows[side]) * normalX + (y - rows[side + 1]) * normalY
          : (rows[side] + this.shiftX - x) * normalX + (rows[side + 1] + this.shiftY - y) * normalY
      this.gap = ahead - radius
    }
    const reach = a.round ? radius : -radius - this.gap
    this.x = x + normalX * reach
    this.y = y + normalY * reach
    this.gap1 = this.gap2 = this.gap
    this.span = 0
    return true
  }

  /** Cuts the side of the other polygon that faces the owner's side down to the part that lies opposite it. */
  #clip(): boolean {
    const { rows } = corners
    const { owner, side, a } = this
    const other = owner === a ? this.b : a
    const sign = owner === a ? 1 : -1
    const normalX = rows[side + 2]
    const normalY = rows[side + 3]
    let facing = other.start
    let least = Infinity
    for (let i = other.start; i < other.end; i += 4) {
      const agreement = rows[i + 2] * normalX + rows[i + 3] * normalY
      if (agreement < least) {
        least = agreement
        facing = i
      }
    }
    // From the start of the owner's side: along it, and out from it. The facing side runs the other way.
    const next = side + 4 < owner.end ? side + 4 : owner.start
    const after = facing + 4 < other.end ? facing + 4 : other.start
    const fromX = rows[side] - this.shiftX * sign
    const fromY = rows[side + 1] - this.shiftY * sign
    const length = (rows[next + 1] - rows[side + 1]) * normalX - (rows[next] - rows[side]) * normalY
    const low = (rows[after + 1] - fromY) * normalX - (rows[after] - fromX) * normalY
    const high = (rows[facing + 1] - fromY) * normalX - (rows[facing] - fromX) * normalY
    if (high < GRAZE || low > length - GRAZE) return false
    const lowGap = (rows[after] - fromX) * normalX + (rows[after + 1] - fromY) * normalY
    const highGap = (rows[facing] - fromX) * normalX + (rows[facing + 1] - fromY) * normalY
    const slope = high - low > 1e-9 ? (highGap - lowGap) / (high - low) : 0
    const start = Math.max(low, 0)
    const end = Math.min(high, length)
    const startGap = lowGap + (start - low) * slope
    const endGap = lowGap + (end - low) * slope
    // The points are in the same order whichever piece owns the side, so that their impulses can be kept.
    const along = owner === a ? start : end
    const out = owner === a ? 0 : endGap
    this.x = (owner === a ? rows[side] : fromX) - normalY * along + normalX * out
    this.y = (owner === a ? rows[side + 1] : fromY) + normalX * along + normalY * out
    this.span = end - start
    this.gap1 = owner === a ? startGap : endGap
    this.gap2 = owner === a ? endGap : startGap
    this.gap = Math.min(startGap, endGap)
    return true
  }
}
