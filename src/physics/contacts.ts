import { checkMember, checkWorld } from './members.ts'
import { CONTACT_ROW, IMPULSE, isDynamic, NORMAL, POINT, SLOT_A, SLOT_B, TOUCHING } from './memory.ts'
import type { BodyContact, Memory, RigidBody, World } from './types.ts'

/** Where the rows of the two bodies of the row at `start` end, of those before `limit`. */
export function endOfPair(rows: Float32Array, start: number, limit: number): number {
  let end = start + CONTACT_ROW
  while (
    end < limit &&
    rows[end + SLOT_A] === rows[start + SLOT_A] &&
    rows[end + SLOT_B] === rows[start + SLOT_B]
  )
    end += CONTACT_ROW
  return end
}

/** Of the rows of two bodies, the touching one that bore the most; −1 if none touches. */
export function hardestTouch(rows: Float32Array, start: number, end: number): number {
  let best = -1
  for (let at = start; at < end; at += CONTACT_ROW)
    if (rows[at + TOUCHING] && (best < 0 || rows[at + IMPULSE] > rows[best + IMPULSE])) best = at
  return best
}

function flipped<B extends RigidBody>({ a, b, point, normal, impulse }: BodyContact<B>): BodyContact<B> {
  return { a: b, b: a, point, normal: { x: 0 - normal.x, y: 0 - normal.y }, impulse }
}

/** The contact that some rows of two bodies make up, of which one touches. If only one body can be moved, that is `a`. */
export function contactOf({ owners }: Memory, rows: Float32Array, start: number, end: number): BodyContact {
  const at = hardestTouch(rows, start, end)
  let impulse = 0
  for (let row = start; row < end; row += CONTACT_ROW) impulse += rows[row + IMPULSE]
  const contact = {
    a: owners[rows[at + SLOT_B]]!,
    b: owners[rows[at + SLOT_A]]!,
    point: { x: rows[at + POINT], y: rows[at + POINT + 1] },
    normal: { x: rows[at + NORMAL] + 0, y: rows[at + NORMAL + 1] + 0 },
    impulse,
  }
  return isDynamic(contact.a) ? contact : flipped(contact)
}

/**
 * A body's contacts, each with that body as `a`: those of a list such as `world.begun`, or else all that it had at
 * the end of the last step. There it has one for each piece that it touches, so a floor and a wall of tiles give two.
 */
export function contactsOf<B extends RigidBody>(
  world: World<B>,
  body: RigidBody,
  among?: readonly BodyContact<B>[],
): BodyContact<B>[] {
  checkWorld('contactsOf', world)
  if (body?.$slot !== -1) checkMember('contactsOf', world, body)
  return (among ?? (touchesOf(world.$memory, body.$slot) as BodyContact<B>[]))
    .filter(({ a, b }) => a === body || b === body)
    .map((contact) => (contact.a === body ? contact : flipped(contact)))
}

/** Every contact at the end of the last step, in a fixed order: one for each two pieces that touch. */
export function allContacts<B extends RigidBody>(world: World<B>): BodyContact<B>[] {
  checkWorld('allContacts', world)
  return touchesOf(world.$memory) as BodyContact<B>[]
}

/** The contacts of the body in a slot, or of all, but for those with a body that has been removed since. */
function touchesOf(memory: Memory, slot?: number): BodyContact[] {
  const { contacts: rows, contactCount, owners } = memory
  const found: BodyContact[] = []
  for (let at = 0; at < contactCount * CONTACT_ROW; at += CONTACT_ROW) {
    const a = rows[at + SLOT_A]
    const b = rows[at + SLOT_B]
    if (slot !== undefined && a !== slot && b !== slot) continue
    if (rows[at + TOUCHING] && owners[a]!.$slot === a && owners[b]!.$slot === b)
      found.push(contactOf(memory, rows, at, at + CONTACT_ROW))
  }
  return found
}
