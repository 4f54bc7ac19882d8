import { pace, type Softness } from './softness.ts'

/** Two bodies and a point on each, as a joint hands them to its constraints. */
export class Anchors {
  /** Where the motion of each body is. */
  a = 0
  b = 0
  /** From the centre of each body to its point. */
  armAX = 0.5
  armAY = 0.5
  armBX = 0.5
  armBY = 0.5
  /** From the centre of `a` to that of `b`. */
  apartX = 0.5
  apartY = 0.5
  /** A direction that turns with `a`. */
  axisX = 0.5
  axisY = 0.5
  /** How far `b` has turned against `a` since the joint was made. */
  angle = 0.5
  /** The joints' memory, where the joint's impulses are in it, and the joint's place among those of this step. */
  impulses: Float64Array = new Float64Array(0)
  row = 0
  joint = 0
  /** Anything but `pace.joint` makes a spring. */
  softness: Softness = pace.joint
}
