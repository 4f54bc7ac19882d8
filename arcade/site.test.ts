import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Page } from 'playwright-core'
import { createRun, type Game } from 'tickwright'
import { record } from 'tickwright/replay'
import { expect, test } from 'vitest'
import { RUN_OUT } from '../test/support/arcade.ts'
import { bundle, ROOT, serve } from '../test/support/serve.ts'
import { tour } from '../test/support/tour.ts'
import { button, expectAccessible, flickPad, focused, PLUG_PAD, panel } from '../test/support/ui.ts'
import { DESKTOP, LANDSCAPE, PORTRAIT, useArcade } from '../test/support/visits.ts'
import { CATALOG } from './catalog.ts'

const { arcade, visit } = useArcade()
const PATIENT = { timeout: 60_000 }
const load = async (id: string): Promise<Game> => (await import(`../games/${id}/index.ts`)).default
/** The tick of each preview that is live, and false for each that is a picture. */
const previews = (page: Page) =>
  page.evaluate(
    `[...document.querySelectorAll('.screen')].map((screen) => 'player' in screen ? (screen.player?.run.tick ?? false) : null)`,
  ) as Promise<(number | false)[]>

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

async function front(page: Page, renderer = 'canvas') {
  await page.goto(`${arcade().url}?renderer=${renderer}&seed=1`)
  await expect.poll(() => previews(page), PATIENT).not.toContain(null)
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
])(
  'on %s, every screen fits, passes axe-core, and has no control out of a pad’s reach',
  { tags: 'long' },
  async (_, size) => {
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
  },
)

test.each(['webgl2', 'canvas'])(
  'on %s, bots play the previews in view, and the rest are pictures',
  { tags: 'long' },
  async (renderer) => {
    const page = await visit(PORTRAIT)
    const last = page.locator('.screen').last()
    await front(page, renderer)
    expect(await previews(page)).toEqual([expect.any(Number), expect.anything(), false, false])
    const colours = await last.locator('canvas').evaluate((still: HTMLCanvasElement) => {
      const { data } = still.getContext('2d')!.getImageData(0, 0, still.width, still.height)
      return new Set(new Uint32Array(data.buffer)).size
    })
    expect(colours).toBeGreaterThan(50)

    await last.scrollIntoViewIfNeeded()
    await expect.poll(async () => (await previews(page))[3] || 0, PATIENT).toBeGreaterThan(200)
    expect(await last.evaluate((screen) => Reflect.get(screen, 'player').run.score)).toBeGreaterThan(0)
    expect((await previews(page))[0]).toBe(false)

    await page.emulateMedia({ reducedMotion: 'reduce' })
    await expect.poll(() => previews(page), PATIENT).toEqual([false, false, false, false])
    expect(await page.locator('canvas').count()).toBe(4)
    await button(page, 'Play the previews').click()
    await expect.poll(async () => (await previews(page))[3], PATIENT).toBeTypeOf('number')
  },
)

test('the pad alone leads from the front page through a round of another mode and back', {
  tags: 'long',
}, async () => {
  const page = await visit({ ...DESKTOP, reducedMotion: 'reduce' })
  await page.addInitScript(PLUG_PAD)
  const follow = async (path: string) => {
    await page.evaluate('pad.buttons[0] = { pressed: true, value: 1 }')
    await page.waitForURL(arcade().url + path)
  }
  await front(page)
  await flickPad(page, 'Down', 'Right')
  expect(await focused(page)).toBe('Coins')
  await follow('coins/')
  await panel(page, 'Start')
  await flickPad(page, 'Up', 'Up', 'Left', 'Left', 'Right', 'A')
  await page.waitForURL(/mode=powerups$/)
  await page.getByText('special one').waitFor()
  await flickPad(page, 'Start', 'Left', 'Start')
  await panel(page, 'Paused')
  await flickPad(page, 'A')
  await page.evaluate(RUN_OUT)
  await panel(page, 'Game over')
  for (let i = 0; i < 20 && !(await focused(page)).startsWith('Play again'); i++) {
    await page.waitForTimeout(700)
    await flickPad(page, 'Down')
  }
  await flickPad(page, 'Up', 'Left', 'Left', 'Left')
  expect(await focused(page)).toBe('All games')
  await follow('')
  await page.getByText('Power-ups best').waitFor()
})

test('the keyboard alone reaches a game, every button of its end screen, and the prompt again', async () => {
  const page = await visit({ ...DESKTOP, reducedMotion: 'reduce' })
  const tabTo = async (name: string) => {
    for (let i = 0; i < 25 && (await focused(page)) !== name; i++) await page.keyboard.press('Tab')
    expect(await focused(page)).toBe(name)
  }
  await front(page)
  await tabTo('Sprint')
  await page.keyboard.press('Enter')
  expect(await panel(page, 'Start')).toContain('Thirty seconds')
  await tabTo('Play')
  await page.keyboard.press('Enter')
  await page.evaluate(RUN_OUT)
  for (const name of ['Watch replay', 'Save replay', 'Challenge', 'Menu']) await tabTo(name)
  await page.keyboard.press('Enter')
  await panel(page, 'Start')
  expect(await focused(page)).toBe('Play')
})

test('two tabs share their bests and their mute', { tags: 'long' }, async () => {
  const one = await visit({ viewport: { width: 400, height: 400 } })
  const two = await one.context().newPage()
  for (const page of [one, two]) await page.goto(`${arcade().url}coins/?renderer=canvas`)
  for (const page of [one, two]) await panel(page, 'Start')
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
