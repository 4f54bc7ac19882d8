import { defineModes } from 'tickwright'
import { createPlayback, openReplay, verify } from 'tickwright/replay'
import { expect, test } from 'vitest'
import { MonkeyError, monkey } from './index.ts'

const game = (update, fields?) => ({
  id: 'zoo',
  size: [100, 100],
  controls: { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] },
  init: () => ({ x: 0, ammo: 3, body: { speeds: [0] } }),
  update,
  draw() {},
  ...fields,
})
const walk = (state, { input }) => {
  state.x += input.axis('left', 'right')
}
const fault = (...args) => monkey(...args).catch((error) => error)

test('a sound game passes, in every mode', async () => {
  const modes = defineModes({ a: game(walk), b: game(walk, { over: (state) => state.ammo === 3 }) })
  expect(await monkey(modes, { seeds: 5, ticks: 100 })).toEqual({ rounds: 10, ticks: 500 })
})

test('an exception shrinks to the shortest replay that throws it', async () => {
  const broken = game((state, { input }) => {
    if (input.pressed('fire') && --state.ammo < 0) throw new Error('no ammo')
  })
  const error = await fault(broken, { ticks: 600 })
  expect(error).toBeInstanceOf(MonkeyError)
  expect(error.tick).toBeLessThanOrEqual(8)
  await expect(verify(broken, error.replay)).rejects.toThrow(`threw at tick ${error.tick}: no ammo`)
})

test('NaN is found by its path, the same way each time', async () => {
  const broken = game((state, { pointer }) => {
    if (pointer.pressed) state.body.speeds[0] = (pointer.x - 50) / Math.abs(pointer.x - 50)
  })
  const error = await fault(broken, { ticks: 600 })
  expect(error.message).toMatch(/^At tick \d \(seed \d+\): state.body.speeds\[0\] is NaN/)
  expect((await fault(broken, { ticks: 600 })).replay).toEqual(error.replay)
})

test('what the end screen shows is tried too', async () => {
  const ending = (fields) => fault(game(walk, { over: (state) => state.x > 2, ...fields }), { ticks: 100 })
  expect((await ending({ score: () => 0 / 0 })).message).toMatch(/The score is NaN/)
  expect((await ending({ summary: (state) => [state.best.name] })).cause).toBeInstanceOf(TypeError)
})

test('an invariant may return false or throw, and belongs to its mode', async () => {
  const error = await fault(game(walk), { ticks: 600, invariants: (state) => state.x < 20 })
  expect(error.message).toMatch(/invariant is false.*x < 20/)
  expect(error.tick).toBeLessThan(60)
  const playback = createPlayback(game(walk), await openReplay(error.replay))
  playback.seek(error.tick)
  expect(Math.floor(playback.run.state.x)).toBe(20)

  const invariants = { b: (state) => void expect(state.ammo).toBe(0) }
  const modes = defineModes({ a: game(walk), b: game(walk) })
  expect(await fault(modes, { seeds: 2, ticks: 9, invariants })).toMatchObject({
    options: { mode: 'b' },
    tick: 0,
  })
})

test('choices of options, init, draw and determinism are tried too', async () => {
  const init = ({ options }) => ({ x: options.level === 3 ? Number.NaN : 0 })
  expect((await fault(game(walk, { init, options: { level: [1, 2, 3] } }), { ticks: 9 })).options).toEqual({
    level: 3,
  })
  expect((await fault(game(walk, { init: () => null.x }))).replay).toBeUndefined()
  expect((await fault(game(walk, { draw: () => null.x }), { ticks: 40 })).cause).toBeInstanceOf(TypeError)
  expect(
    (
      await fault(
        game(() => Math.random()),
        { ticks: 40 },
      )
    ).message,
  ).toMatch(/Math.random/)
})

test('a range is played once at its default, and then at its least', async () => {
  const seen = []
  const init = ({ options }) => ({ x: seen.push(options.rocks) })
  const progress = []
  const crowded = game(walk, { init, options: { rocks: { min: 1, max: 999, default: 500 } } })
  await monkey(crowded, {
    seeds: 3,
    ticks: 5,
    checks: false,
    onProgress: (...call) => progress.push(`${call}`),
  })
  expect([seen, progress]).toEqual([
    [500, 1, 1],
    ['1,3', '2,3', '3,3'],
  ])
})
