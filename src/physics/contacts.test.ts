import { center, circle, contact, distanceTo, length, overlaps, rect, type Shape, shapesAt } from 'tickwright'
import {
  addBody,
  type BodyContact,
  contactsOf,
  createWorld,
  type RigidBody,
  removeBody,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { tileMap } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import {
  floored,
  GRAVITY,
  going,
  near,
  room,
  space,
  square,
  steps,
  sum,
  UNSEEN,
  watch,
} from '../../test/support/physics.ts'
import { forSeeds, freeShape, moved } from '../../test/support/shapes.ts'

/** A `+` for each contact that begins in `ticks` steps, and a `-` for each that ends. */
function story(world: World, ticks: number, ground?: Parameters<typeof stepWorld>[1]): string {
  return watch(
    world,
    ticks,
    () => '+'.repeat(world.begun.length) + '-'.repeat(world.ended.length),
    ground,
  ).join('')
}

test('a body is the shape that was given, with its own fields, unless that is frozen', () => {
  const world = createWorld()
  const can = { ...square(0, 0), kind: 'can' }
  const frozen = Object.freeze(circle(100, 0, 5))
  expect(addBody(world, can)).toBe(can)
  const copy = addBody(world, frozen)
  steps(world, 10)
  expect([can.kind, frozen.y, copy.y > 5]).toEqual(['can', 0, true])
  expect(shapesAt(center(can), world.bodies)).toEqual([can])
})

describe('a contact', () => {
  test.each([2, 9, 40])('at a speed of %d begins once, with its point, normal and impulse', (speed) => {
    for (const gap of [50, 50.7, 51.9]) {
      const world = space()
      const wall = addBody(world, rect(10 + gap, -100, 20, 200), { fixed: true })
      const ball = addBody(world, circle(0, 7, 10), going(speed, 0, { mass: 3, bounce: 0.5 }))
      const hits = watch(world, 40, () => contactsOf(world, ball, world.begun)).flat()
      expect(hits.map(({ a, b }) => [a, b])).toEqual([[ball, wall]])
      const [{ point, normal, impulse }] = hits
      near(Math.hypot(point.x - wall.x, point.y - 7), 0, 1)
      near(Math.hypot(normal.x + 1, normal.y), 0, 1e-6)
      near(impulse / (3 * speed * 1.5), 1, 0.05)
    }
  })

  test('that does not bounce begins with the whole blow, wherever in a tick it lands', () => {
    for (let gap = 20; gap < 28; gap += 0.25) {
      const world = space()
      addBody(world, rect(10 + gap, -100, 20, 200), { fixed: true })
      addBody(world, circle(0, 0, 10), going(8, 0, { mass: 1 }))
      const hits = watch(world, 10, () => [...world.begun]).flat()
      expect(hits.length).toBe(1)
      near(hits[0].impulse, 8, 0.8)
    }
  })

  test('lasts through sleep, bears the weight, and reads the same from both sides', () => {
    const { world, floor } = floored()
    const box = addBody(world, square(0, -30), { mass: 5 })
    expect(story(world, 200)).toBe('+')
    const [[up], [down]] = [box, floor].map((body) => contactsOf(world, body))
    expect([box.asleep, up.a, up.b, down.a, down.b]).toEqual([true, box, floor, floor, box])
    near(up.normal.y, -1, 1e-6)
    near(down.normal.y, 1, 1e-6)
    near(up.impulse, 5 * GRAVITY, 0.02)
    box.velocity.y = -3
    expect(story(world, 10)).toBe('-')
    expect(contactsOf(world, box)).toEqual([])
  })

  test('begins once for a pair, however many tiles or parts touch', () => {
    const level = tileMap(['#'.repeat(60)], { size: 16, tiles: { '#': { solid: true } } })
    const world = createWorld()
    const sledge = addBody(world, [rect(0, -12, 40, 10), rect(40, -12, 40, 10)], going(4, 0, { friction: 0 }))
    expect(story(world, 150, level)).toBe('+')
    expect(new Set(contactsOf(world, sledge).map(({ b }) => b))).toEqual(new Set([world.ground]))
  })

  test('ends in the next step when a body is removed, even if another takes its place', () => {
    const { world, floor } = floored()
    const box = addBody(world, square(0, -16))
    steps(world, 120)
    expect([removeBody(world, box), removeBody(world, box)]).toEqual([true, false])
    expect(contactsOf(world, floor)).toEqual([])
    const next = addBody(world, square(0, -16))
    stepWorld(world)
    expect(contactsOf(world, floor, world.ended)[0].b).toBe(box)
    expect(contactsOf(world, floor, world.begun)[0].b).toBe(next)
  })

  test('is listed in the order in which the bodies were added, wherever they are', () => {
    forSeeds(10, (random) => {
      const { world, floor } = floored()
      const places = random.shuffle(Array.from({ length: 40 }, (_, i) => i * 50))
      for (const x of places) addBody(world, circle(x, -10, 10))
      stepWorld(world)
      expect(contactsOf(world, floor, world.begun).map(({ b }) => Math.round(b.x))).toEqual(places)
    })
  })
})

test('bodies may be added and removed while the lists are read', () => {
  const { world, floor } = floored()
  for (let i = 0; i < 20; i++) addBody(world, circle(i * 50, -10, 10))
  stepWorld(world)
  for (const { a, b } of world.begun) {
    const ball = a === floor ? b : a
    removeBody(world, ball)
    addBody(world, square(ball.x, -16))
  }
  expect(world.bodies.map(({ shape }) => shape)).toEqual(Array(21).fill('rect'))
  stepWorld(world)
  expect([world.begun.length, world.ended.length]).toEqual([20, 20])
  for (const body of world.bodies) removeBody(world, body)
  expect(world.bodies).toEqual([])
  expect(story(world, 3)).toBe('-'.repeat(20))
})

test('a removed body may be added again, to any world', () => {
  const [one, other] = [floored().world, floored().world]
  const box = addBody(one, square(0, -16))
  for (const [from, to] of [
    [one, one],
    [one, other],
  ]) {
    steps(from, 5)
    removeBody(from, box)
    box.y = -100
    addBody(to, box)
    steps(from, 1)
    steps(to, 100)
    near(box.y, -32, UNSEEN)
  }
  expect([one.bodies.length, other.bodies.length]).toEqual([1, 2])
})

test('as bodies come and go, begun and ended add up to what touches', () => {
  forSeeds(8, (random) => {
    const world = createWorld<RigidBody & { id: number }>()
    const walls = room(200, 20)
    const key = ({ a, b }: BodyContact<RigidBody & { id: number }>): string => [a.id, b.id].sort().join()
    const touching = new Set<string>()
    for (let id = 0; id < 300; id++) {
      if (id < 200 && random.chance(0.25)) {
        const shape = { ...moved(freeShape(random, 120, 40), { x: 40, y: 40 }), id }
        addBody(world, shape, { sensor: random.chance(0.1), fixed: random.chance(0.1), bounce: 0.3 })
      }
      if (world.bodies.length && random.chance(0.08)) removeBody(world, random.pick(world.bodies))
      stepWorld(world, walls)
      for (const contact of world.ended) expect(touching.delete(key(contact))).toBe(true)
      for (const contact of world.begun) {
        expect(touching.has(key(contact))).toBe(false)
        touching.add(key(contact))
        near(length(contact.normal), 1, 1e-5)
      }
      expect(new Set(world.bodies.flatMap((body) => contactsOf(world, body).map(key)))).toEqual(touching)
    }
  })
})

test.each([false, true])('pairs touch where overlaps says that they do, with sensor: %s', (sensor) => {
  const nudges = Array.from({ length: 32 }, (_, i) => ({ x: Math.cos(i / 5), y: Math.sin(i / 5) }))
  forSeeds(1000, (random) => {
    const shapes: Shape[] = [freeShape(random, 50, 80), freeShape(random, 50, 80)]
    const world = space()
    const a = addBody(world, { ...shapes[0] })
    const b = addBody(world, { ...shapes[1] }, { sensor, fixed: random.chance(0.5) })
    stepWorld(world)
    const nudged = nudges.map((by) => overlaps(moved(shapes[0], by, 1.5), shapes[1]))
    const depth = contact(shapes[0], shapes[1])?.depth ?? 0
    // What is buried in a fixed polygon may touch only the cuts between its pieces, which are no surface.
    if (!sensor && b.fixed && b.shape === 'polygon' && depth > 10) return
    if (overlaps(shapes[0], shapes[1])) expect(world.begun.length).toBe(1)
    else if (!nudged.includes(true)) expect([world.begun, a.x, b.x]).toEqual([[], shapes[0].x, shapes[1].x])
    // A deep overlap has no one place.
    for (const { point } of depth < 1 ? world.begun : [])
      expect(Math.min(...shapes.map((shape) => distanceTo(shape, point)))).toBeLessThan(2)
  })
})

test('bodies pass through the groups that either ignores, with no contact', () => {
  const { world } = floored({ group: 'floor' })
  addBody(world, rect(-100, -60, 200, 10), { fixed: true, group: 'net', ignores: ['sand'] })
  const falling = [
    { group: 'sand' },
    { ignores: ['wall', 'net'] },
    { group: 'stone', ignores: ['sand'] },
  ].map((settings, i) => addBody(world, circle(i * 30, -100, 10), settings))
  expect(story(world, 100)).toBe('+++')
  expect(falling.map(({ y }) => Math.round(y))).toEqual([-10, -10, -70])
})

test('a hundred groups are told apart, and the ground has one too', () => {
  const world = createWorld()
  world.ground.group = 'ground'
  const balls = Array.from({ length: 100 }, (_, i) => {
    addBody(world, rect(i * 30, 0, 20, 10), { fixed: true, group: `shelf ${i}` })
    return addBody(world, circle(i * 30 + 10, -5, 5), { ignores: ['shelf 70', 'ground'] })
  })
  steps(world, 60, rect(0, 50, 3000, 10))
  expect(balls.flatMap(({ y }, i) => (y > 0 ? [[i, y > 100]] : []))).toEqual([[70, true]])
})

describe('a sensor', () => {
  test.each([3, 30, 200])('reports what crosses it at a speed of %d, and does not slow it', (speed) => {
    const world = space()
    addBody(world, rect(95, -50, 4, 100), { fixed: true, sensor: true })
    const ball = addBody(world, circle(0, 0, 4), going(speed, 0))
    expect(story(world, 60)).toBe('+-')
    near(ball.x, speed * 60, 1e-6)
  })

  test('holds a sleeping body until it leaves, with no impulse', () => {
    const { world } = floored()
    const box = addBody(world, square(0, -16))
    steps(world, 120)
    const zone = addBody(world, circle(0, -16, 40), { fixed: true, sensor: true })
    expect(story(world, 120)).toBe('+')
    expect(sum(contactsOf(world, zone), ({ impulse }) => impulse)).toBe(0)
    expect([contactsOf(world, zone).map(({ b }) => b), box.asleep]).toEqual([[box], true])
    zone.x = 500
    expect(story(world, 1)).toBe('-')
  })

  test('reports a kinematic body', () => {
    const world = space()
    addBody(world, square(100, 0), { fixed: true, sensor: true })
    addBody(world, square(0, 0), going(4, 0, { kinematic: true }))
    expect(story(world, 60)).toBe('+-')
  })
})

describe.each(['body', 'tiles'])('a one-way platform of %s', (kind) => {
  const tiles = tileMap(['-'.repeat(20)], { size: 16, tiles: { '-': { oneWay: true } } })
  const ground = kind === 'tiles' ? tiles : undefined

  function thrown(shape: Shape, x: number, y: number): { world: World; body: RigidBody } {
    const world = createWorld()
    if (!ground) addBody(world, rect(0, 0, 320, 16), { fixed: true, oneWay: true })
    return { world, body: addBody(world, shape, going(x, y)) }
  }

  test('lets a body up through it with no contact, and catches it as it falls', () => {
    for (const shape of [circle(100, 50, 10), square(100, 50, 20)]) {
      const { world, body } = thrown(shape, 0, -7)
      expect(story(world, 30, ground)).toBe('')
      near(body.velocity.y, -1, 1e-6)
      expect(story(world, 200, ground)).toBe('+')
      near(center(body).y, -10, UNSEEN)
    }
  })

  test('lets a body fall back that got only half way, or came in from the side', () => {
    for (const { world, body } of [thrown(square(100, 50, 20), 0, -4.6), thrown(square(-20, 4, 20), 4, 0)]) {
      const { x } = body.velocity
      expect(story(world, 60, ground)).toBe('')
      expect([body.y > 50, body.velocity.x]).toEqual([true, x])
    }
  })

  test.each([5, 60, 300])('stops a fall at a speed of %d', (speed) => {
    const { world, body } = thrown(square(100, -333, 20), 0, speed)
    steps(world, 100, ground)
    near(body.y, -20, UNSEEN)
  })
})
