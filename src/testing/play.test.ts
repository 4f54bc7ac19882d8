import { defineGame } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import { expect, test } from 'vitest'
import { play } from './index.ts'

const game = defineGame({
  id: 'walk',
  size: [100, 100],
  controls: { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] },
  effects: { bang: { play() {} } },
  init: () => ({ x: 0, shots: 0, clicks: [], dragged: 0, held: false }),
  update(state, { input, pointer, emit }) {
    state.x += input.axis('left', 'right')
    if (input.pressed('fire')) {
      state.shots++
      emit('bang')
    }
    for (const { x, y } of pointer.presses) state.clicks.push([x, y])
    for (const { from, to, down } of pointer.path) if (down) state.dragged += to.x - from.x
    state.held = pointer.down
  },
  draw() {},
  over: (state) => state.x >= 100,
  score: (state) => state.shots,
})

test('hold lasts its ticks, and down lasts until up', () => {
  const round = play(game).hold('right', 10).wait(5)
  expect([round.state.x, round.tick]).toEqual([10, 15])
  expect(round.down('left').wait(3).press('fire').up('left').wait(9).state.x).toBe(6)
  expect(round.hold(['left', 'right'], 4).state.x).toBe(6)
})

test('each press is a new one, and its effects are kept', () => {
  const round = play(game).press('fire').press('fire').wait(2)
  expect([round.score, round.effects.map(({ name }) => name)]).toEqual([2, ['bang', 'bang']])
})

test('click, move and drag work the mouse', () => {
  const round = play(game).move({ x: 1, y: 1 }).click({ x: 5, y: 6 }).drag({ x: 10, y: 0 }, { x: 40, y: 0 })
  expect(round.state).toMatchObject({
    clicks: [
      [5, 6],
      [10, 0],
    ],
    dragged: 30,
    held: false,
  })
})

test('until stops on the first tick that meets the condition, and says why it gave up', () => {
  expect(
    play(game)
      .down('right')
      .until((state) => state.x === 40, 40).tick,
  ).toBe(40)
  expect(play(game).down('right').until().over).toBe(true)
  expect(() => play(game).until((state) => state.x > 0, 50)).toThrow(/state.x > 0, but 50 ticks passed/)
  expect(() =>
    play(game)
      .down('right')
      .until((state) => state.shots),
  ).toThrow(/the round ended at tick 100/)
})

test('a bot plays for some ticks, to a condition or to the end, and the round is recorded', async () => {
  const bot = () => ({ down: ['right'] })
  const round = play(game, { seed: 5 })
  expect([
    round.bot(bot, 7).tick,
    round.bot(bot, (state) => state.x === 20).tick,
    round.bot(bot).tick,
  ]).toEqual([7, 20, 100])
  expect(await verify(game, await record(round.run).bytes())).toMatchObject({
    seed: 5,
    ticks: 100,
    over: true,
  })
})

test('a test can set a scene between calls', () => {
  const round = play(game).wait(3)
  round.state.x = 98
  expect(round.hold('right', 50).tick).toBe(5)
})

test('wrong use says what came', () => {
  expect(() => play(game).hold('lfet')).toThrow(/expected one of.*got "lfet"/)
  expect(() => play(game).wait(0.5)).toThrow(/whole number.*got 0.5/)
})
