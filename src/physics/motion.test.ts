import { center, circle, createRandom, length, polygon, rect, rotated, type Shape } from 'tickwright'
import {
  addBody,
  applyForce,
  applyImpulse,
  applyTorque,
  blast,
  createWorld,
  type RigidBody,
  stepWorld,
} from 'tickwright/physics'
import { describe, expect, test } from 'vitest'
import {
  energyOf,
  floored,
  GRAVITY,
  going,
  inertiaOf,
  near,
  room,
  space,
  square,
  steps,
  sum,
  UNSEEN,
  watch,
} from '../../test/support/physics.ts'
import { CUP, forSeeds, freeShape, points, signedDistance } from '../../test/support/shapes.ts'

describe('a body alone', () => {
  test.each([1, 0.5, 0, -1])('falls as g t² / 2 with a gravityScale of %d', (gravityScale) => {
    const world = createWorld()
    const ball = addBody(world, circle(0, 0, 5), going(3, 0, { gravityScale }))
    steps(world, 100)
    const gravity = GRAVITY * gravityScale
    near(ball.velocity.y, gravity * 100, 1e-6)
    // Steps of any size lie within half a tick's travel of the parabola.
    near(ball.y, (gravity * 100 ** 2) / 2, Math.abs(gravity * 50) + 1e-6)
    near(ball.x, 300, 1e-6)
  })

  test.each([0.01, 0.2, -0.7])('keeps a spin of %d, and counts its turns', (spin) => {
    const world = space()
    const box = addBody(world, square(0, 0), { spin, angle: 1 })
    steps(world, 100)
    near(box.spin, spin, 1e-6)
    near(box.angle, 1 + spin * 100, Math.abs(spin))
    near(length(center(box)), 0, 1e-6)
  })

  test('loses about its damping in each tick', () => {
    const world = space()
    const box = addBody(world, square(0, 0), going(10, 0, { spin: 0.1, damping: 0.01, spinDamping: 0.02 }))
    steps(world, 50)
    near(box.velocity.x / 10, 0.99 ** 50, 0.01)
    near(box.spin / 0.1, 0.98 ** 50, 0.01)
  })

  test('takes an impulse at once, and a force or a torque for one step', () => {
    const world = space()
    const box = addBody(world, square(0, 0), { mass: 4 })
    applyImpulse(box, { x: 8, y: 0 })
    expect(box.velocity).toEqual({ x: 2, y: 0 })
    applyForce(box, { x: 0, y: 1 })
    applyForce(box, { x: 0, y: 3 })
    applyForce(box, { x: -2, y: 0 }, { x: 0, y: 10 })
    applyTorque(box, 5)
    steps(world, 5)
    near(box.velocity.x, 1.5, 1e-6)
    near(box.velocity.y, 1, 1e-6)
    near(box.spin, 25 / inertiaOf(box), 1e-6)
  })

  test('with lockRotation is turned by nothing', () => {
    const { world } = floored()
    const box = addBody(world, square(0, -100), going(5, 0, { lockRotation: true, angle: 0.3 }))
    applyImpulse(box, { x: 1, y: 0 }, { x: 0, y: -116 })
    applyTorque(box, 100)
    steps(world, 100)
    expect([box.angle, box.spin]).toEqual([0.3, 0])
  })
})

describe('mass', () => {
  /** The mass, centre and inertia of shapes of density 1, by counting a fine grid of points. */
  function counted(shapes: Shape[]): { mass: number; x: number; y: number; inertia: number } {
    const inside = shapes.flatMap((shape) =>
      Array.from({ length: 160 * 160 }, (_, i) => ({
        x: ((i % 160) + 0.37) * 0.75 - 50,
        y: (Math.floor(i / 160) + 0.61) * 0.75 - 50,
      })).filter((point) => signedDistance(shape, point) < 0),
    )
    const [x, y] = [sum(inside, (p) => p.x) / inside.length, sum(inside, (p) => p.y) / inside.length]
    const each = 0.75 ** 2 / 1000
    const inertia = each * sum(inside, (p) => (p.x - x) ** 2 + (p.y - y) ** 2)
    return { mass: each * inside.length, x, y, inertia }
  }

  test.each<[string, [Shape, ...Shape[]]]>([
    ['circle', [circle(5, 5, 30)]],
    ['turned rect', [{ ...rect(0, 0, 50, 20), angle: 1 }]],
    ['triangle', [polygon(3, 4, points(0, 0, 60, 10, 10, 50))]],
    ['concave polygon', [{ ...polygon(3, 4, CUP.toReversed()), angle: 0.5 }]],
    ['body of three shapes', [rect(-40, 0, 36, 12), circle(40, 30, 20), polygon(0, -45, CUP)]],
  ])('a %s has the mass, centre and inertia of its area', (_, shapes) => {
    const { mass, x, y, inertia } = counted(shapes)
    const body = addBody(space(), shapes, { density: 3 })
    near(body.mass / (3 * mass), 1, 0.02)
    applyImpulse(body, { x: 1, y: 0 }, { x, y: y - 100 })
    near((body.spin * 3 * inertia) / 100, 1, 0.03)
    const turn = body.spin
    applyImpulse(body, { x: 0, y: 1 }, { x: x - 100, y })
    near(body.spin / turn, 0, 0.01)
  })

  test('a body spins about its centre of mass, which a dense part draws near, and its parts follow', () => {
    const world = space()
    const body = addBody(world, [circle(0, 0, 10), { ...circle(40, 0, 10), density: 3 }], { spin: 0.05 })
    near(body.mass, (4 * Math.PI * 100) / 1000, 1e-6)
    steps(world, 40)
    for (const [shape, arm] of [
      [body, -30],
      [body.parts![0], 10],
    ] as const) {
      const { x, y } = rotated({ x: arm, y: 0 }, body.angle)
      near(Math.hypot(shape.x - 30 - x, shape.y - y), 0, 1e-3)
    }
  })

  test('any polygon spins about its centre of area', () => {
    forSeeds(50, (random) => {
      const world = space()
      const body = addBody(world, freeShape(random, 500, 80), { spin: 0.1 })
      const { x, y } = center(body)
      steps(world, 20)
      near(Math.hypot(center(body).x - x, center(body).y - y), 0, 1e-3)
    })
  })
})

describe('a collision', () => {
  test.each([0, 0.5, 1])('head on, with a bounce of %d, gives the speeds of the textbook', (bounce) => {
    const world = space()
    const a = addBody(world, circle(0, 0, 10), going(6, 0, { mass: 1, bounce }))
    const b = addBody(world, circle(103, 0, 10), going(-2, 0, { mass: 3 }))
    steps(world, 30)
    near(a.velocity.x, -6 * bounce, 0.1)
    near(b.velocity.x, 2 * bounce, 0.1)
  })

  test('keeps momentum and angular momentum, and makes no energy', () => {
    forSeeds(200, (random) => {
      const world = space()
      const bodies = [-1, 1].map((side) => {
        const [x, y, size] = [side * 60, random.float(-8, 8), random.float(20, 50)]
        return addBody(world, random.chance(0.5) ? circle(x, y, size / 2) : square(x, y, size), {
          ...going(-side * random.float(2, 8), 0),
          angle: random.float(0, 6),
          spin: random.float(-0.1, 0.1),
          bounce: random.pick([0, 0.5]),
        })
      })
      const turning = (b: RigidBody): number =>
        inertiaOf(b) * b.spin + b.mass * (center(b).x * b.velocity.y - center(b).y * b.velocity.x)
      const totals = (): number[] => [
        sum(bodies, (b) => b.mass * b.velocity.x),
        sum(bodies, (b) => b.mass * b.velocity.y),
        sum(bodies, turning),
        energyOf(world, bodies),
      ]
      const before = totals()
      const scale = sum(bodies, (b) => b.mass * length(b.velocity))
      expect(watch(world, 60, () => world.begun.length)).toContain(1)
      const after = totals()
      near(after[0], before[0], 1e-4)
      near(after[1], before[1], 1e-4)
      // As much as the blow would give if it landed half a tick's travel off.
      near(after[2], before[2], 4 * scale)
      expect(after[3]).toBeLessThan(before[3] * 1.01)
    })
  })

  test.each([0.3, 0.6, 0.9, 1])('with a bounce of %d, a ball or a box rises to its square', (bounce) => {
    for (const height of [200, 203, 207, 500])
      for (const shape of [circle(0, -height - 16, 16), square(0, -height - 16)]) {
        const { world } = floored()
        const body = addBody(world, shape, { bounce })
        const heights = watch(world, 200, () => -center(body).y - 16)
        const landed = heights.findIndex((now, i) => heights[i + 1] > now)
        near(Math.max(...heights.slice(landed)) / height, bounce ** 2, 0.03)
        near(body.x, shape.shape === 'circle' ? 0 : -16, 2)
      }
  })

  test('a ball with a bounce of 1 is no higher after a minute, and one with less comes to rest', () => {
    const { world } = floored()
    const [lively, dull] = [1, 0.8].map((bounce, i) => addBody(world, circle(i * 50, -210, 10), { bounce }))
    const heights = watch(world, 3600, () => -lively.y - 10)
    expect(Math.max(...heights)).toBeLessThan(210)
    expect(Math.max(...heights.slice(-200))).toBeGreaterThan(150)
    expect(dull.asleep).toBe(true)
  })

  test('a tumbling heap never has more energy than it began with', () => {
    for (let seed = 0; seed < 10; seed++) {
      const random = createRandom(seed)
      const world = createWorld()
      for (const wall of room(240, 20)) addBody(world, wall, { fixed: true })
      const bodies = Array.from({ length: 20 }, (_, i) => {
        const [x, y, size] = [30 + (i % 5) * 45, 30 + Math.floor(i / 5) * 45, random.float(12, 30)]
        const settings = { bounce: random.pick([0, 0.4, 0.8]), friction: random.float(0, 1) }
        const shape = i % 2 ? circle(x, y, size / 2) : square(x, y, size)
        return addBody(world, shape, going(random.float(-8, 8), random.float(-8, 8), settings))
      })
      const unseen = sum(bodies, (body) => body.mass * GRAVITY * UNSEEN)
      const start = energyOf(world, bodies)
      expect(Math.max(...watch(world, 300, () => energyOf(world, bodies)))).toBeLessThan(start + unseen)
    }
  })
})

describe('friction', () => {
  /** A body of `shape`, whose foot is at 0, 0, on a slope of `angle` that falls to the right. */
  function onSlope(shape: Shape, angle: number, friction: number): { body: RigidBody; slid: number } {
    const world = createWorld({ sleep: false })
    addBody(
      world,
      { ...polygon(0, 0, points(-99, 0, 3000, 0, 3000, 40, -99, 40)), angle },
      { fixed: true, friction },
    )
    const from = rotated(center(shape), angle)
    const [x, y] = [shape.x + from.x - center(shape).x, shape.y + from.y - center(shape).y]
    const body = addBody(world, { ...shape, x, y }, { angle, friction })
    steps(world, 120)
    return { body, slid: Math.hypot(center(body).x - from.x, center(body).y - from.y) }
  }

  test.each([0.1, 0.3, 0.6, 1])('of %d holds a box below its arc tangent, and not above', (friction) => {
    const box = rect(-24, -16, 48, 16)
    expect(onSlope(box, Math.atan(friction) - 0.02, friction).slid).toBeLessThan(UNSEEN)
    const angle = Math.atan(friction) + 0.02
    const gain = GRAVITY * (Math.sin(angle) - friction * Math.cos(angle))
    near(length(onSlope(box, angle, friction).body.velocity) / (gain * 120), 1, 0.05)
  })

  test('rolls a ball down a slope at two thirds of the pace of one that slides', () => {
    const sliding = GRAVITY * Math.sin(0.3) * 120
    const [rough, smooth] = [0.6, 0].map((friction) => onSlope(circle(0, -16, 16), 0.3, friction).body)
    near(length(rough.velocity) / sliding, 2 / 3, 0.01)
    near((rough.spin * 16) / length(rough.velocity), 1, 0.01)
    near(length(smooth.velocity) / sliding, 1, 0.01)
    near(smooth.spin, 0, 1e-4)
  })

  test('stops a box in v² / 2 μ g, where μ is the root of the product', () => {
    const { world } = floored({ friction: 0.8 })
    const box = addBody(world, rect(0, -16, 48, 16), going(6, 0, { friction: 0.2 }))
    steps(world, 120)
    near(box.x, 36 / (2 * 0.4 * GRAVITY), 6)
  })

  test('brings a box to the speed of a conveyor belt, or of a kinematic platform', () => {
    for (const kind of [{ fixed: true }, { fixed: false, kinematic: true }]) {
      const { world, floor } = floored(going(2, 0, kind))
      const box = addBody(world, square(0, -16))
      steps(world, 100)
      near(box.velocity.x, 2, 0.01)
      near(floor.x, kind.fixed ? -5000 : -4800, 1e-6)
    }
  })
})

test('a kinematic body keeps its course, and pushes a heavy one out of its way', () => {
  const { world } = floored()
  const ram = addBody(world, square(0, -17), going(2, 0, { kinematic: true }))
  const box = addBody(world, square(60, -16), { mass: 1000 })
  addBody(world, square(40, -40, 20), { fixed: true })
  steps(world, 100)
  near(Math.hypot(ram.x - 184, ram.y + 33), 0, 1e-6)
  near(box.x, ram.x + 32, 1)
})

test('a blast throws what it reaches outward, by nearness and mass', () => {
  const world = space()
  const right = addBody(world, circle(60, 0, 10), { mass: 1 })
  const above = addBody(world, circle(0, -35, 10), { mass: 3 })
  const inside = addBody(world, circle(0, 0, 5), { mass: 1 })
  const spared = [addBody(world, circle(-120, 0, 10)), addBody(world, circle(0, 50, 10), { fixed: true })]
  steps(world, 100)
  expect(blast(world, circle(0, 0, 100), 8)).toEqual([right, above, inside])
  near(Math.hypot(right.velocity.x - 4, right.velocity.y), 0, 1e-6)
  near(Math.hypot(above.velocity.x, above.velocity.y + 2), 0, 1e-6)
  near(length(inside.velocity), 8, 1e-6)
  stepWorld(world)
  near(right.x, 64, 1e-6)
  for (const body of spared) expect(length(body.velocity)).toBe(0)
})
