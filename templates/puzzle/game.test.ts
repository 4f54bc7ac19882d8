import { center } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import { monkey, play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game, { bots } from './index.ts'
import { LEVELS } from './levels.ts'
import { layOut, RETRY } from './rules.ts'

/** A round that starts at a level. */
function at(level) {
  const round = play(game)
  Object.assign(round.state, layOut(level))
  return round
}

test.each(LEVELS.map((_, level) => level))('level %i waits for the player, and can be solved', (level) => {
  expect(at(level).wait(300).state).toMatchObject({ level, age: 300, landed: 0 })
  at(level).bot(bots.solver, (state) => state.level > level || state.won, 900)
})

test('a whole game counts its moves, and its replay verifies', async () => {
  const { run } = play(game, { checks: false }).bot(bots.solver)
  const score = LEVELS.flatMap(({ solution }) => solution).length
  expect(await verify(game, await record(run).bytes())).toMatchObject({ over: true, score })
})

test('Retry lays the puzzle out again, and the moves still count', () => {
  const round = play(game)
  const { length } = round.state.world.bodies
  expect(round.click(LEVELS[0].solution[0]).state.world.bodies).toHaveLength(length - 1)
  expect(round.click(center(RETRY)).state.world.bodies).toHaveLength(length)
  expect(round.score).toBe(1)
})

test('random play breaks nothing', async () => {
  await monkey(game, {
    seeds: 6,
    ticks: 600,
    invariants: ({ world, orange }) => world.bodies.includes(orange),
  })
})
