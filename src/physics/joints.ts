import { checkSettings } from '../core/definition/settings.ts'
import { checkPoint } from '../geometry/measure.ts'
import { fail } from '../math/check.ts'
import { hypot } from '../math/powers.ts'
import { distance, type Point, rotated } from '../math/vector.ts'
import { takeEdits } from './edits.ts'
import { checkJoint } from './joint-edits.ts'
import { checkMember, checkWorld } from './members.ts'
import {
  ANCHOR_A,
  ANCHOR_B,
  AXIS,
  BODY_ROW,
  CENTRE_X,
  CENTRE_Y,
  isDynamic,
  JOINT_ROW,
  MOST,
  REACH,
  REST,
  stir,
  withRoom,
} from './memory.ts'
import { pivotX, pivotY } from './pivot.ts'
import type {
  Joint,
  JointSettings,
  LinkSettings,
  MotorSettings,
  RigidBody,
  Springiness,
  World,
} from './types.ts'

/** What a kind of joint settles, once its bodies are known to be in the world. */
type Plan = Pick<Joint, 'from' | 'to'> & MotorSettings & Springiness & { length?: number; axis?: Point }

function addJoint(world: World, kind: Joint['kind'], a: RigidBody, b: RigidBody, plan: () => Plan): Joint {
  const where = `add${kind[0].toUpperCase()}${kind.slice(1)}`
  checkWorld(where, world)
  const memory = world.$memory
  for (const body of [a, b]) {
    checkMember(where, world, body)
    takeEdits(memory.bodies, body)
  }
  if (a === b) fail(where, 'two bodies', 'the same one twice')
  if (world.joints.length >= MOST) fail(where, `a world of at most ${MOST} joints`, 'more')
  const { from, to, axis = { x: 1, y: 0 }, ...settings } = plan()
  for (const point of [from, to]) checkPoint(`${where} point`, point)
  checkPoint(`${where} axis`, axis)
  const size = hypot(axis.x, axis.y)
  if (!size) fail(`${where} axis`, 'a direction', [axis.x, axis.y])
  const copy = ({ x, y }: Point): Point => ({ x, y })
  const joint: Joint = { kind, a, b, from: copy(from), to: copy(to), force: 0, $slot: -1, ...settings }
  checkJoint(joint)

  joint.$slot = memory.freeJointSlots.pop() ?? memory.jointSlots++
  const row = joint.$slot * JOINT_ROW
  const rows = withRoom(memory.joints, row + JOINT_ROW).fill(0, row, row + JOINT_ROW)
  const note = (column: number, body: RigidBody, x: number, y: number): void => {
    const own = rotated({ x, y }, -body.angle)
    rows.set([own.x, own.y], row + column)
  }
  note(ANCHOR_A, a, from.x - pivotX(a), from.y - pivotY(a))
  note(ANCHOR_B, b, to.x - pivotX(b), to.y - pivotY(b))
  note(AXIS, a, axis.x / size, axis.y / size)
  rows[row + REST] = b.angle - a.angle
  memory.joints = rows
  ;(world.joints as Joint[]).push(joint)
  return joint
}

function centreOf({ $memory: { bodies } }: World, body: RigidBody): Point {
  const row = body.$slot * BODY_ROW
  const { x, y } = rotated({ x: bodies[row + CENTRE_X], y: bodies[row + CENTRE_Y] }, body.angle)
  return { x: pivotX(body) + x, y: pivotY(body) + y }
}

function reachOf(world: World, body: RigidBody): number {
  return world.$memory.bodies[body.$slot * BODY_ROW + REACH]
}

/** The sum of some measure over those of two bodies that can be moved. */
function sumOver(a: RigidBody, b: RigidBody, measure: (body: RigidBody) => number): number {
  return (isDynamic(a) ? measure(a) : 0) + (isDynamic(b) ? measure(b) : 0)
}

const massOf = (body: RigidBody): number => body.mass

/** Pins two bodies together at a point, about which they turn. With `world.ground` as `a`, it pins `b` in place. */
export function addHinge(
  world: World,
  a: RigidBody,
  b: RigidBody,
  point: Point,
  settings?: MotorSettings,
): Joint {
  checkSettings('addHinge', settings, 'limits motor strength breaksAt collide')
  checkPoint('addHinge point', point)
  const effort = (body: RigidBody): number =>
    2 * body.mass * (reachOf(world, body) + distance(point, centreOf(world, body)))
  return addJoint(world, 'hinge', a, b, () => ({
    from: point,
    to: point,
    ...settings,
    strength: settings?.strength ?? sumOver(a, b, effort),
  }))
}

/** Lets `b` slide along a direction that turns with `a`, and not turn by itself: a lift, a piston, a door. */
export function addSlider(
  world: World,
  a: RigidBody,
  b: RigidBody,
  axis: Point,
  settings?: MotorSettings,
): Joint {
  checkSettings('addSlider', settings, 'limits motor strength breaksAt collide')
  checkPoint('addSlider axis', axis)
  return addJoint(world, 'slider', a, b, () => ({
    from: centreOf(world, b),
    to: centreOf(world, b),
    axis,
    ...settings,
    strength: settings?.strength ?? 4 * sumOver(a, b, massOf),
  }))
}

/**
 * Mounts a wheel on a spring that acts along `axis`, which is downwards unless given. The `motor` turns the wheel,
 * and the `limits` are those of the spring. Its period is 20 and its damping 0.7 unless given.
 */
export function addWheel(
  world: World,
  chassis: RigidBody,
  wheel: RigidBody,
  settings?: MotorSettings & Springiness & { axis?: Point },
): Joint {
  checkSettings('addWheel', settings, 'axis period damping limits motor strength breaksAt collide')
  return addJoint(world, 'wheel', chassis, wheel, () => ({
    from: centreOf(world, wheel),
    to: centreOf(world, wheel),
    ...settings,
    axis: settings?.axis ?? { x: 0, y: 1 },
    // About what a tyre can pass on to the road, and too little to turn the car over.
    strength: settings?.strength ?? 0.15 * sumOver(chassis, wheel, massOf) * reachOf(world, wheel),
  }))
}

/** Holds two bodies as they are, until it breaks or is removed. It bends a little at `point`: `b`'s centre unless given. */
export function addWeld(
  world: World,
  a: RigidBody,
  b: RigidBody,
  settings: JointSettings & { point?: Point } = {},
): Joint {
  checkSettings('addWeld', settings, 'point breaksAt collide')
  return addJoint(world, 'weld', a, b, () => {
    const { point = centreOf(world, b), ...rest } = settings
    return { from: point, to: point, ...rest }
  })
}

function addLink(
  world: World,
  kind: Joint['kind'],
  a: RigidBody,
  b: RigidBody,
  settings: LinkSettings,
): Joint {
  return addJoint(world, kind, a, b, () => {
    if (a === world.ground ? !settings.from : b === world.ground && !settings.to)
      fail(`a ${kind} on world.ground`, `the point "${a === world.ground ? 'from' : 'to'}"`)
    const { from = centreOf(world, a), to = centreOf(world, b), length, collide = true } = settings
    for (const point of [from, to]) checkPoint(`${kind} point`, point)
    return { ...settings, from, to, length: length ?? distance(from, to), collide }
  })
}

/** Keeps a point of `a` and a point of `b` at a fixed distance. */
export function addRod(world: World, a: RigidBody, b: RigidBody, settings: LinkSettings = {}): Joint {
  checkSettings('addRod', settings, 'from to length breaksAt collide')
  return addLink(world, 'rod', a, b, settings)
}

/** Keeps two points no further apart than its length. The rope itself weighs nothing and hits nothing. */
export function addRope(world: World, a: RigidBody, b: RigidBody, settings: LinkSettings = {}): Joint {
  checkSettings('addRope', settings, 'from to length breaksAt collide')
  return addLink(world, 'rope', a, b, settings)
}

/** Pulls and pushes two points towards its length. Its period is 40 and its damping 0.3 unless given. */
export function addSpring(
  world: World,
  a: RigidBody,
  b: RigidBody,
  settings: LinkSettings & Springiness = {},
): Joint {
  checkSettings('addSpring', settings, 'from to length period damping breaksAt collide')
  return addLink(world, 'spring', a, b, settings)
}

/**
 * Takes hold of a body at a point, and pulls that towards the joint's `from`: set it to the pointer's place in each
 * tick. Its period is 12 and its damping 0.8 unless given, and `strength` is its greatest force.
 */
export function addDrag(
  world: World,
  body: RigidBody,
  point: Point,
  settings?: Springiness & Pick<MotorSettings, 'strength' | 'breaksAt'>,
): Joint {
  checkSettings('addDrag', settings, 'period damping strength breaksAt')
  return addJoint(world, 'drag', world?.ground, body, () => ({
    from: point,
    to: point,
    collide: true,
    ...settings,
    strength: settings?.strength ?? 10 * body.mass,
  }))
}

/** Takes a joint out of the world, and tells whether it was there. It is safe in a loop over the world's joints. */
export function removeJoint(world: World, joint: Joint): boolean {
  checkWorld('removeJoint', world)
  if (!(joint?.$slot >= -1)) fail('removeJoint', 'a joint', joint)
  const place = joint.$slot >= 0 ? world.joints.indexOf(joint) : -1
  if (place < 0) return false
  const rest = world.joints.slice()
  rest.splice(place, 1)
  world.joints = rest
  release(world, joint)
  return true
}

/** Frees the slot of a joint that has left the world's list, and wakes its bodies. */
export function release({ $memory: memory }: World, joint: Joint): void {
  memory.freeJointSlots.push(joint.$slot)
  joint.$slot = -1
  stir(memory, joint.a)
  stir(memory, joint.b)
}

/**
 * How far a joint has gone since it was made: the angle of a hinge or a weld, or the pixels along a slider or a
 * wheel's spring. For any other, it is the distance between its ends.
 */
export function jointTravel(world: World, joint: Joint): number {
  checkWorld('jointTravel', world)
  if (!(joint?.$slot >= 0)) fail('jointTravel', 'a joint that is in the world', joint)
  const { kind, a, b, from, to } = joint
  const rows = world.$memory.joints
  const row = joint.$slot * JOINT_ROW
  if (kind === 'hinge' || kind === 'weld') return b.angle - a.angle - rows[row + REST]
  if (kind !== 'slider' && kind !== 'wheel') return distance(from, to)
  const axis = rotated({ x: rows[row + AXIS], y: rows[row + AXIS + 1] }, a.angle)
  return (to.x - from.x) * axis.x + (to.y - from.y) * axis.y
}
