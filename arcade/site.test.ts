import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { createRun, type Game } from 'tickwright'
import { record } from 'tickwright/replay'
import { expect, test } from 'vitest'
import { RUN_OUT } from '../test/support/arcade.ts'
import { button, expectAccessible, focused, PLUG_PAD, panel, pass, tapPad } from '../test/support/cabinet.ts'
import { bundle, ROOT, serve } from '../test/support/serve.ts'
import { tour } from '../test/support/tour.ts'
import { DESKTOP, LANDSCAPE, PORTRAIT, useArcade } from '../test/support/visits.ts'
import { CATALOG } from './catalog.ts'

const { arcade, visit } = useArcade()
const PATIENT = { timeout: 60_000 }
const load = async (id: string): Promise<Game> => (await import(`../games/${id}/index.ts`)).default
const previews = (page: Page) =>
  page.evaluate(
    `[...document.querySelectorAll('.screen')].map(({ player }) => player && [player.paused, player.run.tick])`,
  ) as Promise<[boolean, number][]>

/** A script that names the controls to which no way of moving the focus leads. */
const outOfReach = `{ ${await bundle(`
  import { controlsIn, moveFocus } from './src/shell/focus.ts'
  const scope = document.querySelector('tickwright-shell')?.shadowRoot ?? document
  const controls = controlsIn(scope)
  const before = scope.activeElement
  const reached = new Set([scope.querySelector('.primary, .enter') ?? controls[0]])
  for (const from of reached)
    for (const way of from.type === 'range' ? ['up', 'down'] : ['up', 'down', 'left', 'right']) {
      from.focus()
      moveFocus(from, way, controls)
      reached.add(scope.activeElement)
    }
  before ? before.focus() : scope.activeElement.blur()
  controls.filter((control) => !reached.has(control)).map((control) => control.outerHTML)
`)} }`

async function front(page: Page) {
  await page.goto(`${arcade().url}?renderer=canvas&seed=1`)
  await expect.poll(() => previews(page), PATIENT).not.toContain(undefined)
}

test.each(Object.keys(CATALOG))('the catalog names the modes that %s has', async (id) => {
  const titles = (modes: Record<string, { title?: string }>) =>
    Object.entries(modes).map(([name, { title }]) => [name, title])
  expect(titles(CATALOG[id].modes)).toEqual(titles((await load(id)).modes!))
})

test.each([
  ['a desktop', DESKTOP],
  ['a phone upright', PORTRAIT],
  ['a phone on its side', LANDSCAPE],
])('on %s, every screen fits, passes axe-core, and has no control out of a pad’s reach', async (_, size) => {
  const page = await visit({ ...size, reducedMotion: 'reduce' })
  await tour(page, arcade().url, async (screen) => {
    await expectAccessible(page, screen)
    const spills = await page.evaluate(() =>
      [
        document.documentElement,
        document.querySelector('tickwright-shell')?.shadowRoot?.querySelector('.panel'),
      ].some(
        (box, i) =>
          box && (box.scrollWidth > box.clientWidth || (i && box.scrollHeight > box.clientHeight + 1)),
      ),
    )
    expect(spills, screen).toBe(false)
    expect(await page.evaluate(outOfReach), screen).toEqual([])
  })
})

test('bots play the previews that are in view, and none under reduced motion', async () => {
  const page = await visit(PORTRAIT)
  await front(page)
  const [[, first], , , [, last]] = await previews(page)
  await expect.poll(async () => (await previews(page))[0][1], PATIENT).toBeGreaterThan(first + 20)
  expect((await previews(page))[3]).toEqual([true, last])
  await page.locator('.screen').last().scrollIntoViewIfNeeded()
  await expect
    .poll(() => page.locator('.screen').last().evaluate('(screen) => screen.player.run.score'), PATIENT)
    .not.toBe(0)

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await button(page, 'Play the previews').waitFor()
  const still = await previews(page)
  await pass(page, 5)
  expect(await previews(page)).toEqual(still.map(([, tick]) => [true, tick]))
})

test('the pad alone leads from the front page through a round of another mode and back', async () => {
  const page = await visit({ ...DESKTOP, reducedMotion: 'reduce' })
  await page.addInitScript(PLUG_PAD)
  const follow = async (path: string) => {
    await page.evaluate('pad.buttons[0] = { pressed: true, value: 1 }')
    await page.waitForURL(arcade().url + path)
  }
  await front(page)
  await tapPad(page, 'Down', 'Right')
  expect(await focused(page)).toBe('Coins')
  await follow('coins/')
  await panel(page, 'Start')
  await tapPad(page, 'Up', 'Up', 'Left', 'Left', 'Right', 'A')
  await page.waitForURL(/mode=powerups$/)
  await tapPad(page, 'Start', 'Left', 'Start')
  await panel(page, 'Paused')
  await tapPad(page, 'A')
  await page.evaluate(RUN_OUT)
  await panel(page, 'Game over')
  for (let i = 0; i < 20 && !(await focused(page)).startsWith('Play again'); i++) {
    await page.waitForTimeout(700)
    await tapPad(page, 'Down')
  }
  await tapPad(page, 'Up', 'Left', 'Left', 'Left')
  expect(await focused(page)).toBe('Arcade')
  await follow('')
  await page.getByText('Power-ups best').waitFor()
})

test('the keyboard alone reaches a game, every button of its end screen, and a second round', async () => {
  const page = await visit({ ...DESKTOP, reducedMotion: 'reduce' })
  const tabTo = async (name: string) => {
    for (let i = 0; i < 25 && (await focused(page)) !== name; i++) await page.keyboard.press('Tab')
    expect(await focused(page)).toBe(name)
  }
  await front(page)
  for (const name of ['Sprint', 'Play']) {
    await tabTo(name)
    await page.keyboard.press('Enter')
    await page.waitForURL(/dot\/\?mode=sprint$/)
  }
  await page.evaluate(RUN_OUT)
  for (const name of ['Watch replay', 'Save replay', 'Challenge', 'Menu']) await tabTo(name)
  await page.keyboard.press('Enter')
  await panel(page, 'Start')
  expect(await focused(page)).toBe('Play')
})

test('two tabs share their bests and their mute', async () => {
  const one = await visit({ viewport: { width: 400, height: 400 } })
  const two = await one.context().newPage()
  for (const page of [one, two]) await page.goto(`${arcade().url}coins/?renderer=canvas`)
  const score = (points: number) => `player.resume(); player.run.state.points = ${points}; ${RUN_OUT}`
  await one.evaluate(score(50))
  await button(one, 'Mute').click()
  await button(two, 'Unmute').waitFor()
  await two.evaluate(score(20))
  expect(await panel(two, 'Game over')).toContain('Your personal best: 50')
  await one.reload()
  expect(await panel(one, 'Start')).toContain('Your best 50')
})

test('a replay dropped on the front page opens in its game; a mistyped address still plays', async () => {
  const run = createRun(await load('gallery'), { seed: 7, options: { mode: 'attack' } })
  const recording = record(run)
  for (let i = 0; i < 100; i++) run.step()
  const page = await visit({ ...PORTRAIT, reducedMotion: 'reduce' })
  const drop = (bytes: number[]) =>
    page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'a.replay'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    }, bytes)
  await front(page)
  await drop([1, 2, 3])
  await page.getByText('not a Tickwright replay').waitFor()
  await drop([...(await recording.bytes())])
  await page.getByRole('group', { name: 'Replay' }).waitFor()
  expect(await page.evaluate('[player.run.seed, player.run.options.mode]')).toEqual([7, 'attack'])

  await page.goto(`${arcade().url}dot/?mode=nope&seed=x&renderer=3d`)
  await panel(page, 'Start')
})

test('installs, plays offline, and takes up a new build without ending a round', async () => {
  const { url, folder } = arcade()
  const page = await visit({
    viewport: { width: 400, height: 400 },
    serviceWorkers: 'allow',
    reducedMotion: 'reduce',
  })
  const context = page.context()
  await page.goto(`${url}dot/?renderer=canvas`)
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.controller?.scriptURL'), PATIENT)
    .toBe(`${url}sw.js`)
  const cdp = await context.newCDPSession(page)
  const manifest = await cdp.send('Page.getAppManifest')
  expect(manifest).toMatchObject({ errors: [], manifest: { startUrl: url, scope: url } })
  expect(manifest.manifest.icons).toHaveLength(3)

  await context.setOffline(true)
  for (const id in CATALOG) {
    await page.goto(`${url}${id}/?renderer=canvas&mode=${Object.keys(CATALOG[id].modes).at(-1)}`)
    await page.keyboard.press('Enter')
    await expect.poll(() => page.evaluate('!player.error && player.run.tick'), PATIENT).toBeGreaterThan(2)
  }
  await context.setOffline(false)

  // As a build would: a changed page, and a worker that lists another revision of it.
  const edit = (file: string, from: RegExp, to: string) => {
    const text = readFileSync(join(folder, file), 'utf8')
    expect(text).toMatch(from)
    writeFileSync(join(folder, file), text.replace(from, to))
  }
  edit('index.html', /<title>/, '<title>New ')
  edit('sw.js', /("?url"?: ?"index.html",\s*"?revision"?: ?")/, '$1new')
  await page.evaluate('window.sameRound = true')
  const other = await context.newPage()
  await other.goto(`${url}?renderer=canvas`)
  await other.waitForFunction('document.title.startsWith("New")')
  expect(await page.evaluate('window.sameRound')).toBe(true)
})

test('npm start serves the arcade on the port asked for, and prints its address', async () => {
  const free = await serve({})
  free.close()
  const { port } = new URL(free.url)
  const server = spawn('npm', ['start', '--', '--port', port], {
    cwd: ROOT,
    detached: true,
    env: { ...process.env, NO_COLOR: '1', NODE_ENV: 'development' },
  })
  try {
    let printed = ''
    server.stdout.on('data', (text) => {
      printed += text
    })
    await expect.poll(() => printed, PATIENT).toContain(`http://localhost:${port}/`)
    const page = await visit({ viewport: { width: 400, height: 400 } })
    await page.goto(`http://localhost:${port}/coins?renderer=canvas`)
    expect(await panel(page, 'Start')).toContain('Coins')
  } finally {
    process.kill(-server.pid!)
    await once(server, 'exit')
  }
})
