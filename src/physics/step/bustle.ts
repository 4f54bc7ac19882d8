// The part of the world in which anything happens in this tick. A sleeping body outside it needs no pieces.
import { REACH } from '../memory.ts'
import { MARGIN } from './pieces.ts'
import { type Slot, slots } from './slots.ts'

const bustle = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 }

export function findBustle(rows: Float64Array): void {
  bustle.left = bustle.top = Infinity
  bustle.right = bustle.bottom = -Infinity
  for (const slot of slots) {
    if (!slot.active) continue
    // A bullet is followed wherever it glances off to.
    const reach = slot.body.bullet ? Infinity : rows[slot.row + REACH] + slot.swing + 2 * MARGIN
    bustle.left = Math.min(bustle.left, slot.x - reach + Math.min(0, slot.moveX))
    bustle.top = Math.min(bustle.top, slot.y - reach + Math.min(0, slot.moveY))
    bustle.right = Math.max(bustle.right, slot.x + reach + Math.max(0, slot.moveX))
    bustle.bottom = Math.max(bustle.bottom, slot.y + reach + Math.max(0, slot.moveY))
  }
}

export function isOutOfReach(rows: Float64Array, { dynamic, active, row, x, y }: Slot): boolean {
  if (active || !dynamic) return false
  const reach = rows[row + REACH]
  return (
    x + reach < bustle.left || x - reach > bustle.right || y + reach < bustle.top || y - reach > bustle.bottom
  )
}
