// The end of a step: its contacts go into the world's memory, and the changes into `begun` and `ended`.
import { contactOf, endOfPair, hardestTouch } from '../contacts.ts'
import {
  CONTACT_ROW,
  IMPULSE,
  NORMAL,
  PIECE_A,
  PIECE_B,
  POINT,
  PUSHES,
  SLOT_A,
  SLOT_B,
  TOUCHING,
  withRoom,
} from '../memory.ts'
import { ContactPlan, readContact } from '../solver/contacts.ts'
import { motion } from '../solver/motion.ts'
import type { BodyContact, World } from '../types.ts'
import { type Touch, touches } from './collide.ts'
import { Meeting } from './meeting.ts'
import { slots } from './slots.ts'

/** Pieces touch from nearer than the first, in pixels, until they are further apart than the second. */
const TOUCH = 0.1
const PART = 0.5

const solved = /* @__PURE__ */ new ContactPlan()
const meeting = /* @__PURE__ */ new Meeting()
let next: Float32Array = /* @__PURE__ */ new Float32Array(0)

/** Merges this step's contacts with those of the step before, pair of bodies by pair of bodies. */
export function recordContacts(world: World): void {
  const memory = world.$memory
  const old = memory.contacts
  const oldEnd = memory.contactCount * CONTACT_ROW
  const { list, count } = touches
  const begun: BodyContact[] = []
  const ended: BodyContact[] = []
  next = withRoom(next, oldEnd + count * CONTACT_ROW)
  const rows = next
  let end = 0
  for (let at = 0, i = 0; at < oldEnd || i < count; ) {
    const one = i < count ? list[i].a.slot : undefined
    const other = i < count ? list[i].b.slot : undefined
    const order = !one
      ? -1
      : at === oldEnd
        ? 1
        : old[at + SLOT_A] - one.index || old[at + SLOT_B] - other!.index
    const past = order <= 0 ? endOfPair(old, at, oldEnd) : at
    const start = end
    if (order >= 0)
      for (; i < count && list[i].a.slot === one && list[i].b.slot === other; i++) {
        if (write(rows, end, list[i], old)) end += CONTACT_ROW
      }
    else if (rests(old[at + SLOT_A]) && rests(old[at + SLOT_B]))
      for (let k = at; k < past; k++) rows[end++] = old[k]
    const touched = hardestTouch(old, at, past) >= 0
    if (touched !== hardestTouch(rows, start, end) >= 0) {
      if (touched) ended.push(contactOf(memory, old, at, past))
      else begun.push(contactOf(memory, rows, start, end))
    }
    at = past
  }
  // Room that is left over is given back, as every snapshot would copy it.
  memory.contacts =
    end * 2 < old.length ? new Float32Array(Math.ceil(end * 1.25)) : withRoom(old.fill(0, end, oldEnd), end)
  memory.contacts.set(rows.subarray(0, end))
  memory.contactCount = end / CONTACT_ROW
  world.begun = begun
  world.ended = ended
}

function rests(index: number): boolean {
  return slots[index].present && !slots[index].active
}

/** Writes the row of a contact, and tells whether it is worth keeping. */
function write(rows: Float32Array, at: number, touch: Touch, old: Float32Array): boolean {
  if (touch.constraint >= 0) readContact(touch.constraint, solved)
  else if (!sense(touch)) return false
  const touched = touch.before >= 0 && old[touch.before + TOUCHING] > 0
  rows[at + SLOT_A] = touch.a.slot.index
  rows[at + SLOT_B] = touch.b.slot.index
  rows[at + PIECE_A] = touch.a.key
  rows[at + PIECE_B] = touch.b.key
  rows[at + PUSHES] = solved.push1
  rows[at + PUSHES + 1] = solved.push2
  rows[at + PUSHES + 2] = solved.grip
  rows[at + NORMAL] = touch.normalX
  rows[at + NORMAL + 1] = touch.normalY
  rows[at + POINT] = touch.x
  rows[at + POINT + 1] = touch.y
  rows[at + IMPULSE] = solved.total
  rows[at + TOUCHING] = +(solved.total > 0 || solved.gap < (touched ? PART : TOUCH))
  return true
}

/** Whether a sensor and a piece overlapped at any time in the tick, on the ways that they really went. */
function sense(touch: Touch): boolean {
  const bodies = motion.rows
  const a = touch.a.slot.at
  const b = touch.b.slot.at
  meeting.a = touch.a
  meeting.b = touch.b
  meeting.moveX = bodies[b + 3] - bodies[a + 3]
  meeting.moveY = bodies[b + 4] - bodies[a + 4]
  meeting.approach()
  if (!meeting.hits || !meeting.findPoints()) return false
  touch.normalX = meeting.normalX
  touch.normalY = meeting.normalY
  touch.x = meeting.x - (meeting.normalY * meeting.span) / 2 + bodies[a + 3] * meeting.time
  touch.y = meeting.y + (meeting.normalX * meeting.span) / 2 + bodies[a + 4] * meeting.time
  solved.push1 = solved.push2 = solved.grip = solved.total = solved.gap = 0
  return true
}
