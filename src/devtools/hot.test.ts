import { expect, test } from 'vitest'
import { accept, failures, shown } from './hot.ts'

test('a game that is exported under two names is swapped once', async ({ onTestFinished }) => {
  onTestFinished(() => shown.clear())
  const [old, edited] = ['old', 'edited'].map((id) => ({ id, update() {} }))
  const swapped = []
  shown.set({ game: old }, { replace: (game) => swapped.push(game) })
  await accept('game.ts', '', { game: old, default: old }, () => {})
  await accept('game.ts', '', { game: edited, default: edited }, () => {})
  expect(swapped).toEqual([edited])
})

test('a file that is mended before its failure is explained stays mended', async () => {
  const explained = accept('rules.ts', new URL('missing.ts', import.meta.url).href, undefined, () => {})
  await accept('rules.ts', '', {}, () => {})
  await explained
  expect([...failures]).toEqual([])
})
