import { record, verify } from 'tickwright/replay'
import { monkey, play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game, { bots } from './index.ts'
import { ROOMS } from './rooms.ts'

test('a bot wins every room, and its replay verifies', async () => {
  const round = play(game).bot(bots.knight)
  expect(round.state).toMatchObject({ won: true, room: ROOMS.length - 1 })
  expect(await verify(game, await record(round.run).bytes())).toMatchObject({
    over: true,
    score: round.score,
  })
})

test('the stairs are shut without the key', () => {
  const round = play(game)
  Object.assign(round.state.hero, round.state.stairs)
  expect(round.wait(1).state.room).toBe(0)
  round.state.key = undefined
  expect(round.wait(1).state.room).toBe(1)
})

test('a hero who never fights back loses', () => {
  const round = play(game)
  Object.assign(round.state.hero, round.state.key)
  expect(round.until().state).toMatchObject({ hearts: 0, won: false })
})

test('no input takes the hero into a wall', async () => {
  await monkey(game, {
    seeds: 6,
    ticks: 600,
    invariants({ room, hero }) {
      const { column, row } = ROOMS[room].cellAt(hero)
      return !'#T'.includes(ROOMS[room].layer().tile(column, row).type)
    },
  })
})
