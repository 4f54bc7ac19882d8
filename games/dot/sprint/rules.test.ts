import { distance } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game from './index.ts'
import { STREAK_TICKS } from './rules.ts'

function catchDots(round, count) {
  for (let i = 0; i < count; i++) round.move(round.state.dot)
  return round
}

test('a round lasts 30 seconds', () => {
  expect(play(game).until().tick).toBe(1800)
})

test('the dot shrinks as the count grows, down to a size that a finger can hit', () => {
  const round = play(game)
  const radii = [0, 10, 20, 40].map((more) => catchDots(round, more).state.dot.r)
  expect(radii).toEqual(radii.toSorted((a, b) => b - a))
  expect([radii[0], radii[3]]).toEqual([22, 7])
})

test('the first dots keep still, and later ones flee', () => {
  const gain = (catches) => {
    const round = catchDots(play(game), catches).move({ x: 150, y: 220 })
    Object.assign(round.state.dot, { x: 200, y: 220, velocity: { x: 0, y: 0 } })
    return distance(round.wait(20).state.dot, round.state.red) - 50
  }
  expect(gain(2)).toBe(0)
  expect(gain(10)).toBeGreaterThan(5)
  expect(gain(40)).toBeGreaterThan(2 * gain(10))
})

test('quick catches build a streak that is worth more, up to five times', () => {
  const round = play(game)
  expect(catchDots(round, 4).score).toBe(4)
  expect(catchDots(round, 4).score).toBe(12)
  const before = catchDots(round, 30).score
  expect(catchDots(round, 1).score).toBe(before + 5)
})

test('a slow catch starts the streak again', () => {
  const round = catchDots(play(game), 5).wait(STREAK_TICKS - 1)
  expect(round.state.streak).toBe(5)
  expect(catchDots(round.wait(), 1).state).toMatchObject({ streak: 1, bestStreak: 5, points: 7 })
})

test('a flick through the dot catches it', () => {
  const round = play(game)
  Object.assign(round.state.dot, { x: 200, y: 200 })
  expect(round.move({ x: 20, y: 200 }).move({ x: 380, y: 200 }).state.catches).toBe(1)
})
