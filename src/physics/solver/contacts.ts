// Contacts as constraints. Each has one or two points, which are solved together, and one friction for both.
import { Ids } from '../../geometry/ids.ts'
import { motion } from './motion.ts'
import { pace } from './softness.ts'
import { Table } from './table.ts'

/** The columns of a row. A `const enum` is built into the loops as plain numbers, which makes a step an eighth faster. */
const enum Col {
  A,
  B,
  /** From A to B. */
  NormalX,
  NormalY,
  /** How fast a spin of 1 of each body moves the first point along the normal. */
  ArmA1,
  ArmB1,
  /** The same for the second point, and for friction along the surface. */
  ArmA2,
  ArmB2,
  ArmAF,
  ArmBF,
  /** The impulses of the latest substep. */
  Push1,
  Push2,
  Grip,
  /** The gap at each point when the tick began. */
  Gap1,
  Gap2,
  /** The mass that an impulse meets at each point. The second is 0 if there is one point. */
  Mass1,
  Mass2,
  /** How much of an impulse at the other point it takes to undo one at this. */
  Link1,
  Link2,
  Linked,
  MassF,
  Friction,
  /** The impulse of the whole tick. */
  Total,
  /** The speed at which each point leaves, if it hits; or 0. */
  Rebound1,
  Rebound2,
  Count,
}

/** The fastest that an overlap pushes bodies apart, in pixels a tick. */
const TOP_PUSH = 2
/** A point that ends the tick nearer than this has hit. */
const ARRIVED = 0.25

/** A contact that closes faster than this is a blow, and gets so many more passes: one alone sets a body spinning. */
const BLOW = 2
const BLOW_PASSES = 6

const table = /* @__PURE__ */ new Table()
const blows = /* @__PURE__ */ new Ids()

/** A contact, on its way to the solver and back. */
export class ContactPlan {
  /** Where the motion of each body is. */
  a = 0
  b = 0
  /** From `a` to `b`. */
  normalX = 0.5
  normalY = 0.5
  /** From the centre of each body to the first point. */
  armAX = 0.5
  armAY = 0.5
  armBX = 0.5
  armBY = 0.5
  /** How far along the surface the second point lies from the first; 0 if there is none. */
  span = 0.5
  gap1 = 0.5
  gap2 = 0.5
  friction = 0.5
  bounce = 0.5
  /** The speed at which gravity and forces bring the bodies together in a tick. */
  pull = 0.5
  /** Slower hits do not bounce. */
  gentle = 0.5
  push1 = 0.5
  push2 = 0.5
  grip = 0.5
  /** What the solver found: the impulse of the whole tick, and the least gap at its end. */
  total = 0.5
  gap = 0.5
}

export function clearContacts(): void {
  table.end = blows.length = 0
}

/** Adds a contact, and gives its place. */
export function addContact(plan: ContactPlan): number {
  const at = table.add(Col.Count)
  const { rows } = table
  const bodies = motion.rows
  const { a, b, normalX, normalY, span } = plan
  const linear = bodies[a + 6] + bodies[b + 6]
  const turnA = bodies[a + 7]
  const turnB = bodies[b + 7]
  let armA1 = plan.armAX * normalY - plan.armAY * normalX
  let armB1 = plan.armBX * normalY - plan.armBY * normalX
  const armA2 = armA1 - span
  const armB2 = armB1 - span
  const armAF = plan.armAX * normalX + plan.armAY * normalY
  const armBF = plan.armBX * normalX + plan.armBY * normalY
  let { gap1, push1 } = plan
  let first = linear + turnA * armA1 * armA1 + turnB * armB1 * armB1
  const second = linear + turnA * armA2 * armA2 + turnB * armB2 * armB2
  const both = linear + turnA * armA1 * armA2 + turnB * armB1 * armB2
  // Two points that are close together, or on bodies that cannot turn, are as good as the deeper one.
  const two = both * both < 0.999 * first * second
  if (!two && span !== 0) {
    push1 += plan.push2
    if (plan.gap2 < gap1) {
      gap1 = plan.gap2
      armA1 = armA2
      armB1 = armB2
      first = second
    }
  }
  rows[at + Col.A] = a
  rows[at + Col.B] = b
  rows[at + Col.NormalX] = normalX
  rows[at + Col.NormalY] = normalY
  rows[at + Col.ArmA1] = armA1
  rows[at + Col.ArmB1] = armB1
  rows[at + Col.ArmA2] = armA2
  rows[at + Col.ArmB2] = armB2
  rows[at + Col.ArmAF] = armAF
  rows[at + Col.ArmBF] = armBF
  rows[at + Col.Push1] = push1
  rows[at + Col.Push2] = two ? plan.push2 : 0
  rows[at + Col.Grip] = plan.grip
  rows[at + Col.Gap1] = gap1
  rows[at + Col.Gap2] = plan.gap2
  rows[at + Col.Mass1] = 1 / first
  rows[at + Col.Mass2] = two ? 1 / second : 0
  rows[at + Col.Link1] = both * rows[at + Col.Mass1]
  rows[at + Col.Link2] = both * rows[at + Col.Mass2]
  rows[at + Col.Linked] = 1 / (1 - rows[at + Col.Link1] * rows[at + Col.Link2])
  rows[at + Col.MassF] = 1 / (linear + turnA * armAF * armAF + turnB * armBF * armBF)
  rows[at + Col.Friction] = plan.friction
  rows[at + Col.Total] = rows[at + Col.Rebound1] = rows[at + Col.Rebound2] = 0
  const closing = (bodies[a] - bodies[b]) * normalX + (bodies[a + 1] - bodies[b + 1]) * normalY
  if (closing > BLOW) blows.reserve(1)[blows.length++] = at
  if (plan.bounce > 0) for (let point = 0; point < (two ? 2 : 1); point++) planRebound(at, point, plan)
  return at
}

/** A body stops at the surface, and leaves it when the tick is over, at the speed that it would have hit with. */
function planRebound(
  at: number,
  point: number,
  { a, b, normalX, normalY, pull, bounce, gentle }: ContactPlan,
): void {
  const { rows } = table
  const bodies = motion.rows
  const closing =
    (bodies[a] - bodies[b]) * normalX +
    (bodies[a + 1] - bodies[b + 1]) * normalY +
    bodies[a + 2] * rows[at + Col.ArmA1 + 2 * point] -
    bodies[b + 2] * rows[at + Col.ArmB1 + 2 * point]
  // A substep gains its speed before it moves, so a velocity is half a substep behind the place.
  const lag = (pull * pace.time) / 2
  const square = (closing + lag) * (closing + lag) + 2 * pull * Math.max(0, rows[at + Col.Gap1 + point])
  if (closing > gentle && square > 0)
    rows[at + Col.Rebound1 + point] = Math.max(0, bounce * Math.sqrt(square) + lag)
}

/** Applies the impulses of the substep before, which are the best guess at this one's. */
export function warmContacts(): void {
  const { rows, end } = table
  const bodies = motion.rows
  for (let at = 0; at < end; at += Col.Count) {
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    const push1 = rows[at + Col.Push1]
    const push2 = rows[at + Col.Push2]
    const grip = rows[at + Col.Grip]
    const x = (push1 + push2) * rows[at + Col.NormalX] - grip * rows[at + Col.NormalY]
    const y = (push1 + push2) * rows[at + Col.NormalY] + grip * rows[at + Col.NormalX]
    const lightA = bodies[a + 6]
    const lightB = bodies[b + 6]
    bodies[a] -= x * lightA
    bodies[a + 1] -= y * lightA
    bodies[a + 2] -=
      (push1 * rows[at + Col.ArmA1] + push2 * rows[at + Col.ArmA2] + grip * rows[at + Col.ArmAF]) *
      bodies[a + 7]
    bodies[b] += x * lightB
    bodies[b + 1] += y * lightB
    bodies[b + 2] +=
      (push1 * rows[at + Col.ArmB1] + push2 * rows[at + Col.ArmB2] + grip * rows[at + Col.ArmBF]) *
      bodies[b + 7]
  }
}

/**
 * One pass over the contacts. To `push` is to mend overlaps as well, and to `relax` is to take the speed of that
 * back, once the bodies have moved. The pass to `bounce` comes last in the tick, and leaves no guess for the next.
 */
export function solveContacts(pass: 'push' | 'relax' | 'bounce', last = false): void {
  if (blows.length > 1)
    for (let round = 0; round < BLOW_PASSES && pass !== 'bounce'; round++)
      for (let i = 0; i < blows.length; i++)
        solveRows(blows.items[i], blows.items[i] + Col.Count, pass, last, false)
  solveRows(0, table.end, pass, last, pass !== 'push')
}

function solveRows(start: number, end: number, pass: string, last: boolean, counted: boolean): void {
  const { rows } = table
  const bodies = motion.rows
  const pushing = pass === 'push'
  const bouncing = pass === 'bounce'
  const rate = pushing ? pace.contact.rate : 0
  const soft = pushing ? pace.contact.share : 1
  const perSubstep = pace.substeps
  // A point that has not arrived when the tick ends keeps its speed, so that it hits with all of it in the next.
  const free = last ? ARRIVED : Infinity
  for (let at = start; at < end; at += Col.Count) {
    if (bouncing && !(rows[at + Col.Total] > 0 && rows[at + Col.Rebound1] + rows[at + Col.Rebound2] > 0))
      continue
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    const normalX = rows[at + Col.NormalX]
    const normalY = rows[at + Col.NormalY]
    const lightA = bodies[a + 6]
    const lightB = bodies[b + 6]
    const turnA = bodies[a + 5]
    const turnB = bodies[b + 5]
    const spinA = bodies[a + 2]
    const spinB = bodies[b + 2]
    const speedX = bodies[b] - bodies[a]
    const speedY = bodies[b + 1] - bodies[a + 1]
    const parting = speedX * normalX + speedY * normalY
    const parted = (bodies[b + 3] - bodies[a + 3]) * normalX + (bodies[b + 4] - bodies[a + 4]) * normalY

    // A point with a gap may close it, and no more. One that overlaps is pushed out softly.
    const armA1 = rows[at + Col.ArmA1]
    const armB1 = rows[at + Col.ArmB1]
    const before1 = rows[at + Col.Push1]
    const gap1 = rows[at + Col.Gap1] + parted + (turnB * armB1 - turnA * armA1)
    let bias1 = Math.max(gap1 * perSubstep, gap1 * rate, -TOP_PUSH)
    if (gap1 >= free) bias1 = 1e6
    else if (bouncing) bias1 = -rows[at + Col.Rebound1]
    const share1 = gap1 > 0 ? 1 : soft
    const excess1 = (parting + (spinB * armB1 - spinA * armA1) + bias1) * rows[at + Col.Mass1]
    let after1 = 0
    let after2 = 0
    let push = 0
    let twistA = 0
    let twistB = 0
    if (rows[at + Col.Mass2] === 0) after1 = Math.max(0, share1 * (before1 - excess1))
    else {
      const armA2 = rows[at + Col.ArmA2]
      const armB2 = rows[at + Col.ArmB2]
      const before2 = rows[at + Col.Push2]
      const gap2 = rows[at + Col.Gap2] + parted + (turnB * armB2 - turnA * armA2)
      let bias2 = Math.max(gap2 * perSubstep, gap2 * rate, -TOP_PUSH)
      if (gap2 >= free) bias2 = 1e6
      else if (bouncing) bias2 = -rows[at + Col.Rebound2]
      const share = gap2 > 0 ? share1 : soft
      const excess2 = (parting + (spinB * armB2 - spinA * armA2) + bias2) * rows[at + Col.Mass2]
      // What each point would need if the other bore nothing, and from those what they need together.
      const link1 = rows[at + Col.Link1]
      const link2 = rows[at + Col.Link2]
      const alone1 = share * (before1 + link1 * before2 - excess1)
      const alone2 = share * (before2 + link2 * before1 - excess2)
      const linked = rows[at + Col.Linked]
      const together1 = Math.max(0, (alone1 - link1 * alone2) * linked)
      const together2 = Math.max(0, (alone2 - link2 * alone1) * linked)
      after1 = Math.max(0, alone1 - link1 * together2)
      after2 = Math.max(0, alone2 - link2 * together1)
      push = after2 - before2
      twistA = push * armA2
      twistB = push * armB2
    }
    push += after1 - before1
    twistA += (after1 - before1) * armA1
    twistB += (after1 - before1) * armB1

    const armAF = rows[at + Col.ArmAF]
    const armBF = rows[at + Col.ArmBF]
    const nextSpinA = spinA - twistA * bodies[a + 7]
    const nextSpinB = spinB + twistB * bodies[b + 7]
    const slip = speedY * normalX - speedX * normalY + (nextSpinB * armBF - nextSpinA * armAF)
    const most = rows[at + Col.Friction] * (after1 + after2)
    const grip = Math.max(-most, Math.min(rows[at + Col.Grip] - slip * rows[at + Col.MassF], most))
    const rub = grip - rows[at + Col.Grip]

    const x = push * normalX - rub * normalY
    const y = push * normalY + rub * normalX
    bodies[a] -= x * lightA
    bodies[a + 1] -= y * lightA
    bodies[a + 2] = nextSpinA - rub * armAF * bodies[a + 7]
    bodies[b] += x * lightB
    bodies[b + 1] += y * lightB
    bodies[b + 2] = nextSpinB + rub * armBF * bodies[b + 7]
    if (counted) rows[at + Col.Total] += bouncing ? push : after1 + after2
    if (bouncing) continue
    rows[at + Col.Push1] = after1
    rows[at + Col.Push2] = after2
    rows[at + Col.Grip] = grip
  }
}

/** Fills in what the solver found for the contact at a place. */
export function readContact(at: number, plan: ContactPlan): void {
  const { rows } = table
  const bodies = motion.rows
  const a = rows[at + Col.A] | 0
  const b = rows[at + Col.B] | 0
  const parted =
    (bodies[b + 3] - bodies[a + 3]) * rows[at + Col.NormalX] +
    (bodies[b + 4] - bodies[a + 4]) * rows[at + Col.NormalY]
  const gap1 =
    rows[at + Col.Gap1] + bodies[b + 5] * rows[at + Col.ArmB1] - bodies[a + 5] * rows[at + Col.ArmA1]
  const gap2 =
    rows[at + Col.Gap2] + bodies[b + 5] * rows[at + Col.ArmB2] - bodies[a + 5] * rows[at + Col.ArmA2]
  plan.gap = parted + (rows[at + Col.Mass2] ? Math.min(gap1, gap2) : gap1)
  plan.push1 = rows[at + Col.Push1]
  plan.push2 = rows[at + Col.Push2]
  plan.grip = rows[at + Col.Grip]
  plan.total = rows[at + Col.Total]
}
