import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { rect } from 'tickwright'
import { record } from 'tickwright/replay'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { folderWith } from '../../test/support/folder.ts'
import { ROOT } from '../../test/support/serve.ts'
import { commandToEnter } from './new.ts'

const GAME = `import { defineGame, image, rect } from 'tickwright'
import { particles } from 'tickwright/fx'
console.log('noise')
export default defineGame({
  id: 'slide', size: [100, 40], background: '#000',
  controls: { right: ['KeyD'] },
  options: { lane: [0, 1] },
  assets: { badge: image(new URL('badge.png', import.meta.url)) },
  effects: { puff: particles({ color: '#00f', size: 8, speed: 0, life: 0.5, fade: false }) },
  init: () => ({ box: rect(0, 0, 10, 10) }),
  update({ box }, { input, tick, emit }) {
    box.x += input.value('right')
    if (tick === 10) emit('puff', { x: 50, y: 30 })
  },
  draw({ box }, g, { assets }) {
    g.fill(box, '#f00')
    g.sprite(assets.badge, rect(0, 30, 10, 10))
  },
  score: ({ box }) => box.x,
})
export const bots = { run: () => ({ down: ['right'] }), rest: () => ({}) }
`

/** A project with the game above, and a replay in which it slides right for 60 ticks. */
async function project(extra = '') {
  const badge = createCanvas(2, 2)
  Object.assign(badge.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 2, 2)
  const twin = {
    id: 'slide',
    size: [100, 40],
    controls: { right: ['KeyD'] },
    options: { lane: [0, 1] },
    init: () => ({ box: rect(0, 0, 10, 10) }),
    update: ({ box }) => box.x++,
    draw() {},
    score: ({ box }) => box.x,
  }
  const replay = await record(play(twin, { seed: 4 }).hold('right', 60).run).bytes()
  const folder = folderWith({
    'package.json': '{ "type": "module" }',
    'game.ts': GAME + extra,
    'badge.png': await badge.encode('png'),
    'a.replay': replay,
    'cut.replay': replay.subarray(0, 30),
  })
  const loader = pathToFileURL(join(ROOT, 'node_modules/tsx/dist/loader.mjs')).href
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(ROOT, 'tsconfig.json') }
  const run = (line) =>
    new Promise((resolve) => {
      const args = ['--import', loader, join(ROOT, 'src/cli/main.ts'), ...line.split(' ')]
      execFile(process.execPath, args, { cwd: folder, env }, (error, out, err) =>
        resolve({ status: error?.code ?? 0, out, err, json: line.includes('--json') && JSON.parse(out) }),
      )
    })
  return { folder, run }
}

async function colours(file, ...points) {
  const picture = await loadImage(readFileSync(file))
  const context = createCanvas(picture.width, picture.height).getContext('2d')
  context.drawImage(picture, 0, 0)
  return points.map(([x, y]) => Buffer.from(context.getImageData(x, y, 1, 1).data).toString('hex', 0, 3))
}

test('verify exits with 0 for a proof, 1 for a refusal and 2 for wrong use', async () => {
  const { run } = await project()
  expect(await run('verify game.ts a.replay --json --seed 4 --option lane=0')).toMatchObject({
    status: 0,
    json: { ok: true, score: 60, ticks: 60, seed: 4, options: { lane: 0 } },
  })
  expect(await run('verify game.ts a.replay --json --option lane=1')).toMatchObject({
    status: 1,
    json: { ok: false, error: { code: 'options' } },
  })
  expect(await run('verify game.ts cut.replay')).toMatchObject({
    status: 1,
    err: expect.stringMatching(/cut short/),
  })
  expect(await run('verify game.ts no.replay')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/no.replay/),
  })
  expect(await run('verify game.ts a.replay --seed x --json')).toMatchObject({
    status: 2,
    json: { ok: false },
  })
  expect(await run('verify --help')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/--max-ticks.*--json/s),
  })
})

test('a replay or a page in place of the game gets a hint', { tags: 'long' }, async () => {
  const { run } = await project('document.title = "Slide"')
  expect((await run('verify a.replay game.ts')).err).toMatch(
    /a.replay is a replay. Name the game's file first/,
  )
  expect((await run('monkey game.ts')).err).toMatch(/document is not defined.*not the one that mounts it/)
})

test('monkey saves the replay of a broken invariant', async () => {
  const { run } = await project('export const invariants = (state) => state.box.x < 30')
  expect(await run('monkey game.ts --seeds 3 --ticks 20 --json')).toMatchObject({
    status: 0,
    json: { ticks: 60 },
  })
  const { status, json } = await run('monkey game.ts --ticks 200 --out faults --json')
  expect([status, json.error.message]).toEqual([1, expect.stringMatching(/invariant is false/)])
  expect((await run(`verify game.ts ${json.error.replay} --json`)).json.score).toBeGreaterThanOrEqual(30)
})

test('tournament gives JSON, a progress bar and a plot', async () => {
  const { folder, run } = await project()
  const { json, err } = await run('tournament game.ts --rounds 4 --ticks 25 --workers 1 --plot a.svg --json')
  expect(json.differences).toMatchObject([{ first: 'run', second: 'rest', mean: 25 }])
  expect(err).toContain('█ 8/8 rounds')
  expect(readFileSync(join(folder, 'a.svg'), 'utf8')).toContain('run − rest')
  expect(await run('tournament game.ts --bots nobody')).toMatchObject({ status: 2 })
})

test('shot draws a tick with its pictures and effects, and a stretch as a GIF', async () => {
  const { folder, run } = await project()
  await run('shot game.ts a.replay --tick 20 --scale 2')
  expect(await colours(join(folder, 'a.png'), [50, 10], [30, 10], [10, 70], [100, 60])).toEqual([
    'ff0000',
    '000000',
    '00ff00',
    '0000ff',
  ])
  expect((await run('shot game.ts a.replay --from 30 --json')).json).toMatchObject({
    file: 'a.gif',
    frames: 11,
    to: 60,
  })
  expect(await colours(join(folder, 'a.gif'), [35, 5], [65, 5])).toEqual(['ff0000', '000000'])
  expect(await run('shot game.ts a.replay --tick 61')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/0 to 60/),
  })
  expect(await run('shot game.ts a.replay --out game.ts')).toMatchObject({ status: 2 })
})

test('shot names the tick at which the game throws, and exits with 1', async () => {
  const { run } = await project(`import game from './game.ts'
    queueMicrotask(() => { game.update = (_, { tick }) => { if (tick === 41) throw new Error('boom') } })`)
  expect(await run('shot game.ts a.replay')).toMatchObject({
    status: 1,
    err: expect.stringMatching(/a.replay: The game threw at tick 42: boom/),
  })
})

test('new leaves a folder that has files in it alone', async () => {
  const { folder, run } = await project()
  const before = readdirSync(folder)
  expect(await run('new .')).toMatchObject({ status: 2, err: expect.stringMatching(/not empty/) })
  expect(await run('new game.ts')).toMatchObject({ status: 2, err: expect.stringMatching(/is a file/) })
  expect(readdirSync(folder)).toEqual(before)
})

test.each([
  ['linux', '../my-game', 'cd ../my-game'],
  ['linux', "Zoë's Game", `cd 'Zoë'\\''s Game'`],
  ['linux', 'a\\b', `cd 'a\\b'`],
  ['linux', '-game', 'cd ./-game'],
  ['win32', 'My Game', 'cd "My Game"'],
  ['win32', "Zoë's", `cd "Zoë's"`],
  ['win32', 'D:\\Games\\One', 'pushd "D:\\Games\\One"'],
])('on %s, the way into %s is %s', (platform, folder, command) => {
  expect(commandToEnter(folder, platform)).toBe(command)
})

test('the commands take seats, sample commands and progress', { tags: 'long' }, async () => {
  const { folder, run } = await project()
  const files = {
    'duo.ts': `import { defineGame, rect } from 'tickwright'
export default defineGame({
  id: 'duo', size: [20, 10], players: [1, 2], progress: { coins: 0 },
  init: ({ progress }) => ({ coins: progress.coins }),
  update(state, { players }) { state.coins += players[1].commands.length },
  draw: (state, g, { progress }) => g.fill(rect(0, 0, 20, 10), state.coins > progress.coins && progress.coins ? '#0f0' : '#f00'),
  score: (state) => state.coins,
})
export const commands = ['pay']
export const invariants = (state) => state.coins < 51
export const bots = { pay: () => ({ commands }) }`,
    'rich.json': '\uFEFF{ "coins": 50 }',
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const { replay, tick } = (await run('monkey duo.ts --progress rich.json --json')).json.error
  expect(tick).toBe(1)
  const [proof, other, , standings, slip] = await Promise.all([
    run(`verify duo.ts ${replay}`),
    run(`verify duo.ts ${replay} --progress {} --json`),
    run(`shot duo.ts ${replay} --out duo.png`),
    run('tournament duo.ts --players 2 --progress {"coins":4} --rounds 2 --ticks 3 --workers 1 --json'),
    run('monkey duo.ts --progress {"coin":4}'),
  ])
  expect(proof.out).toMatch(/Score 51 .* from the progress {"coins":50}/)
  expect([other.status, other.json.error.code]).toEqual([1, 'progress'])
  expect(await colours(join(folder, 'duo.png'), [5, 5])).toEqual(['00ff00'])
  expect(standings.json).toMatchObject({ players: 2, bots: [{ mean: 7 }] })
  expect([slip.status, slip.err]).toEqual([2, expect.stringMatching(/"coins".*got "coin"/)])
})
