import { contact } from '../geometry/contact.ts'
import { checkPoint, distanceTo } from '../geometry/measure.ts'
import { type Circle, checkShape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { spreadOf } from './mass.ts'
import { checkWorld } from './members.ts'
import { isDynamic } from './memory.ts'
import { pivotX, pivotY } from './pivot.ts'
import type { RigidBody, World } from './types.ts'

/** Whether a push can move `body`. Fails if it is none. */
function yields(where: string, body: RigidBody): boolean {
  if (body?.$slot === undefined) fail(where, 'a body from addBody()', body)
  return isDynamic(body)
}

/** The torque of a push at a point, and the body's moment of inertia. */
function leverage(where: string, body: RigidBody, push: Point, point: Point): [number, number] {
  checkPoint(`${where} point`, point)
  const { x, y, inertia } = spreadOf(body)
  return [(point.x - pivotX(body) - x) * push.y - (point.y - pivotY(body) - y) * push.x, inertia * body.mass]
}

/** Changes a body's velocity at once, by `impulse` over its mass. At a `point` off its centre, it also spins it. */
export function applyImpulse(body: RigidBody, impulse: Point, point?: Point): void {
  checkPoint('impulse', impulse)
  if (!yields('applyImpulse', body)) return
  if (point && !body.lockRotation) {
    const [torque, inertia] = leverage('applyImpulse', body, impulse, point)
    body.spin += torque / inertia
  }
  body.velocity.x += impulse.x / body.mass
  body.velocity.y += impulse.y / body.mass
}

function addForce(body: RigidBody, x: number, y: number, torque: number): void {
  const [sumX = 0, sumY = 0, sum = 0] = body.$force ?? []
  if (x || y || torque) body.$force = [sumX + x, sumY + y, sum + torque]
}

/** Pushes a body all through the next step, as gravity does. Call it in every tick for as long as it should act. */
export function applyForce(body: RigidBody, force: Point, point?: Point): void {
  checkPoint('force', force)
  if (yields('applyForce', body))
    addForce(body, force.x, force.y, point ? leverage('applyForce', body, force, point)[0] : 0)
}

/** Twists a body clockwise all through the next step. A torque is a force times its arm in pixels. */
export function applyTorque(body: RigidBody, torque: number): void {
  finite('torque', torque)
  if (yields('applyTorque', body)) addForce(body, 0, 0, torque)
}

/**
 * Throws the bodies in a circle away from its centre, through any walls, and returns them. Each is pushed at its
 * nearest point: with all of `impulse` at the centre, and with none at the rim.
 */
export function blast<B extends RigidBody>(world: World<B>, area: Circle, impulse: number): B[] {
  checkWorld('blast', world)
  if (area?.shape !== 'circle') fail('blast', 'a circle', area)
  checkShape(area)
  finite('blast impulse', impulse)
  return world.bodies.filter((body) => {
    if (!isDynamic(body)) return false
    const nearest = [body, ...(body.parts ?? [])].reduce((best, part) =>
      distanceTo(part, area) < distanceTo(best, area) ? part : best,
    )
    const distance = distanceTo(nearest, area)
    const away = distance < area.r && contact(nearest, area)?.normal
    if (!away) return false
    const size = impulse * (1 - distance / area.r)
    const point = { x: area.x + away.x * distance, y: area.y + away.y * distance }
    applyImpulse(body, { x: away.x * size, y: away.y * size }, point)
    return true
  })
}
