// A failure here means that a mode plays differently. If that is meant, raise its `version` and run
// `npx tsx scripts/make-replays.ts`, which also records a new mode.
import { readdirSync, readFileSync } from 'node:fs'
import { createPlayback, openReplay, record, verify } from 'tickwright/replay'
import { checkSource } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { everyMode, REPLAYS } from './support/modes.ts'
import { party } from './support/party.ts'
import { probe } from './support/probe.ts'

const modes = await everyMode()

test('each mode has a committed replay, and each replay a mode', () => {
  expect(modes.length).toBeGreaterThanOrEqual(4)
  expect(readdirSync(REPLAYS).sort()).toEqual(modes.map(({ name }) => `${name}.replay`).sort())
})

test.each(modes)('$name still plays as it was recorded', async ({ game, mode, replay }) => {
  const { over } = await verify(game, readFileSync(replay), { options: { mode } })
  expect(over).toBe(!!game.modes[mode].over)
})

test.each([
  ['probe-2', probe],
  ['party-2', party],
])('%s, a file of format 2, still verifies', async (name, game) => {
  const file = readFileSync(`${REPLAYS}-formats/${name}.replay`)
  expect([file[4], (await verify(game, file)).ticks]).toEqual([2, 700])
})

test('a run that goes on from a playback of format 1 has a replay that verifies', async () => {
  const file = readFileSync(`${REPLAYS}-formats/probe-1.replay`)
  const { run, seek } = createPlayback(probe, await openReplay(file))
  seek(650)
  while (run.tick < 1000) run.step({ down: ['fire'] })
  const { hash, replay } = await verify(probe, await record(run).bytes())
  expect([file[4], hash, replay.luck.includes(0)]).toEqual([1, run.hash(), false])
})

test('no game has rules that could differ between engines', () => {
  expect([...new Set(modes.map(({ file }) => file))].flatMap(checkSource)).toEqual([])
})
