import { record, verify } from 'tickwright/replay'
import { monkey, play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game, { bots } from './index.ts'
import { LEVELS } from './levels.ts'

/** A round with the hero standing in a cell. */
function at(level, column, row) {
  const round = play(game, { options: { level } })
  Object.assign(round.state.hero, { x: column * 18 + 2, y: row * 18 })
  return round.wait(1)
}

test.each(Object.keys(LEVELS))('a bot reaches the flag in the %s, and its replay verifies', async (level) => {
  const round = play(game, { options: { level } }).bot(bots.runner, undefined, 3000)
  expect(round.score).toBeGreaterThan(0)
  expect(await verify(game, await record(round.run).bytes())).toMatchObject({
    over: true,
    score: round.score,
  })
})

test('a plank lets the hero up through it, bears them, and drops them on request', () => {
  const round = at('meadow', 35, 9)
  expect(round.state.hero.y).toBe(9 * 18)
  expect(round.hold('drop', 20).state.hero.y).toBe(11 * 18)
  expect(round.hold('jump', 60).state.hero.y).toBe(9 * 18)
})

test('the ferry carries the hero', () => {
  const round = at('orchard', 48, 6).wait(30)
  const { x } = round.state.hero
  expect(round.wait(100).state.hero.x).toBeCloseTo(x + 70)
})

test('spikes and pits lead back to the last signpost', () => {
  const [first, second] = LEVELS.orchard.starts
  expect(at('orchard', 13, 11).state.hero.x).toBe(first.x - 7)
  expect(at('orchard', 33, 12).wait(60).state.hero.x).toBe(second.x - 7)
})

test('random play breaks nothing', async () => {
  await monkey(game, { seeds: 6, ticks: 600, invariants: ({ hero }) => hero.x >= 17 })
})
