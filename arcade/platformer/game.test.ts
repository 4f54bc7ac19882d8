import { readFileSync } from 'node:fs'
import { verify } from 'tickwright/replay'
import { personalBest } from 'tickwright/shell'
import { expect, test, vi } from 'vitest'
import game from './game.ts'

test('a best and a replay of release 0.1.0 still count', async () => {
  const stored = { 'tickwright:1:platformer:best::1:4': '{"score":4}' }
  vi.stubGlobal(
    'localStorage',
    Object.assign(Object.create({ getItem: (key) => stored[key] ?? null }), stored),
  )
  expect(personalBest(game)).toBe(4)
  const bytes = readFileSync(new URL('../../test/replays-formats/platformer-1.replay', import.meta.url))
  expect(await verify(game, bytes)).toMatchObject({ ticks: 786, score: 4, over: true })
})
