import { createRun, defineGame, defineModes, json } from 'tickwright'
import { expect, test } from 'vitest'
import { played, probe, sample, typist } from '../../test/support/probe.ts'
import { writeReplay } from './file.ts'
import { openReplay, record, verify } from './index.ts'

const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    ({ code, message }) => `${code}: ${message}`,
  )
const bytesOf = (game, ticks, settings?) => record(played(createRun(game, settings), ticks)).bytes()
const after = (change) => ({
  ...probe,
  update(state, context) {
    probe.update(state, context)
    change(state)
  },
})

test.each([0, 1, 299, 300, 301, 600])('a run of %i ticks verifies', async (ticks) => {
  expect(await verify(probe, await bytesOf(probe, ticks))).toMatchObject({
    ticks,
    state: { ticks },
    over: false,
  })
})

test('another game and another version are named, and still open', async () => {
  const file = await sample()
  expect(await refusal(verify({ ...probe, id: 'chess' }, file))).toMatch(/^game: .*"probe", not "chess"/)
  expect(await refusal(verify({ ...probe, version: 2 }, file))).toMatch(
    /^version: .*1, and the game has version 2/,
  )
  expect((await openReplay(file)).score).toBe((await verify(probe, file)).score)
})

test('each mode has its own version', async () => {
  const modes = (version) => defineModes({ a: probe, b: { ...probe, version } })
  const table = (version) => ({
    ...probe,
    options: { ...probe.options, mode: ['a', 'b'] },
    version: { b: version },
  })
  for (const make of [modes, table]) {
    const [a, b] = await Promise.all(['a', 'b'].map((mode) => bytesOf(make(1), 5, { options: { mode } })))
    expect(await refusal(verify(make(2), a))).toBe('accepted')
    expect(await refusal(verify(make(2), b))).toMatch(/^version/)
    expect(await refusal(verify(defineModes({ a: probe }), b))).toMatch(/^options: .*"mode":"b"/)
  }
})

test('a caller can insist on its seed and options', async () => {
  const file = await sample()
  expect(await refusal(verify(probe, file, { seed: 42, options: { level: 2 } }))).toBe('accepted')
  expect(await refusal(verify(probe, file, { seed: 0 }))).toMatch(/^seed: .*42, not 0/)
  expect(await refusal(verify(probe, file, { options: { level: 1 } }))).toMatch(/^options: .*level: 2, not 1/)
})

test('a divergence names the first checkpoint that differs', async () => {
  const changed = after((state) => state.ticks === 301 && state.sum++)
  expect(await refusal(verify(changed, await sample()))).toMatch(
    /^diverged: .*checkpoint 2, tick 600.*agreed at tick 300/,
  )
  expect(await refusal(verify(changed, await sample(400)))).toMatch(/last checkpoint, tick 400/)
})

test('a well-formed file with a false score, seed or length is refused', async () => {
  const replay = await openReplay(await sample())
  const forged = async (fields) => refusal(verify(probe, await writeReplay({ ...replay, ...fields })))
  expect(await forged({})).toBe('accepted')
  expect(await forged({ score: 9000 })).toMatch(`claims 9000 and the rules give ${replay.score}`)
  expect(await forged({ seed: 43 })).toMatch(/checkpoint 1, tick 300/)
  expect(await forged({ ticks: 701 })).toMatch(/last checkpoint/)
  expect(await forged({ rate: 30 })).toMatch(/^version/)
  expect(await forged({ game: '\u001b[2J\u009b' })).not.toMatch(/\p{Cc}/u)
  const brief = { ...probe, over: (state) => state.ticks === 650 }
  expect(await refusal(verify(brief, await sample()))).toMatch(/tick 650: the round ends there/)
})

test('data assets are loaded, and must be the same', async () => {
  const withMap = (text) =>
    defineGame({
      id: 'map',
      size: [9, 9],
      assets: { map: json(`data:application/json,${text}`) },
      init: ({ assets }) => ({ first: assets.map[0] }),
      update() {},
      draw() {},
    })
  const file = await bytesOf(withMap('[1,2]'), 3, { assets: { map: [1, 2] } })
  expect((await verify(withMap('[1,2]'), file)).state).toEqual({ first: 1 })
  expect(await refusal(verify(withMap('[1,3]'), file))).toMatch(/^assets/)
})

test('a run that threw can be saved, and leads to the same error', async () => {
  const broken = after((state) => {
    if (state.ticks < 300) return
    state.when = new Date(0)
    throw new Error('boom')
  })
  const run = played(createRun(broken), 299)
  expect(() => run.step()).toThrow('boom')
  expect(await refusal(verify(broken, await record(run).bytes()))).toBe(
    'threw: The game threw at tick 300: boom',
  )
})

test('a recording follows a rewind, and is of the moment at which it was asked for', async () => {
  const run = played(createRun(probe), 350, typist({ left: [1, 9, 1, 9] }))
  const snapshot = run.snapshot()
  played(run, 400, typist({ right: [1, 9, 1, 9] })).restore(snapshot)
  const { score } = played(run, 300, typist({ up: [1, 9, 1, 9] }))
  const pending = record(run).bytes()
  run.step({ down: ['fire'] })
  expect(await verify(probe, await pending)).toMatchObject({ ticks: 650, score })
})

test('recording cannot start in the middle of a run', () => {
  const run = createRun(probe)
  run.step()
  expect(() => record(run)).toThrow(/tick 1 whose input was not kept.*before the first step/)
})
