import { circle, createRandom, length, polygon, wrappedOffset } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { SIZE } from '../flight.ts'
import { bots } from '../index.ts'
import game from './index.ts'
import { PAUSE_TICKS, RELOAD_TICKS, SAFE_DISTANCE, SHIELD_TICKS } from './rules.ts'
import { makeRock } from './things.ts'

const box = (w, h) => [
  [-w, -h],
  [w, -h],
  [w, h],
  [-w, h],
]
/** Open toward the left. */
const CUP = [
  [-40, -40],
  [40, -40],
  [40, 40],
  [-40, 40],
  [-40, 30],
  [30, 30],
  [30, -30],
  [-40, -30],
]

/** A small rock at rest, unless `fields` say otherwise. */
function rock(x, y, corners, fields = {}) {
  const points = corners.map(([x, y]) => ({ x, y }))
  return { ...polygon(x, y, points), angle: 0, spin: 0, size: 0, velocity: { x: 0, y: 0 }, ...fields }
}

function bullet(x, y, speed, hostile = false) {
  return { ...circle(x, y, 2), velocity: { x: speed, y: 0 }, ticksLeft: 30, hostile }
}

/** A round with no shield, these rocks and bullets, and one more rock out of the way. */
function withRocks(rocks, bullets = []) {
  const round = play(game)
  Object.assign(round.state, { rocks: [...rocks, rock(200, 400, box(5, 5))], bullets })
  round.state.timers.shield = 0
  return round
}

test('rocks are irregular, and no two are alike', () => {
  const outlines = play(game).state.rocks.map(({ points }) => points.map(length))
  expect(new Set(outlines.flat()).size).toBe(outlines.flat().length)
})

test('a large rock splits twice, and its smallest pieces score most', () => {
  const round = withRocks([makeRock({ x: 100, y: 100 }, 2, 0, 1, createRandom(1))])
  const shoot = (size) => {
    const { x, y } = round.state.rocks.findLast((one) => one.size === size)
    round.state.bullets.push(bullet(x, y, 0))
    return [
      round
        .wait()
        .state.rocks.map((one) => one.size)
        .join(''),
      round.score,
    ]
  }
  expect(shoot(2)).toEqual(['011', 20])
  expect(shoot(1)).toEqual(['0100', 70])
  round.state.rocks.splice(1, 1)
  expect(shoot(0)).toEqual(['00', 170])
})

test('fire repeats while held, and a tap shorter than a tick fires too', () => {
  expect(withRocks([]).hold('fire', 2 * RELOAD_TICKS + 1).state.bullets).toHaveLength(3)
  expect(withRocks([]).step({ presses: ['fire'] }).state.bullets).toHaveLength(1)
})

test("hits follow the outline: a ship or a bullet inside a rock's hollow is unharmed", () => {
  const round = withRocks([rock(400, 225, CUP)], [bullet(340, 205, 9)]).wait(9)
  expect(round.state).toMatchObject({ lives: 3, points: 0 })
  expect(round.wait().score).toBe(100)
})

test('a bullet never passes through a rock, however thin, and whichever of them is fast', () => {
  for (let start = 50; start < 59; start += 0.5) {
    expect(withRocks([rock(100, 100, box(0.1, 20))], [bullet(start, 100, 9)]).wait(9).score).toBe(100)
    const racer = rock(100, 100, box(0.1, 20), { velocity: { x: -30, y: 0 } })
    expect(withRocks([racer], [bullet(start, 100, 9)]).wait(3).score).toBe(100)
  }
})

test('a bullet stops at the first rock on its way', () => {
  const round = withRocks([rock(107, 100, box(1, 9)), rock(104, 100, box(1, 9))], [bullet(100, 100, 9)]).wait(
    3,
  )
  expect(round.state.rocks.map(({ x }) => x)).toEqual([107, 200])
})

test('bullets and the ship hit across the edges', () => {
  expect(withRocks([rock(5, 445, box(20, 20))], [bullet(775, 5, 9)]).wait().score).toBe(100)
  const round = withRocks([rock(790, 5, box(20, 20))])
  Object.assign(round.state.ship, { x: 15, y: 445 })
  expect(round.wait().state.lives).toBe(2)
})

test('a new ship comes clear of the rocks, and under a shield for a while', () => {
  const round = withRocks([rock(400, 225, box(9, 9)), rock(440, 225, box(9, 9))]).wait(1 + PAUSE_TICKS)
  const { ship, rocks } = round.state
  for (const one of rocks)
    expect(length(wrappedOffset(ship, one, SIZE))).toBeGreaterThanOrEqual(SAFE_DISTANCE)
  rocks.push(rock(ship.x, ship.y, box(9, 9)))
  expect(round.wait(SHIELD_TICKS - 1).state.lives).toBe(2)
  expect(round.wait().state.lives).toBe(1)
})

test('the third wreck ends the round', () => {
  const round = play(game, { seed: 2 }).until()
  expect(round.state.lives).toBe(0)
  expect(round.effects.filter(({ name }) => name === 'respawn')).toHaveLength(2)
})

test('a cleared wave brings a larger one, away from the ship', () => {
  const round = play(game)
  expect(round.state.rocks).toHaveLength(3)
  round.state.rocks = []
  const { rocks, wave, ship } = round.until((state) => state.rocks.length).state
  expect([wave, rocks.length]).toEqual([2, 4])
  for (const one of rocks) expect(length(wrappedOffset(ship, one, SIZE))).toBeGreaterThan(SAFE_DISTANCE)
})

test('a saucer comes, shoots, and is worth 500', () => {
  const round = withRocks([]).until((state) => state.bullets.some(({ hostile }) => hostile))
  const { x, y } = round.state.saucer
  round.state.bullets = [bullet(x, y, 0)]
  expect(round.wait().state).toMatchObject({ saucer: null, points: 500 })
})

test("the saucer's bullets wreck the ship, and score nothing on rocks", () => {
  const round = withRocks(
    [rock(100, 100, box(9, 9))],
    [bullet(380, 225, 3, true), bullet(80, 100, 3, true)],
  ).wait(9)
  expect(round.state).toMatchObject({ lives: 2, points: 0 })
  expect(round.state.rocks).toHaveLength(1)
})

test('bots play to the end, and the better bot gets further', () => {
  const waves = (bot) =>
    [1, 2].reduce((sum, seed) => sum + play(game, { seed, checks: false }).bot(bot).state.wave, 0)
  expect(waves(bots.arcade.expert)).toBeGreaterThan(waves(bots.arcade.novice) + 3)
})
