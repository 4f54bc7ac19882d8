// A paddle or a lift is often moved by setting its place, tick after tick. Each short way is then taken as a move
// through the tick, which pushes and carries other bodies. A place that is set once, or far off, is a jump.
import { ANGLE, GLIDING, REACH, X, Y } from '../memory.ts'
import type { Slot } from './slots.ts'

/** The furthest that any point of a body glides in a tick, in pixels. */
const FURTHEST = 64
/** A body is on the move for this many ticks after its place was set, as a pointer skips some. */
const MOMENTUM = 3

/** Puts a fixed or kinematic body that the rules are moving back, and notes where it is to go. */
export function startGlide(rows: Float64Array, slot: Slot): void {
  const { body, row, moved } = slot
  const gliding = rows[row + GLIDING]
  rows[row + GLIDING] = moved ? MOMENTUM : Math.max(0, gliding - 1)
  if (!moved || !gliding) return
  const { x, y, angle } = body
  const turn = angle - rows[row + ANGLE]
  const sweep = Math.max(
    Math.abs(x - rows[row + X]),
    Math.abs(y - rows[row + Y]),
    Math.abs(turn) * rows[row + REACH],
  )
  if (!(sweep <= FURTHEST && Math.abs(turn) <= 1)) return
  slot.locate(rows)
  const [toX, toY] = [slot.x, slot.y]
  body.x = rows[row + X]
  body.y = rows[row + Y]
  body.angle = rows[row + ANGLE]
  slot.locate(rows)
  slot.glide = { x, y, angle, moveX: toX - slot.x, moveY: toY - slot.y, turn }
}
