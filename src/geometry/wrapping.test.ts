import {
  bounceWrapped,
  circle,
  contains,
  forEachCopy,
  forEachPairBetweenWrapped,
  forEachPairWrapped,
  nearestCopy,
  overlaps,
  overlapsWrapped,
  rect,
  sweep,
  sweepWrapped,
  wrapPosition,
  wrappedOffset,
} from 'tickwright'
import { expect, test } from 'vitest'
import { forSeeds, freeShape, gridShape, moved } from '../../test/support/shapes.ts'

const SIZE = [40, 24] as const
const SHIFTS = Array.from({ length: 81 }, (_, i) => ({
  x: ((i % 9) - 4) * 40,
  y: (Math.floor(i / 9) - 4) * 24,
}))
const copies = (shape) => SHIFTS.map((shift) => moved(shape, shift))

function scene(random, count) {
  const make = random.pick([(r) => gridShape(r, 60), (r) => freeShape(r, 60, r.pick([4, 8, 8, 30]))])
  return Array.from({ length: count }, (_, id) => ({ ...moved(make(random), { x: -10, y: -18 }), id }))
}

test('overlaps and pairs are those of a world tiled with copies', () => {
  forSeeds(60, (random) => {
    const [these, those] = [scene(random, 14), scene(random, 6)]
    const meets = (a, b) => copies(b).some((copy) => overlaps(a, copy))
    const loops = (bs, test) => these.flatMap((a) => bs.filter((b) => test(a, b)).map((b) => [a.id, b.id]))
    const seen = []
    forEachPairWrapped(these, SIZE, (a, b) => seen.push([a.id, b.id]))
    expect(seen.splice(0)).toEqual(loops(these, (a, b) => a.id < b.id && meets(a, b)))
    forEachPairBetweenWrapped(these, those, SIZE, (a, b) => seen.push([a.id, b.id]))
    expect(seen).toEqual(loops(those, meets))
    expect(seen).toEqual(loops(those, (a, b) => overlapsWrapped(a, b, SIZE)))
  })
})

test('a sweep is that in a world tiled with copies, and names the shape itself', () => {
  forSeeds(300, (random) => {
    const [shape, ...targets] = scene(random, 3)
    const by = { x: random.int(-45, 45), y: random.int(-20, 20) }
    const expected = sweep(shape, by, targets.flatMap(copies))
    const hit = sweepWrapped(shape, by, [shape, ...targets], SIZE)
    expect(hit?.time).toBe(expected?.time)
    expect(hit?.shape).toBe(targets.find(({ id }) => id === expected?.shape.id))
  })
})

test('positions and offsets go the short way round', () => {
  expect(wrapPosition({ x: -1, y: 24 }, SIZE)).toEqual({ x: 39, y: 0 })
  expect(wrappedOffset({ x: 39, y: 1 }, { x: 2, y: 22 }, SIZE)).toEqual({ x: 3, y: -3 })
  const [rock, point] = [circle(39, 5, 3), { x: 1, y: 5 }]
  expect(contains(nearestCopy(rock, point, SIZE), point)).toBe(true)
  expect(nearestCopy(rock, { x: 30, y: 5 }, SIZE)).toBe(rock)
})

test('bodies bounce across an edge', () => {
  const a = { ...circle(39, 5, 2), velocity: { x: 1, y: 0 } }
  const b = { ...circle(1, 5, 2), velocity: { x: -3, y: 0 } }
  expect(bounceWrapped(a, b, SIZE)).toEqual({ normal: { x: -1, y: 0 }, depth: 2 })
  expect([a.x, a.velocity.x, b.x, b.velocity.x]).toEqual([38, -3, 2, 1])
})

test('a shape is drawn once, twice over an edge and four times over a corner', () => {
  const offsets = (shape, margin = 0) => {
    const seen = []
    forEachCopy(shape, SIZE, (x, y) => seen.push(`${x},${y}`), margin)
    return seen
  }
  expect(offsets(rect(0, 0, 5, 5))).toEqual(['0,0'])
  expect(offsets(rect(0, 9, 5, 5), 1)).toEqual(['0,0', '40,0'])
  expect(offsets(circle(39, 1, 2))).toEqual(['0,0', '-40,0', '-40,24', '0,24'])
})
