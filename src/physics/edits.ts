// The rules may set any field of a body. This notices that, checks it, and brings the world's memory up to date.
import { checkPoint } from '../geometry/measure.ts'
import { angleOf, type Shape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import { rotated } from '../math/vector.ts'
import { spreadOf } from './mass.ts'
import {
  ANGLE,
  BODY_ROW,
  CALM,
  CENTRE_X,
  CENTRE_Y,
  FIXED,
  INERTIA,
  isDynamic,
  REACH,
  remember,
  SIGNATURE,
  SPIN,
  STIRRED,
  VELOCITY_X,
  VELOCITY_Y,
  X,
  Y,
} from './memory.ts'
import { carry, pivotX, pivotY } from './pivot.ts'
import type { RigidBody } from './types.ts'

// A signature is a sum of settings, each with a weight of its own. The weights are roots of primes, so that no
// two changes cancel. A NaN equals nothing, so it always leads to the checks.

/** A number that changes with a shape's size and form, but not with its place. */
export function sizeSignature(shape: Shape): number {
  if (shape.shape === 'circle') return shape.r * 8.544003745
  if (shape.shape === 'rect') return shape.w * 1.732050807 + shape.h * 2.236067977
  const { points } = shape
  let sum = shape.polyline ? 1 : 0
  for (let i = 0; i < points.length; i++)
    sum += points[i].x * (i + 2.645751311) + points[i].y * (i * 1.316624791 + 3.605551275)
  return sum
}

/** A number that changes when a part shifts on its body, by more than rounding does. */
function placeSignature(body: RigidBody, part: Shape): number {
  const { x, y } = rotated({ x: pivotX(part) - pivotX(body), y: pivotY(part) - pivotY(body) }, -body.angle)
  return Math.floor(x * 88.88194417 + y * 91.10433579 + (angleOf(part) - body.angle) * 943.3981132 + 0.37)
}

function nameSignature(name: string): number {
  let sum = 0
  for (let i = 0; i < name.length; i++) sum = (sum * 31 + name.charCodeAt(i)) % 65_521
  return sum
}

function signatureOf(body: RigidBody): number {
  const { parts, group, ignores } = body
  let sum =
    sizeSignature(body) +
    body.mass * 4.123105625 +
    (body.friction ?? -1) * 4.358898943 +
    (body.bounce ?? 0) * 4.795831523 +
    (body.damping ?? 0) * 5.385164807 +
    (body.spinDamping ?? 0) * 5.567764362 +
    (body.gravityScale ?? 1) * 6.08276253
  if (body.fixed) sum += 6.403124237
  if (body.kinematic) sum += 6.557438524
  if (body.sensor) sum += 6.8556546
  if (body.oneWay) sum += 7.280109889
  if (body.lockRotation) sum += 7.681145747
  if (parts) for (const part of parts) sum += sizeSignature(part) * 7.810249675 + placeSignature(body, part)
  if (group) sum += nameSignature(group) * 8.185352771 + 1
  if (ignores) for (const name of ignores) sum += nameSignature(name) * 8.426149773 + 1
  return sum
}

function checkMotion(body: RigidBody): void {
  checkPoint('body', body)
  checkPoint('body velocity', body.velocity)
  finite('body angle', body.angle)
  finite('body spin', body.spin)
}

/** Fails, naming the field, if a body's motion or one of its traits makes no sense. */
export function checkBody(body: RigidBody, weight: number): void {
  checkMotion(body)
  for (const name of ['friction', 'bounce', 'damping', 'spinDamping'] as const)
    finite(`body ${name}`, body[name] ?? 0, 0)
  finite('body gravityScale', body.gravityScale ?? 1)
  const { group = '', ignores = [], mass } = body
  if (typeof group !== 'string') fail('body group', 'a name', group)
  if (!Array.isArray(ignores) || ignores.some((name) => typeof name !== 'string'))
    fail('body ignores', 'a list of the names of groups', ignores)
  if (body.fixed && body.kinematic) fail('body', 'fixed or kinematic', 'both')
  for (const name of ['sensor', 'friction', 'bounce', 'group', 'ignores', 'oneWay'] as const)
    if (body.parts?.some((part) => name in part && (part as RigidBody)[name] !== body[name]))
      throw new Error(`body: a part cannot have its own "${name}". Make it a body, and weld it on.`)
  finite('body mass', mass, 0)
  if (isDynamic(body) && !(mass && weight))
    throw new Error(
      'body: it has a mass of zero. Give it an area and a density above 0, or make it fixed or kinematic.',
    )
}

/** Checks a body, and notes its size and traits. */
export function measure(rows: Float64Array, body: RigidBody): void {
  const row = body.$slot * BODY_ROW
  const spread = spreadOf(body)
  checkBody(body, spread.weight)
  const centre = rotated(spread, -body.angle)
  rows[row + CENTRE_X] = centre.x
  rows[row + CENTRE_Y] = centre.y
  rows[row + INERTIA] = spread.inertia
  rows[row + REACH] = spread.reach
  rows[row + FIXED] = +!!body.fixed
  rows[row + SIGNATURE] = signatureOf(body)
}

/** Whether the rules have set a body's place. */
export function wasMoved(rows: Float64Array, body: RigidBody): boolean {
  const row = body.$slot * BODY_ROW
  return body.x !== rows[row + X] || body.y !== rows[row + Y] || body.angle !== rows[row + ANGLE]
}

/** Takes in whatever the rules have set on a body since the last step, and marks it as stirred if they have. */
export function takeEdits(rows: Float64Array, body: RigidBody): void {
  const row = body.$slot * BODY_ROW
  const { velocity } = body
  const moved = wasMoved(rows, body)
  const pushed =
    velocity?.x !== rows[row + VELOCITY_X] ||
    velocity.y !== rows[row + VELOCITY_Y] ||
    body.spin !== rows[row + SPIN]
  const changed = signatureOf(body) !== rows[row + SIGNATURE]
  if (!moved && !pushed && !changed) return
  checkMotion(body)
  if (moved && body.parts) {
    const move = { x: body.x - rows[row + X], y: body.y - rows[row + Y] }
    const about = { x: pivotX(body) - move.x, y: pivotY(body) - move.y }
    for (const part of body.parts) carry(part, about, body.angle - rows[row + ANGLE], move)
  }
  // A body that is fixed in mid-flight stops, rather than become a conveyor belt.
  if (body.fixed && !rows[row + FIXED] && !pushed) velocity.x = velocity.y = body.spin = 0
  if (body.lockRotation) body.spin = 0
  remember(rows, body)
  rows[row + CALM] = STIRRED
  if (changed) measure(rows, body)
}
