import { deflateRawSync } from 'node:zlib'
import { createRun, defineGame } from 'tickwright'
import { afterEach, expect, test, vi } from 'vitest'
import { played, probe } from '../../test/support/probe.ts'
import { Writer } from './bytes.ts'
import { readHeader, writeReplay } from './file.ts'
import { createPlayback, openReplay, record, verify } from './index.ts'
import { seal } from './seal.ts'

const counter = (fields = {}) =>
  defineGame({
    id: 'count',
    size: [800, 600],
    init: ({ options }) => ({ options: { ...options }, strokes: 0 }),
    update(state, { pointer }) {
      state.strokes += pointer.path.length
    },
    draw() {},
    ...fields,
  })
const fileOf = (game, ticks, frameAt?, options?) =>
  record(played(createRun(game, { options }), ticks, frameAt)).bytes()
const scribble = (count) => (tick) => ({
  events: Array.from({ length: count }, (_, i) => ({
    type: 'move',
    id: i % 256,
    x: ((tick * count + i) * 7_654_321) % 1e8,
    y: ((tick * count + i) * 1_234_567) % 1e8,
  })),
})

/** A file as no writer would make it: `count` pointer events, `each` in a tick. */
async function flood(ticks, count, each) {
  const file = await fileOf(counter(), ticks)
  const out = new Writer()
  for (const track of [0, count]) out.uint(track)
  for (let i = 0; i < count; i++) out.uint(+(i > 0 && i % each === 0))
  for (let i = 0; i < count; i++) out.uint((i % 256) * 4)
  for (let i = 0; i < count * 2; i++) out.int(0)
  const header = file.subarray(13, file.length - readHeader(file, {}).input.length)
  return seal(Buffer.concat([header, deflateRawSync(Buffer.from(out.bytes))]))
}

/** A game in which each tick takes 30 ms of a clock that nothing else moves. */
function slowGame() {
  const clock = { ticks: 0 }
  vi.spyOn(performance, 'now').mockImplementation(() => clock.ticks * 30)
  return [counter({ update: () => void clock.ticks++ }), clock]
}

afterEach(() => vi.restoreAllMocks())

test.each([Infinity, -Infinity, -0, 1e21, 5e-324, 'Infinity', '\ud800', false])(
  'the option %o comes back from a file',
  async (lives) => {
    const game = counter({ options: { lives: [3, lives] } })
    expect((await verify(game, await fileOf(game, 1, undefined, { lives }))).options).toEqual({ lives })
  },
)

test('a file of version 0.1 with an option of Infinity verifies', async () => {
  const game = counter({ options: { lives: [3, Infinity] } })
  const replay = record(createRun(game, { options: { lives: Infinity } })).replay()
  const body = Buffer.from(await writeReplay({ ...replay, options: { lives: true } })).subarray(13)
  body.write('null', body.indexOf('true'))
  expect((await verify(game, seal(body))).options).toEqual({ lives: Infinity })
})

test('a name that starts with a byte order mark keeps it', async () => {
  expect((await openReplay(await fileOf(counter({ id: '\ufeffa' }), 1))).game).toBe('\ufeffa')
})

test('a run of over a million ticks verifies', async () => {
  const game = counter({ update() {} })
  expect((await verify(game, await fileOf(game, 1_000_001))).ticks).toBe(1_000_001)
})

test.each([
  [70, 3000],
  [256, 100],
  [4096, 2],
])('%i far-flung pointer events in each of %i ticks verify', async (count, ticks) => {
  const { state } = await verify(counter(), await fileOf(counter(), ticks, scribble(count)))
  expect(state.strokes).toBe(count * ticks)
})

test('what could not be read is not written', async () => {
  const replay = record(createRun(probe)).replay()
  await expect(fileOf(counter(), 1, scribble(4097))).rejects.toThrow(/tick 0 has over 4096/)
  await expect(fileOf(probe, 1, () => ({ presses: Array(4097).fill('up') }))).rejects.toThrow(/over 4096/)
  await expect(fileOf(counter(), 9, scribble(4000))).rejects.toThrow(/36000 changes of input/)
  await expect(fileOf(counter({ options: { board: [[9, 9]] } }), 1)).rejects.toThrow(/option board/)
  for (const fields of [
    { ticks: 20_000_001 },
    { actions: Array(1025).fill('a') },
    { game: 'a'.repeat(65_536) },
  ])
    await expect(writeReplay({ ...replay, ...fields })).rejects.toMatchObject({ code: 'limit' })
})

test.each([
  [1800, 100_000],
  [100, 1000],
])('in %i ticks, a flood of %i events a tick is refused before any is played', async (ticks, each) => {
  const init = vi.fn()
  await expect(verify(counter({ init }), await flood(ticks, 100_000, each))).rejects.toMatchObject({
    code: 'limit',
  })
  expect(init).not.toHaveBeenCalled()
})

test('verifying yields by the clock, and stops when its signal is aborted', async () => {
  const file = await fileOf(counter(), 200)
  const [game, clock] = slowGame()
  const stop = new AbortController()
  const timer = setInterval(() => clock.ticks && stop.abort('enough'))
  await expect(verify(game, file, { signal: stop.signal }).finally(() => clearInterval(timer))).rejects.toBe(
    'enough',
  )
  expect(clock.ticks).toBeLessThan(10)
})

test('reading much input can be aborted half way', async () => {
  const file = await flood(1000, 100_000, 100)
  const stop = new AbortController()
  let time = 0
  vi.spyOn(performance, 'now').mockImplementation(() => {
    time += 30
    if (time > 300) stop.abort('enough')
    return time
  })
  await expect(openReplay(file, { signal: stop.signal })).rejects.toBe('enough')
})

test('a seek overruns its budget by one tick at most', async () => {
  const replay = await openReplay(await fileOf(counter(), 200))
  const [game, clock] = slowGame()
  expect([createPlayback(game, replay).seek(200, 8), clock.ticks]).toEqual([false, 1])
})
