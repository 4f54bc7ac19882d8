import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import coins from '../../../games/coins/index.ts'
import { folderWith } from '../../../test/support/folder.ts'
import { roundOf, trick, UNRULY } from '../../../test/support/unruly.ts'
import { createRun, defineGame, json } from '../../core/index.ts'
import { openReplay, record, verify } from '../../replay/index.ts'
import { type Judge, openJudge } from './index.ts'

const PIP = { player: 'pip', address: 'home' }
const RUN = Array(60).fill({ down: ['run'] })
const MAZE = readFileSync('test/replays/coins-maze.replay')
const reports: string[] = []
let judge: Judge

beforeAll(async () => {
  const games = [UNRULY, 'games/coins/index.ts']
  judge = await openJudge({
    games,
    workers: 2,
    memory: 256,
    grace: 0.5,
    report: (text) => reports.push(text),
  })
})
afterAll(() => judge.close())

/** A file of plain rules with these further fields. */
function source(fields = ''): string {
  return `export default { id: 'plain', size: [9, 9], init: () => ({}), draw() {},
    update(_, { commands }) { if (commands.length) process.exit() }, ${fields} }`
}

test('the catalogue knows each mode, with its options', async () => {
  const { replay, options, score, ticks, seed } = await verify(coins, MAZE)
  const rules = judge.rules('coins', { mode: 'maze' })
  expect(judge.games).toEqual(['unruly', 'coins'])
  expect(rules).toMatchObject({
    options,
    version: replay.version,
    assets: replay.assets,
    rate: 60,
    ranked: true,
  })
  expect(await judge.verify(MAZE, PIP)).toMatchObject({
    ...rules,
    score,
    ticks,
    seed,
    over: true,
    players: 1,
  })
  expect(() => judge.rules('constructor')).toThrow('This server does not have the game "constructor".')
  expect(() => judge.rules('coins', { mode: 'toString' })).toThrow("These options are not this game's")
})

test('a header that does not fit is refused with no worker', () => {
  const refusals = {
    seed: () => judge.inspect(MAZE, { seed: -1 }),
    game: () => judge.inspect(MAZE, { game: 'unruly' }),
    options: () => judge.inspect(MAZE, { options: { mode: 'horde' } }),
    limit: () => judge.inspect(MAZE, { maxTicks: 100 }),
    cut: () => judge.inspect(MAZE.subarray(0, 99)),
  }
  for (const [code, refused] of Object.entries(refusals))
    expect(refused).toThrow(expect.objectContaining({ code }))
  expect(() => judge.inspect(new Uint8Array(2 ** 20 + 1))).toThrow('1048577 bytes, and the limit is 1048576')
})

test('a verdict counts the players, and needs a new player’s progress and a score that can be ranked', async () => {
  expect(await judge.verify(await roundOf([{ players: [{}, {}] }]), PIP)).toMatchObject({ players: 2 })
  const ahead = await roundOf([], { progress: { lead: 50 } })
  await expect(judge.verify(ahead, PIP)).rejects.toMatchObject({ code: 'progress' })
  expect(await judge.verify(ahead, { ...PIP, anyProgress: true })).toMatchObject({ score: 50 })
  await expect(judge.verify(await roundOf([{ commands: ['nan'] }]), PIP)).rejects.toThrow(
    'not a finite number',
  )
})

test('one address with many guests and slow files keeps no quick file waiting, from there or elsewhere', {
  tags: 'long',
}, async () => {
  const [slow, quick] = [await roundOf(trick('work', 4000)), await roundOf(RUN)]
  const own = await openJudge({ games: [UNRULY], workers: 1 })
  onTestFinished(() => own.close())
  const send = (bytes: Uint8Array, player: string, address: string): Promise<string> =>
    own.verify(bytes, { player, address }).then(() => player)
  const flood = Array.from({ length: 6 }, (_, i) => send(slow, `guest ${i}`, 'cafe').catch(() => 'closed'))
  const honest = Promise.all([send(quick, 'stranger', 'home'), send(quick, 'neighbour', 'cafe')])
  expect(await Promise.race([honest, ...flood])).toEqual(['stranger', 'neighbour'])
})

test('data assets are loaded once, and a replay of other data is refused', async () => {
  const folder = folderWith({ 'prize.json': '7' })
  const file = join(folder, 'game.mts')
  writeFileSync(
    file,
    `import { json } from '${new URL('../../index.ts', import.meta.url)}'
    ${source(`assets: { prize: json(new URL('prize.json', import.meta.url)) },
      init: ({ assets }) => ({ prize: assets.prize }), score: (state) => state.prize`)}`,
  )
  const own = await openJudge({ games: [file], workers: 1 })
  onTestFinished(() => own.close())
  writeFileSync(join(folder, 'prize.json'), 'spoilt')
  const game = defineGame({
    id: 'plain',
    size: [9, 9],
    assets: { prize: json<number>('prize.json') },
    init: ({ assets }) => ({ prize: assets.prize }),
    update() {},
    draw() {},
    score: (state) => state.prize,
  })
  const [right, wrong] = await Promise.all(
    [7, 8].map((prize) => record(createRun(game, { assets: { prize } })).bytes()),
  )
  expect(await own.verify(right, PIP)).toMatchObject({ score: 7, assets: (await openReplay(right)).assets })
  expect(() => own.inspect(wrong)).toThrow('other assets')
})

test.each([
  ['throw', 'threw'],
  ['loop', 'slow'],
  ['exit', 'crashed'],
  ['heap', 'memory'],
  ['lump', 'memory'],
  ['typed', 'memory'],
] as const)('rules that misbehave (%s) cost one submission', { tags: 'long' }, async (name, code) => {
  const [bad, good] = [await roundOf(trick(name)), await roundOf(RUN)]
  const [refused, accepted] = await Promise.allSettled([
    judge.verify(bad, { player: name, address: name }),
    judge.verify(good, PIP),
  ])
  // On a busy machine, time can run out while memory is being filled.
  expect(refused).toMatchObject({
    reason: { code: code === 'memory' ? expect.toBeOneOf([code, 'slow']) : code },
  })
  expect(accepted).toMatchObject({ value: { over: true } })
})

test('time is earned by the ticks that have been played, and cannot be saved up', {
  tags: 'long',
}, async () => {
  expect(await judge.verify(await roundOf(trick('work', 200)), PIP)).toMatchObject({ ticks: 201 })
  // So many that the time runs out even if the worker is hardly given the processor.
  const late = await roundOf([...Array(36_000).fill({}), ...trick('toil', 600)])
  await expect(judge.verify(late, PIP)).rejects.toMatchObject({ code: 'slow', retryAfter: undefined })
})

test('a replay whose workers keep being killed is not blamed', { tags: 'long' }, async () => {
  reports.length = 0
  const verdict = judge.verify(await roundOf(trick('killed')), PIP)
  await expect(verdict).rejects.toMatchObject({ code: 'unavailable', retryAfter: 2 })
  expect(reports.filter((text) => text === 'A worker ended: SIGKILL')).toHaveLength(3)
})

test('a full queue refuses at once, and closing refuses the rest', async () => {
  const slow = await roundOf(trick('work', 2000))
  const codes = Array.from({ length: 20 }, () => judge.verify(slow, PIP).catch(({ code }) => code))
  expect(await codes[19]).toBe('busy')
  await judge.close()
  expect((await Promise.all(codes)).slice(0, 16)).toEqual(Array(16).fill('unavailable'))
  expect(judge.load()).toMatchObject({ workers: 0, waiting: 0 })
})

test.each([
  [undefined, 'there is no such file'],
  ['document.title', 'document is not defined. There is no page here'],
  ['process.exit(3)', 'its process ended: exit status 3'],
  [source(), 'an earlier file has the id "plain" too'],
])('a file that does not load is named (%#)', { tags: 'long' }, async (text, cause) => {
  const folder = folderWith({ 'a.mjs': source(), ...(text && { 'b.mjs': text }) })
  const games = [join(folder, 'a.mjs'), join(folder, 'b.mjs')]
  await expect(openJudge({ games, workers: 1 })).rejects.toThrow(`Cannot load ${games[1]}: ${cause}`)
})

test('a worker that finds other rules on the disk is not used', { tags: 'long' }, async () => {
  const file = join(folderWith({ 'game.mjs': source() }), 'game.mjs')
  const errors: unknown[] = []
  const own = await openJudge({ games: [file], workers: 1, report: (_, error) => errors.push(`${error}`) })
  onTestFinished(() => own.close())
  writeFileSync(file, source('version: 2'))
  const run = createRun(defineGame({ id: 'plain', size: [9, 9], init: () => ({}), update() {}, draw() {} }))
  const recording = record(run)
  const good = await recording.bytes()
  run.step({ commands: ['exit'] })
  await expect(own.verify(await recording.bytes(), PIP)).rejects.toMatchObject({ code: 'crashed' })
  await expect.poll(() => `${errors}`, { timeout: 60_000 }).toContain('have changed since the server started')
  expect(await own.verify(good, PIP)).toMatchObject({ version: 1, ranked: false })
})
