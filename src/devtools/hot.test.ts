import { expect, test } from 'vitest'
import { accept, shown } from './hot.ts'

test('a game that is exported under two names is swapped once', async ({ onTestFinished }) => {
  onTestFinished(() => shown.clear())
  const [old, edited] = ['old', 'edited'].map((id) => ({ id, update() {} }))
  const swapped = []
  shown.set({ game: old }, { replace: (game) => swapped.push(game) })
  await accept('game.ts', '', { game: old, default: old }, () => {})
  await accept('game.ts', '', { game: edited, default: edited }, () => {})
  expect(swapped).toEqual([edited])
})
