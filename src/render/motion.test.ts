import { expect, test } from 'vitest'
import { FullMotion } from './full/motion.ts'

/** Where `after` is drawn half way between a tick that drew `before` and the next. */
function halfWay(thing, change, smooth = true) {
  const motion = new FullMotion()
  motion.begin(1, 1, 100)
  motion.locate(thing, smooth)
  motion.begin(2, 0.5, 100)
  motion.locate(change(thing), smooth)
  return [motion.x, motion.y, motion.angle]
}

test('a move is blended, but not a new object, a wrap or one with smoothing off', () => {
  const to = (x) => (thing) => Object.assign(thing, { x })
  expect(halfWay({ x: 10, y: 5 }, to(20))).toEqual([15, 5, 0])
  expect(halfWay({ x: 10, y: 5 }, () => ({ x: 20, y: 5 }))).toEqual([20, 5, 0])
  expect(halfWay({ x: 399, y: 5 }, to(1))).toEqual([1, 5, 0])
  expect(halfWay({ x: 10, y: 5 }, to(20), false)).toEqual([20, 5, 0])
})

test('a turn takes the short way round, and an about-face is not blended', () => {
  const to = (angle) => (thing) => Object.assign(thing, { angle })
  expect(halfWay({ x: 0, y: 0, angle: Math.PI * 2 - 0.1 }, to(0.1))[2]).toBeCloseTo(0)
  expect(halfWay({ x: 0, y: 0, angle: 0 }, to(Math.PI))[2]).toBe(Math.PI)
})

test('a place that is no number is an error', () => {
  expect(() => new FullMotion().locate({ x: NaN, y: 1 }, true)).toThrow(
    'expected numbers for [x,y,angle], got [NaN,1,undefined]',
  )
})
