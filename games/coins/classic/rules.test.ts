import { distance, overlaps } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { bots } from './bots.ts'
import game from './index.ts'
import { HUD, remark, SPEED, secondsLeft } from './rules.ts'

/** A round whose coins are out of the way, but for those that are given a place. */
function withCoins(places = {}) {
  const round = play(game)
  for (const coin of round.state.coins) Object.assign(coin, places[coin.metal] ?? { x: 600, y: 100 })
  return round
}

test('a round on 800 × 600 lasts exactly 1,800 ticks', () => {
  const round = play(game).wait(1799)
  expect(game.size).toEqual([800, 600])
  expect(round.over).toBe(false)
  expect(round.wait().over).toBe(true)
})

test('the player is a 10 × 10 square at (395, 295), in every new round', () => {
  play(game).bot(bots.gold)
  expect(play(game).state).toMatchObject({
    player: { x: 395, y: 295, w: 10, h: 10 },
    points: 0,
    ticksLeft: 1800,
  })
})

test.each([
  ['up', ['KeyW', 'ArrowUp'], 0, -1],
  ['left', ['KeyA', 'ArrowLeft'], -1, 0],
  ['down', ['KeyS', 'ArrowDown'], 0, 1],
  ['right', ['KeyD', 'ArrowRight'], 1, 0],
])('%s is on %s, and moves the player', (action, keys, x, y) => {
  expect(game.controls[action]).toEqual(keys)
  expect(withCoins().hold(action, 4).state.player).toMatchObject({
    x: 395 + 4 * SPEED * x,
    y: 295 + 4 * SPEED * y,
  })
})

test('diagonals are no faster, and a stick half over is slower', () => {
  const start = { x: 395, y: 295 }
  expect(distance(withCoins().hold(['left', 'down'], 20).state.player, start)).toBeCloseTo(20 * SPEED, 9)
  expect(distance(withCoins().step({ analog: { left: 0.5 } }, 20).state.player, start)).toBe(10 * SPEED)
})

test('the player stays inside the field', () => {
  const round = withCoins()
  expect(round.hold(['left', 'up'], 400).state.player).toMatchObject({ x: 0, y: 0 })
  expect(round.hold(['right', 'down'], 700).state.player).toMatchObject({ x: 790, y: 590 })
})

test.each([
  ['gold', 10, 10],
  ['silver', 25, 5],
  ['bronze', 50, 2],
])('%s is %d square and worth %d, and taking it moves all three', (metal, size, points) => {
  const round = withCoins({ [metal]: { x: 395, y: 295 } })
  const before = structuredClone(round.state.coins)
  expect(before.find((coin) => coin.metal === metal)).toMatchObject({ w: size, h: size })
  expect(round.wait().score).toBe(points)
  expect(round.state.coins.map((coin, i) => distance(coin, before[i]) > 0)).toEqual([true, true, true])
})

test('coins lie wholly inside the field, clear of the HUD and of the player', () => {
  const round = play(game, { checks: false })
  const seen = []
  for (let i = 0; i < 1500; i++) {
    const { player, coins } = round.state
    expect(coins.filter((coin) => overlaps(coin, player) || overlaps(coin, HUD))).toEqual([])
    seen.push(...coins)
    Object.assign(player, { x: coins[0].x, y: coins[0].y })
    round.wait()
  }
  expect(Math.min(...seen.map(({ x }) => x))).toBe(0)
  expect(Math.min(...seen.map(({ y }) => y))).toBe(HUD.h)
  expect(Math.max(...seen.map(({ x, w }) => x + w))).toBe(800)
  expect(Math.max(...seen.map(({ y, h }) => y + h))).toBe(600)
})

test.each([
  [405, 295, 0],
  [385, 295, 0],
  [395, 305, 0],
  [395, 285, 0],
  [405, 305, 0],
  [404.999, 304.999, 10],
  [385.001, 295, 10],
])('a shared edge is no hit, and any overlap is: gold at (%d, %d) gives %d', (x, y, points) => {
  expect(withCoins({ gold: { x, y } }).wait().score).toBe(points)
})

test('touching two coins in one tick takes only the more valuable', () => {
  const here = { x: 395, y: 295 }
  expect(withCoins({ silver: here, bronze: here }).wait(2).score).toBe(5)
  expect(withCoins({ gold: here, silver: here, bronze: here }).wait(2).score).toBe(10)
})

test('the time is rounded up to whole seconds', () => {
  const round = play(game)
  expect([0, 59, 1, 1739, 1].map((ticks) => secondsLeft(round.wait(ticks).state))).toEqual([30, 30, 29, 1, 0])
})

test('the remark depends on the score, and 113 is the mark to beat', () => {
  expect(new Set([10, 60, 112, 113, 114].map((points) => remark(points))).size).toBe(5)
  expect(remark(114)).toMatch(/You beat/)
  expect(remark(113)).not.toMatch(/You beat/)
})
