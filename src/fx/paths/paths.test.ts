import fc from 'fast-check'
import { circle, contains, distanceTo, overlaps, polygon, rect, TAU } from 'tickwright'
import { expect, test } from 'vitest'
import { hashData } from '../../core/state/hash.ts'
import { blankGraphics } from '../../testing/blank.ts'
import { arc, bezier, curve, ellipse, pathLength, pie, pointAlong, polyline, strokeDashed } from '../index.ts'

const p = (x, y) => ({ x, y })
const place = fc.record({ x: fc.integer({ min: -300, max: 300 }), y: fc.integer({ min: -300, max: 300 }) })
const angle = fc.double({ min: -7, max: 7, noNaN: true })

test('a pie holds the points of its slice and no others, at any angles', () => {
  fc.assert(
    fc.property(angle, angle, place, (from, sweep, point) => {
      const held = contains(pie(0, 0, 250, from, from + sweep), point)
      const out = Math.hypot(point.x, point.y)
      const turn = ((((Math.atan2(point.y, point.x) - from) * Math.sign(sweep)) % TAU) + TAU) % TAU
      const edges = [out, out - 250, turn * 100, (turn - TAU) * 100, (turn - Math.abs(sweep)) * 100]
      fc.pre(edges.every((gap) => Math.abs(gap) > 0.1) || !sweep)
      expect(held).toBe(!out || (out < 250 && turn < Math.abs(sweep)))
    }),
  )
})

test.each([0.5, 30, 2000])('an ellipse and an arc of radius %d stay close to the true curve', (r) => {
  const [oval, bow] = [ellipse(5, 7, r, r / 2), arc(5, 7, r, 1, -2)]
  for (let turn = -2; turn <= 1; turn += 0.07) {
    const [x, y] = [Math.cos(turn) * r, Math.sin(turn) * r]
    expect(distanceTo(oval, p(5 + x, 7 + y / 2))).toBeLessThan(Math.min(0.051, r / 400))
    expect(distanceTo(bow, p(5 + x, 7 + y))).toBeLessThan(Math.min(0.051, r / 400))
  }
  expect(contains(oval, p(5, 7 + r * 0.51))).toBe(false)
  expect(pathLength(bow) / r).toBeCloseTo(3, 2)
})

test("a Bézier curve stays close to Bernstein's polynomial", () => {
  fc.assert(
    fc.property(fc.array(place, { minLength: 3, maxLength: 4 }), (points) => {
      const line = bezier(...points)
      const n = points.length - 1
      for (let t = 0; t <= 1; t += 1 / 16) {
        const weight = (i) => (i % n ? n : 1) * t ** i * (1 - t) ** (n - i)
        const sum = (key) => points.reduce((sum, point, i) => sum + point[key] * weight(i), 0)
        expect(distanceTo(line, p(sum('x'), sum('y')))).toBeLessThan(0.1)
      }
    }),
    { numRuns: 40 },
  )
})

test("a curve is Barry and Goldman's centripetal spline through its points", () => {
  const knots = [p(0, 0), p(200, 10), p(210, 30), p(90, 160), p(-40, 70)]
  const loop = curve([...knots, knots[0]], { closed: true })
  for (let i = 0; i < 5; i++) {
    const four = [0, 1, 2, 3].map((k) => knots[(i + k) % 5])
    const times = [0]
    for (const k of [1, 2, 3])
      times.push(times[k - 1] + Math.hypot(four[k].x - four[k - 1].x, four[k].y - four[k - 1].y) ** 0.5)
    for (const share of [0, 0.3, 0.7]) {
      const t = times[1] + (times[2] - times[1]) * share
      const mix = (a, b, from, to) => a + ((b - a) * (t - times[from])) / (times[to] - times[from])
      const along = (key) => {
        const [a, b, c] = [0, 1, 2].map((k) => mix(four[k][key], four[k + 1][key], k, k + 1))
        return mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2)
      }
      const spot = p(along('x'), along('y'))
      expect(distanceTo({ ...loop, polyline: true, points: [...loop.points, knots[0]] }, spot)).toBeLessThan(
        0.06,
      )
    }
  }
  expect(contains(loop, p(80, 60))).toBe(true)
  for (const knot of knots) expect(curve(knots).points).toContainEqual(knot)
  expect(curve(Array.from({ length: 3000 }, (_, i) => p(i, (i % 2) * 99))).points.length).toBeLessThan(10_001)
})

test('shapes of no size still collide, and wrong numbers are named', () => {
  const o = p(3, 4)
  for (const shape of [
    ellipse(3, 4, 0, 0),
    pie(3, 4, 9, 1, 1),
    arc(0, 4, 3, 0, 0),
    bezier(o, o, o),
    curve([o, o]),
    polyline([o]),
  ])
    expect([overlaps(shape, circle(3, 4, 0.1)), overlaps(shape, circle(5, 7, 1))]).toEqual([true, false])
  expect(() => arc(0, 0, 5, 0, Number.NaN)).toThrow('arc to: expected a finite number, got NaN')
  expect(() => ellipse(0, 0, 5, -1)).toThrow(/ellipse radiusY/)
  expect(() => bezier(o, p(1, Number.NaN), o)).toThrow(/bezier point 1/)
  expect(() => bezier([o, o, o])).toThrow(/three or four points/)
  expect(() => curve([o, p(1, 1)], { closed: true })).toThrow(/three different points/)
  const g = blankGraphics([99, 99])
  expect(() => strokeDashed(g, circle(0, 0, 1e6), 'red')).toThrow(/at most 100000 dashes/)
  expect(() => strokeDashed(g, circle(0, 0, 9), 'red', { gap: -1 })).toThrow(/strokeDashed gap/)
})

test('pointAlong walks any outline where it now stands', () => {
  const at = (x, y, angle) => ({
    x: expect.closeTo(x, 1),
    y: expect.closeTo(y, 1),
    angle: expect.closeTo(angle, 0),
  })
  const line = polyline([p(0, 0), p(10, 0), p(10, 0), p(10, 20)])
  expect([-5, 4, 15, 99].map((along) => pointAlong(line, along))).toEqual([
    at(0, 0, 0),
    at(4, 0, 0),
    at(10, 5, 1.57),
    at(10, 20, 1.57),
  ])
  expect(pointAlong(rect(10, 20, 40, 10), 105)).toEqual(at(15, 20, 0))
  expect(pointAlong({ ...rect(10, 20, 40, 10), angle: TAU / 4 }, 5)).toEqual(at(35, 10, 1.57))
  expect(pointAlong(circle(5, 5, 100), -TAU * 25)).toMatchObject({ y: expect.closeTo(-95, 1) })
  expect(pathLength(polygon(9, 9, [p(0, 0), p(3, 0), p(3, 4)]))).toBe(12)
})

test('the points keep their bits', () => {
  const four = [p(0, 1), p(50, -70), p(81, 40), p(20, 33)]
  const shapes = [
    ellipse(1, 2, 70, 9),
    arc(1, 2, 33, 0.2, 4),
    pie(1, 2, 33, 5, 1),
    bezier(...four),
    bezier(...four.slice(1)),
    curve(four),
    curve(four, { closed: true }),
  ]
  expect(hashData(shapes.map((shape) => [shape, pointAlong(shape, 31)]))).toMatchInlineSnapshot(`2399714392`)
})
