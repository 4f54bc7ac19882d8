// A failure here means that a mode plays differently. If that is meant, raise its `version` and run
// `npx tsx scripts/make-replays.ts`, which also records a new mode.
import { readdirSync, readFileSync } from 'node:fs'
import { verify } from 'tickwright/replay'
import { checkSource } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { everyMode, REPLAYS } from './support/modes.ts'

const modes = await everyMode()

test('each mode has a committed replay, and each replay a mode', () => {
  expect(modes.length).toBeGreaterThanOrEqual(4)
  expect(readdirSync(REPLAYS).sort()).toEqual(modes.map(({ name }) => `${name}.replay`).sort())
})

test.each(modes)('$name still plays as it was recorded', async ({ game, mode, replay }) => {
  const { over } = await verify(game, readFileSync(replay), { options: { mode } })
  expect(over).toBe(!!game.modes[mode].over)
})

test('no game has rules that could differ between engines', () => {
  expect([...new Set(modes.map(({ file }) => file))].flatMap(checkSource)).toEqual([])
})
