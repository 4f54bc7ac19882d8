// The start of a step: what the rules have changed, and who is awake.
import type { Targets } from '../../geometry/targets.ts'
import { takeEdits, wasMoved } from '../edits.ts'
import { takeJointEdits } from '../joint-edits.ts'
import { checkMember, checkWorldSettings } from '../members.ts'
import { CALM, CONTACT_ROW, GROUND, IMPULSE, ISLAND, isDynamic, SLOT_A, SLOT_B, STIRRED } from '../memory.ts'
import type { RigidBody, World } from '../types.ts'
import { startGlide } from './glide.ts'
import { groundSignature } from './ground.ts'
import { rouse, wakeRoused } from './sleep.ts'
import { clearSlots, slots } from './slots.ts'

/** Fills the slots, and wakes whatever a change bears on. Tells whether there is anything to do. */
export function survey(world: World, ground: Targets | undefined): boolean {
  const { $memory: memory, gravity, bodies, joints } = world
  const rows = memory.bodies
  checkWorldSettings(world)
  const all = !world.sleep || gravity.x !== memory.gravity.x || gravity.y !== memory.gravity.y
  for (const joint of joints) takeJointEdits(memory, joint)
  clearSlots(memory.owners.length)
  let props = seat(world, world.ground, all, ground)
  for (let i = 0; i < bodies.length; i++) props = seat(world, bodies[i], all, ground) || props
  memory.gravity.x = gravity.x
  memory.gravity.y = gravity.y

  const removed = memory.owners.length - memory.freeSlots.length > bodies.length + 1
  for (const joint of joints) {
    const a = slots[joint.a.$slot]
    const b = slots[joint.b.$slot]
    if (!a?.present || !b?.present)
      throw new Error(
        `stepWorld: a ${joint.kind} holds a body that has been removed. Use removeBody, which removes its joints too.`,
      )
    if (a.active !== b.active) rouse(rows, a.active ? b : a)
  }
  // What lies on a body that has gone, or on one that the rules move, cannot sleep on.
  if (props || removed)
    for (let at = 0; at < memory.contactCount * CONTACT_ROW; at += CONTACT_ROW) {
      const a = slots[memory.contacts[at + SLOT_A]]
      const b = slots[memory.contacts[at + SLOT_B]]
      const bore = memory.contacts[at + IMPULSE] > 0
      if (!a.present || (a.active && (bore || !a.body.sensor))) rouse(rows, b)
      if (!b.present || (b.active && (bore || !b.body.sensor))) rouse(rows, a)
    }
  wakeRoused(rows)
  return removed || slots.some((slot) => slot.active)
}

/** Puts a body in its slot. Tells whether it is an active one that the solver cannot move. */
function seat(world: World, body: RigidBody, wakeAll: boolean, ground: Targets | undefined): boolean {
  checkMember('stepWorld', world, body)
  const rows = world.$memory.bodies
  const slot = slots[body.$slot]
  if (slot.present) throw new Error('stepWorld: a body is in world.bodies twice. Add bodies with addBody.')
  slot.present = true
  slot.body = body
  slot.moved = wasMoved(rows, body)
  slot.dynamic = isDynamic(body)
  slot.glide = undefined
  if (!slot.dynamic) startGlide(rows, slot)
  takeEdits(rows, body)
  const { row } = slot
  const stirred = rows[row + CALM] === STIRRED || slot.moved || body.$force !== undefined
  if (stirred) rows[row + CALM] = 0
  if (rows[row + ISLAND] === 0)
    slot.active = slot.dynamic || stirred || body.velocity.x !== 0 || body.velocity.y !== 0 || body.spin !== 0
  else if (stirred || wakeAll || !body.asleep || groundSignature(rows, slot, ground) !== rows[row + GROUND])
    rouse(rows, slot)
  return slot.active && !slot.dynamic
}
