// The end of a step: the solver's motion goes onto the bodies.
import { CALM, REACH, remember } from '../memory.ts'
import { carry } from '../pivot.ts'
import { motion } from '../solver/motion.ts'
import type { World } from '../types.ts'
import { DROWSY } from './sleep.ts'
import { type Slot, slots } from './slots.ts'

/** No part of a calm body moves faster than this, in pixels a tick. */
const CALM_SPEED = 0.02

/** Moves the bodies, and frees the slots of those that were removed. Tells whether any is ready to sleep. */
export function moveBodies({ $memory: memory }: World): boolean {
  let drowsy = false
  for (const slot of slots)
    if (slot.active) drowsy = move(memory.bodies, slot) || drowsy
    else if (!slot.present && memory.owners[slot.index]) {
      memory.owners[slot.index] = undefined
      memory.freeSlots.push(slot.index)
    }
  return drowsy
}

function move(rows: Float64Array, slot: Slot): boolean {
  const bodies = motion.rows
  const { body, at, row } = slot
  const x = bodies[at + 3]
  const y = bodies[at + 4]
  const turn = bodies[at + 5]
  if (body.$force) body.$force = undefined
  if (slot.glide) {
    body.x = slot.glide.x
    body.y = slot.glide.y
    body.angle = slot.glide.angle
  } else if (slot.offX === 0 && slot.offY === 0) {
    body.x += x
    body.y += y
    body.angle += turn
  } else carry(body, slot, turn, { x, y })
  if (body.parts) for (const part of body.parts) carry(part, slot, turn, { x, y })
  if (slot.dynamic) {
    body.velocity.x = bodies[at]
    body.velocity.y = bodies[at + 1]
    body.spin = bodies[at + 2]
    body.asleep = false
  }
  remember(rows, body)
  const speed = Math.abs(x) + Math.abs(y) + Math.abs(turn) * rows[row + REACH]
  // What nothing holds is not at rest, however slowly it starts to fall.
  const calm = slot.dynamic && speed < CALM_SPEED && (slot.held || (slot.pullX === 0 && slot.pullY === 0))
  rows[row + CALM] = calm ? Math.min(rows[row + CALM] + 1, DROWSY) : 0
  return rows[row + CALM] === DROWSY
}
