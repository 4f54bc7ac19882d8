import { center } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { SPEED } from '../classic/rules.ts'
import { bots } from './bots.ts'
import game from './index.ts'
import { BOOST_TICKS, SPECIAL_TICKS } from './rules.ts'

/** A round in which no special coin comes by itself, and no coin is in the way. */
function quiet(seed = 0) {
  const round = play(game, { seed })
  round.state.wait = 10_000
  for (const coin of round.state.coins) Object.assign(coin, { x: 600, y: 100 })
  return round
}

function give(round, kind) {
  round.state.specials.push({ ...round.state.player, kind, ticksLeft: 9 })
  return round.wait()
}

function takeGold(round) {
  const { player, coins } = round.state
  Object.assign(coins[0], { x: player.x, y: player.y })
  return round.wait()
}

test('special coins appear at random times, and go again', () => {
  const rounds = [1, 2, 3, 4, 5].map((seed) => play(game, { seed }).until((state) => state.specials.length))
  expect(new Set(rounds.map((round) => round.tick)).size).toBeGreaterThan(3)
  const [first] = rounds[0].state.specials
  expect(rounds[0].wait(SPECIAL_TICKS - 1).state.specials).toContain(first)
  expect(rounds[0].wait().state.specials).not.toContain(first)
})

test.each([
  [300, 1],
  [301, 0],
])('three coins in %d ticks bring %d special coins', (ticks, specials) => {
  const round = takeGold(takeGold(quiet()).wait(99)).wait(ticks - 101)
  expect(round.state.specials).toEqual([])
  expect(takeGold(round).state.specials).toHaveLength(specials)
})

test('blue adds 10 seconds', () => {
  expect(give(quiet(), 'blue').until().tick).toBe(2400)
})

test('red makes the player faster and bigger for a while', () => {
  const round = give(quiet(), 'red')
  expect(round.state.player.w).toBe(30)
  expect(center(round.state.player)).toEqual({ x: 400, y: 300 })
  expect(400 - center(round.hold('left', 10).state.player).x).toBeCloseTo(18 * SPEED)
  const { x, w } = round.wait(BOOST_TICKS - 10).state.player
  expect(w).toBe(10)
  expect(x - round.hold('left', 10).state.player.x).toBeCloseTo(10 * SPEED)
})

test('growing in a corner keeps the player inside the field', () => {
  const round = quiet()
  Object.assign(round.state.player, { x: 790, y: 590 })
  expect(give(round, 'red').state.player).toMatchObject({ x: 770, y: 570 })
})

test('the gamble coin adds or takes 20 points', () => {
  const scores = Array.from({ length: 12 }, (_, seed) => give(quiet(seed), 'gamble').score)
  expect(new Set(scores)).toEqual(new Set([20, -20]))
})

test('the best bot cannot keep a round going for ever, and gains by the special coins', () => {
  for (const seed of [1, 2, 3]) {
    const round = play(game, { seed }).bot(bots.opportunist)
    expect(round.tick).toBeLessThanOrEqual(70 * 60)
    expect(round.score).toBeGreaterThan(play(game, { seed }).bot(bots.planner).score)
  }
})
