// The rules may set any setting of a joint. This notices that, checks it, and wakes its bodies.
import { checkPoint } from '../geometry/measure.ts'
import { fail, finite } from '../math/check.ts'
import { clamp } from '../math/scalar.ts'
import { JOINT_ROW, SETTINGS, stir } from './memory.ts'
import type { Joint, Memory } from './types.ts'

/** Fails, naming the field, if a setting of a joint makes no sense. */
export function checkJoint(joint: Joint): void {
  const { kind, limits, motor = 0, period = 1 } = joint
  for (const name of ['length', 'damping'] as const) finite(`${kind} ${name}`, joint[name] ?? 0, 0)
  for (const name of ['strength', 'breaksAt'] as const)
    if (joint[name] !== Infinity) finite(`${kind} ${name}`, joint[name] ?? 0, 0)
  finite(`${kind} motor`, motor)
  if (!(finite(`${kind} period`, period) > 0)) fail(`${kind} period`, 'a number of ticks above 0', period)
  if (limits && !(limits[0] <= limits[1] && limits[0] < Infinity && limits[1] > -Infinity))
    fail(`${kind} limits`, '[least, most]', limits)
  checkPoint(`${kind} from`, joint.from)
}

/** An endless setting counts as a large one, so that it hides no other. */
function capped(value: number): number {
  return clamp(value, -1e6, 1e6)
}

/** A number that changes with a joint's settings, in the manner of a body's signature. It is never 0, as a new row is. */
function signatureOf(joint: Joint): number {
  const { limits, motor } = joint
  let sum =
    (joint.length ?? -1) * 8.544003745 +
    (joint.period ?? -1) * 1.732050807 +
    (joint.damping ?? -1) * 2.236067977 +
    capped(joint.strength ?? -1) * 2.645751311 +
    capped(joint.breaksAt ?? -1) * 3.31662479
  if (joint.collide) sum += 3.605551275
  if (motor !== undefined) sum += motor * 4.123105625 + 1
  if (limits) sum += capped(limits[0]) * 4.358898943 + capped(limits[1]) * 4.795831523 + 2
  if (joint.kind === 'drag') sum += joint.from?.x * 5.385164807 + joint.from?.y * 5.567764362
  return sum
}

/** Takes in whatever the rules have set on a joint since the last step. A running motor keeps its bodies awake. */
export function takeJointEdits(memory: Memory, joint: Joint): void {
  const at = joint.$slot * JOINT_ROW + SETTINGS
  const signature = signatureOf(joint)
  if (signature !== memory.joints[at]) checkJoint(joint)
  else if (!joint.motor) return
  memory.joints[at] = signature
  stir(memory, joint.a)
  stir(memory, joint.b)
}
