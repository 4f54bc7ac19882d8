import fc from 'fast-check'
import { createRun, defineGame } from 'tickwright'
import { expect, test } from 'vitest'
import { hand, played, probe, typist } from '../../test/support/probe.ts'
import { createPlayback, openReplay, record, verify } from './index.ts'

const [keys, mouse] = [typist({ left: [5, 90, 5, 90], fire: [1, 3, 1, 30] }), hand(1)]
const sums = []
const original = createRun(probe, { seed: 3 })
played(original, 1000, (tick) => {
  sums.push(original.state.sum)
  return { ...keys(tick), ...mouse(tick), analog: { up: (tick % 200) / 200 } }
})
sums.push(original.state.sum)
const replay = await openReplay(await record(original).bytes())

test('seeks in any order, whole or in slices, arrive at the state that was played', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1010), fc.constantFrom(0, Infinity))), (seeks) => {
      const playback = createPlayback(probe, replay)
      for (const [tick, budget] of seeks) {
        while (!playback.seek(tick, budget));
        expect(playback.run.state.sum).toBe(sums[Math.min(tick, 1000)])
        const frame = playback.next()
        if (frame) playback.run.step(frame)
        expect(playback.run.state.sum).toBe(sums[Math.min(tick + 1, 1000)])
      }
    }),
    { numRuns: 20 },
  )
})

test('a budget that has run out leaves work for the next call', () => {
  const playback = createPlayback(probe, replay)
  expect([playback.seek(1000, 0), playback.prepare(0), playback.prepare()]).toEqual([false, false, true])
})

test('in an hour-long run, a seek simulates under 15 seconds of play', () => {
  let updates = 0
  const clock = defineGame({
    id: 'clock',
    size: [9, 9],
    init: () => ({ ticks: 0 }),
    update(state) {
      updates++
      state.ticks++
    },
    draw() {},
  })
  const playback = createPlayback(clock, record(played(createRun(clock), 216_000)).replay())
  playback.prepare()
  for (const tick of [215_999, 1, 108_031, 843, 216_000, 0]) {
    updates = 0
    playback.seek(tick)
    expect(playback.run.state.ticks).toBe(tick)
    expect(updates).toBeLessThan(900)
  }
})

test('live play can go on from any tick, is recorded, and does not spoil the next seek', async () => {
  const playback = createPlayback(probe, replay)
  playback.seek(900)
  playback.seek(331)
  played(playback.run, 5, () => ({ down: ['down'] }))
  expect(await verify(probe, await record(playback.run).bytes())).toMatchObject({
    ticks: 336,
    score: playback.run.score,
  })
  playback.seek(340)
  expect(playback.run.state.sum).toBe(sums[340])
})

test('other rules are refused unless asked for, and then play until they end or throw', () => {
  const changed = (fields) =>
    defineGame({
      id: 'probe',
      version: 2,
      size: [800, 600],
      controls: { fire: ['Space'] },
      init: () => ({ ticks: 0 }),
      update: (state) => void state.ticks++,
      draw() {},
      ...fields,
    })
  expect(() => createPlayback(changed({}), replay)).toThrow(/another rules version/)
  const reach = (fields) => {
    const playback = createPlayback(changed(fields), replay, { anyRules: true })
    playback.seek(1000)
    return [playback.run.tick, playback.ticks, playback.run.state.ticks, playback.error]
  }
  expect(reach({})).toEqual([1000, 1000, 1000, undefined])
  expect(reach({ over: (state) => state.ticks === 60 })).toEqual([60, 60, 60, undefined])
  const update = (state) => {
    if (++state.ticks === 90) throw 'boom'
  }
  expect(reach({ update })).toEqual([89, 89, 89, 'boom'])
})
