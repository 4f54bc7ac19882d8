import { center, circle, distance, length, rect } from 'tickwright'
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
  applyImpulse,
  createWorld,
  type Joint,
  jointTravel,
  type RigidBody,
  removeBody,
  removeJoint,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { describe, expect, test } from 'vitest'
import {
  energyOf,
  floored,
  GRAVITY,
  going,
  inertiaOf,
  near,
  periodOf,
  space,
  square,
  steps,
  sum,
  UNSEEN,
  watch,
} from '../../test/support/physics.ts'

const ORIGIN = Object.freeze({ x: 0, y: 0 })

/** Each kind of joint that can hold `b`, at 0, 50, to `a`, at 0, 0. */
const KINDS: [string, (world: World, a: RigidBody, b: RigidBody, settings?: object) => Joint][] = [
  ['hinge', (world, a, b, settings) => addHinge(world, a, b, ORIGIN, settings)],
  ['slider', (world, a, b, settings) => addSlider(world, a, b, { x: 1, y: 0 }, settings)],
  ['wheel', addWheel],
  ['weld', addWeld],
  ['rod', addRod],
  ['rope', addRope],
  ['spring', addSpring],
]

describe('a pendulum', () => {
  test.each([
    ['rod', addRod],
    ['rope', addRope],
  ])('on a %s swings in 2π √(l / g), and keeps swinging', (_, tie) => {
    const world = createWorld()
    const bob = addBody(world, circle(200 * Math.sin(0.1), 200 * Math.cos(0.1), 8))
    tie(world, world.ground, bob, { from: ORIGIN })
    const xs = watch(world, 1200, () => bob.x)
    near(periodOf(xs) / (2 * Math.PI * Math.sqrt(200 / GRAVITY)), 1, 0.005)
    near(Math.max(...xs.slice(-200)), 20, 1)
  })

  test('that is a bar on a hinge swings in 2π √(I / m g d)', () => {
    const world = createWorld()
    const bar = addBody(world, rect(-5, 0, 10, 120), going(0.3, 0, { spin: -0.005 }))
    addHinge(world, world.ground, bar, ORIGIN)
    const inertia = inertiaOf(bar) / bar.mass + 60 ** 2
    near(
      periodOf(watch(world, 800, () => bar.angle)) / (2 * Math.PI * Math.sqrt(inertia / (GRAVITY * 60))),
      1,
      0.01,
    )
  })
})

describe('a chain of 50 links', () => {
  function chain(world: World): { links: RigidBody[]; widestGap(): number } {
    const links = Array.from({ length: 50 }, (_, i) => addBody(world, rect(i * 16, -2, 16, 4)))
    const joints = links.map((link, i) =>
      addHinge(world, links[i - 1] ?? world.ground, link, { x: i * 16, y: 0 }),
    )
    return { links, widestGap: () => Math.max(...joints.map(({ from, to }) => distance(from, to))) }
  }

  test('holds together as it falls and whips, and gains no energy', () => {
    const world = createWorld()
    const { links, widestGap } = chain(world)
    const seen = watch(world, 900, () => ({ gap: widestGap(), energy: energyOf(world, links) }))
    // Less than the thickness of a link.
    expect(Math.max(...seen.map(({ gap }) => gap))).toBeLessThan(4)
    expect(Math.max(...seen.map(({ energy }) => energy))).toBeLessThan(sum(links, (l) => l.mass * GRAVITY))
  })

  test('bears a ball of twenty times the mass of a link, and stretches under 3%', () => {
    const world = createWorld()
    const { links, widestGap } = chain(world)
    const ball = addBody(world, circle(810, 0, 10), { mass: 20 * links[0].mass, damping: 0.02 })
    addHinge(world, links[49], ball, { x: 800, y: 0 })
    expect(Math.max(...watch(world, 900, widestGap))).toBeLessThan(4)
    near(length(ball), 810, 24)
  })
})

describe('a spring', () => {
  test.each([
    [20, 1],
    [40, 0.01],
    [120, 100],
  ])('swings in its period of %d with a mass of %d', (period, mass) => {
    const world = space()
    const bob = addBody(world, circle(120, 0, 8), { mass })
    addSpring(world, world.ground, bob, { from: ORIGIN, length: 100, period, damping: 0 })
    const xs = watch(world, period * 4, () => bob.x)
    near(periodOf(xs, 100) / period, 1, 0.02)
  })

  test('with a damping of 1 comes to rest without overshooting, g / ω² below its length', () => {
    const world = createWorld()
    const bob = addBody(world, circle(0, 100, 8))
    addSpring(world, world.ground, bob, { from: ORIGIN, period: 60, damping: 1 })
    const rest = 100 + GRAVITY * (60 / (2 * Math.PI)) ** 2
    near(Math.max(...watch(world, 200, () => bob.y)), rest, UNSEEN)
    near(bob.y, rest, UNSEEN)
  })
})

test('a rod keeps its length both ways, a rope only one way, and both follow a new length', () => {
  const world = space()
  const [rod, rope] = [addRod, addRope].map((tie, i) => {
    const bob = addBody(world, circle(100, i * 50, 5), going(-2, 0))
    return tie(world, world.ground, bob, { from: { x: 0, y: i * 50 } })
  })
  steps(world, 20)
  near(jointTravel(world, rod), 100, UNSEEN)
  near(jointTravel(world, rope), 60, 1e-6)
  steps(world, 200)
  near(rope.b.x, -100, UNSEEN)
  rod.length = 150
  rope.length = 90
  steps(world, 30)
  near(rod.b.x, 150, UNSEEN)
  expect(jointTravel(world, rope)).toBeLessThan(90 + UNSEEN)
})

describe('a motor', () => {
  test('turns a long arm against gravity at its speed, counts whole turns, brakes and runs free', () => {
    const world = createWorld()
    const arm = addBody(world, rect(0, -5, 200, 10))
    const hinge = addHinge(world, world.ground, arm, ORIGIN, { motor: -Math.PI / 50 })
    steps(world, 200)
    near(arm.spin, -Math.PI / 50, 1e-3)
    near(jointTravel(world, hinge), -4 * Math.PI, 0.5)
    hinge.motor = 0
    steps(world, 20)
    const { angle } = arm
    steps(world, 200)
    near(arm.angle, angle, 0.01)
    hinge.motor = undefined
    steps(world, 30)
    expect(arm.angle).toBeGreaterThan(angle + 0.4)
  })

  test('gives no more torque than its strength, and turns both bodies', () => {
    const world = space()
    const [a, b] = [20, 30].map((r) => addBody(world, circle(0, 0, r)))
    addHinge(world, a, b, ORIGIN, { motor: 0.5, strength: 0.5 })
    steps(world, 20)
    near(b.spin * inertiaOf(b), 10, 0.01)
    near(a.spin * inertiaOf(a), -10, 0.01)
  })

  test.each([0.9, 1.1])('with a strength of %d times the weight gains speed by the difference', (share) => {
    const world = createWorld()
    const lift = addBody(world, square(0, 0), { mass: 5 })
    addSlider(world, world.ground, lift, { x: 0, y: -3 }, { motor: 9, strength: share * 5 * GRAVITY })
    steps(world, 50)
    near(lift.velocity.y, (1 - share) * GRAVITY * 50, 0.01)
  })

  test('drives a car at the speed of the rims of its wheels, on springs that hold it level', () => {
    const { world } = floored()
    const car = addBody(world, rect(-50, -45, 100, 20))
    const wheels = [-35, 35].map((x) =>
      addWheel(world, car, addBody(world, circle(x, -15, 15)), { motor: 0.2 }),
    )
    steps(world, 240)
    near(car.velocity.x, 3, 0.05)
    near(car.angle, 0, 0.02)
    near(wheels[1].b.x - center(car).x, 35, UNSEEN)
    expect(car.y).toBeGreaterThan(-44)
    expect(car.y).toBeLessThan(-30)
  })
})

describe('limits', () => {
  test.each([1, -1])('stop a hinge, counting from where it was made, in direction %d', (way) => {
    const world = space()
    const door = addBody(world, rect(-50, -5, 100, 10), { angle: 3, spin: 0.3 * way })
    const hinge = addHinge(world, world.ground, door, ORIGIN, { limits: [-0.5, 4] })
    const furthest = Math.max(...watch(world, 60, () => way * jointTravel(world, hinge)))
    near(furthest, way > 0 ? 4 : 0.5, 0.02)
    near(door.angle, 3 + jointTravel(world, hinge), 1e-6)
  })

  test('stop a slider against its motor, on its axis and unturned, and may be changed', () => {
    const world = createWorld()
    const box = addBody(world, square(0, 0), { spin: 0.1 })
    const slider = addSlider(world, world.ground, box, { x: 3, y: -4 }, { limits: [-20, 50], motor: 2 })
    steps(world, 120)
    expect(distance(center(box), { x: 30, y: -40 })).toBeLessThan(UNSEEN)
    near(box.angle, 0, 0.01)
    slider.limits = [-20, 100]
    steps(world, 120)
    near(jointTravel(world, slider), 100, UNSEEN)
    slider.motor = undefined
    steps(world, 120)
    near(jointTravel(world, slider), -20, UNSEEN)
  })
})

test('a weld holds a beam out from a wall, and makes two bodies move as one', () => {
  const world = createWorld()
  const beam = addBody(world, rect(0, -5, 100, 10))
  addWeld(world, world.ground, beam, { point: ORIGIN })
  const [a, b] = [300, 340].map((x) => addBody(world, square(x, 0), { angle: x }))
  addWeld(world, a, b)
  applyImpulse(b, { x: 0, y: 3 })
  steps(world, 120)
  near(beam.angle, 0, 0.02)
  near(b.angle - a.angle, 40, 0.01)
  near(distance(center(a), center(b)), 40, UNSEEN)
  near(a.spin, (3 * 20) / (2 * (inertiaOf(a) + a.mass * 400)), 0.003)
})

test.each([0.01, 1, 100])('a drag carries a mass of %d to its target, but not through a wall', (mass) => {
  const { world } = floored()
  const box = addBody(world, square(0, -16), { mass })
  steps(world, 120)
  const drag = addDrag(world, box, { x: 10, y: -26 })
  drag.from = { x: 200, y: -300 }
  steps(world, 180)
  expect(distance(drag.to, { x: 200, y: -300 })).toBeLessThan(3)
  near(distance(drag.to, center(box)), Math.hypot(10, 10), 0.1)
  drag.from = { x: 200, y: 500 }
  expect(Math.max(...watch(world, 120, () => center(box).y))).toBeLessThan(-12)
})

describe.each(KINDS)('a %s', (kind, join) => {
  function hanging(settings?: object): { world: World; joint: Joint } {
    const world = createWorld()
    const hook = addBody(world, circle(0, 0, 5), { fixed: true })
    return { world, joint: join(world, hook, addBody(world, circle(0, 50, 5), { mass: 10 }), settings) }
  }

  test('bears the weight that hangs on it, and breaks once under more than its breaksAt', () => {
    const { world, joint } = hanging({ breaksAt: 25 * GRAVITY })
    steps(world, 300)
    near(joint.force, 10 * GRAVITY, 0.05)
    expect([joint.kind, world.joints]).toEqual([kind, [joint]])
    joint.b.mass = 30
    expect(watch(world, 60, () => [...world.broken]).flat()).toEqual([joint])
    expect([world.joints, removeJoint(world, joint)]).toEqual([[], false])
    expect(joint.b.y).toBeGreaterThan(150)
  })

  test('goes with either of its bodies, and is not said to have broken', () => {
    const { world, joint } = hanging()
    steps(world, 300)
    removeBody(world, joint.a)
    expect(world.joints).toEqual([])
    expect(watch(world, 30, () => [...world.broken]).flat()).toEqual([])
    expect(joint.b.y).toBeGreaterThan(120)
  })

  test('keeps the momentum of a tumbling pair, and adds no energy', () => {
    const world = space()
    const pair = [addBody(world, square(0, 0, 20), going(3, 1)), addBody(world, square(0, 50), going(-2, 0))]
    join(world, pair[0], pair[1])
    const [momentum, energy] = [sum(pair, (b) => b.mass * b.velocity.x), energyOf(world, pair)]
    expect(Math.max(...watch(world, 300, () => energyOf(world, pair)))).toBeLessThan(energy * 1.01)
    near(
      sum(pair, (b) => b.mass * b.velocity.x),
      momentum,
      1e-4,
    )
  })

  test('lets its bodies touch as collide says, by default only at the ends of a line', () => {
    for (const collide of [undefined, true, false]) {
      const world = space()
      const [a, b] = [0, 50].map((y) => addBody(world, circle(0, y, 26)))
      join(world, a, b, collide === undefined ? {} : { collide })
      stepWorld(world)
      expect(world.begun.length).toBe(Number(collide ?? ['rod', 'rope', 'spring'].includes(kind)))
    }
  })
})
