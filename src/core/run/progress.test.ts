import { createRun, defineGame } from 'tickwright'
import { expect, test } from 'vitest'

const gameOf = (update = () => {}) =>
  defineGame({
    id: 'bank',
    size: [100, 100],
    progress: { coins: 0, unlocked: [], levels: { lamp: 1, boots: 0 }, pet: null },
    init: ({ progress }) => ({ own: progress, purse: 30 }),
    update,
    draw() {},
  })

test('what is missing or of another kind takes its default, at any depth', () => {
  const progress = { coins: 'many', levels: { lamp: 3, hat: 2 }, pet: 'owl', gone: 1 }
  expect(createRun(gameOf(), { progress }).progress).toEqual({
    coins: 0,
    unlocked: [],
    levels: { lamp: 3, boots: 0, hat: 2 },
    pet: 'owl',
  })
})

test('the state may change its copy, and nothing else changes', () => {
  const progress = { unlocked: ['axe'] }
  const game = gameOf(({ own }) => own.unlocked.push('bow'))
  const run = createRun(game, { progress })
  run.step()
  expect([run.state.own, run.progress, progress, game.progress].map(({ unlocked }) => unlocked)).toEqual([
    ['axe', 'bow'],
    ['axe'],
    ['axe'],
    [],
  ])
  expect(() => createRun(gameOf((_, { progress }) => progress.unlocked.push('bow'))).step()).toThrow(
    TypeError,
  )
})

test('a function given to keep runs at once, on what was kept before; a rewind takes that back', () => {
  const run = createRun(
    gameOf((state, { keep }) => {
      keep({ coins: (coins) => coins + state.purse })
      keep({ coins: (coins) => coins + 1 })
      state.purse = 0
    }),
    { progress: { coins: 5 } },
  )
  const start = run.snapshot()
  run.step()
  run.step()
  expect(run.kept).toEqual([{ coins: 36 }, { coins: 37 }])
  run.restore(start)
  run.step()
  expect([run.kept, run.progress.coins]).toEqual([[{ coins: 35 }, { coins: 36 }], 5])
})

test('keep is refused in init, where nothing would store it', () => {
  const init = ({ keep }) => keep({ coins: 1 })
  expect(() => createRun({ ...gameOf(), init })).toThrow('keep: expected a call in update')
})

test('a part whose default is undefined takes any kind', () => {
  const game = { ...gameOf(), progress: { hero: { pet: undefined } } }
  expect(createRun(game, { progress: { hero: { pet: 'owl' } } }).progress).toEqual({ hero: { pet: 'owl' } })
})

test.each([
  [{ coin: 1 }, /keep.*coins/],
  [{ coins: Number.NaN }, /progress.coins.*finite/],
  [{ coins: '7' }, /kind of progress.coins/],
  [{ levels: { lamp: null, boots: 0 } }, /kind of progress.levels.lamp/],
  [{ levels: ({ boots }) => ({ boots }) }, /kind of progress.levels.lamp/],
  [{ unlocked: new Set() }, /progress.unlocked/],
  [{ unlocked: (list) => list.push('axe') }, /kind of progress.unlocked/],
  [{ pet: 'x'.repeat(300_000) }, /at most 262144/],
])('keep refuses change %#', (changes, message) => {
  expect(() => createRun(gameOf((_, { keep }) => keep(changes))).step()).toThrow(message)
})
