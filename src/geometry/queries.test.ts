import {
  circle,
  contains,
  distanceTo,
  indexShapes,
  nearest,
  overlaps,
  raycast,
  rect,
  shapesAt,
  shapesIn,
  sweep,
} from 'tickwright'
import { expect, test } from 'vitest'
import { forSeeds, freeShape, gridShape, moved } from '../../test/support/shapes.ts'

test('a list, an index and a mix of both give the answers of a plain loop', () => {
  forSeeds(150, (random) => {
    const make = random.pick([
      (r) => gridShape(r, 90),
      (r) =>
        r.chance(0.5)
          ? circle(r.int(0, 60), r.int(0, 60), r.int(0, 5))
          : rect(r.int(0, 60), r.int(0, 60), r.int(0, 20), r.int(0, 20)),
      (r) => freeShape(r, 300, r.pick([2, 9, 9, 9, 150])),
    ])
    const shapes = Array.from({ length: random.pick([0, 3, 60, 250]) }, (_, id) => ({ ...make(random), id }))
    const all = [
      shapes,
      indexShapes(shapes),
      [...shapes.slice(0, 2), indexShapes(shapes.slice(2, 30)), shapes.slice(30)],
    ]
    const least = (of) => shapes.toSorted((a, b) => of(a) - of(b)).find((shape) => of(shape) < Infinity)
    for (let i = 0; i < 5; i++) {
      const area = make(random)
      const point = { x: random.int(-20, 110), y: random.int(-20, 110) }
      const by = { x: random.int(-2, 2) * 150, y: random.int(-2, 2) * 150 }
      const far = random.pick([0, 5, Infinity])
      const answers = all.map((targets) => ({
        inside: shapesIn(area, targets),
        at: shapesAt(point, targets),
        near: nearest(point, targets, far),
        ray: raycast(point, moved(point, by), targets),
        swept: sweep(area, by, targets),
      }))
      expect(answers.slice(1)).toEqual([answers[0], answers[0]])
      const { inside, at, near, ray, swept } = answers[0]
      expect(inside).toEqual(shapes.filter((shape) => overlaps(area, shape)))
      expect(at).toEqual(shapes.filter((shape) => contains(shape, point)))
      expect(near).toBe(
        least((shape) => (distanceTo(shape, point) <= far ? distanceTo(shape, point) : Infinity)),
      )
      const first = (cast) => expect.closeTo(Math.min(2, ...shapes.map((shape) => cast(shape)?.time ?? 2)), 5)
      expect(ray?.time ?? 2).toEqual(first((shape) => raycast(point, moved(point, by), shape)))
      expect(swept?.time ?? 2).toEqual(first((shape) => sweep(area, by, shape)))
    }
  })
})

test('an index agrees with the list on upright areas that touch its shapes exactly', () => {
  forSeeds(60, (random) => {
    const box = (most) => rect(random.int(0, 30), random.int(0, 30), random.int(0, most), random.int(0, most))
    const ball = () => circle(random.int(0, 30), random.int(0, 30), random.int(0, 5))
    const make = random.pick([() => gridShape(random, 30), () => (random.chance(0.5) ? box(9) : ball())])
    const shapes = Array.from({ length: 150 }, make)
    const index = indexShapes(shapes)
    const places = (found) => found.map((shape) => shapes.indexOf(shape)).join()
    for (const area of Array.from({ length: 30 }, () => box(15)))
      expect(places(shapesIn(area, index))).toBe(places(shapesIn(area, shapes)))
  })
})

test('a shape does not find itself', () => {
  const shapes = [circle(0, 0, 5), circle(4, 0, 5), circle(1e9, 0, 5)]
  expect(shapesIn(shapes[0], shapes)).toEqual([shapes[1]])
  expect(nearest(shapes[2], indexShapes(shapes))).toBe(shapes[1])
})

test('an index follows its list when it is refilled', () => {
  const shapes = [rect(0, 0, 5, 5)]
  const index = indexShapes(shapes)
  shapes[0].x = 500
  shapes.push(rect(501, 1, 5, 5))
  expect(shapesAt({ x: 502, y: 2 }, index.refill(shapes))).toEqual(shapes)
})

test('a long ray looks up only the way that it gets', () => {
  const areas = []
  const wall = rect(100, -99, 9, 999)
  const source = { solidsIn: (area) => [wall].filter(() => areas.push(area) && overlaps(area, wall)) }
  expect(raycast({ x: 0, y: 0 }, { x: 1e9, y: 1e9 }, source)).toMatchObject({ x: 100, y: 100 })
  expect(Math.max(...areas.map(({ x, w }) => x + w))).toBeLessThan(200)
})
