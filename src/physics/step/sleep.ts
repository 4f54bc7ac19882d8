// Bodies that touch or are joined form an island, which falls asleep and wakes as one.
import type { Targets } from '../../geometry/targets.ts'
import { CALM, GROUND, ISLAND, remember } from '../memory.ts'
import type { World } from '../types.ts'
import { groundSignature } from './ground.ts'
import { type Slot, slots } from './slots.ts'

/** The ticks for which an island must be calm. */
export const DROWSY = 30

/** Marks the island of a body to be woken, and tells whether it sleeps. */
export function rouse(rows: Float64Array, slot: Slot): boolean {
  const island = rows[slot.row + ISLAND]
  if (island) slots[island].waking = true
  return island > 0
}

/** Wakes the islands that are marked. */
export function wakeRoused(rows: Float64Array): void {
  if (!slots.some((slot) => slot.waking)) return
  for (const slot of slots) {
    const island = rows[slot.row + ISLAND]
    if (!island || !slots[island].waking) continue
    rows[slot.row + ISLAND] = rows[slot.row + CALM] = rows[slot.row + GROUND] = 0
    slot.active = slot.present
    if (slot.present) slot.body.asleep = false
  }
  for (const slot of slots) slot.waking = false
}

function rootOf(slot: Slot): Slot {
  let root = slot
  while (root.parent !== root) root = root.parent = root.parent.parent
  return root
}

/** Makes each body an island of its own. */
export function startIslands(rows: Float64Array): void {
  for (const slot of slots) {
    slot.parent = slot
    slot.calm = rows[slot.row + CALM] | 0
  }
}

/** Notes that two bodies bear on each other. */
export function link(a: Slot, b: Slot): void {
  const one = rootOf(a)
  const other = rootOf(b)
  if (a.dynamic && b.dynamic) {
    other.parent = one
    one.calm = Math.min(one.calm, other.calm)
  } else if (a.active && b.active) one.calm = other.calm = 0
}

/** Puts the islands that have been calm for long enough to sleep. */
export function sleepIslands({ $memory: { bodies: rows } }: World, ground: Targets | undefined): void {
  for (const slot of slots) {
    if (!slot.active || !slot.dynamic || rootOf(slot).calm < DROWSY) continue
    const { body } = slot
    body.asleep = true
    body.velocity.x = body.velocity.y = body.spin = 0
    remember(rows, body)
    rows[slot.row + ISLAND] = rootOf(slot).index
    rows[slot.row + GROUND] = groundSignature(rows, slot, ground)
  }
}
