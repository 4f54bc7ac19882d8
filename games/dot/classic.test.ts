import { circle, distance } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { chaser } from './bots.ts'
import game from './classic.ts'

function withBlueAt(x, y, seed = 0) {
  const round = play(game, { seed })
  round.state.blue = circle(x, y, 10)
  return round
}

test('the field is 400 × 400, with two balls of radius 10 and no end', () => {
  const round = play(game).wait(4000)
  expect(game.size).toEqual([400, 400])
  expect([round.state.red.r, round.state.blue.r]).toEqual([10, 10])
  expect(round.over).toBe(false)
})

test('the red ball waits at (−10, −10) until the pointer enters, and is then centred on it', () => {
  const round = withBlueAt(10, 10).wait(30)
  expect(round.state).toMatchObject({ red: { x: -10, y: -10 }, count: 0 })
  expect(round.move({ x: 123, y: 45 }).state.red).toMatchObject({ x: 123, y: 45 })
})

test('the blue ball sits at whole coordinates, at least its radius from every border', () => {
  const places = Array.from({ length: 3000 }, (_, seed) => play(game, { seed, checks: false }).state.blue)
  for (const values of [places.map(({ x }) => x), places.map(({ y }) => y)]) {
    expect(values.every(Number.isInteger)).toBe(true)
    expect([Math.min(...values), Math.max(...values)]).toEqual([10, 390])
  }
})

test.each([
  [220, 200, 0],
  [212, 216, 0],
  [219.75, 200, 1],
  [200, 200, 1],
])('touching is no hit: with blue at (200, 200), red at (%d, %d) counts %d', (x, y, count) => {
  expect(withBlueAt(200, 200).move({ x, y }).state.count).toBe(count)
})

test('coming to touch, sliding past and moving away again are no hits', () => {
  const round = withBlueAt(200, 200)
  round.move({ x: 300, y: 200 }).move({ x: 220, y: 200 }).move({ x: 300, y: 200 })
  round.move({ x: 300, y: 180 }).move({ x: 100, y: 180 })
  expect(round.state.count).toBe(0)
})

test('a hit counts once, and moves the blue ball clear of the red one', () => {
  const round = play(game, { checks: false })
  for (let count = 1; count <= 1500; count++) {
    const { red, blue } = round.move(round.state.blue).state
    expect(round.score).toBe(count)
    expect(distance(red, blue)).toBeGreaterThanOrEqual(20)
  }
})

test('a flick through the blue ball between two ticks counts', () => {
  expect(withBlueAt(200, 200).move({ x: 20, y: 190 }).move({ x: 380, y: 190 }).state.count).toBe(1)
})

test('a flick counts by the way that it went, not by its ends', () => {
  const flick = (...points) => ({ events: points.map(([x, y]) => ({ type: 'move', x, y })) })
  expect(withBlueAt(200, 200).step(flick([20, 20], [200, 200], [20, 30])).state.count).toBe(1)
  expect(withBlueAt(200, 200).step(flick([20, 200], [200, 20], [380, 200])).state.count).toBe(0)
})

test('taps on either side of the blue ball are no flick', () => {
  const tap = (x) => ({ events: ['down', 'up', 'leave'].map((type) => ({ type, id: 1, x, y: 200 })) })
  const round = withBlueAt(200, 200).step(tap(20)).step(tap(380))
  expect(round.state).toMatchObject({ red: { x: 380 }, count: 0 })
  expect(round.step(tap(200)).state.count).toBe(1)
})

test('the bot keeps catching it', () => {
  expect(play(game).bot(chaser, 1800).state.count).toBeGreaterThan(25)
})
