import { center, circle, length, polar, polygon, type Random, rect, rotated, type Shape } from 'tickwright'
import { addBody, createWorld, type RigidBody } from 'tickwright/physics'
import { tileMap } from 'tickwright/tiles'
import { expect, test } from 'vitest'
import { going, near, room, space, square, steps, watch } from '../../test/support/physics.ts'
import { cornersOf, forSeeds, freeShape, moved, points } from '../../test/support/shapes.ts'

const SIZE = 320
const tiles = tileMap(['#'.repeat(42), ...Array(40).fill(`#${' '.repeat(40)}#`), '#'.repeat(42)], {
  size: 8,
  tiles: { '#': { solid: true } },
})

function missile(random: Random, x: number, y: number): Shape {
  const shape = freeShape(random, 1, random.pick([10, 40]))
  return moved(shape, { x: x - center(shape).x, y: y - center(shape).y })
}

function outside(body: RigidBody, from = 0): boolean {
  const { x, y } = center(body)
  return !(Math.min(x, y) > from - 1 && Math.max(x, y) < from + SIZE + 1)
}

test.each(['thin walls', 'a polyline', 'tiles'])('no body escapes a room of %s, at any speed', (kind) => {
  const ground = kind === 'tiles' ? tiles : undefined
  forSeeds(120, (random) => {
    const world = createWorld()
    const rim = points(0, 0, SIZE, 0, SIZE, SIZE, 0, SIZE, 0, 0)
    if (kind === 'thin walls') for (const wall of room(SIZE, 1)) addBody(world, wall, { fixed: true })
    if (kind === 'a polyline')
      addBody(world, { shape: 'polygon', x: 0, y: 0, points: rim, polyline: true }, { fixed: true })
    const bodies = [80, 160, 240].map((at) =>
      addBody(world, missile(random, at, at), {
        velocity: polar(random.float(0, 7), random.pick([0, 10, 40, 150, 600])),
        spin: random.float(-0.5, 0.5),
        bounce: random.pick([0, 0.5, 1]),
        density: random.pick([1, 10]),
      }),
    )
    const escaped = (): boolean => bodies.some((body) => outside(body, ground ? 8 : 0))
    expect(watch(world, 40, escaped, ground)).not.toContain(true)
  })
})

test('a light body that a heavy one knocks or crushes against a thin wall stays this side of it', () => {
  forSeeds(150, (random) => {
    const world = space()
    addBody(world, rect(200, -5000, 2, 10_000), { fixed: true })
    const light = addBody(world, missile(random, random.float(120, 175), 0), {
      mass: 1,
      bounce: random.float(0, 1),
    })
    addBody(world, square(0, 0, 50), going(random.float(10, 90), 0, { mass: random.pick([5, 50]) }))
    expect(Math.max(...watch(world, 30, () => center(light).x))).toBeLessThan(201)
  })
})

test('a bullet passes through no plank, whether that is asleep, moving or kinematic', () => {
  forSeeds(300, (random) => {
    const world = space()
    const settings = going(random.pick([0, -5, -40]), 0, { mass: 1000, kinematic: random.chance(0.3) })
    const plank = addBody(world, rect(300, -2000, 2, 4000), settings)
    if (!plank.velocity.x) steps(world, 70)
    const bullet = addBody(world, missile(random, random.float(0, 100), 0), {
      velocity: polar(random.float(-0.5, 0.5), random.float(30, 600)),
      bounce: random.pick([0, 1]),
      bullet: true,
    })
    const beyond = (): number => rotated(moved(center(bullet), center(plank), -1), -plank.angle).x
    expect(Math.max(...watch(world, 12, beyond))).toBeLessThan(0)
  })
})

test('a bullet that glances off a wall hits a plank in its new way', () => {
  forSeeds(150, (random) => {
    const world = space()
    addBody(world, { ...rect(-100, -2, 200, 4), angle: Math.PI / 4 }, { fixed: true, friction: 0 })
    const plank = addBody(world, rect(-300, 90, 600, 2), { mass: 1000 })
    const settings = going(random.float(80, 400), 0, { bullet: true, bounce: 1 })
    const bullet = addBody(world, circle(-random.float(50, 400), 0, 2), settings)
    expect(
      Math.max(...watch(world, 7, () => (Math.abs(bullet.x) < 300 ? bullet.y - plank.y : -1))),
    ).toBeLessThan(0)
  })
})

test('two bullets meet head on', () => {
  forSeeds(50, (random) => {
    const world = space()
    const [left, right] = [-1, 1].map((side) =>
      addBody(world, circle(side * 300, 0, 2), going(-side * random.float(50, 400), 0, { bullet: true })),
    )
    steps(world, 10)
    expect(left.x).toBeLessThan(right.x)
  })
})

test('a body that misses another by two pixels is not deflected, and reports nothing', () => {
  forSeeds(500, (random) => {
    const reach = (shape: Shape, way: number): number =>
      Math.max(...cornersOf(shape).map(({ y }) => way * y)) + (shape.shape === 'circle' ? shape.r : 0)
    const world = space()
    const post = addBody(world, missile(random, 0, 0), { fixed: random.chance(0.5) })
    const shape = missile(random, -random.float(100, 200), 0)
    const speed = random.pick([5, 15, 50, 200])
    const above = moved(shape, { x: 0, y: -reach(post, -1) - reach(shape, 1) - 2 })
    const body = addBody(
      world,
      above,
      going(speed, 0, { bullet: random.chance(0.5), bounce: random.pick([0, 1]) }),
    )
    expect(watch(world, Math.ceil(300 / speed), () => [...world.begun]).flat()).toEqual([])
    near(Math.hypot(body.velocity.x - speed, body.velocity.y) + length(post.velocity), 0, 1e-6)
  })
})

test('a fast ball bounces from the wall itself, at the angle at which it came', () => {
  forSeeds(100, (random) => {
    const world = space()
    addBody(world, polygon(400, 0, points(0, -5000, 3, 0, 0, 5000)), { fixed: true, friction: 0 })
    const velocity = polar(random.float(-1, 1), random.float(20, 200))
    const ball = addBody(world, circle(0, 0, 5), going(velocity.x, velocity.y, { bounce: 1 }))
    const furthest = Math.max(...watch(world, 50, () => ball.x))
    expect(furthest).toBeGreaterThan(395 - velocity.x)
    expect(furthest).toBeLessThan(396)
    near(Math.hypot(ball.velocity.x + velocity.x, ball.velocity.y - velocity.y) / length(velocity), 0, 0.01)
  })
})

test('a thin paddle that swings fast bats a ball, and does not pass it', () => {
  forSeeds(50, (random) => {
    const world = space()
    addBody(world, rect(-100, -2, 200, 4), { kinematic: true, spin: random.float(0.1, 0.4) })
    const { x, y } = polar(random.float(0.5, 1.5), random.float(50, 90))
    const ball = addBody(world, circle(x, y, 5), { bullet: true })
    steps(world, 18)
    expect(length(ball.velocity)).toBeGreaterThan(4)
  })
})
