import { defineGame } from 'tickwright'
import { openReplay } from 'tickwright/replay'
import { DesyncError, playOnline } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { fidget, melee, seededMatch } from '../../test/support/matches.ts'

const bots = [fidget, fidget]

test('in seeded matches over bad networks, every client has the hashes of the replay', {
  tags: 'long',
}, async () => {
  const ends = new Set<boolean>()
  for (let seed = 0; seed < 21; seed++) ends.add((await seededMatch(seed)).over)
  expect(ends.size).toBe(2)
})

test('a seed gives the same match again, and the network has a say in it', async () => {
  const [first, again, slower] = await Promise.all(
    [50, 50, 250].map((ping) => playOnline(melee, { seed: 3, bots, ping, ticks: 200 })),
  )
  expect(again).toEqual(first)
  expect(first.ticks).toBe(200)
  expect(slower.score).not.toBe(first.score)
})

test('rules that differ between clients fail with the first tick, the path and a replay', async () => {
  let outside = 0
  const game = defineGame({
    ...melee,
    init: () => ({ ships: [{ x: 0 }, { x: 0 }] }),
    update({ ships }, { tick }) {
      if (tick >= 76) ships[1].x = outside++
    },
    score: undefined,
    over: undefined,
  })
  const error = await playOnline(game, { bots }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(DesyncError)
  expect(error).toMatchObject({ tick: 77, path: 'state.ships[1].x' })
  expect(error.message).toMatch(
    /^The clients differ at tick 77: state.ships\[1\].x is \d+ for seat \d and \d+ for seat/,
  )
  expect((await openReplay(error.replay)).ticks).toBe(77)
})

test('a late joiner is absent at first, and then plays', async () => {
  const game = defineGame({
    ...melee,
    init: () => ({ ticks: [0, 0] }),
    update({ ticks }, { players }) {
      for (const seat of [0, 1]) ticks[seat] += +players[seat].present
    },
    score: undefined,
    over: undefined,
  })
  const { state } = await playOnline(game, { bots, ticks: 400, stalls: 0, drops: 0, lateJoins: 1 })
  expect(state.ticks[0]).toBe(400)
  expect(state.ticks[1]).toBeGreaterThan(50)
  expect(state.ticks[1]).toBeLessThan(400)
})

test.each([
  [{ bots: [fidget] }, /number of bots.*2 to 8/],
  [{ bots: { fidget } }, /playOnline bots/],
  [{ bots, ping: [10] }, /one for each bot/],
  [{ bots, ping: -1 }, /playOnline ping/],
  [{ bots, lateJoins: 2 }, /lateJoins.*0 to 1/],
  [{ bots, stall: 2 }, /Did you mean "stalls"/],
  [{ bots: [fidget, () => ({ down: ['jump'] })] }, /jump/],
])('%o is refused by name', (settings, message) =>
  expect(playOnline(melee, settings as never)).rejects.toThrow(message),
)
