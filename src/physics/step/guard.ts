// Contacts are found along the way that a body was going. One that is hit or glances off in mid-tick goes another
// way, so its core is followed along that afterwards, and is stopped at the first wall.
import { BOX } from '../../geometry/boxes.ts'
import type { Targets } from '../../geometry/targets.ts'
import { cos, sin } from '../../math/trig.ts'
import { motion } from '../solver/motion.ts'
import { mayCollide } from './filter.ts'
import { MET, Meeting } from './meeting.ts'
import { groundPieces, piecesNear } from './pairs.ts'
import { corners, Piece, pieces } from './pieces.ts'
import { type Slot, slots } from './slots.ts'

/** A circle in the middle of a piece, half as wide as the piece is at its narrowest. */
const core = /* @__PURE__ */ new Piece(-1)
const meeting = /* @__PURE__ */ new Meeting()
const box = /* @__PURE__ */ new Float64Array(BOX)

/** Cuts short the moves that would go through a fixed body or the ground, or for a bullet through anything. */
export function guard(ground: Targets | undefined): void {
  const bodies = motion.rows
  core.start = corners.add(4)
  core.end = corners.end
  core.round = true
  for (const slot of slots) {
    if (!slot.dynamic || !slot.active || !slot.held) continue
    const { at } = slot
    if (Math.abs(bodies[at + 3]) + Math.abs(bodies[at + 4]) + Math.abs(bodies[at + 5]) * slot.pieces < 0.25)
      continue
    if (!followAll(slot, ground) || slot.pieces === 1) continue
    // A piece off the centre goes round an arc, so part of its move may end beyond the wall. Unturned, it cannot.
    bodies[at + 5] = bodies[at + 9] = 0
    bodies[at + 8] = 1
    followAll(slot, ground)
  }
}

/** Follows each piece of a body, and tells whether one was stopped. */
function followAll(slot: Slot, ground: Targets | undefined): boolean {
  let stopped = false
  for (let id = slot.firstPiece; id < slot.firstPiece + slot.pieces; id++) {
    // Being stopped by a body that moves may carry a bullet towards a wall, so walls come last.
    if (slot.body.bullet) stopped = follow(pieces.list[id], false, undefined) || stopped
    stopped = follow(pieces.list[id], true, ground) || stopped
  }
  return stopped
}

function placeCore({ start, end, round, radius, slot }: Piece): void {
  const { rows } = corners
  let x = 0
  let y = 0
  for (let i = start; i < end; i += 4) {
    x += (rows[i] * 4) / (end - start)
    y += (rows[i + 1] * 4) / (end - start)
  }
  let inner = round ? radius : Infinity
  if (!round)
    for (let i = start; i < end; i += 4)
      inner = Math.min(inner, (rows[i] - x) * rows[i + 2] + (rows[i + 1] - y) * rows[i + 3])
  rows[core.start] = x
  rows[core.start + 1] = y
  core.radius = inner / 2
  core.slot = slot
}

function follow(piece: Piece, walls: boolean, ground: Targets | undefined): boolean {
  placeCore(piece)
  const bodies = motion.rows
  const { slot } = piece
  const { at } = slot
  const { radius } = core
  const x = corners.rows[core.start]
  const y = corners.rows[core.start + 1]
  const moveX = bodies[at + 3] + (x - slot.x) * (bodies[at + 8] - 1) - (y - slot.y) * bodies[at + 9]
  const moveY = bodies[at + 4] + (x - slot.x) * bodies[at + 9] + (y - slot.y) * (bodies[at + 8] - 1)
  if (moveX * moveX + moveY * moveY < radius * radius) return false
  box[0] = x - radius + Math.min(0, moveX)
  box[1] = y - radius + Math.min(0, moveY)
  box[2] = x + radius + Math.max(0, moveX)
  box[3] = y + radius + Math.max(0, moveY)
  const near = piecesNear(box)
  if (ground) for (const other of groundPieces(ground, box, 0)) near.push(other)
  let time = 1
  let first: Slot | undefined
  for (const other of near) {
    if (other.slot.fixed !== walls || other.slot.sensor || !mayCollide(other.slot, slot)) continue
    meeting.a = other
    meeting.b = core
    meeting.moveX = meeting.moveY = core.radius = 0
    meeting.approach()
    // A core that is in the wall already may go half of the way that its centre has left.
    const room = meeting.gap
    if (room <= 0 || (other.oneWay && room < radius)) continue
    core.radius = Math.max(0, Math.min(radius, room / 2 - MET))
    meeting.moveX = moveX - bodies[other.slot.at + 3]
    meeting.moveY = moveY - bodies[other.slot.at + 4]
    meeting.approach()
    if (!meeting.hits || (other.oneWay && meeting.normalY > -0.99)) continue
    if ((meeting.time - time || (first ? other.slot.index - first.index : 0)) < 0) {
      time = meeting.time
      first = other.slot
    }
  }
  if (!first) return false
  for (let i = 3; i < 5; i++)
    bodies[at + i] = bodies[first.at + i] + (bodies[at + i] - bodies[first.at + i]) * time
  bodies[at + 5] *= time
  bodies[at + 8] = cos(bodies[at + 5])
  bodies[at + 9] = sin(bodies[at + 5])
  return true
}
