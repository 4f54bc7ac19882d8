// Turns the pairs of pieces that come near into contacts for the solver.
import type { Ids } from '../../geometry/ids.ts'
import { cos, sin } from '../../math/trig.ts'
import { CONTACT_ROW, NORMAL, PIECE_A, PIECE_B, PUSHES, SLOT_A, SLOT_B } from '../memory.ts'
import { addContact, ContactPlan, clearContacts } from '../solver/contacts.ts'
import type { Memory, World } from '../types.ts'
import { Meeting } from './meeting.ts'
import { MARGIN, type Piece, pieces } from './pieces.ts'
import { avoidSeam } from './seams.ts'
import { rouse } from './sleep.ts'

/** How deep a body may be in a one-way platform when it first comes to stand on it. */
const FOOTHOLD = 1

/** Two pieces that the solver keeps apart, or of which one is a sensor. */
export class Touch {
  a!: Piece
  b!: Piece
  /** Where the solver has it; −1 for a sensor. */
  constraint = 0
  /** Its row of the step before, or −1. */
  before = 0
  normalX = 0.5
  normalY = 0.5
  x = 0.5
  y = 0.5
}

/** This step's contacts, in the order of their slots. The first `count` are in use. */
export const touches = { list: [] as Touch[], count: 0 }

const meeting = /* @__PURE__ */ new Meeting()
const plan = /* @__PURE__ */ new ContactPlan()

/** Finds the contacts. Tells whether one is with a sleeping body, which is then marked to wake. */
export function collide({ $memory: memory, gravity }: World, pairs: Ids): boolean {
  const { items, length } = pairs
  const { contacts: rows } = memory
  const end = memory.contactCount * CONTACT_ROW
  let woke = false
  let run = 0
  clearContacts()
  touches.count = 0
  plan.gentle = 3 * Math.sqrt(gravity.x * gravity.x + gravity.y * gravity.y) + 0.01
  for (let i = 0; i < length; i += 2) {
    const a = pieces.list[items[i]]
    const b = pieces.list[items[i + 1]]
    const one = a.slot
    const other = b.slot
    if (one.sensor || other.sensor || meets(a, b)) {
      // The rows of the step before are in the same order, so one walk through them finds all.
      while (run < end && (rows[run + SLOT_A] - one.index || rows[run + SLOT_B] - other.index) < 0)
        run += CONTACT_ROW
      const before = rowOf(rows, run, end, a, b)
      if (one.sensor || other.sensor) addTouch(a, b, before).constraint = -1
      else if ((!a.oneWay || bears(a, before)) && (!b.oneWay || bears(b, before))) {
        if (one.active !== other.active) woke = rouse(memory.bodies, one.active ? other : one) || woke
        if (!woke) constrain(memory, addTouch(a, b, before))
      }
    }
  }
  return woke
}

function rowOf(rows: Float32Array, run: number, end: number, a: Piece, b: Piece): number {
  for (
    let at = run;
    at < end && rows[at + SLOT_A] === a.slot.index && rows[at + SLOT_B] === b.slot.index;
    at += CONTACT_ROW
  )
    if (rows[at + PIECE_A] === a.key && rows[at + PIECE_B] === b.key) return at
  return -1
}

function addTouch(a: Piece, b: Piece, before: number): Touch {
  if (touches.count === touches.list.length) touches.list.push(new Touch())
  const touch = touches.list[touches.count++]
  touch.a = a
  touch.b = b
  touch.before = before
  return touch
}

/** Whether two pieces may touch in this tick. A fast one is taken to where it hits, so that a near miss is one. */
function meets(a: Piece, b: Piece): boolean {
  meeting.a = a
  meeting.b = b
  meeting.moveX = b.slot.moveX - a.slot.moveX
  meeting.moveY = b.slot.moveY - a.slot.moveY
  meeting.approach()
  const { gap, closing, time } = meeting
  if (gap - Math.max(0, closing * (1 - time)) > MARGIN + a.slot.swing + b.slot.swing) return false
  if (time > 0 && closing <= 0) return false
  // Even if no contact comes of it, they are near enough to need guarding.
  a.slot.held = b.slot.held = true
  return meeting.findPoints() && avoidSeam(meeting, a) && avoidSeam(meeting, b)
}

/** Whether a one-way piece blocks the other: that is above it, and has not come up through it. */
function bears(platform: Piece, before: number): boolean {
  const { angle } = platform.slot.body
  const upward = meeting.normalX * sin(angle) - meeting.normalY * cos(angle)
  if ((platform === meeting.a ? upward : -upward) < 0.5) return false
  return (
    meeting.gap > -FOOTHOLD || (before >= 0 && !(platform === meeting.a ? meeting.b : meeting.a).slot.moved)
  )
}

function constrain({ contacts: rows }: Memory, touch: Touch): void {
  const { normalX, normalY, span, gap1, gap2, owner } = meeting
  const { before } = touch
  const a = touch.a.slot
  const b = touch.b.slot
  // Both bodies are gripped half way across the gap at its narrowest.
  const out = owner === touch.a ? meeting.gap / 2 : gap1 - meeting.gap / 2
  const x = meeting.x + normalX * out
  const y = meeting.y + normalY * out
  const gone = meeting.closing * meeting.time
  plan.a = a.at
  plan.b = b.at
  plan.normalX = touch.normalX = normalX
  plan.normalY = touch.normalY = normalY
  plan.armAX = x - a.x
  plan.armAY = y - a.y
  plan.armBX = x - meeting.shiftX - b.x
  plan.armBY = y - meeting.shiftY - b.y
  plan.span = span
  plan.gap1 = gap1 + gone
  plan.gap2 = gap2 + gone
  plan.friction = a.roughness * b.roughness
  plan.bounce = Math.max(a.bounce, b.bounce)
  plan.pull = (a.pullX - b.pullX) * normalX + (a.pullY - b.pullY) * normalY
  const same = before >= 0 && rows[before + NORMAL] * normalX + rows[before + NORMAL + 1] * normalY > 0.9
  plan.push1 = same ? rows[before + PUSHES] : 0
  plan.push2 = same ? rows[before + PUSHES + 1] : 0
  plan.grip = same ? rows[before + PUSHES + 2] : 0
  touch.constraint = addContact(plan)
  const along = Math.abs(gap1 - gap2) < MARGIN / 2 ? span / 2 : gap1 < gap2 ? 0 : span
  touch.x = x - normalY * along + a.moveX * meeting.time
  touch.y = y + normalX * along + a.moveY * meeting.time
}
