import { deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { createRun } from 'tickwright'
import { expect, test } from 'vitest'
import { hand, played, probe, sample, typist } from '../../test/support/probe.ts'
import { gestures } from '../testing/gestures.ts'
import { readHeader } from './file.ts'
import { framesOf, openReplay, ReplayError, record, verify } from './index.ts'
import { seal } from './seal.ts'

const sizeOf = async (frameAt) =>
  (await record(played(createRun(probe, { seed: 0xfedcba98 }), 1800, frameAt)).bytes()).length

/** A file with a right checksum, whose input is replaced. */
function withInput(file, packed) {
  const header = file.subarray(13, file.length - readHeader(file, {}).input.length)
  return seal(Buffer.concat([header, packed]))
}

test('any input, seed and options come back from the file as they were played', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(gestures(probe), { maxLength: 30, size: 'max' }),
      fc.maxSafeInteger(),
      fc.constantFrom('a', 'é"😀'),
      async (script, seed, name) => {
        const frames = script.flatMap(({ ticks, frame }) => Array(ticks % 7).fill(frame))
        const run = played(
          createRun(probe, { seed, options: { name } }),
          frames.length,
          (tick) => frames[tick],
        )
        expect(await verify(probe, await record(run).bytes())).toMatchObject({
          state: run.state,
          score: run.score,
          ticks: frames.length,
          seed,
          options: { level: 1, name },
        })
      },
    ),
  ))

test('a pointer far outside the field, and every pointer id, are kept', async () => {
  const far = (tick) => ({ events: [{ type: 'down', id: 255 - tick, x: tick % 2 ? 1e9 : -1e9, y: 1e300 }] })
  const run = played(createRun(probe), 20, far)
  expect((await verify(probe, await record(run).bytes())).state).toEqual(run.state)
})

test('30 seconds of keys take at most 400 bytes', async () => {
  const walk = [10, 60, 20, 120]
  const steer = [4, 25, 15, 100]
  expect(await sizeOf(typist({ left: walk, right: walk, up: walk, down: walk }))).toBeLessThan(300)
  // Steering and thrusting while tapping fire three times a second.
  expect(
    await sizeOf(typist({ left: steer, right: steer, up: steer, fire: [4, 8, 10, 18] })),
  ).toBeLessThanOrEqual(400)
})

test('30 seconds of a mouse that never rests take at most 4 kB', async () => {
  expect(await sizeOf(hand(1))).toBeLessThan(3000)
})

test('a file opens without its game, with its input and its claimed score', async () => {
  const frames = [{ down: ['left'] }, { down: ['left'], analog: { left: 0.5 }, pointer: { x: 10.1, y: 20 } }]
  const run = played(createRun(probe, { seed: -7 }), 2, (tick) => frames[tick])
  const replay = await openReplay((await record(run).bytes()).buffer)
  expect(replay).toMatchObject({ game: 'probe', version: 1, seed: -7, ticks: 2, rate: 60, score: run.score })
  expect([1, 0, 2].map(framesOf(replay))).toEqual([
    { down: ['left'], analog: { left: 0.5 }, events: [{ type: 'move', id: 0, x: 10, y: 20 }] },
    { down: ['left'] },
    undefined,
  ])
})

test('a change of any byte is refused, as is any byte more', async () => {
  const file = await sample()
  for (let at = 0; at < file.length; at++)
    for (const flip of [1, 128])
      await expect(verify(probe, file.with(at, file[at] ^ flip))).rejects.toMatchObject({
        code: at < 5 ? 'format' : 'changed',
      })
  await expect(verify(probe, new Uint8Array([...file, 0]))).rejects.toThrow(/changed or damaged/)
})

test('a file cut anywhere says so', async () => {
  const file = await sample()
  for (let length = 0; length < file.length; length++)
    await expect(openReplay(file.subarray(0, length))).rejects.toMatchObject({ code: 'cut' })
  await expect(openReplay(file.subarray(0, 50))).rejects.toThrow(`50 of its ${file.length} bytes`)
})

test('other files, later formats and text are named', async () => {
  await expect(openReplay(Buffer.from('{"score":9}'))).rejects.toThrow(/not a Tickwright replay/)
  await expect(openReplay((await sample()).with(4, 3))).rejects.toThrow(
    /format 3; this engine reads format 1 or 2/,
  )
  await expect(openReplay('iVRXUg')).rejects.toThrow(/expected its bytes/)
})

test('a decompression bomb is refused at the limit for its ticks', async () => {
  const bomb = withInput(await sample(), deflateRawSync(Buffer.alloc(64 * 1024 * 1024)))
  await expect(verify(probe, bomb)).rejects.toMatchObject({
    code: 'limit',
    message: expect.stringMatching(/decompresses to over the limit of 3129344 bytes/),
  })
})

test('too many ticks, and too many bytes, are refused', async () => {
  const file = await sample()
  await expect(verify(probe, file, { maxTicks: 699 })).rejects.toThrow('700 ticks, and the limit is 699')
  await expect(verify(probe, file, { maxTicks: 700 })).resolves.toMatchObject({ ticks: 700 })
  await expect(openReplay(seal([255, 255, 255, 255, 15]))).rejects.toThrow(/limit is 20000000/)
  await expect(openReplay(Buffer.concat([file, Buffer.alloc(1 << 24)]))).rejects.toMatchObject({
    code: 'limit',
  })
})

test('nonsense under a right checksum gives a ReplayError or the true score', async () => {
  const file = await sample(40)
  const { score } = await verify(probe, file)
  const edited = fc
    .tuple(fc.nat(file.length - 14), fc.nat(255))
    .map(([at, byte]) => seal(file.subarray(13).with(at, byte)))
  const noise = fc
    .array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 40 })
    .map((bytes) => withInput(file, deflateRawSync(Buffer.from(bytes))))
  await fc.assert(
    fc.asyncProperty(fc.oneof(edited, noise), (bytes) =>
      verify(probe, bytes).then(
        (result) => result.score === score,
        (error) => error instanceof ReplayError,
      ),
    ),
    { numRuns: 500 },
  )
})
