// Constraints on one measure between two bodies: it is held at a value, kept to one side of it, or driven.
import type { Anchors } from './anchors.ts'
import { motion } from './motion.ts'
import { pace } from './softness.ts'
import { Table } from './table.ts'

/** What is measured: the angle between the bodies, the distance between their points, or that along or across the axis. */
export type Measure = 'angle' | 'length' | 'along' | 'across'

/** The columns of a row. A `const enum` is built into the loops as plain numbers, which makes a step an eighth faster. */
const enum Col {
  A,
  B,
  /** How fast the measure changes with the bodies' relative velocity, and with the spin of each. */
  WayX,
  WayY,
  ArmA,
  ArmB,
  /** The impulse of the latest substep, and its bounds. */
  Push,
  Least,
  Most,
  Mass,
  /** How far the measure is above its target. */
  Error,
  Role,
  Rate,
  Share,
  /** The sum of the tick's impulses. */
  Total,
  /** The value that is wanted, or a motor's speed. */
  Target,
  Kind,
  /** The two arms, the way between the centres and the axis, as they were when the tick began. */
  Start,
  Memory = Start + 8,
  Owner,
  Count,
}

// Kinds
const ANGLE = 0
const LENGTH = 1
const AXIS = 2
// Roles
const HOLD = 0
const LIMIT = 1
const SPRING = 2
const MOTOR = 3

const table = /* @__PURE__ */ new Table()

export function clearTies(): void {
  table.end = 0
}

function add(anchors: Anchors, impulse: number, measure: Measure, role: number): number {
  const at = table.add(Col.Count)
  const { rows } = table
  const across = measure === 'across'
  rows[at + Col.A] = anchors.a
  rows[at + Col.B] = anchors.b
  rows[at + Col.Push] = anchors.impulses[anchors.row + impulse]
  rows[at + Col.Least] = -Infinity
  rows[at + Col.Most] = Infinity
  rows[at + Col.Role] = role
  rows[at + Col.Rate] = anchors.softness.rate
  rows[at + Col.Share] = anchors.softness.share
  rows[at + Col.Total] = 0
  rows[at + Col.Kind] = measure === 'angle' ? ANGLE : measure === 'length' ? LENGTH : AXIS
  rows[at + Col.Start] = measure === 'angle' ? anchors.angle : anchors.armAX
  rows[at + Col.Start + 1] = anchors.armAY
  rows[at + Col.Start + 2] = anchors.armBX
  rows[at + Col.Start + 3] = anchors.armBY
  rows[at + Col.Start + 4] = anchors.apartX
  rows[at + Col.Start + 5] = anchors.apartY
  rows[at + Col.Start + 6] = across ? -anchors.axisY : anchors.axisX
  rows[at + Col.Start + 7] = across ? anchors.axisX : anchors.axisY
  rows[at + Col.Memory] = anchors.row + impulse
  rows[at + Col.Owner] = anchors.joint
  return at
}

/** Holds a measure at a value. `impulse` says which of the joint's impulses is this one's. */
export function hold(anchors: Anchors, impulse: number, measure: Measure, value: number): void {
  const at = add(anchors, impulse, measure, anchors.softness === pace.joint ? HOLD : SPRING)
  table.rows[at + Col.Target] = value
}

/** Keeps a measure at or above a value, or else at or below it. */
export function limit(
  anchors: Anchors,
  impulse: number,
  measure: Measure,
  side: 'above' | 'below',
  value: number,
): void {
  if (!Number.isFinite(value)) return
  const at = add(anchors, impulse, measure, LIMIT)
  table.rows[at + Col.Target] = value
  table.rows[at + (side === 'above' ? Col.Least : Col.Most)] = 0
}

/** Changes a measure at a speed, with at most some force or torque. */
export function drive(
  anchors: Anchors,
  impulse: number,
  measure: Measure,
  speed: number,
  strength: number,
): void {
  const at = add(anchors, impulse, measure, MOTOR)
  table.rows[at + Col.Target] = speed
  table.rows[at + Col.Least] = -strength * pace.time
  table.rows[at + Col.Most] = strength * pace.time
}

/** Measures each tie where its bodies are now. */
export function aimTies(): void {
  const { rows, end } = table
  const bodies = motion.rows
  for (let at = 0; at < end; at += Col.Count) {
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    let wayX = 0
    let wayY = 0
    let armA = 1
    let armB = 1
    let value = 0
    if (rows[at + Col.Kind] === ANGLE) value = rows[at + Col.Start] + (bodies[b + 5] - bodies[a + 5])
    else {
      const cosA = bodies[a + 8]
      const sinA = bodies[a + 9]
      const bx = rows[at + Col.Start + 2] * bodies[b + 8] - rows[at + Col.Start + 3] * bodies[b + 9]
      const by = rows[at + Col.Start + 2] * bodies[b + 9] + rows[at + Col.Start + 3] * bodies[b + 8]
      // From the centre of A to the point of B, and then between the points.
      const reachX = rows[at + Col.Start + 4] + (bodies[b + 3] - bodies[a + 3]) + bx
      const reachY = rows[at + Col.Start + 5] + (bodies[b + 4] - bodies[a + 4]) + by
      const x = reachX - (rows[at + Col.Start] * cosA - rows[at + Col.Start + 1] * sinA)
      const y = reachY - (rows[at + Col.Start] * sinA + rows[at + Col.Start + 1] * cosA)
      if (rows[at + Col.Kind] === LENGTH && x * x + y * y > 1e-18) {
        const scale = 1 / Math.sqrt(x * x + y * y)
        wayX = x * scale
        wayY = y * scale
      } else {
        wayX = rows[at + Col.Start + 6] * cosA - rows[at + Col.Start + 7] * sinA
        wayY = rows[at + Col.Start + 6] * sinA + rows[at + Col.Start + 7] * cosA
      }
      value = x * wayX + y * wayY
      armA = reachX * wayY - reachY * wayX
      armB = bx * wayY - by * wayX
    }
    const give =
      (bodies[a + 6] + bodies[b + 6]) * (wayX * wayX + wayY * wayY) +
      bodies[a + 7] * armA * armA +
      bodies[b + 7] * armB * armB
    rows[at + Col.WayX] = wayX
    rows[at + Col.WayY] = wayY
    rows[at + Col.ArmA] = armA
    rows[at + Col.ArmB] = armB
    rows[at + Col.Mass] = give > 0 ? 1 / give : 0
    rows[at + Col.Error] = value - rows[at + Col.Target]
  }
}

/** One pass over the ties: to apply the impulses of the substep before, to mend errors, or to take the speed of that back. */
export function solveTies(pass: 'warm' | 'push' | 'relax'): void {
  const { rows, end } = table
  const bodies = motion.rows
  const warming = pass === 'warm'
  const pushing = pass === 'push'
  const perSubstep = pace.substeps
  for (let at = 0; at < end; at += Col.Count) {
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    const wayX = rows[at + Col.WayX]
    const wayY = rows[at + Col.WayY]
    let push = rows[at + Col.Push]
    if (!warming) {
      const role = rows[at + Col.Role]
      const error = rows[at + Col.Error]
      let bias = 0
      let share = 1
      if (role === MOTOR) bias = -rows[at + Col.Target]
      // A limit that has not been reached may be, and no more.
      else if (role === LIMIT && error > 0 === (rows[at + Col.Least] === 0)) bias = error * perSubstep
      else if (pushing) {
        bias = error * rows[at + Col.Rate]
        share = rows[at + Col.Share]
      }
      const speed =
        (bodies[b] - bodies[a]) * wayX +
        (bodies[b + 1] - bodies[a + 1]) * wayY +
        (bodies[b + 2] * rows[at + Col.ArmB] - bodies[a + 2] * rows[at + Col.ArmA])
      const wanted =
        role === SPRING && !pushing ? push : share * (push - (speed + bias) * rows[at + Col.Mass])
      const after = Math.max(rows[at + Col.Least], Math.min(wanted, rows[at + Col.Most]))
      push = after - push
      rows[at + Col.Push] = after
      if (!pushing) rows[at + Col.Total] += after
    }
    bodies[a] -= push * wayX * bodies[a + 6]
    bodies[a + 1] -= push * wayY * bodies[a + 6]
    bodies[a + 2] -= push * rows[at + Col.ArmA] * bodies[a + 7]
    bodies[b] += push * wayX * bodies[b + 6]
    bodies[b + 1] += push * wayY * bodies[b + 6]
    bodies[b + 2] += push * rows[at + Col.ArmB] * bodies[b + 7]
  }
}

/** Keeps each tie's last impulse for the next tick, and adds its force to the x and y of its joint in `forces`. */
export function storeTies(impulses: Float64Array, forces: Float64Array): void {
  const { rows, end } = table
  for (let at = 0; at < end; at += Col.Count) {
    const owner = rows[at + Col.Owner] | 0
    impulses[rows[at + Col.Memory] | 0] = rows[at + Col.Push]
    forces[owner * 2] += rows[at + Col.Total] * rows[at + Col.WayX]
    forces[owner * 2 + 1] += rows[at + Col.Total] * rows[at + Col.WayY]
  }
}
