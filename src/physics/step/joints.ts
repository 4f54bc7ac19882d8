// Each kind of joint as constraints for the solver, and what it does to the joint.
import { release } from '../joints.ts'
import { ANCHOR_A, ANCHOR_B, AXIS, IMPULSES, JOINT_ROW, REST } from '../memory.ts'
import { Anchors } from '../solver/anchors.ts'
import { motion } from '../solver/motion.ts'
import { addPin, clearPins, storePins } from '../solver/pins.ts'
import { pace, softness } from '../solver/softness.ts'
import { Table } from '../solver/table.ts'
import { clearTies, drive, hold, limit, type Measure, storeTies } from '../solver/ties.ts'
import type { Joint, World } from '../types.ts'
import { type Slot, slots } from './slots.ts'

// Which of a joint's impulses is which. A pin takes the first two.
const MOTOR = 2
const LOWER = 3
const UPPER = 4

const anchors = /* @__PURE__ */ new Anchors()
/** For each joint, the arms of its two bodies when the tick began; and the x and y of its force. */
const arms = /* @__PURE__ */ new Table()
const forces = /* @__PURE__ */ new Table()

/** Hands the solver the constraints of every joint with a body that is awake. */
export function planJoints({ joints, $memory: { joints: rows } }: World): void {
  clearPins()
  clearTies()
  arms.end = forces.end = 0
  arms.add(joints.length * 4)
  forces.add(joints.length * 2)
  forces.rows.fill(0, 0, forces.end)
  anchors.impulses = rows
  for (let i = 0; i < joints.length; i++) {
    const joint = joints[i]
    const a = slots[joint.a.$slot]
    const b = slots[joint.b.$slot]
    if (!a.active && !b.active) continue
    anchors.joint = i
    anchor(rows, joint, a, b)
    a.held = b.held = true
    if (a.dynamic || b.dynamic) constrain(joint, a, b)
  }
}

function anchor(rows: Float64Array, joint: Joint, a: Slot, b: Slot): void {
  const row = joint.$slot * JOINT_ROW
  const drag = joint.kind === 'drag'
  const at = anchors.joint * 4
  const { rows: kept } = arms
  a.face()
  b.face()
  anchors.a = a.at
  anchors.b = b.at
  const ax = rows[row + ANCHOR_A]
  const ay = rows[row + ANCHOR_A + 1]
  const bx = rows[row + ANCHOR_B]
  const by = rows[row + ANCHOR_B + 1]
  kept[at] = anchors.armAX = drag ? joint.from.x - a.x : ax * a.cos - ay * a.sin - a.offX
  kept[at + 1] = anchors.armAY = drag ? joint.from.y - a.y : ax * a.sin + ay * a.cos - a.offY
  kept[at + 2] = anchors.armBX = bx * b.cos - by * b.sin - b.offX
  kept[at + 3] = anchors.armBY = bx * b.sin + by * b.cos - b.offY
  anchors.apartX = b.x - a.x
  anchors.apartY = b.y - a.y
  anchors.axisX = rows[row + AXIS] * a.cos - rows[row + AXIS + 1] * a.sin
  anchors.axisY = rows[row + AXIS] * a.sin + rows[row + AXIS + 1] * a.cos
  anchors.angle = joint.b.angle - joint.a.angle - rows[row + REST]
  anchors.row = row + IMPULSES
  anchors.softness = pace.joint
}

function driveAndLimit(
  { motor, strength = Infinity, limits }: Joint,
  driven: Measure,
  limited: Measure,
): void {
  if (motor !== undefined) drive(anchors, MOTOR, driven, motor, strength)
  if (!limits) return
  limit(anchors, LOWER, limited, 'above', limits[0])
  limit(anchors, UPPER, limited, 'below', limits[1])
}

function constrain(joint: Joint, a: Slot, b: Slot): void {
  switch (joint.kind) {
    case 'hinge':
      driveAndLimit(joint, 'angle', 'angle')
      addPin(anchors)
      break
    case 'weld':
      hold(anchors, 2, 'angle', 0)
      addPin(anchors)
      break
    case 'slider':
      driveAndLimit(joint, 'along', 'along')
      hold(anchors, 0, 'across', 0)
      hold(anchors, 1, 'angle', 0)
      break
    case 'wheel': {
      driveAndLimit(joint, 'angle', 'along')
      hold(anchors, 0, 'across', 0)
      // The solver's springs are tuned to the lighter end, but this one carries half of the chassis.
      const scale = a.dynamic && b.dynamic ? Math.sqrt((joint.a.mass / joint.b.mass + 1) / 2) : 1
      anchors.softness = softness((joint.period ?? 20) / scale, (joint.damping ?? 0.7) * scale)
      hold(anchors, 1, 'along', 0)
      break
    }
    case 'rod':
      hold(anchors, 0, 'length', joint.length ?? 0)
      break
    case 'rope':
      limit(anchors, 0, 'length', 'below', joint.length ?? 0)
      break
    case 'spring':
      anchors.softness = softness(joint.period ?? 40, joint.damping ?? 0.3)
      hold(anchors, 0, 'length', joint.length ?? 0)
      break
    case 'drag':
      // A little friction in the grip, or the body would swing about it for ever.
      drive(anchors, MOTOR, 'angle', 0, Math.abs(joint.b.spin) * 0.05 * inertiaOf(b))
      anchors.softness = softness(joint.period ?? 12, joint.damping ?? 0.8)
      addPin(anchors, (joint.strength ?? Infinity) * pace.time)
  }
}

function inertiaOf({ at }: Slot): number {
  return motion.rows[at + 7] && 1 / motion.rows[at + 7]
}

/** Keeps the joints' impulses, moves their ends, notes their forces, and breaks those that bore too much. */
export function finishJoints(world: World): void {
  const { joints, $memory: memory } = world
  const borne = forces.rows
  storePins(memory.joints, borne)
  storeTies(memory.joints, borne)
  const broken: Joint[] = []
  for (let i = 0; i < joints.length; i++) {
    const joint = joints[i]
    const a = slots[joint.a.$slot]
    const b = slots[joint.b.$slot]
    if (!a.active && !b.active) continue
    if (joint.kind !== 'drag') placeEnd(joint.from, a, i * 4)
    placeEnd(joint.to, b, i * 4 + 2)
    joint.force = Math.sqrt(borne[i * 2] * borne[i * 2] + borne[i * 2 + 1] * borne[i * 2 + 1])
    if (joint.force > (joint.breaksAt ?? Infinity)) broken.push(joint)
  }
  world.broken = broken
  if (!broken.length) return
  for (const joint of broken) release(world, joint)
  world.joints = joints.filter((joint) => joint.$slot >= 0)
}

function placeEnd(end: Joint['from'], { x, y, at }: Slot, arm: number): void {
  const bodies = motion.rows
  const { rows } = arms
  end.x = x + bodies[at + 3] + (rows[arm] * bodies[at + 8] - rows[arm + 1] * bodies[at + 9])
  end.y = y + bodies[at + 4] + (rows[arm] * bodies[at + 9] + rows[arm + 1] * bodies[at + 8])
}
