import fc from 'fast-check'
import { createRun, defineGame, defineModes, json, loadAssets } from 'tickwright'
import { tileMap } from 'tickwright/tiles'
import { expect, test, vi } from 'vitest'
import { evening, party, partyFrames, partyRun } from '../../../test/support/party.ts'
import { played, probe, typist } from '../../../test/support/probe.ts'
import { canRecord, loadRun, record, saveRun, verify } from '../index.ts'
import { readSaveHeader } from './header.ts'
import { saveRunNow } from './save.ts'

const gameOf = (fields) =>
  defineGame({ id: 'g', size: [9, 9], init: () => ({}), update() {}, draw() {}, ...fields })
const proves = async (game, run, settings?) =>
  expect((await verify(game, await record(run).bytes(), settings)).hash).toBe(run.hash())

test('with any seats and commands, a save at any tick changes nothing that follows', () =>
  fc.assert(
    fc.asyncProperty(partyFrames, fc.nat(), fc.boolean(), async (frames, at, now) => {
      const run = partyRun(at % (frames.length + 1), (tick) => frames[tick])
      const loaded = await loadRun(party, now ? saveRunNow(run) : await saveRun(run))
      for (const frame of [...frames.slice(run.tick), {}]) {
        run.step(frame)
        loaded.step(frame)
        expect([loaded.hash(), loaded.kept]).toEqual([run.hash(), run.kept])
      }
      expect(await record(loaded).bytes()).toEqual(await record(run).bytes())
      await proves(party, loaded)
    }),
    { numRuns: 40 },
  ))

test('a run that is saved again and again, on checkpoints too, keeps its progress and its proof', async () => {
  const straight = partyRun(901)
  const frameAt = evening()
  let run = partyRun(0)
  for (const ticks of [0, 299, 1, 1, 299, 50])
    run = await loadRun(party, await saveRun(played(run, ticks, frameAt)))
  const snapshot = run.snapshot()
  played(run, 5).restore(snapshot)
  played(run, 251, frameAt)
  expect([run.state, run.kept]).toEqual([straight.state, [{ coins: 40 }]])
  expect(await record(run).bytes()).toEqual(await record(straight).bytes())
})

test('a save is of the moment of the call, and loading it plays no tick', async () => {
  const run = partyRun(400)
  const hash = run.hash()
  const pending = saveRun(run)
  run.step()
  const update = vi.fn()
  expect((await loadRun({ ...party, update }, await pending)).hash()).toBe(hash)
  expect(update).not.toHaveBeenCalled()
})

test('a save that is not compressed may be of any length', async () => {
  for (let length = 65_495; length < 65_520; length++) {
    const game = gameOf({ init: () => new Uint8Array(length).fill(7) })
    expect((await loadRun(game, saveRunNow(createRun(game)))).state.length).toBe(length)
  }
})

test('the header tells the mode, and the mode is loaded', async () => {
  const game = defineModes({ a: probe, b: { ...probe, version: 3 } })
  const run = played(createRun(game, { seed: -4, options: { mode: 'b' } }), 9)
  const save = await saveRun(run)
  expect(readSaveHeader(save)).toMatchObject({
    game: 'probe',
    mode: 'b',
    version: 3,
    tick: 9,
    score: run.score,
  })
  expect((await loadRun(game, save)).game).toBe(game.modes.b)
})

test('a run that was not recorded, or has too much input, is saved without its replay', async () => {
  const bare = createRun(probe)
  bare.step()
  const crowded = played(createRun(probe), 1, () => ({ presses: Array(5000).fill('up') }))
  for (const run of [bare, crowded]) {
    const loaded = await loadRun(probe, await saveRun(run))
    expect([loaded.state, canRecord(loaded)]).toEqual([run.state, false])
    expect(() => record(loaded)).toThrow(/no replay: it goes on from a save whose input is missing/)
  }
})

test('a save outlasts a new action, wherever it is listed', async () => {
  const keys = typist({ left: [5, 40, 5, 40], fire: [90, 99, 1, 2] })
  const later = { ...probe, controls: { map: ['KeyM'], ...probe.controls } }
  const run = played(await loadRun(later, await saveRun(played(createRun(probe), 50, keys))), 50, keys)
  await proves(later, run)
})

test('a save of older rules goes through migrate, and then has no replay', async () => {
  const save = await saveRun(played(createRun(probe, { options: { level: 2 } }), 5))
  const migrate = (state, from) => ({ ...state, from })
  const next = { ...probe, version: 2, options: { level: [1, 2], pace: [1] }, migrate }
  const run = await loadRun(next, save)
  expect(run).toMatchObject({ tick: 5, state: { ticks: 5, from: 1 }, options: { level: 2, pace: 1 } })
  expect(() => record(run)).toThrow(/no replay: it goes on from a save of rules version 1/)
  const again = await loadRun({ ...next, migrate: undefined }, await saveRun(run))
  expect([again.state, canRecord(again)]).toEqual([run.state, false])
})

test.each([
  [{ id: 'chess' }, 'game', /^The save is of another game: "probe"/],
  [{ version: 3 }, 'version', /^The save is of another rules version: 2, and the game has version 3/],
  [{ version: 1, migrate: (state) => state }, 'version', /has version 1/],
  [{ version: 3, migrate() {} }, 'version', /version 2, from which version 3/],
  [{ version: 3, migrate: (state) => state.no.such }, 'threw', /such/],
  [{ version: 3, migrate: () => ({ when: new Date() }) }, 'threw', /state.when/],
  [{ version: 2, options: {} }, 'options', /^The save's options/],
])('a game with %o refuses a save by name', async (fields, code, message) => {
  const save = await saveRun(createRun({ ...probe, version: 2 }))
  await expect(loadRun({ ...probe, ...fields }, save)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  })
})

/** A game with constants of its own, as it has after the page is loaded again. The twins differ only in identity. */
function cave({ listed = false, inInit = false, hp = 1, ...fields } = {}) {
  const [BAT, TWIN] = [0, 1].map(() => Object.freeze({ hp, drops: Object.freeze(['wing']) }))
  const update = vi.fn((state, { tick }) => {
    if (tick === 0) state.foes.push({ kind: BAT })
    if (tick === 1) state.foes = [{ kind: TWIN, loot: new Map([[TWIN.drops, 1]]) }]
    for (const { kind, loot } of state.foes) state.sum += kind === TWIN ? loot.get(TWIN.drops) : 100
  })
  const init = () => ({ sum: 0, foes: [], ...(inInit && { boss: TWIN, level: Object.freeze([1, 2]) }) })
  return gameOf({ init, update, constants: listed ? { BAT, TWIN } : undefined, ...fields })
}

test.each([
  [{ listed: true }, 0],
  [{ inInit: true }, 0],
  [{}, 10],
])('constants are themselves after a load, with %o at the cost of %i ticks', async (settings, ticks) => {
  const save = await saveRun(played(createRun(cave(settings)), 10))
  const game = cave(settings)
  const run = await loadRun(game, save)
  expect(game.update).toHaveBeenCalledTimes(ticks)
  expect(played(run, 5).state.sum).toBe(114)
  await proves(game, run)
})

test('migrate is given the constants that have the same names today', async () => {
  const save = await saveRun(played(createRun(cave({ listed: true })), 10))
  const game = cave({ listed: true, hp: 2, version: 2, migrate: (state) => state })
  expect((await loadRun(game, save)).state.foes[0].kind).toBe(game.constants.TWIN)
})

test('a constant that is first listed by the newer rules is known by its contents', async () => {
  const old = Object.freeze({ hp: 1 })
  const save = await saveRun(
    played(createRun(gameOf({ update: (state) => Object.assign(state, { old }) })), 1),
  )
  const constants = { BAT: Object.freeze({ hp: 1 }), RAT: Object.freeze({ hp: 2 }) }
  const run = await loadRun(gameOf({ version: 2, constants, migrate: (state) => state }), save)
  expect(run.state.old).toBe(constants.BAT)
})

test('a state that was changed from outside is loaded as it was saved', async () => {
  const run = played(createRun(cave()), 10)
  run.state.sum = -1
  expect((await loadRun(cave(), await saveRun(run))).state.sum).toBe(-1)
})

test('parts of the assets, the options and the progress are themselves after a load', async () => {
  const update = vi.fn((state, { assets, options, progress, commands }) => {
    state.parts = [assets.waves[1], assets.own.get('a'), assets.map.tile(1), options, progress.bag, commands]
  })
  const own = { data: true, load: async () => new Map([['a', { open: true }]]) }
  const map = {
    data: true,
    digest: () => 0,
    load: async () => tileMap(['#'], { size: 8, tiles: { '#': { solid: true } } }),
  }
  const game = gameOf({
    update,
    assets: { waves: json('data:application/json,[[1],[1]]'), own, map },
    progress: { bag: [] },
  })
  const run = await loadRun(
    game,
    await saveRun(played(createRun(game, { assets: await loadAssets(game) }), 1)),
  )
  expect(update).toHaveBeenCalledTimes(1)
  const { parts } = run.state
  run.step()
  expect(parts.map((part, i) => part === run.state.parts[i])).toEqual(Array(6).fill(true))
  await expect(
    loadRun(game, await saveRun(run), { assets: { ...run.assets, waves: [] } }),
  ).rejects.toMatchObject({ code: 'assets' })
})
