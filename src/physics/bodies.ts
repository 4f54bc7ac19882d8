import { checkSettings } from '../core/definition/settings.ts'
import { checkPoint } from '../geometry/measure.ts'
import { angleOf, type Shape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import { checkBody, measure } from './edits.ts'
import { removeJoint } from './joints.ts'
import { spreadOf } from './mass.ts'
import { checkWorld } from './members.ts'
import { BODY_ROW, CALM, MOST, remember, STIRRED, withRoom } from './memory.ts'
import { carry, pivotX, pivotY } from './pivot.ts'
import type { BodySettings, Memory, RigidBody, World } from './types.ts'

/** The square pixels that weigh 1 at a density of 1. */
const UNIT_AREA = 1000

/**
 * Makes a shape a body of the world, and returns it: the same object, with your own fields. Of a list of shapes,
 * the first becomes the body and the others its `parts`. A frozen shape is copied.
 */
export function addBody<S extends Shape>(
  world: World,
  shape: S | readonly [S, ...Shape[]] | readonly S[],
  settings: BodySettings = {},
): RigidBody<S> {
  checkWorld('addBody', world)
  checkSettings(
    'addBody',
    settings,
    'fixed kinematic friction bounce damping spinDamping gravityScale lockRotation sensor oneWay bullet group ignores velocity angle spin density mass',
  )
  if (world.bodies.length >= MOST) fail('addBody', `a world of at most ${MOST} bodies`, 'more')
  const body = enrol(world.$memory, Array.isArray(shape) ? shape : [shape], settings)
  ;(world.bodies as RigidBody[]).push(body)
  return body as unknown as RigidBody<S>
}

function ownCopy(shape: Shape): Shape {
  if (typeof shape?.shape !== 'string') fail('addBody', 'a circle, a rect or a polygon', shape)
  if ((shape as RigidBody).$slot >= 0)
    throw new Error(
      'addBody: this body is in a world already, and cannot be in two. Remove it first, or make a new shape: each round needs its own, made inside init.',
    )
  return Object.isExtensible(shape) ? shape : { ...shape }
}

/** Gives some shapes the fields of a body, and a slot. If anything is wrong, it changes nothing. */
export function enrol(memory: Memory, shapes: readonly Shape[], settings: BodySettings): RigidBody {
  const body = ownCopy(shapes[0]) as RigidBody & BodySettings
  const given: Shape & BodySettings & { parts?: Shape[] } = { ...body }
  for (const [name, value] of Object.entries(settings))
    if (value !== undefined) Object.assign(given, { [name]: value })
  if (shapes.length > 1) given.parts = shapes.slice(1).map(ownCopy)
  const { velocity = { x: 0, y: 0 }, spin = 0, parts } = given
  checkPoint('body velocity', velocity)
  const angle = finite('body angle', angleOf(given))
  const { weight } = spreadOf(given)
  const mass = (settings.density === undefined ? given.mass : settings.mass) ?? weight / UNIT_AREA
  checkBody({ ...given, velocity, angle, spin, mass } as RigidBody, weight)

  const about = { x: pivotX(body), y: pivotY(body) }
  for (const part of parts ?? []) carry(part, about, angle - angleOf(body), { x: 0, y: 0 })
  // Fields that are added by name keep an object fast in V8, which more than a dozen by `assign` do not.
  body.angle = angle
  body.velocity = { x: velocity.x, y: velocity.y }
  body.spin = spin
  body.mass = mass
  body.asleep = false
  body.$slot = memory.freeSlots.pop() ?? memory.owners.length
  for (const [name, value] of Object.entries(given))
    if (!/^(angle|velocity|spin|mass|asleep|\$slot)$/.test(name)) Object.assign(body, { [name]: value })

  const row = body.$slot * BODY_ROW
  memory.owners[body.$slot] = body
  memory.bodies = withRoom(memory.bodies, row + BODY_ROW).fill(0, row, row + BODY_ROW)
  memory.bodies[row + CALM] = STIRRED
  remember(memory.bodies, body)
  measure(memory.bodies, body)
  return body
}

/**
 * Takes a body and its joints out of the world, and tells whether it was there. It is safe in a loop over the
 * world's bodies, joints or contacts. The next step ends the body's contacts, and wakes what lay on it.
 */
export function removeBody(world: World, body: RigidBody): boolean {
  checkWorld('removeBody', world)
  if (!(body?.$slot >= -1)) fail('removeBody', 'a body', body)
  const place = body.$slot > 0 ? world.bodies.indexOf(body) : -1
  if (place < 0) return false
  for (const joint of world.joints) if (joint.a === body || joint.b === body) removeJoint(world, joint)
  // A new list, so that a loop over the old one misses nothing.
  const rest = world.bodies.slice()
  rest.splice(place, 1)
  world.bodies = rest
  body.$slot = -1
  return true
}
