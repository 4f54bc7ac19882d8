import * as T from 'tickwright'
import { expect, test } from 'vitest'
import { CUP } from '../../test/support/shapes.ts'

const GOOD = [T.circle(0, 0, 5), T.rect(0, 0, 5, 5), T.polygon(0, 0, CUP)]
const BAD = [
  [{ ...GOOD[0], r: -1 }, 'circle radius: expected a finite number of at least 0, got -1'],
  [{ ...GOOD[0], r: NaN }, 'circle radius'],
  [{ ...GOOD[0], x: NaN }, 'circle x: expected a finite number, got NaN'],
  [{ ...GOOD[0], y: Infinity }, 'circle y'],
  [{ ...GOOD[0], x: '3' }, 'circle x: expected a finite number, got "3"'],
  [{ ...GOOD[1], w: -1 }, 'rect width'],
  [{ ...GOOD[1], h: undefined }, 'rect height'],
  [{ ...GOOD[1], y: NaN }, 'rect y'],
  [{ ...GOOD[1], x: '3' }, 'rect x'],
  [{ ...GOOD[1], angle: NaN }, 'angle'],
  [{ ...GOOD[2], x: NaN }, 'shape x'],
  [{ ...GOOD[2], angle: NaN }, 'shape angle'],
  [{ shape: 'circle', x: 0, y: 0, radius: 5 }, 'circle radius'],
  [{ ...GOOD[2], points: 10 }, 'polygon points'],
  [{ ...GOOD[2], points: [...CUP, { x: NaN, y: 0 }] }, 'polygon points[8]'],
  [{ x: 1, y: 1 }, 'got {x,y}'],
]
const [point, size, none] = [{ x: 1, y: 1 }, [99, 99], () => {}]
const USES = {
  overlaps: T.overlaps,
  contact: T.contact,
  bounce: T.bounce,
  sweep: (a, b) => T.sweep(a, point, b),
  moveAndSlide: (a, b) => T.moveAndSlide({ ...a }, { ...point }, [b]),
  forEachPair: (a, b) => T.forEachPair([a, b], none),
  forEachPairWrapped: (a, b) => T.forEachPairWrapped([a, b], size, none),
  shapesIn: T.shapesIn,
  nearest: (a, b) => T.nearest(point, [a, b]),
  contains: (a, b) => [a, b].map((shape) => T.contains(shape, point)),
  center: (a, b) => [a, b].map(T.center),
  bounds: (a, b) => [a, b].map(T.bounds),
  keepInside: (a, b) => [a, b].map((shape) => T.keepInside({ ...shape }, T.rect(0, 0, 99, 99))),
}

test.each(Object.entries(USES))('%s names the field of a shape that has gone wrong', (_, use) => {
  for (const [bad, message] of BAD)
    for (const good of GOOD) {
      expect(() => use(bad, good)).toThrow(message)
      expect(() => use(good, bad)).toThrow(message)
    }
})

test('other wrong arguments are named too', () => {
  const [ball] = GOOD
  expect(() => T.contains(ball, { x: NaN, y: 0 })).toThrow('point x')
  expect(() => T.sweep(ball, undefined, GOOD)).toThrow('sweep by x')
  expect(() => T.raycast(point, { x: Infinity, y: 0 }, GOOD)).toThrow('raycast to x')
  expect(() => T.moveAndSlide(ball, point, undefined)).toThrow('targets: expected a shape')
  expect(() => T.moveAndSlide(ball, point, [], { maxSlope: 45 })).toThrow('radians')
  expect(() => T.forEachPair(new Set(GOOD), none)).toThrow('shapes: expected an array, got Set')
  expect(() => T.forEachPair(GOOD, GOOD, none)).toThrow('pair callback: expected a function')
  expect(() => T.wrapPosition(point, [0, 5])).toThrow('world size')
  expect(() => T.keepInside(ball, ball)).toThrow('area: expected an upright rect')
})
