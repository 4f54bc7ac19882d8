import { circle, forEachPair, forEachPairBetween, overlaps, rect, remove } from 'tickwright'
import { expect, test } from 'vitest'
import { forSeeds, freeShape, gridShape } from '../../test/support/shapes.ts'

const size = (r) => Math.exp(r.float(-6, 6))
const SCENES = {
  uniform: (r) => circle(r.float(-200, 200), r.float(-200, 200), r.float(3, 10)),
  'far clusters': (r) => circle(r.int(-2, 2) * 1e9 + r.float(0, 90), r.int(0, 1) * 1e13 + r.float(0, 90), 6),
  'mixed sizes': (r) =>
    circle(r.float(0, 400), r.float(0, 400), r.chance(0.1) ? r.float(50, 300) : r.float(1, 6)),
  'any proportions': (r) => rect(r.float(-99, 99), r.float(-99, 99), size(r), size(r)),
  'long and thin': (r) => rect(r.int(0, 400), r.int(0, 400), ...r.shuffle([200, 1])),
  'one row': (r) => rect(r.int(0, 900), 0, 5, 5),
  'one column': (r) => circle(0, r.int(0, 900), 3),
  'points among circles': (r) => circle(r.int(0, 60), r.int(0, 60), r.pick([0, 5])),
  'one heap': (r) => circle(1, 1, r.int(0, 1)),
  'tiny units': (r) => circle(r.float(0, 1e-6), r.float(0, 1e-6), 3e-8),
  touching: (r) => gridShape(r, 50),
  'touching circles': (r) => circle(r.int(0, 20), r.int(0, 20), r.int(0, 5)),
  'touching boxes': (r) => rect(r.int(0, 20), r.int(0, 20), r.int(0, 5), r.int(0, 5)),
  'circles a rounding apart': (r) => circle(1e6 + r.int(0, 20) / 10, r.int(0, 20) / 10, r.int(0, 5) / 10),
  'boxes a rounding apart': (r) => rect(r.int(0, 20) / 10, r.int(0, 20) / 10 - 1e6, r.int(0, 5) / 10, 0.3),
  'every kind': (r) => freeShape(r, 80),
}

test.each(Object.entries(SCENES))('pairs come as from two nested loops: %s', (_, make) => {
  forSeeds(25, (random) => {
    const [these, those] = [0, 1].map(() =>
      Array.from({ length: random.pick([0, 1, 2, 7, 15, 40, 130]) }, (_, id) => ({ ...make(random), id })),
    )
    const loops = (as, bs, within) =>
      as.flatMap((a) =>
        bs.filter((b) => (!within || a.id < b.id) && overlaps(a, b)).map((b) => `${a.id}-${b.id}`),
      )
    const seen = []
    const note = (a, b) => seen.push(`${a.id}-${b.id}`)
    forEachPair(these, note)
    expect(seen.splice(0).join()).toBe(loops(these, these, true).join())
    forEachPairBetween(these, those, note)
    expect(seen.join()).toBe(loops(these, those, false).join())
  })
})

test('the callback may move, remove, search again and throw', () => {
  const shapes = ['a', 'b', 'c'].map((name) => ({ ...circle(0, 0, 1), name }))
  const others = Array.from({ length: 400 }, (_, i) => circle(i, 0, 1))
  const seen = []
  forEachPair(shapes, (a, b) => {
    seen.push(a.name + b.name)
    a.x = b.y = 99
    remove(shapes, a)
    let inner = 0
    forEachPair(others, () => inner++)
    expect(inner).toBe(399)
    expect(() => forEachPair(others, () => JSON.parse('?'))).toThrow()
  })
  expect(seen).toEqual(['ab', 'ac', 'bc'])
})

test('a shape in both lists is not paired with itself', () => {
  const shapes = [circle(0, 0, 2), circle(1, 0, 2)]
  const seen = []
  forEachPairBetween(shapes, shapes, (a, b) => seen.push([a.x, b.x]))
  expect(seen).toEqual([
    [0, 1],
    [1, 0],
  ])
})

test('nor is it in a crowd, where its twins are', () => {
  const crowd = Array.from({ length: 30 }, () => circle(0, 0, 2))
  let count = 0
  forEachPairBetween(crowd, crowd, () => count++)
  expect(count).toBe(30 * 29)
})
