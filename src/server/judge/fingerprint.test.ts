import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { roundOf } from '../../../test/support/unruly.ts'
import type { Frame } from '../../core/index.ts'
import { createRandom } from '../../math/random.ts'
import { openReplay } from '../../replay/index.ts'
import { fingerprintOf } from './fingerprint.ts'

/** A key that is pressed and let go, so many times in all, at a person's uneven pace. */
function taps(hand: number, changes: number): Frame<'run'>[] {
  const random = createRandom(hand)
  return Array.from({ length: changes }, (_, i) =>
    Array(random.int(4, 40)).fill({ down: i % 2 ? [] : ['run'] }),
  ).flat()
}

async function print(frames: Frame<'run'>[], seed = 0): Promise<string | undefined> {
  return fingerprintOf(await openReplay(await roundOf(frames, { seed })), ['run'])
}

test('the same input has one fingerprint, on any seed and however late it starts', async () => {
  const original = await print(taps(1, 40))
  expect(original).toMatch(/^[\da-f]{32}$/)
  expect(await print(taps(1, 40), 99)).toBe(original)
  expect(await print([{}, {}, ...taps(1, 40)])).toBe(original)
  expect(await print(taps(2, 40))).not.toBe(original)
})

test('actions that the rules never see do not disguise a copy', async () => {
  const replay = await openReplay(await roundOf(taps(1, 40)))
  const padded = { ...replay, actions: ['run', 'noise'], tape: [0, 0, 1, 65, ...replay.tape] }
  expect(fingerprintOf(padded, ['run'])).toBe(fingerprintOf(replay, ['run']))
})

test('input that two people could share has none', async () => {
  const beat = Array.from({ length: 600 }, (_, i): Frame<'run'> => ({ down: i % 2 ? [] : ['run'] }))
  for (const frames of [[], Array(600).fill({ down: ['run'] }), taps(1, 8), beat])
    expect(await print(frames)).toBeUndefined()
})

test('a stored fingerprint still names its replay', async () => {
  const replay = await openReplay(readFileSync('test/replays/gallery-cans.replay'))
  expect(fingerprintOf(replay, replay.actions)).toBe('39421b37213f5c59536840426c8eea32')
})
