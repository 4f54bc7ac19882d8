import { center, circle, distance, length, polygon, rect } from 'tickwright'
import {
  addBody,
  addHinge,
  addRope,
  applyForce,
  applyImpulse,
  applyTorque,
  createWorld,
  type RigidBody,
  removeBody,
  removeJoint,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { tileChanges, tileMap } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import { floored, going, near, room, square, steps, UNSEEN, watch } from '../../test/support/physics.ts'
import { CUP, cornersOf, forSeeds, freeShape, moved, points } from '../../test/support/shapes.ts'

/** Boxes of 32 on top of each other, from y = 0 up. */
function tower(world: World, count: number, x = 0): RigidBody[] {
  return Array.from({ length: count }, (_, i) => addBody(world, square(x, -16 - 32 * i)))
}

describe('with sleep off', () => {
  test.each([18, 32, 50])('a pyramid of 210 boxes of %d pixels stands for ten seconds', (size) => {
    const { world } = floored({}, false)
    for (let row = 0; row < 20; row++)
      for (let i = 0; i < 20 - row; i++)
        addBody(world, rect((i + row / 2) * size, -(row + 1) * size, size, size))
    const top = world.bodies.at(-1)!
    const start = center(top)
    expect(Math.max(...watch(world, 600, () => distance(center(top), start)))).toBeLessThan(0.05 * size)
    for (const body of world.bodies) expect(length(body.velocity)).toBeLessThan(0.01)
    expect(top.asleep).toBe(false)
  })

  test('a tower of ten stands still', () => {
    const { world } = floored({}, false)
    const top = tower(world, 10).at(-1)!
    steps(world, 600)
    expect(distance(top, { x: -16, y: -320 })).toBeLessThan(2)
    expect(Math.max(...watch(world, 60, () => length(top.velocity)))).toBeLessThan(0.01)
  })

  test.each([0, 20])('a box rests on one 100 times lighter, when dropped from %d pixels', (drop) => {
    const { world } = floored({}, false)
    const light = addBody(world, square(0, -16), { mass: 1 })
    const heavy = addBody(world, square(0, -48 - drop), { mass: 100 })
    steps(world, 600)
    expect(distance(light, { x: -16, y: -32 })).toBeLessThan(1.6)
    expect(distance(heavy, { x: -16, y: -64 })).toBeLessThan(1.6)
    expect(Math.max(...watch(world, 60, () => length(heavy.velocity)))).toBeLessThan(0.01)
  })
})

test('any shape comes to rest on the floor, neither in it nor above it, and falls asleep', () => {
  forSeeds(100, (random) => {
    const { world } = floored()
    const shape = moved(freeShape(random, 1, 70), { x: 0, y: -200 })
    const body = addBody(world, shape)
    steps(world, 900)
    const foot = Math.max(...cornersOf(body).map(({ y }) => y)) + (body.shape === 'circle' ? body.r : 0)
    near(foot, 0, UNSEEN)
    expect(body.asleep).toBe(true)
  })
})

test('a ball comes to lie in the hollow of a concave body, and a table stands on its parts', () => {
  const { world } = floored()
  addBody(world, polygon(0, -30, CUP))
  const ball = addBody(world, circle(15, -60, 4))
  const table = addBody(world, [rect(100, -60, 80, 10), rect(100, -50, 8, 40), rect(172, -50, 8, 40)])
  steps(world, 200)
  near(ball.y, -14, UNSEEN)
  near(table.y, -50, UNSEEN)
})

test('bodies made inside each other part gently', () => {
  const { world } = floored()
  const boxes = Array.from({ length: 6 }, (_, i) => addBody(world, square(i, -14 - i)))
  const speeds = watch(world, 400, () => Math.max(...boxes.map(({ velocity }) => length(velocity))))
  // The speed of a fall from the top of a tower of them all.
  expect(Math.max(...speeds)).toBeLessThan(9)
  for (const a of boxes)
    for (const b of boxes) if (a !== b) expect(distance(center(a), center(b))).toBeGreaterThan(31)
})

describe('sleep', () => {
  function sleeping(): { world: World; floor: RigidBody; boxes: RigidBody[] } {
    const { world, floor } = floored()
    const boxes = tower(world, 3)
    steps(world, 120)
    expect(boxes.map(({ asleep }) => asleep)).toEqual([true, true, true])
    return { world, floor, boxes }
  }

  test('holds a pile exactly still, while another is knocked over', () => {
    const { world, boxes } = sleeping()
    const before = structuredClone(boxes)
    const other = tower(world, 3, 300)
    steps(world, 120)
    addBody(world, circle(200, -60, 10), going(15, 0, { mass: 3 }))
    steps(world, 30)
    expect(other[2].x).toBeGreaterThan(300)
    expect(boxes).toEqual(before)
  })

  test('comes to a heap of mixed shapes', () => {
    forSeeds(6, (random) => {
      const world = createWorld()
      const walls = room(400, 20)
      for (let i = 0; i < 25; i++)
        addBody(
          world,
          moved(freeShape(random, 1, 40), { x: 50 + (i % 5) * 70, y: 50 + Math.floor(i / 5) * 70 }),
          {
            spinDamping: 0.02,
          },
        )
      steps(world, 1200, walls)
      expect(world.bodies.filter(({ asleep }) => !asleep)).toEqual([])
    })
  })

  test('does not stop a body at the top of its flight, nor one that drifts or falls slowly', () => {
    const world = createWorld({ gravity: { x: 0, y: 0.002 } })
    const thrown = addBody(world, circle(0, 0, 5), going(0, -0.2))
    const drifting = addBody(world, circle(50, 0, 5), going(0.1, 0, { gravityScale: 0 }))
    steps(world, 400)
    near(thrown.y, 80, 1)
    near(drifting.x, 90, 0.01)
  })

  test.each<[string, (scene: ReturnType<typeof sleeping>) => unknown]>([
    ['the floor is removed', ({ world, floor }) => removeBody(world, floor)],
    ['the lowest box is removed', ({ world, boxes }) => removeBody(world, boxes[0])],
    ['the floor is lowered', ({ floor }) => (floor.y += 100)],
    ['the floor is narrowed', ({ floor }) => Object.assign(floor, { w: 10 })],
    ['the floor is let go', ({ floor }) => (floor.fixed = false)],
    ['the floor becomes a sensor', ({ floor }) => (floor.sensor = true)],
    [
      'the floor starts to sink',
      ({ floor }) => Object.assign(floor, going(0, 2, { fixed: false, kinematic: true })),
    ],
    ['the lowest box is moved away', ({ boxes }) => (boxes[0].x += 200)],
    ['the lowest box shrinks', ({ boxes }) => Object.assign(boxes[0], { y: -4, h: 4 })],
    [
      'the lowest box ignores the floor',
      ({ boxes, floor }) => ([floor.group, boxes[0].ignores] = ['f', ['f']]),
    ],
  ])('ends, and the top box falls, when %s', (_, change) => {
    const scene = sleeping()
    change(scene)
    steps(scene.world, 30)
    expect(scene.boxes[2].y).toBeGreaterThan(-96 + 20)
  })

  test.each<[string, (box: RigidBody, world: World) => unknown]>([
    ['a part of its velocity', (box) => (box.velocity.x = 3)],
    ['a new velocity', (box) => (box.velocity = { x: 0, y: -3 })],
    ['a spin', (box) => (box.spin = 0.3)],
    ['an angle', (box) => (box.angle = 0.7)],
    ['a place', (box) => (box.y -= 50)],
    ['a gravityScale', (box) => (box.gravityScale = -1)],
    ['an impulse', (box) => applyImpulse(box, { x: 3, y: 0 })],
    ['a force', (box) => applyForce(box, { x: 0, y: -4 })],
    ['a torque', (box) => applyTorque(box, 60)],
    ['a new gravity', (_, world) => (world.gravity.y = -0.2)],
    ['a fixed body made inside it', (_, world) => addBody(world, square(24, -84), { fixed: true })],
    ['a kinematic body', (_, world) => addBody(world, square(-36, -84), going(3, 0, { kinematic: true }))],
    [
      'a short rope',
      (box, world) => addRope(world, world.ground, box, { from: { x: 0, y: -200 }, length: 90 }),
    ],
  ])('ends for a box that is given %s', (_, change) => {
    const { world, boxes } = sleeping()
    change(boxes[2], world)
    const start = center(boxes[2])
    steps(world, 8)
    expect(boxes[2].asleep).toBe(false)
    expect(distance(center(boxes[2]), start)).toBeGreaterThan(1)
  })

  test('ends when it is turned off, or asleep is set to false', () => {
    for (const off of [true, false]) {
      const { world, boxes } = sleeping()
      if (off) world.sleep = false
      else boxes[0].asleep = false
      stepWorld(world)
      expect(boxes[0].asleep).toBe(false)
    }
  })

  test('ends when a belt starts, or a slope turns to ice', () => {
    const { world, floor, boxes } = sleeping()
    floor.velocity.x = 0.5
    const slope = polygon(500, -200, points(0, 0, 200, 40, 0, 40))
    const box = addBody(world, square(540, -212), { angle: 0.2 })
    steps(world, 120, slope)
    expect([boxes[2].x > 20, box.asleep]).toEqual([true, true])
    world.ground.friction = 0
    steps(world, 40, slope)
    expect(box.x).toBeGreaterThan(545)
  })

  test('ends when the tile beneath is removed, or one is put in its place, and not for other tiles', () => {
    const level = tileMap(['     ', '#####'], { size: 40, tiles: { '#': { solid: true } } })
    const changes = tileChanges()
    const world = createWorld()
    const [left, middle, right] = [20, 100, 190].map((x) => addBody(world, square(x, 30, 20)))
    steps(world, 120, level.with(changes))
    level.with(changes).layer().set(0, 1, 0)
    level.with(changes).layer().set(4, 0, '#')
    steps(world, 10, level.with(changes))
    expect(left.y).toBeGreaterThan(25)
    expect([middle.asleep, right.asleep]).toEqual([true, false])
  })

  test('ends when the joint that holds a body is removed, or its motor starts', () => {
    const world = createWorld()
    const [one, other] = [0, 100].map((x) => addBody(world, square(x, 0)))
    const hinges = [one, other].map((box) => addHinge(world, world.ground, box, center(box)))
    steps(world, 120)
    expect([one.asleep, other.asleep]).toEqual([true, true])
    removeJoint(world, hinges[0])
    hinges[1].motor = 0.1
    steps(world, 20)
    expect(one.y).toBeGreaterThan(10)
    near(other.spin, 0.1, 1e-3)
  })
})

describe('setting a field', () => {
  test('moves a body with its parts, without speed and without hitting what lies between', () => {
    const { world } = floored()
    const body = addBody(world, [square(0, -16), square(32, -16)])
    const [between] = tower(world, 1, 200)
    steps(world, 10)
    body.x += 400
    stepWorld(world)
    near(body.x, 384, 0.01)
    near(body.parts![0].x, 416, 0.01)
    near(length(body.velocity) + length(between.velocity), 0, 0.01)
  })

  test('changes its size, its points, its mass and its bounce', () => {
    const { world } = floored()
    const ball = addBody(world, circle(0, -10, 10))
    const wedge = addBody(world, polygon(100, -10, points(0, 0, 20, 10, -20, 10)))
    steps(world, 120)
    ball.r = 20
    wedge.points = points(0, 0, 40, 20, -40, 20)
    steps(world, 120)
    near(ball.y, -20, UNSEEN)
    near(wedge.y, -20, UNSEEN)
    Object.assign(ball, { mass: 5, bounce: 1 })
    applyImpulse(ball, { x: 0, y: -20 })
    expect(ball.velocity.y).toBe(-4)
    steps(world, 60)
    near(ball.y, -60, 4)
  })

  test('fixes a falling body in the air, and lets it go again', () => {
    const world = createWorld()
    const box = addBody(world, square(0, 0))
    steps(world, 10)
    box.fixed = true
    const { y } = box
    steps(world, 100)
    expect(box.y).toBe(y)
    box.fixed = false
    steps(world, 20)
    expect(box.y).toBeGreaterThan(y + 30)
  })

  test('of one body leaves alone another that was made with the same settings', () => {
    const world = createWorld()
    const settings = going(1, 0)
    const [one, other] = [0, 100].map((x) => addBody(world, circle(x, 0, 5), settings))
    one.velocity.x = 5
    stepWorld(world)
    expect([other.velocity.x, settings]).toEqual([1, going(1, 0)])
  })
})
