import { monkey, play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game from './index.ts'

test('the player moves while a key is held', () => {
  const { player } = play(game).hold('right', 10).wait(10).state
  expect([player.x, player.y]).toEqual([230, 200])
})

test('no input takes the player off the field', async () => {
  await monkey(game, {
    seeds: 20,
    invariants: ({ player }) => Math.min(player.x, player.y) >= 0 && Math.max(player.x, player.y) <= 400,
  })
})
