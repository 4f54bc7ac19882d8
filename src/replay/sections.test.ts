import { readFileSync } from 'node:fs'
import { deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { createRun } from 'tickwright'
import { expect, test } from 'vitest'
import { party, partyFrames, partyRun } from '../../test/support/party.ts'
import { played, probe, sample } from '../../test/support/probe.ts'
import { Writer } from './bytes.ts'
import { assemble, draftOf } from './file.ts'
import { createPlayback, framesOf, openReplay, ReplayError, record, verify } from './index.ts'
import { REPLAY } from './seal.ts'

const replay = record(partyRun(400)).replay()
const draft = draftOf(replay)
const withSections = (sections) =>
  assemble({ ...draft, sections: { ...draft.sections, ...sections } }, REPLAY, deflateRawSync)

/** The section of some commands of seat 0 in tick 0. */
function commandsOf(texts) {
  const out = new Writer()
  out.uint(texts.length)
  for (const _ of texts) out.uint(0)
  for (const text of texts) {
    out.uint(0)
    out.text(text)
  }
  return { Commands: out.bytes }
}

test('any seats and commands come back from the file as they were played', () =>
  fc.assert(
    fc.asyncProperty(partyFrames, async (frames) => {
      const run = partyRun(frames.length, (tick) => frames[tick])
      const { state, replay } = await verify(party, await record(run).bytes())
      expect(state).toEqual(run.state)
      const inOrder = framesOf(replay)
      const all = frames.map((_, tick) => inOrder(tick))
      for (let tick = frames.length - 1; tick >= 0; tick -= 3) expect(inOrder(tick)).toEqual(all[tick])
    }),
    { numRuns: 40 },
  ))

test('as many of the longest commands as a tick can hold are kept', async () => {
  const frame = { commands: Array(64).fill('語'.repeat(1022)) }
  const run = partyRun(1, () => ({ players: [frame, frame, frame] }))
  expect((await verify(party, await record(run).bytes())).state).toEqual(run.state)
})

test('verifying reports the starting progress, and can insist on all of it', async () => {
  const file = withSections({})
  const progress = { hero: { skills: ['dash'], name: 'Ann' }, coins: 30 }
  expect((await verify(party, file, { progress })).progress).toEqual(progress)
  await expect(verify(party, file, { progress: {} })).rejects.toMatchObject({
    code: 'progress',
    message: expect.stringContaining('coins is 30, not 0'),
  })
  await expect(verify(party, file, { progress: { coins: 30 } })).rejects.toThrow(/hero is/)
})

test('a playback starts from the progress, and with any rules leaves out seats that are gone', async () => {
  const playback = createPlayback(party, await openReplay(withSections({})))
  playback.seek(400)
  expect(playback.run.hash()).toBe(replay.hashes.at(-1))
  const solo = createPlayback({ ...party, players: [1, 1] }, replay, { anyRules: true })
  solo.seek(400)
  expect([solo.run.tick, solo.error]).toEqual([400, undefined])
})

test('a file names the version of the engine', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect((await openReplay(await sample(1))).engine).toBe(version)
})

test('an unknown section is skipped if it is optional, and named if it is essential', async () => {
  expect((await verify(party, withSections({ camera: Buffer.from('x') }))).ticks).toBe(400)
  await expect(openReplay(withSections({ Network: Buffer.from('x') }))).rejects.toMatchObject({
    code: 'format',
    message: expect.stringMatching(/later version.*"Network"/),
  })
})

test.each([
  [700, /checkpoint 1, tick 300: the states are the same/],
  [20, /last checkpoint, tick 20: the states are the same/],
])('rules that draw other numbers diverge in %i ticks, though the states agree', async (ticks, message) => {
  const file = await record(played(createRun({ ...probe, update() {} }), ticks)).bytes()
  await expect(verify({ ...probe, update: (_, { random }) => random.float() }, file)).rejects.toThrow(message)
})

test.each([
  ['changed', commandsOf(['{'])],
  ['changed', commandsOf(['1e999'])],
  ['changed', commandsOf([JSON.stringify('a'.repeat(1023))])],
  ['changed', commandsOf(Array(65).fill('1'))],
  ['changed', { Seats: Buffer.from([9]) }],
  ['changed', { Progress: Buffer.from('[]') }],
  ['progress', { Progress: Buffer.from(`{"hero":{"skills":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`) }],
  ['limit', { Progress: Buffer.alloc(5 << 20) }],
  ['limit', { Commands: Buffer.alloc(5 << 20) }],
  ['limit', { Seats: Buffer.alloc(5 << 20) }],
])('a section that no writer would make is refused as %s (%#)', async (code, sections) => {
  await expect(verify(party, withSections(sections))).rejects.toMatchObject({ code })
})

test('nonsense in a section gives a ReplayError or the true score', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('Seats', 'Commands', 'Progress'),
      fc.nat(),
      fc.nat(255),
      (name, at, byte) => {
        const section = draft.sections[name]
        return verify(party, withSections({ [name]: section.with(at % section.length, byte) })).then(
          ({ score }) => score === replay.score,
          (error) => error instanceof ReplayError,
        )
      },
    ),
    { numRuns: 60 },
  ))
