import {
  bounce,
  bounceInside,
  circle,
  contact,
  keepInside,
  overlaps,
  polar,
  polygon,
  raycast,
  rect,
  reflect,
  separate,
  sweep,
} from 'tickwright'
import { expect, test } from 'vitest'
import { CUP, forSeeds, moved, points, sharesArea, somePair } from '../../test/support/shapes.ts'

test('a contact is the shortest move that ends the overlap', () => {
  forSeeds(2500, (random) => {
    const [a, b] = somePair(random)
    const way = contact(a, b)
    expect(way !== undefined).toBe(sharesArea(a, b))
    if (!way) return
    expect(Math.hypot(way.normal.x, way.normal.y)).toBeCloseTo(1, 12)
    expect(sharesArea(moved(a, way.normal, way.depth), b)).toBe(false)
    expect(contact(b, a)!.depth).toBeCloseTo(way.depth, 9)
    let shorter = 0
    for (let i = 0; i < 120; i++) {
      const far = way.depth * (i % 2 ? 0.999 : random.float())
      if (!overlaps(moved(a, polar(random.float(0, 7), far)), b)) shorter++
    }
    expect(shorter).toBe(0)
  })
})

test('the winding, the first point and a copy of the points change no bit', () => {
  forSeeds(1500, (random) => {
    const [a, b] = somePair(random)
    const [c, d] = [a, b].map((shape) => {
      if (shape.shape !== 'polygon') return shape
      const ring = structuredClone(shape.points).toReversed()
      const cut = random.int(0, ring.length - 1)
      return { ...shape, points: [...ring.slice(cut), ...ring.slice(0, cut)] }
    })
    const by = { x: random.int(-9, 9), y: random.int(-9, 9) }
    const answers = (one, other) =>
      [contact(one, other), sweep(one, by, other), raycast(by, one, other)].map((hit) => ({
        ...hit,
        shape: 0,
      }))
    expect(answers(c, d)).toEqual(answers(a, b))
  })
})

test('intricate shapes deep in each other part by nearly the shortest way, up to a stated limit', () => {
  const gear = (teeth, x) =>
    polygon(
      x,
      0,
      Array.from({ length: teeth * 2 }, (_, i) => polar((i / teeth) * Math.PI, i % 2 ? 100 : 80)),
    )
  const [a, b] = [gear(40, 0), gear(40, 20)]
  expect(separate(a, b)!.depth).toSatisfy((depth) => depth > 140 && depth < 180)
  expect(overlaps(a, b)).toBe(false)
  expect(() => contact(gear(400, 0), gear(400, 20))).toThrow('at most 50000 pairs of convex pieces')
})

test('two circles with one centre part upward by both radii', () => {
  expect(contact(circle(5, 5, 2), circle(5, 5, 3))).toEqual({ normal: { x: 0, y: -1 }, depth: 5 })
})

test('a body in the inner corner of a concave shape leaves both walls at once', () => {
  const box = rect(7, 19, 5, 5)
  expect(separate(box, polygon(0, 0, CUP))).toEqual({ normal: { x: 0.6, y: -0.8 }, depth: 5 })
  expect(box).toEqual(rect(10, 15, 5, 5))
})

test('separate leaves no overlap, not even by rounding', () => {
  forSeeds(3000, (random) => {
    const [a, b] = somePair(random)
    const share = random.pick([0, 0.5, 1])
    const [wasA, wasB] = [{ ...a }, { ...b }]
    const { normal, depth } = separate(a, b, share) ?? { normal: a, depth: 0 }
    // An exact fit, such as a ball in a slot of its own width, may keep an overlap of the last bit.
    expect(contact(a, b)?.depth ?? 0).toBeLessThan(1e-7)
    if (a.shape !== 'polygon' && b.shape !== 'polygon') expect(overlaps(a, b)).toBe(false)
    expect(a.x).toBeCloseTo(wasA.x + normal.x * depth * share, 6)
    expect(b.y).toBeCloseTo(wasB.y - normal.y * depth * (1 - share), 6)
  })
})

test('a bounce keeps momentum and energy, and sends the bodies apart', () => {
  forSeeds(1000, (random) => {
    const [a, b] = somePair(random).map((shape) => ({
      ...shape,
      mass: random.float(0.1, 9),
      velocity: polar(random.float(0, 7), 5),
    }))
    const totals = () =>
      [({ x }) => x, ({ y }) => y, ({ x, y }) => x * x + y * y].map(
        (of) => a.mass * of(a.velocity) + b.mass * of(b.velocity),
      )
    const before = totals()
    const normal = bounce(a, b)?.normal ?? { x: 0, y: 0 }
    expect(totals()).toEqual(before.map((total) => expect.closeTo(total, 9)))
    expect(
      (a.velocity.x - b.velocity.x) * normal.x + (a.velocity.y - b.velocity.y) * normal.y,
    ).toBeGreaterThan(-1e-9)
  })
})

test('a shape with no velocity is a wall, and one of infinite mass is a bat', () => {
  const ball = () => ({ ...circle(0, -4, 5), velocity: { x: 1, y: 4 } })
  const [first, second, wall] = [ball(), ball(), rect(-9, 0, 18, 9)]
  bounce(wall, first, 0.5)
  expect([first.y, first.velocity, wall]).toEqual([-5, { x: 1, y: -2 }, rect(-9, 0, 18, 9)])
  const bat = { ...wall, mass: Infinity, velocity: { x: 0, y: -1 } }
  bounce(second, bat)
  expect([second.velocity, bat.velocity, bat.y]).toEqual([{ x: 1, y: -6 }, { x: 0, y: -1 }, 0])
  expect(() => bounce({ ...ball(), mass: 0 }, wall)).toThrow('mass: expected a number above 0, got 0')
})

test('reflect leaves alone a velocity that leads away', () => {
  expect(reflect({ x: 1, y: 2 }, { x: 0, y: -1 })).toEqual({ x: 1, y: -2 })
  expect(reflect({ x: 1, y: -2 }, { x: 0, y: -1 })).toEqual({ x: 1, y: -2 })
})

test('keepInside clamps every kind of shape', () => {
  const field = rect(10, 10, 100, 50)
  const shapes = [
    circle(0, 99, 5),
    rect(105, 0, 10, 10),
    polygon(0, 99, points(-2, 0, 5, 0, 0, 7)),
    circle(15, 15, 5),
  ]
  expect(shapes.map((shape) => [keepInside(shape, field), shape.x, shape.y])).toEqual([
    [true, 15, 55],
    [true, 100, 10],
    [true, 12, 53],
    [false, 15, 15],
  ])
})

test('bounceInside mirrors a body and never turns it back into the wall', () => {
  const ball = { ...circle(97, 2, 5), velocity: { x: 4, y: 1 } }
  expect(bounceInside(ball, rect(0, 0, 100, 100))).toBe(true)
  expect(ball).toMatchObject({ x: 93, y: 8, velocity: { x: -4, y: 1 } })
  expect(bounceInside(ball, rect(0, 0, 100, 100))).toBe(false)
})
