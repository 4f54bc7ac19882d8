// Which two bodies may collide.
import { Ids } from '../../geometry/ids.ts'
import type { Joint } from '../types.ts'
import { type Slot, slots } from './slots.ts'

/** Lists of slots, as pairs of one's index and the place of the next. */
const links = /* @__PURE__ */ new Ids()

function addPartner(slot: Slot, partner: Slot): void {
  links.addPair(partner.index, slot.partners)
  slot.partners = links.length - 2
  slot.partnerCount++
}

/** Notes the bodies that joints let pass through each other. */
export function notePartners(joints: readonly Joint[]): void {
  links.length = 0
  for (const slot of slots) {
    slot.partners = -1
    slot.partnerCount = 0
  }
  for (const { a, b, collide } of joints) {
    // A body that is pinned to the world still lands on the tiles.
    if (collide || !a.$slot || !b.$slot) continue
    addPartner(slots[a.$slot], slots[b.$slot])
    addPartner(slots[b.$slot], slots[a.$slot])
  }
}

function ignores({ picky, body }: Slot, other: Slot): boolean {
  return picky && body.ignores!.includes(other.body.group!)
}

/** Whether two bodies may have a contact. One must be dynamic, but a sensor also notices a kinematic one. */
export function mayCollide(a: Slot, b: Slot): boolean {
  if (a === b || ignores(a, b) || ignores(b, a)) return false
  if (!a.dynamic && !b.dynamic && ((a.fixed && b.fixed) || !(a.sensor || b.sensor))) return false
  const fewer = a.partnerCount < b.partnerCount ? a : b
  const { index } = fewer === a ? b : a
  const { items } = links
  for (let at = fewer.partners; at >= 0; at = items[at + 1]) if (items[at] === index) return false
  return true
}
