import { circle, polygon, rect } from 'tickwright'
import {
  addBody,
  addDrag,
  addHinge,
  addRod,
  addRope,
  addSlider,
  addSpring,
  addWeld,
  addWheel,
  applyForce,
  applyImpulse,
  applyTorque,
  blast,
  contactsOf,
  createWorld,
  jointTravel,
  type RigidBody,
  removeBody,
  removeJoint,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { expect, test } from 'vitest'
import { steps } from '../../test/support/physics.ts'
import { CUP } from '../../test/support/shapes.ts'

type Mistake = [message: RegExp, make: (world: World, a: RigidBody, b: RigidBody) => unknown]

const NAN = Number.NaN
const HERE = Object.freeze({ x: 1, y: 0 })
const NOWHERE = Object.freeze({ x: NAN, y: 0 })
const ball = (): ReturnType<typeof circle> => circle(0, 0, 5)
/** Lets through what the types refuse. */
const wrong = (value: unknown): never => value as never

function scene(): [World, RigidBody, RigidBody] {
  const world = createWorld()
  const [a, b] = [0, 50].map((x) => addBody(world, circle(x, 0, 10)))
  stepWorld(world)
  return [world, a, b]
}

test.each<Mistake>([
  [/gravity x.*NaN/, () => createWorld({ gravity: NOWHERE })],
  [/createWorld.*gravty/, () => createWorld(wrong({ gravty: HERE }))],
  [/stepWorld.*a world/, () => stepWorld(wrong(undefined))],
  [/addBody.*a world/, () => addBody(wrong(ball()), ball())],
  [/addBody.*a circle, a rect or a polygon/, (world) => addBody(world, wrong(HERE))],
  [/addBody.*a circle, a rect or a polygon/, (world) => addBody(world, [])],
  [/addBody.*restitution/, (world) => addBody(world, ball(), wrong({ restitution: 1 }))],
  [/ x.*NaN/, (world) => addBody(world, { ...ball(), x: NAN })],
  [/velocity x.*NaN/, (world) => addBody(world, ball(), { velocity: NOWHERE })],
  [/friction.*at least 0, got -1/, (world) => addBody(world, ball(), { friction: -1 })],
  [/mass of zero/, (world) => addBody(world, ball(), { mass: 0 })],
  [/mass of zero/, (world) => addBody(world, ball(), { density: 0 })],
  [/density.*-1/, (world) => addBody(world, ball(), { density: -1 })],
  [/mass of zero/, (world) => addBody(world, rect(0, 0, 10, 0))],
  [/mass of zero/, (world) => addBody(world, { ...polygon(0, 0, CUP), polyline: true })],
  [/fixed or kinematic/, (world) => addBody(world, ball(), { fixed: true, kinematic: true })],
  [/group.*a name/, (world) => addBody(world, ball(), { group: wrong(3) })],
  [/ignores.*a list/, (world) => addBody(world, ball(), { ignores: wrong('wall') })],
  [/in a world already/, (world, a) => addBody(world, a)],
  [/in a world already/, (_, a) => addBody(createWorld(), a)],
  [/in a world already/, (world, a) => addBody(world, [ball(), a])],
  [/removeBody.*a body/, (world) => removeBody(world, wrong(ball()))],
  [/contactsOf.*a body/, (world) => contactsOf(world, wrong(ball()))],
  [/impulse x.*NaN/, (_, a) => applyImpulse(a, NOWHERE)],
  [/applyImpulse point x.*NaN/, (_, a) => applyImpulse(a, HERE, NOWHERE)],
  [/applyImpulse.*a body/, () => applyImpulse(wrong(ball()), HERE)],
  [/force x.*NaN/, (_, a) => applyForce(a, NOWHERE)],
  [/torque.*NaN/, (_, a) => applyTorque(a, NAN)],
  [/blast.*a circle/, (world) => blast(world, wrong(HERE), 1)],
  [/blast impulse.*NaN/, (world) => blast(world, ball(), NAN)],
  [/addWeld.*another world/, (world, a) => addWeld(world, a, scene()[2])],
  [/addWeld.*a copy/, (world, a, b) => addWeld(world, a, { ...b })],
  [/addRod.*a body/, (world, a) => addRod(world, a, wrong(ball()))],
  [/addRod.*the same one twice/, (world, a) => addRod(world, a, a)],
  [/rope on world.ground.*"from"/, (world, a) => addRope(world, world.ground, a)],
  [/rope length.*-1/, (world, a, b) => addRope(world, a, b, { length: -1 })],
  [/addHinge point/, (world, a, b) => addHinge(world, a, b, wrong(undefined))],
  [/addHinge.*limit/, (world, a, b) => addHinge(world, a, b, HERE, wrong({ limit: [0, 1] }))],
  [/hinge limits.*\[1,0\]/, (world, a, b) => addHinge(world, a, b, HERE, { limits: [1, 0] })],
  [/addSlider axis.*a direction/, (world, a, b) => addSlider(world, a, b, { x: 0, y: 0 })],
  [/spring period.*above 0/, (world, a, b) => addSpring(world, a, b, { period: 0 })],
  [/wheel motor.*NaN/, (world, a, b) => addWheel(world, a, b, { motor: NAN })],
  [/addDrag point x.*NaN/, (world, a) => addDrag(world, a, NOWHERE)],
  [/removeJoint.*a joint/, (world) => removeJoint(world, wrong(undefined))],
  [/jointTravel.*a joint/, (world) => jointTravel(world, wrong(undefined))],
])('a wrong call is refused with %s, and changes nothing', (message, make) => {
  const made = scene()
  expect(() => make(...made)).toThrow(message)
  expect(made).toEqual(scene())
})

test('a joint to a removed body is refused', () => {
  const [world, a, b] = scene()
  removeBody(world, b)
  expect(() => addRope(world, a, b)).toThrow(/addRope.*removed/)
})

test.each([
  'x',
  'y',
  'r',
  'angle',
  'spin',
  'mass',
  'friction',
  'bounce',
  'damping',
  'spinDamping',
  'gravityScale',
])('NaN as the %s of a body is named by each step, even in sleep, until it is mended', (field) => {
  const world = createWorld()
  const floor = rect(-50, 5, 100, 10)
  const body = addBody(world, ball())
  steps(world, 100, floor)
  const was = body[field as 'x']
  body[field as 'x'] = NAN
  for (let i = 0; i < 2; i++) expect(() => stepWorld(world, floor)).toThrow(new RegExp(` ${field}.*NaN`))
  body[field as 'x'] = was
  steps(world, 100, floor)
  expect(body.y).toBeCloseTo(0, 1)
})

test.each<Mistake>([
  [/velocity y.*Infinity/, (_, a) => (a.velocity.y = Infinity)],
  [/mass of zero/, (_, a) => (a.mass = 0)],
  [/gravity x.*NaN/, (world) => (world.gravity = NOWHERE)],
  [/rod length.*NaN/, (world, a, b) => (addRod(world, a, b).length = NAN)],
  [/drag from x.*NaN/, (world, a) => (addDrag(world, a, HERE).from = NOWHERE)],
  [/two worlds/, (world) => (world.bodies = [...world.bodies, scene()[1]])],
  [/twice/, (world, a) => (world.bodies = [...world.bodies, a])],
  [/stepWorld.*a body from addBody/, (world) => (world.bodies = [wrong(ball())])],
  [/weld holds a body that has been removed/, (world, a, b) => (world.bodies = [addWeld(world, a, b).a])],
  [/spread out/, (world) => Array.from({ length: 1200 }, () => addBody(world, ball()))],
])('the next step fails with %s after a wrong change', (message, make) => {
  const made = scene()
  make(...made)
  expect(() => stepWorld(made[0])).toThrow(message)
})

test('a ground that is no shape is refused', () => {
  expect(() => stepWorld(scene()[0], wrong(HERE))).toThrow(/a shape, a tile map/)
})
