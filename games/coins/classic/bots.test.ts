import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { bots as slow } from '../hesitant.ts'
import { bots } from './bots.ts'
import game from './index.ts'

function mean(bot) {
  const scores = Array.from({ length: 150 }, (_, seed) => play(game, { seed, checks: false }).bot(bot).score)
  return scores.reduce((sum, score) => sum + score) / scores.length
}

test.each([
  ['gold', 'down'],
  ['perDistance', 'right'],
  ['nearest', 'left'],
])('the bot %s goes for its own coin', (name, way) => {
  const round = play(game)
  const [gold, silver, bronze] = round.state.coins
  Object.assign(gold, { x: 395, y: 580 })
  Object.assign(silver, { x: 485, y: 290 })
  Object.assign(bronze, { x: 285, y: 280 })
  expect(bots[name](round.state, {})).toEqual({ down: [way] })
})

test('the planner beats the three simple strategies', () => {
  const [planner, ...others] = [bots.planner, bots.perDistance, bots.gold, bots.nearest].map(mean)
  expect(planner).toBeGreaterThan(Math.max(...others))
})

test('with human reactions gold is better than the nearest coin, and without them it is worse', () => {
  expect(mean(slow.gold)).toBeGreaterThan(mean(slow.nearest))
  expect(mean(bots.gold)).toBeLessThan(mean(bots.nearest))
})

test('the speed lets a player with human reactions score about 100', () => {
  expect(Math.abs(mean(bots.human) - 100)).toBeLessThan(8)
})
