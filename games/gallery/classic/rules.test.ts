import { circle } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { shooters } from '../bots.ts'
import game from './index.ts'

/** A round with targets at rest at these places, and one more in a corner. */
function withTargets(...places) {
  const round = play(game)
  round.state.targets = [...places, [740, 640]].map(([x, y]) => ({
    ...circle(x, y, 49),
    velocity: { x: 0, y: 0 },
  }))
  return round
}

function messages(round) {
  return round.effects.filter(({ name }) => name === 'message').map(({ at }) => at)
}

function inside({ x, y }) {
  return x >= 49 && x <= 751 && y >= 49 && y <= 651
}

test('the field is 800 × 700 and black, under a crosshair', () => {
  expect(game).toMatchObject({ size: [800, 700], background: 'black', cursor: 'crosshair' })
})

test('ten targets start inside the field, at whole speeds from 1 to 10 a frame at 30 frames a second', () => {
  const rounds = Array.from({ length: 50 }, (_, seed) => play(game, { seed }).state.targets)
  expect(rounds.every((targets) => targets.length === 10 && targets.every(inside))).toBe(true)
  for (const axis of ['x', 'y']) {
    const speeds = new Set(rounds.flat().map(({ velocity }) => Math.abs(velocity[axis]) * 2))
    expect(speeds).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))
  }
})

test('a target moves by its velocity in each tick, and bounces off a wall', () => {
  const round = withTargets([61, 300])
  round.state.targets[0].velocity = { x: -5, y: 0.5 }
  expect(round.wait(2).state.targets[0]).toMatchObject({ x: 51, y: 301 })
  expect(round.wait().state.targets[0]).toMatchObject({ x: 52, y: 301.5, velocity: { x: 5, y: 0.5 } })
})

test('targets stay inside, keep their speeds and never stick to a wall', () => {
  const round = play(game, { seed: 3, checks: false })
  const speeds = () => round.state.targets.map(({ velocity: { x, y } }) => [Math.abs(x), Math.abs(y)])
  const before = speeds()
  const trails = round.state.targets.map(() => [])
  for (let i = 0; i < 3000; i++)
    round.wait().state.targets.forEach(({ x, y }, j) => void trails[j].push({ x, y }))
  expect(speeds()).toEqual(before)
  expect(trails.flat().every(inside)).toBe(true)
  for (const trail of trails) {
    const [xs, ys] = [trail.map(({ x }) => x), trail.map(({ y }) => y)]
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(690)
    expect(Math.max(...ys) - Math.min(...ys)).toBeGreaterThan(590)
  }
})

test('a shot happens on press: holding and releasing fire nothing', () => {
  const round = withTargets([300, 300]).step({ pointer: { x: 100, y: 100, down: true } })
  expect(round.state.shots).toBe(1)
  round.step({ pointer: { x: 300, y: 300, down: true } }, 5).step({ pointer: { x: 300, y: 300 } })
  expect(round.state).toMatchObject({ shots: 1, hits: 0 })
})

test('each press shoots at its own place, wherever the pointer ends the tick', () => {
  const events = [
    { type: 'down', id: 1, x: 100, y: 100 },
    { type: 'down', id: 2, x: 400, y: 400 },
    { type: 'move', id: 1, x: 250, y: 250 },
  ]
  const round = withTargets([100, 100], [250, 250], [400, 400]).step({ events })
  expect(round.state.targets.map(({ x }) => x)).toEqual([250, 740])
  expect(messages(round)).toEqual([
    { x: 100, y: 100, text: 'HIT!' },
    { x: 400, y: 400, text: 'HIT!' },
  ])
})

test.each([
  [349, 300, 1],
  [300, 251, 1],
  [349.5, 300, 0],
  [335, 335, 0],
])('the rim counts: a shot at (%d, %d) hits %d targets at (300, 300)', (x, y, hits) => {
  expect(withTargets([300, 300]).click({ x, y }).state.targets).toHaveLength(2 - hits)
})

test('a shot meets a moving target where the player saw it', () => {
  const round = withTargets([300, 300])
  round.state.targets[0].velocity.x = 5
  expect(round.click({ x: 251, y: 300 }).state.hits).toBe(1)
})

test.each([
  [0, 'MISS'],
  [1, 'HIT!'],
  [2, 'DOUBLE HIT!!'],
  [3, 'HAT-TRICK!!!'],
  [4, 'UN~BELIEVABLE!!!!'],
  [5, 'OH MY GOSH!!'],
  [6, 'TOO GOOOOOOOOD..'],
  [9, 'TOO GOOOOOOOOD..'],
])('a shot removes all %d targets under it, and says %s', (count, text) => {
  const round = withTargets(...Array.from({ length: count }, (_, i) => [280 + 5 * i, 300])).click({
    x: 300,
    y: 300,
  })
  expect(round.state.targets).toHaveLength(1)
  expect(messages(round)).toEqual([{ x: 300, y: 300, text }])
})

test('the round ends when all are gone, and shows time, shots and accuracy', () => {
  const round = withTargets([300, 300], [310, 300]).wait(87).click({ x: 300, y: 300 }).click({ x: 9, y: 9 })
  expect(round.over).toBe(false)
  expect(round.click({ x: 740, y: 640 }).over).toBe(true)
  expect(game.summary(round.state)).toEqual(['Time: 1.50 s', 'Shots: 3', 'Accuracy: 67%'])
  expect([round.score, game.better]).toEqual([1.5, 'lower'])
})

test.each(Object.keys(shooters))('the %s bot clears the field', (name) => {
  expect(play(game).bot(shooters[name]).score).toBeLessThan(40)
})
