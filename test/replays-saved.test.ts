// @module-tag long
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { createRun, type Frame, loadAssets, seat } from 'tickwright'
import { loadRun, record, saveRun, verify } from 'tickwright/replay'
import { expect, test, vi } from 'vitest'
import { chooseMode } from '../src/testing/game-file.ts'
import { gestures } from '../src/testing/gestures.ts'
import { everyMode, fewestRocks, REPLAYS } from './support/modes.ts'
import { museum } from './support/museum.ts'
import { evening } from './support/party.ts'
import { played } from './support/probe.ts'

/** Far enough for a checkpoint to lie before the save, or after it. */
const TICKS = 400

test.each(await everyMode())(
  'in $name, a save at any tick changes no later hash, and the replay verifies',
  async (entry) => {
    const { game } = entry
    const { mode, bots } = chooseMode(entry, { mode: entry.mode })
    const options = fewestRocks(entry)
    const assets = await loadAssets(game, options)
    await fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.noBias(fc.nat(TICKS - 1)),
        gestures(mode),
        async (seed, at, { frame }) => {
          const run = createRun(game, { seed, options, assets })
          const bot = seat(Object.values(bots)[0], run)
          // The bot plays, but for some stray input that is held across the save.
          const next = (tick: number): Frame => (Math.abs(tick - at) < 3 ? frame : bot())
          const bytes = await saveRun(played(run, at, next))
          const update = vi.spyOn(run.game, 'update')
          const loaded = await loadRun(game, bytes)
          const replayed = update.mock.calls.length
          update.mockRestore()
          expect(replayed, 'ticks played again, to find a constant that is not listed').toBe(0)
          expect(loaded.state).toStrictEqual(run.state)
          for (let tick = at; tick < TICKS; tick++) {
            const input = next(tick)
            run.step(input)
            loaded.step(input)
            expect(loaded.hash()).toBe(run.hash())
          }
          expect(await verify(game, await record(loaded).bytes())).toMatchObject({
            ticks: run.tick,
            hash: run.hash(),
          })
        },
      ),
      { numRuns: 4 },
    )
  },
)

test('a committed save of format 1 still loads, goes on and verifies', async () => {
  const loaded = await loadRun(museum, readFileSync(`${REPLAYS}-formats/museum-1.save`))
  const frameAt = evening()
  const run = played(createRun(museum, { progress: { coins: 3 } }), 450, frameAt)
  expect(loaded.state).toStrictEqual(run.state)
  expect(loaded.state.exhibits.kind).toBe(run.state.exhibits.kind)
  const frame = frameAt(450)
  for (const each of [run, loaded]) played(each, 200, () => frame)
  expect((await verify(museum, await record(loaded).bytes())).hash).toBe(run.hash())
})
