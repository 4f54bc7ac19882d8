import { createRun, defineGame } from 'tickwright'
import { expect, test } from 'vitest'
import { checkRun, DeterminismError, play } from './index.ts'

const party = defineGame({
  id: 'party',
  size: [100, 100],
  players: [1, 3],
  controls: { left: ['KeyA'], right: ['KeyD'] },
  progress: { coins: 0, hats: [] },
  init: ({ progress }) => ({ x: [0, 0, 0], here: '', said: [], purse: progress.coins }),
  update(state, { players, keep }) {
    state.here = players.map(({ present }) => +present).join('')
    for (const [seat, { input, commands }] of players.entries()) {
      state.x[seat] += input.axis('left', 'right')
      for (const command of commands) state.said.push([seat, command])
      if (commands.includes('bank')) keep({ coins: (coins) => coins + 5, hats: (hats) => [...hats, seat] })
    }
  },
  draw: (_, g, { progress }) => g.text(progress.coins, 0, 0),
})

test('seats hold, send, join and leave on their own', () => {
  const round = play(party).wait()
  expect(round.state.here).toBe('100')
  round.seat(2).down('left').seat(0).hold('right', 10).send('a', { b: 1 })
  expect(round.state).toMatchObject({ x: [10, 0, -11], here: '101' })
  expect(round.seat(2).leave().wait(5).seat(1).send('c').state).toMatchObject({
    x: [10, 0, -11],
    here: '110',
  })
  expect(round.state.said).toEqual([
    [0, 'a'],
    [0, { b: 1 }],
    [1, 'c'],
  ])
  expect(round.leave().seat(2).join().wait().state).toMatchObject({ x: [10, 0, -11], here: '011' })
  expect(round.step({ players: [{ down: ['left'] }] }).state).toMatchObject({ x: [9, 0, -11], here: '100' })
  expect(play({ ...party, players: [2, 3] }).wait().state.here).toBe('110')
})

test('a bot that has joined plays on, except where its seat is given other input', () => {
  const toSeat = ({ x }, { seat }) => ({ down: x[seat] < seat * 10 ? ['right'] : [] })
  const round = play(party).seat(1).join(toSeat).seat(2).join(toSeat)
  expect(round.until(({ x }) => x[2] === 20).state.x).toEqual([0, 10, 20])
  expect(round.seat(1).hold('left', 4).seat(0).hold('left', 3).state.x).toEqual([-3, 9, 20])
})

test('the next round starts from what this one has kept', () => {
  const first = play(party, { seed: 7, progress: { coins: 1 } })
    .send('bank')
    .seat(1)
    .send('bank')
    .wait(50)
  expect([first.progress, first.run.progress.coins]).toEqual([{ coins: 11, hats: [0, 1] }, 1])
  const second = first.next().send('bank')
  expect([second.run.seed, second.state.purse, second.state.here, second.progress.coins]).toEqual([
    8,
    11,
    '100',
    16,
  ])
})

test('wrong seats and progress say what came', () => {
  expect(() => play(party).seat(3)).toThrow(/0 to 2.*got 3/)
  expect(() => play(party, { progress: { coin: 1 } })).toThrow(/"coins","hats".*got "coin"/)
  expect(() => play(party, { progress: { coins: '9' } })).toThrow(/coins: expected a value like 0, got "9"/)
  expect(() => play(party).step({ players: [{ comands: [] }] })).toThrow(/got "comands"/)
  expect(() => play({ ...party, keyboards: [{ lfet: ['KeyJ'] }] })).toThrow(/keyboards.*got "lfet"/)
})

const wait = (update) => () => play({ ...party, update }).wait(5)

test('what is stored cannot reach the rules through keep', () => {
  const leaky = wait((state, { keep }) => {
    let had = 0
    keep({
      coins(coins) {
        had = coins
        return coins + 1
      },
    })
    state.purse = had
  })
  expect(leaky).toThrow(/given to keep changes state.purse/)
  expect(wait((_, { keep, random }) => keep({ coins: (coins) => random.int(0, coins) }))).toThrow(
    /given to keep changes the random numbers/,
  )
  expect(wait((_, { keep }) => keep({ coins: () => Date.now() }))).toThrow(DeterminismError)
  expect(
    wait((_, { keep }) => keep({ hats: (hats) => hats.push('top') && hats }))().progress.hats,
  ).toHaveLength(5)
})

test('what is kept is the same in both simulations', () => {
  let outside = 0
  expect(wait((_, { keep }) => keep({ coins: outside++ }))).toThrow(/kept progress.coins was 4, then 9/)
})

test('progress that another tab has stored is no fault', () => {
  const run = createRun(party)
  checkRun(run)
  run.stored = () => ({ coins: 1000 })
  for (let i = 0; i < 40; i++) run.step({ commands: ['bank'] })
  expect(run.kept[0].coins).toBe(1005)
})

test('rules that change their progress are told how to store it', () => {
  expect(wait((_, { progress }) => progress.coins++)).toThrow(/read only.*store progress with keep/)
  expect(wait((_, { commands }) => commands.pop())).toThrow(/cannot change progress, commands/)
})
