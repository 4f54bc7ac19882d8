import { record, verify } from 'tickwright/replay'
import { monkey, play, playOnline } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game, { bots } from './index.ts'
import { WINS } from './rules.ts'

test('whoever walks off the ice gives away a point', () => {
  const round = play(game).down('left')
  expect(round.until(({ points }) => points[1] > 0).state.points).toEqual([0, 1])
})

test('a bot beats a player who stands still, and the replay verifies', async () => {
  const round = play(game).bot(bots.champion)
  expect(round.state.points[0]).toBe(WINS)
  expect(await verify(game, await record(round.run).bytes())).toMatchObject({ over: true })
})

test('two bots finish a match over a bad network, and both see the same one', async () => {
  // It rejects if a player's state ever differs from that of the match's replay.
  const match = await playOnline(game, { bots: [bots.champion, bots.rookie], ping: [40, 200], ticks: 9000 })
  expect(match.state.points).toContain(WINS)
  expect(match.clients[1].corrections).toBeGreaterThan(0)
  expect((await verify(game, match.replay)).state.points).toEqual(match.state.points)
})

test('random play breaks nothing', async () => {
  await monkey(game, { seeds: 6, ticks: 900, invariants: ({ points }) => Math.max(...points) <= WINS })
})
