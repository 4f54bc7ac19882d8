import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { openReplay } from 'tickwright/replay'
import { createServer } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../test/support/chromium.ts'
import { makeProject } from '../../test/support/project.ts'
import { shoot } from '../../test/support/rig.ts'
import { ROOT } from '../../test/support/serve.ts'
import tickwright from '../vite/index.ts'

let browser: Browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterAll(() => browser?.close())

/**
 * The inspector decides by what its work costs, so a page's clock stands still within a task, whatever the machine
 * does. Only `spend` makes work slow.
 */
const CLOCK = `{
  let spent = 0
  performance.now = () => document.timeline.currentTime + spent
  window.spend = (milliseconds = 0) => {
    spent += milliseconds
    for (const end = Date.now() + milliseconds; Date.now() < end; );
  }
}`

/** Opens a project under a real dev server. Its tests' input is a jump in tick 10, and then nothing. */
async function develop(files, settings) {
  const project = makeProject(files)
  const server = await createServer({
    ...project.config,
    plugins: [tickwright(settings)],
    optimizeDeps: { noDiscovery: true },
    // A test saves faster than a person, and the watcher drops a change that comes right after another.
    server: {
      host: '127.0.0.1',
      port: 0,
      watch: { awaitWriteFinish: { stabilityThreshold: 60, pollInterval: 20 } },
    },
  })
  await server.listen()
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } })
  // The first load waits for the server to compile the whole engine.
  page.setDefaultNavigationTimeout(90_000)
  await page.addInitScript(CLOCK)
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    await server.close()
    project.remove()
    expect(errors).toEqual([])
  })
  await page.goto(server.resolvedUrls.local[0])
  const until = (condition) =>
    page.waitForFunction(`window.player?.run && (${condition})`, undefined, { polling: 20 })
  const run = (code) => page.evaluate(code)
  const inspector = page.locator('tickwright-inspector')
  const click = (name) => inspector.getByRole('button', { name, exact: true }).click()
  const sees = (text) => inspector.getByText(text).waitFor()
  await until('true')
  // A save is told only to the pages whose sockets are open by then.
  await expect.poll(() => server.ws.clients.size).toBe(1)
  /** Starts a round, stops time, and plays `ticks` of it. */
  const playTo = async (ticks) => {
    await run('player.restart({ seed: 1 }).then(() => { player.speed = 0, player.resume() })')
    await click('Stop time')
    await run(`{
      window.samePage = true
      player.source = () => ({ presses: player.run.tick === 10 ? ['jump'] : [] })
      while (player.run.tick < ${ticks} && !player.error) player.step()
      player.source = undefined
    }`)
  }
  /** Presses a place in the source, and gives what the editor is asked to open. */
  const open = async (place) => {
    const request = page.waitForRequest(/__open-in-editor/)
    await place.click()
    return new URL((await request).url()).searchParams.get('file')
  }
  await page.route(/__open-in-editor/, (route) => route.fulfill())
  return { ...project, server, open, errors, page, inspector, until, run, click, sees, playTo }
}

/** Runs a project's tests headless, and gives what they print. */
function runTests({ root, write, config }) {
  const alias = config.resolve.alias.map(
    ({ find, replacement }) => `{ find: ${find}, replacement: ${JSON.stringify(replacement)} }`,
  )
  write('vitest.config.mjs', `export default { cacheDir: '.cache', resolve: { alias: [${alias}] } }`)
  const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs')
  const options = { cwd: root, env: { ...process.env, NO_COLOR: '1' } }
  return new Promise((resolve) =>
    execFile(process.execPath, [vitest, 'run', '--maxWorkers=1'], options, (_, out, err) =>
      resolve(out + err),
    ),
  )
}

test('stops, steps, scrubs, marks changes, outlines shapes and plays on from the past', async () => {
  const { page, inspector, until, run, click, sees, playTo } = await develop()
  await playTo(100)
  await page.keyboard.down('Space')
  await click('Step forward')
  await page.keyboard.up('Space')
  expect(await run('[player.run.tick, player.run.state.vy]')).toEqual([101, -9])

  await inspector.getByLabel('Timeline').fill('13')
  await sees('Tick 13 of 101')
  await click('Step back')
  await sees('Tick 12 of 101')
  await inspector.locator('[data-path="state.box"]').click()
  await expect
    .poll(() => inspector.locator('.changed b').allTextContents())
    .toEqual(['box', 'x', 'y', 'vy', 'flown'])
  expect(await inspector.locator('[data-path="state.box.y"] > *').allTextContents()).toEqual([
    'y',
    '61',
    '70',
  ])
  await sees('"<img src=x>"')
  expect(await inspector.getByLabel('Cost of draw').textContent()).toMatch(/^[\d.]+ ms$/)

  const edge = async () => {
    const shot = await shoot(page, 'canvas')
    return shot.at(Math.round(shot.width * 0.75), Math.floor(shot.height * 0.2))
  }
  expect(await edge()).toEqual([255, 255, 255])
  await inspector.getByText('Outline the shapes tested').click()
  await expect.poll(async () => (await edge())[0]).toBeLessThan(120)

  await click('Speed 0.5')
  await click('Play on')
  expect(await run('player.speed')).toBe(0.5)
  await click('Speed 2')
  await until('player.run.tick > 105')
  // The second jump was in the future that was given up.
  expect(await run('player.run.state.flown')).toBe(21)
  await page.keyboard.press('Backquote')
  await inspector.getByRole('button', { name: 'Inspector', exact: true }).waitFor()
  await run('player.destroy()')
  expect(await inspector.count()).toBe(0)
})

test('a saved file replays the input through the new code, and faults lose none of it', async () => {
  const { edit, until, run, click, sees, playTo } = await develop()
  await playTo(100)
  expect(await run('player.run.score')).toBe(21)
  edit('tuning.ts', '10', '20')
  await until('player.run.score === 41 && player.run.tick === 100')

  edit('game.ts', '// rules', "if (tick === 49) throw new Error('Oops')")
  await sees('The game stopped in tick 50')
  edit('game.ts', "if (tick === 49) throw new Error('Oops')", '// rules')
  await until('!player.error && player.run.tick === 100')
  edit('game.ts', 'score:', 'over: (state) => state.flown > 4, score:')
  await until('player.run.over && player.run.tick === 15')
  edit('game.ts', 'over: (state) => state.flown > 4, ', '')
  await until('player.run.tick === 100')
  edit('game.ts', 'rect(0, 80, 10, 10)', 'rect(0, 80, -1, 10)')
  await sees('The new code could not start')
  edit('game.ts', 'rect(0, 80, -1, 10)', 'rect(0, 80, 12, 10)')
  await until('player.run.state.box.w === 12 && player.run.tick === 100')

  await click('Play on')
  await until('player.run.tick > 100')
  edit('tuning.ts', '20', '5')
  await until('player.run.score === 11')
  await until(`player.run.tick > ${await run('player.run.tick')}`)
  expect(await run('player.restart().then(() => [player.run.state.box.w, samePage])')).toEqual([12, true])
})

test('a file that throws as it loads is named in the panel, and the old code goes on', {
  tags: 'long',
}, async () => {
  const { edit, until, sees, playTo } = await develop()
  await playTo(30)
  edit('game.ts', "['Space']", "['space']")
  await sees('controls.jump: expected key codes')
  edit('game.ts', "['space']", "['KeyJ']")
  await until(`player.game.controls.jump[0] === 'KeyJ' && player.run.tick === 30`)
})

test('a round that starts while new code loads its assets gets that code', { tags: 'long' }, async () => {
  const one = makeProject()
  const game = one.read('game.ts').replace('size:', "assets: { level: json('level.json') }, size:")
  one.remove()
  const { page, edit, until, run, playTo } = await develop({
    'game.ts': `import { json } from 'tickwright'\n${game}`,
    'public/level.json': '1',
  })
  await playTo(30)
  const held = []
  await page.route('**/level.json', (route) => (held.length ? route.continue() : held.push(route)))
  edit('game.ts', 'rect(0, 80, 10, 10)', 'rect(0, 80, 12, 10)')
  await expect.poll(() => held.length).toBe(1)
  await run('player.restart({ seed: 2 })')
  await held[0].continue()
  await until('player.run.state.box.w === 12 && player.run.seed === 2')
})

test('a page that cannot start says why, and comes back when the file is mended', {
  tags: 'long',
}, async () => {
  const { page, errors, edit, until } = await develop()
  edit('game.ts', 'export default', 'const game =')
  const why = page.locator('vite-error-overlay').getByText('game.ts has no export named default')
  await why.first().waitFor()
  await page.keyboard.press('Escape')
  edit('game.ts', 'const game =', 'export default')
  await until('true')
  expect(errors.splice(0)).toHaveLength(1)
})

/** Rules that count their ticks and use luck. `burden` makes each tick slow. */
const HEAVY = `window.ticks = (window.ticks ?? 0) + 1; state.luck = arguments[1].random.float()
  spend(window.burden);`

/** Plays 600 ticks of the game with the rules above: too slow by far to replay after a save. */
async function longRun() {
  const one = makeProject()
  const files = { 'game.ts': one.read('game.ts').replace('// rules', `${HEAVY} // rules`) }
  one.remove()
  const project = await develop(files, { checks: false })
  await project.playTo(590)
  await project.run('window.burden = 10; for (let i = 0; i < 10; i++) player.step(); burden = 3, ticks = 0')
  return project
}

test('after a save, a long run goes on from its state exactly as it would have', {
  tags: 'long',
}, async () => {
  const { edit, until, run, click, sees } = await longRun()
  const next = 'player.step(), player.run.hash()'
  const [hash, tape] = await run(`[(${next}), [...player.run.tape]]`)
  await click('Step back')
  await until('player.run.tick === 600')
  edit('game.ts', "'black'", "'red'")
  await sees('Kept the state at tick 600')
  expect(await run(`[(${next}), [...player.run.tape]]`)).toEqual([hash, tape])
  expect(await run('ticks')).toBeLessThan(200)
})

test('a kept state takes new fields and controls, and one press replays it while the page goes on drawing', {
  tags: 'long',
}, async () => {
  const { edit, until, run, click, sees } = await longRun()
  edit('tuning.ts', '10', '20')
  await sees('Kept the state at tick 600')
  edit('game.ts', /controls: {(.*)vy: 0/s, "controls: { dash: ['KeyD'],$1vy: 0, dashes: [0]")
  await until('player.run.state.dashes')
  await run(`player.source = () => ({ down: ['dash'] }), player.step(), player.source = undefined`)
  expect(await run('[player.error, player.run.tick, player.run.score]')).toEqual([undefined, 601, 21])

  await run(`window.drawn = ticks = 0, player.on('frame', () => ticks && player.run.score === 21 && drawn++)`)
  await click('Replay through the new code')
  await sees('Replayed 601 ticks')
  expect(await run('[player.run.score, drawn > 2]')).toEqual([41, true])
})

test('a long run goes on through a mended error, and its test is of what the input leads to', {
  tags: 'long',
}, async () => {
  const { edit, read, until, run, click, sees } = await longRun()
  edit('game.ts', '// rules', "state.vy = 1e3; throw new Error('Oops')")
  await sees('Kept the state at tick 600')
  await click('Step forward')
  await sees('The game stopped in tick 601')
  edit('game.ts', "state.vy = 1e3; throw new Error('Oops')", '')
  await until('!player.error && player.run.tick === 601')
  expect(await run('[player.run.state.vy, ticks < 200]')).toEqual([0, true])
  await run('void (window.old = player.game)')
  edit('tuning.ts', '10', '20')
  await until('player.game !== old')
  await run('burden = 0')
  await click('Save as a test')
  await sees('Saved game.tick-601.test.ts')
  expect(read('game.tick-601.test.ts')).toContain('score).toBe(41)')
})

test('a long run keeps its state through a reload of the page', { tags: 'long' }, async () => {
  const { edit, run, sees } = await longRun()
  const hash = await run('player.run.hash()')
  edit('main.ts', 'seed: 1', 'seed: 1 + 0')
  await sees('Kept the state at tick 600')
  expect(await run('[player.run.hash(), window.samePage, (window.ticks ?? 0) < 200]')).toEqual([
    hash,
    undefined,
    true,
  ])
})

test('a kept state points to the constants of the new code, in this page and the next', {
  tags: 'long',
}, async () => {
  const { read, write, edit, until, run, sees } = await longRun()
  const game = read('game.ts')
    .replace('export default', 'const KINDS = { bat: Object.freeze({ hp: 1 }) }\nexport default')
    .replace('vy: 0', 'vy: 0, kinds: [KINDS.bat]')
    .replace('// rules', 'state.known = state.kinds[0] === KINDS.bat')
  write('game.ts', game)
  await until('player.run.state.kinds')
  const known = () => run('player.step(), [player.run.state.known, player.run.state.kinds[0].hp]')
  expect(await known()).toEqual([true, 1])
  edit('game.ts', 'hp: 1', 'hp: 2')
  await sees('Kept the state at tick 601')
  expect(await known()).toEqual([true, 2])
  edit('main.ts', 'seed: 1', 'seed: 1 + 0')
  await sees('Kept the state at tick 602')
  expect(await known()).toEqual([true, 2])
})

test('an error gives the author’s own line, which opens in the editor', { tags: 'long' }, async () => {
  const one = makeProject()
  // Compiling drops these lines.
  const game = `type Unused = {\n  a: 1\n}\n\n\n${one.read('game.ts')}`
  one.remove()
  const { root, page, errors, inspector, write, open, until, playTo } = await develop({ 'game.ts': game })
  await playTo(30)
  for (const [from, to, line] of [
    ['// rules', 'state.no.such = 1', 22],
    ["'black'", "'blak'", 25],
    ['rect(0, 80, 10, 10)', 'rect(0, 80, -1, 10)', 12],
  ]) {
    write('game.ts', game.replace(from, to))
    const place = inspector.getByRole('button', { name: `game.ts:${line}` })
    expect(await open(place)).toContain(`${join(root, 'game.ts')}:${line}:`)
  }
  write('game.ts', game.replace('export default', 'null.x; export default'))
  await inspector.getByRole('button', { name: 'game.ts:8' }).waitFor()
  await page.reload()
  expect(await open(page.locator('vite-error-overlay .file a'))).toContain(`${join(root, 'game.ts')}:8:`)
  write('game.ts', game)
  await until('true')
  expect(errors.splice(0)).toHaveLength(1)
})

test('a save that does not load says why, until it is mended', { tags: 'long' }, async () => {
  const { page, inspector, read, write, sees, playTo } = await develop()
  await playTo(30)
  for (const [file, from, to, ...said] of [
    ['game.ts', 'rect }', 'createCamera as rect }', "Import createCamera from 'tickwright/fx'.", 'game.ts:1'],
    ['tuning.ts', 'export', "\n\nthrow new Error('Oops')\nexport", 'Oops', 'tuning.ts:3'],
    ['tuning.ts', 'JUMP', 'LEAP', 'tuning.ts has no export named JUMP.', 'game.ts:2'],
    ['game.ts', './tuning.ts', './tunning.ts', 'Failed to resolve import "./tunning.ts"'],
  ]) {
    const sound = read(file)
    write(file, sound.replace(from, to))
    for (const text of [...said, 'the old code goes on']) await sees(text)
    await page.keyboard.press('Escape')
    write(file, sound)
    await sees('Kept the state at tick 30')
    await inspector.locator('.fault').waitFor({ state: 'hidden' })
  }
})

test('Vite’s reason is given even if it comes after the import has failed', { tags: 'long' }, async () => {
  const { server, edit, sees } = await develop()
  const { hot } = server.environments.client
  const { send } = hot
  const held = []
  hot.send = (...message) => (message[0].type === 'error' ? held.push(message) : send(...message))
  edit('game.ts', './tuning.ts', './tunning.ts')
  await sees('the old code goes on')
  send(...held[0])
  await sees('Failed to resolve import "./tunning.ts"')
})

test.each([
  ['update', '// rules', "if (tick === 24) throw new Error('Oops')"],
  ['draw', "g.fill(box, 'black')", "if (box.x === 24) throw new Error('Oops')"],
  ['a check', '// rules', 'if (tick === 24) state.vy = Math.random()'],
])('stepping from just before an error in %s meets it again', { tags: 'long' }, async (_, from, to) => {
  const { edit, until, run, click, sees, playTo } = await develop()
  edit('game.ts', from, to)
  await until(`(player.game.update + player.game.draw).includes('=== 24')`)
  await playTo(25)
  await run(
    'player.error || new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))',
  )
  await run('for (let i = 0; i < 4000 && !player.error; i++) player.step()')
  const [tick, message] = await run('[player.run.tick, player.error.message]')
  for (let round = 0; round < 2; round++) {
    await click('Just before it')
    await sees(`Tick ${tick - 1} of ${tick}`)
    await click('Step forward')
    await sees(`The game stopped in tick ${tick}`)
    expect(await run('player.error.message')).toBe(message)
  }
})

test('a save changes the shell’s title, and a double click in mid-play writes one test', {
  tags: 'long',
}, async () => {
  const { root, page, inspector, edit, run, sees } = await develop({
    'main.ts': `import { shell } from 'tickwright/shell'
      import game from './game.ts'
      window.player = shell(game, document.querySelector('#game'), { renderer: 'canvas' })`,
  })
  edit('game.ts', 'size:', "title: 'Leap', size:")
  await expect.poll(() => page.locator('.title b').textContent()).toBe('Leap')
  await run('player.resume()')
  await inspector.getByRole('button', { name: 'Save as a test' }).dblclick({ delay: 150 })
  await sees('Saved game.tick-')
  await inspector.getByRole('button', { name: 'Save the replay' }).click()
  await sees('.replay')
  expect(readdirSync(root).filter((name) => name.includes('.test.'))).toHaveLength(1)
})

test('under the shell, a game of modes takes new code and new assets, and a preview has no inspector', {
  tags: 'long',
}, async () => {
  const { edit, write, inspector, until, run, playTo } = await develop({
    'public/level.json': '1',
    'modes.ts': `import { defineModes, json } from 'tickwright'
      import hop from './game.ts'
      const init = (context) => ({ ...hop.init(context), level: context.assets.level })
      export const game = defineModes({ easy: hop, hard: { ...hop, init, assets: { level: json('level.json') } } })`,
    'main.ts': `import { mount } from 'tickwright/browser'
      import { shell } from 'tickwright/shell'
      import { game } from './modes.ts'
      window.player = shell(game, document.querySelector('#game'), { options: { mode: 'hard' }, renderer: 'canvas' })
      mount(game, document.body.appendChild(document.createElement('div')), { interactive: false, renderer: 'canvas' })`,
  })
  await playTo(60)
  edit('tuning.ts', '10', '20')
  await until('player.run.score === 41 && player.run.tick === 60')
  write('public/level.json', '2')
  await until('player.run.state.level === 2 && player.run.tick === 60')
  expect(await run('[player.run.options.mode, player.paused, samePage]')).toEqual(['hard', false, true])
  expect(await inspector.locator('aside').textContent()).toContain('hop · hard')
})

test('a game that is all in one file goes on from the same tick in the reloaded page', {
  tags: 'long',
}, async () => {
  const one = makeProject()
  const source = one
    .read('game.ts')
    .replace('export default', 'const game =')
    .replace(/import { JUMP.*/, 'const JUMP = 10')
  const main = `${source}\n${one.read('main.ts').replace(/import game.*/, '')}`
  one.remove()
  const { page, edit, until, click, sees, playTo } = await develop({ 'main.ts': main })
  await playTo(100)
  edit('main.ts', 'JUMP = 10', 'JUMP = 20')
  await until('player.run.score === 41 && player.run.tick === 100')
  await click('Save as a test')
  await sees('export it from a file that does not mount it')
  await page.reload()
  await until('player.run.tick > 0 && player.run.score === 0')
})

test('an error offers its replay, and any moment becomes a test that runs headless', {
  tags: 'long',
}, async () => {
  const project = await develop()
  const { page, edit, until, click, sees, playTo } = project
  edit('game.ts', '// rules', "if (state.flown === 15) throw new Error('Oops')")
  await until(`player.game.update.toString().includes('Oops')`)
  await playTo(100)
  await sees('The game stopped in tick 25')
  const download = page.waitForEvent('download')
  await click('Replay to here')
  expect((await openReplay(readFileSync(await (await download).path()))).ticks).toBe(25)
  await click('Save as a test')
  await sees('Saved game.tick-25.test.ts')
  await click('Just before it')
  await until('!player.error && player.run.tick === 24')
  await click('Save as a test')
  await sees('Saved game.tick-24.test.ts')

  const printed = await runTests(project)
  expect(printed).toMatch(/FAIL +game.tick-25.test.ts.*\n.*Oops/)
  expect(printed).toContain('1 failed | 1 passed')
})

test('the test of a colour that draw does not know fails until the game is mended', {
  tags: 'long',
}, async () => {
  const project = await develop()
  const { edit, until, click, sees, playTo } = project
  edit('game.ts', "'black'", "box.x === 24 ? 'blak' : 'black'")
  await until(`player.game.draw.toString().includes('blak')`)
  await playTo(25)
  await sees('The game stopped in tick 25')
  await click('Save as a test')
  await sees('Saved game.tick-25.test.ts')
  expect(await runTests(project)).toMatch(/FAIL +game.tick-25.test.ts.*\n.*blak/)
  edit('game.ts', "'blak'", "'red'")
  expect(await runTests(project)).toContain('1 passed')
})

test('rules that would not replay the same are named, from the source and as they run', async () => {
  const { inspector, edit, until, sees } = await develop()
  edit('game.ts', '// rules', 'state.size = tick ** 0.5')
  await sees('game.ts:17')
  edit('game.ts', 'tick ** 0.5', 'Math.random()')
  await until('player.error')
  await sees('update calls Math.random()')
  edit('game.ts', 'Math.random()', '1')
  await until('!player.error')
  await inspector.locator('.problems').waitFor({ state: 'hidden' })
})

test('outlines follow the camera, and a step made from the console is no fault of the rules', {
  tags: 'long',
}, async () => {
  const one = makeProject()
  const game = one
    .read('game.ts')
    .replace(
      "g.fill(box, 'black')",
      'pushCamera(g, createCamera([200, 100], { at: { x: 200, y: 50 } })), g.pop()',
    )
  one.remove()
  const { page, inspector, run, playTo } = await develop({
    'game.ts': `import { createCamera, pushCamera } from 'tickwright/fx'\n${game}`,
  })
  await inspector.getByText('Outline the shapes tested').click()
  await playTo(5)
  await run('player.run.step(); for (let i = 0; i < 40; i++) player.step()')
  expect(await run('[player.error?.message, player.run.tick]')).toEqual([undefined, 46])
  // The wall's top edge runs from x = 120 to 180 in the world, and so from 20 to 80 on the screen.
  const edge = async () => {
    const shot = await shoot(page, 'canvas')
    return [0.25, 0.75].map(
      (x) => shot.at(Math.round(shot.width * x), Math.floor(shot.height * 0.2))[0] < 120,
    )
  }
  await expect.poll(edge).toEqual([true, false])
})

/** A crate falls on a floor at y = 80 beside a bob on a rod. Nothing is drawn, and the camera is 100 to the right. */
const CRATE = `import { circle, defineGame, rect } from 'tickwright'
import { createCamera, pushCamera } from 'tickwright/fx'
import { addBody, addRod, createWorld, stepWorld } from 'tickwright/physics'
export default defineGame({
  id: 'crate',
  size: [200, 100],
  controls: { jump: ['Space'] },
  init() {
    const world = createWorld()
    const crate = addBody(world, circle(130, 20, 10))
    addBody(world, rect(100, 80, 200, 20), { fixed: true })
    addRod(world, world.ground, addBody(world, circle(160, 60, 5)), { from: { x: 160, y: 10 } })
    return { level: { world, crate } }
  },
  update({ level: { world, crate } }, { input }) {
    if (input.pressed('jump')) crate.velocity.y = -1
    stepWorld(world)
  },
  draw(_, g) {
    pushCamera(g, createCamera([200, 100], { at: { x: 200, y: 50 } }))
    g.pop()
  },
})`

test('outlines a world’s contacts and joints through the camera, and rewinds and reloads it', {
  tags: 'long',
}, async () => {
  const { page, inspector, edit, until, run, sees, playTo } = await develop({ 'game.ts': CRATE })
  await inspector.getByText('Outline the shapes tested').click()
  await playTo(100)
  const hash = await run('player.run.hash()')
  const seen = async () => {
    const shot = await shoot(page, 'canvas')
    const at = (x, y) =>
      shot.at(Math.floor((shot.width * (x - 100)) / 200), Math.floor((shot.height * y) / 100))
    const pink = ([red, green]) => red > 200 && green < 160
    const [red, , blue] = at(160, 30)
    return { point: pink(at(130, 80)), normal: pink(at(130, 77)), rod: red - blue > 60 }
  }
  await expect.poll(seen).toEqual({ point: true, normal: true, rod: true })

  await inspector.getByLabel('Timeline').fill('5')
  await sees('Tick 5 of 100')
  await expect.poll(seen).toEqual({ point: false, normal: false, rod: true })
  for (const path of ['level', 'level.world']) await inspector.locator(`[data-path="state.${path}"]`).click()
  const last = inspector.locator('[data-path^="state.level.world."]').last()
  expect([await last.textContent(), await last.getAttribute('class')]).toEqual(['$memory{…}', 'note'])
  await inspector.getByLabel('Timeline').fill('100')
  await until(`player.run.tick === 100 && player.run.hash() === ${hash}`)

  edit('game.ts', 'rect(100, 80', 'rect(100, 60')
  await until('player.run.tick === 100 && Math.abs(player.run.state.level.crate.y - 50) < 1')
  expect(await run('[samePage, player.error?.message]')).toEqual([true, undefined])
})

test('a game with no world loads no physics', { tags: 'long' }, async () => {
  const { run } = await develop()
  const files = await run(`performance.getEntriesByType('resource').map(({ name }) => name).join()`)
  expect([files.includes('/devtools/probe'), files.includes('/physics/')]).toEqual([true, false])
})

test('a game that binds the inspector’s key keeps it', { tags: 'long' }, async () => {
  const { page, inspector, run } = await develop({}, { folded: true })
  const tab = inspector.getByRole('button', { name: 'Inspector', exact: true })
  await run(`player.bindings = { jump: ['Backquote'] }`)
  await page.keyboard.press('Backquote')
  expect(await tab.isVisible()).toBe(true)
  await run('player.bindings = {}')
  await page.keyboard.press('Backquote')
  await tab.waitFor({ state: 'hidden' })
})

const PARTY = `import { defineGame, rect } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import { JUMP } from './tuning.ts'
globalThis.verified = async () => (await verify(player.game, await record(player.run).bytes())).ticks
export default defineGame({
  id: 'party', size: [200, 100], players: [1, 2], progress: { coins: 0 },
  init: ({ progress }) => ({ purse: progress.coins, said: '', company: 0 }),
  update(state, { players, keep, random }) {
    random.float()
    state.company += +players[1].present
    for (const command of players[1].commands) state.said += command + JUMP
    keep({ coins: (coins) => coins + 1 })
  },
  draw(state, g) { g.fill(rect(0, 0, 9, 9), 'black') },
  score: (state) => state.purse + state.company,
})`

test('seats, commands and progress last through scrubbing, new code and a test, and only live play stores', {
  tags: 'long',
}, async () => {
  const project = await develop({ 'game.ts': PARTY })
  const { edit, inspector, run, click, sees } = project
  const key = "'tickwright:1:party:progress:coins'"
  const stored = () => run(`localStorage.getItem(${key})`)
  const playParty = async (settings) => {
    await run(
      `localStorage.setItem(${key}, 500), player.restart(${settings}).then(() => { player.speed = 0 })`,
    )
    await click('Stop time')
    await run(`{
      player.source = () => ({ players: player.run.tick < 10 ? [{}] : [{}, { commands: player.run.tick === 20 ? ['hi'] : [] }] })
      while (player.run.tick < 320) player.step()
      player.source = undefined
    }`)
  }
  await playParty('{ seed: 1 }')
  await run(`localStorage.setItem(${key}, 900)`)
  await sees('Tick 320')
  // The first leaves a keyframe past a checkpoint, from which the last goes on.
  for (const tick of ['305', '5', '310']) {
    await inspector.getByLabel('Timeline').fill(tick)
    await sees(`Tick ${tick} of 320`)
  }
  expect(await run('verified()')).toBe(310)
  edit('tuning.ts', '10', '20')
  await sees('Replayed 310 ticks')
  expect([await run('player.run.state'), await stored()]).toEqual([
    { purse: 500, said: 'hi20', company: 300 },
    '900',
  ])
  await click('Save as a test')
  await sees('Saved game.tick-310.test.ts')
  expect(await runTests(project)).toMatch(/Tests +1 passed/)
  await run('player.step()')
  expect(await stored()).toBe('901')

  await playParty('{ seed: 1, progress: { coins: 7 } }')
  edit('tuning.ts', '20', '30')
  await sees('Replayed 320 ticks')
  await run('player.step()')
  expect([await run('player.run.state.purse'), await stored()]).toEqual([7, '500'])
})
