import type { Targets } from '../../geometry/targets.ts'
import { checkWorld } from '../members.ts'
import { setPace } from '../solver/softness.ts'
import { solve } from '../solver/solve.ts'
import type { World } from '../types.ts'
import { collide, touches } from './collide.ts'
import { notePartners } from './filter.ts'
import { guard } from './guard.ts'
import { finishJoints, planJoints } from './joints.ts'
import { moveBodies } from './move.ts'
import { findPairs } from './pairs.ts'
import { recordContacts } from './record.ts'
import { link, sleepIslands, startIslands, wakeRoused } from './sleep.ts'
import { loadSlots, slots } from './slots.ts'
import { survey } from './survey.ts'

/**
 * Moves a world on by one tick. `ground` is what its bodies land on besides each other: a tile map, or any shapes
 * that stay where they are. Give it in every step.
 */
export function stepWorld(world: World, ground?: Targets): void {
  checkWorld('stepWorld', world)
  if (!survey(world, ground)) {
    world.begun = []
    world.ended = []
    world.broken = []
    return
  }
  const rows = world.$memory.bodies
  setPace(world.substeps)
  notePartners(world.joints)
  // A contact may wake an island, whose own contacts are then needed too.
  do {
    wakeRoused(rows)
    loadSlots(rows, world.gravity)
  } while (collide(world, findPairs(rows, ground)))
  planJoints(world)
  solve()
  guard(ground)
  recordContacts(world)
  const drowsy = moveBodies(world)
  finishJoints(world)
  if (drowsy && world.sleep) sleep(world, ground)
}

function sleep(world: World, ground: Targets | undefined): void {
  startIslands(world.$memory.bodies)
  for (let i = 0; i < touches.count; i++) {
    const { a, b, constraint } = touches.list[i]
    if (constraint >= 0) link(a.slot, b.slot)
  }
  for (const { a, b } of world.joints) link(slots[a.$slot], slots[b.$slot])
  sleepIslands(world, ground)
}
