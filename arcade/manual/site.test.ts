import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createServer } from 'vite'
import { expect, test } from 'vitest'
import { QUERIES } from '../../test/manual/queries.ts'
import { MISTAKES } from '../../test/support/lesson-mistakes.ts'
import { shoot } from '../../test/support/rig.ts'
import { serve } from '../../test/support/serve.ts'
import { expectAccessible, focused, pass } from '../../test/support/ui.ts'
import { DESKTOP, LANDSCAPE, PORTRAIT, useArcade } from '../../test/support/visits.ts'
import { addressOf, pageFiles } from './files.ts'

const { arcade, visit } = useArcade()
const PATIENT = { timeout: 40_000 }
const [BLUE, LIME] = [
  [0, 0, 255],
  [0, 255, 0],
]

/** The first step of the first lesson, whose ball is in the middle. */
async function firstStep(page, url) {
  await page.goto(`${url}docs/lessons/dot.html`)
  const step = page.locator('.step').first()
  const editor = step.getByRole('textbox')
  const middle = async () => {
    await step.evaluate((element) => element.scrollIntoView())
    const shot = await shoot(page, '.step:first-of-type canvas')
    return shot.at(shot.width >> 1, shot.height >> 1)
  }
  return {
    step,
    editor,
    press: (name) => step.getByRole('button', { name }).click(),
    expectCode: (code) => expect.poll(() => editor.inputValue(), PATIENT).toBe(code),
    expectBall: (color) => expect.poll(middle, PATIENT).toEqual(color),
    expectProblem: (words) =>
      expect.poll(() => step.locator('.problem').textContent(), PATIENT).toMatch(words),
  }
}

test('every page is built, and every link on it stays under the sub-path and leads to a file', () => {
  const { folder } = arcade()
  const pages = readdirSync(folder, { recursive: true }).filter((name) => /^docs.*\.html$/.test(name))
  expect(pages).toEqual(expect.arrayContaining(pageFiles().map(addressOf)))
  const broken = pages.flatMap((name) =>
    [...readFileSync(join(folder, name), 'utf8').matchAll(/ (?:href|src)="(?!https:)([^"#]+)/g)]
      .filter(([, href]) => href.startsWith('/') || !existsSync(join(folder, name, '..', href)))
      .map(([, href]) => `${name}: ${href}`),
  )
  expect(broken).toEqual([])
})

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PORTRAIT],
])('on %s, each kind of page fits and passes axe-core', { tags: 'long' }, async (_, size) => {
  const page = await visit(size)
  const kinds =
    'index lessons/coins editing input coins-strategy scribble reference/shell source/games/dot/classic.ts'
  for (const name of kinds.split(' ')) {
    await page.goto(`${arcade().url}docs/${name}.html`)
    if (/^(lessons|editing)/.test(name)) await page.locator('.panel').last().waitFor()
    await expectAccessible(page, name)
    expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(size.viewport.width)
  }
  if (size === PORTRAIT) await page.getByRole('button', { name: 'Contents' }).click()
  await page.locator('summary', { hasText: 'Show it' }).click()
  await page.getByRole('link', { name: 'Scribble' }).click()
  await page.frameLocator('iframe').locator('canvas').waitFor()
})

test('each step of each lesson runs beside its text, while it is in view', { tags: 'long' }, async () => {
  const page = await visit()
  for (const file of pageFiles().filter((file) => file.includes('/lessons/'))) {
    await page.goto(arcade().url + addressOf(file))
    await page.locator('.panel').last().waitFor()
    const steps = await page.locator('.step').all()
    expect(steps.length).toBeGreaterThan(2)
    for (const step of steps) {
      await step.getByRole('textbox').scrollIntoViewIfNeeded()
      await step.locator('canvas').waitFor()
      const [code, game] = await Promise.all(
        ['.editor', 'canvas'].map((part) => step.locator(part).boundingBox()),
      )
      expect(game.x).toBeGreaterThan(code.x + code.width)
      expect(await step.locator('.problem').textContent()).toBe('')
    }
    await expect.poll(() => steps[0].locator('canvas').count(), PATIENT).toBe(0)
  }
})

test('an edit takes effect, and a mistake shows a message and loses nothing', async () => {
  const page = await visit()
  const { step, editor, expectBall, expectProblem } = await firstStep(page, arcade().url)
  await expectBall(BLUE)
  const original = await editor.inputValue()
  const { x, y } = await step.locator('.code').getByText("'blue'").boundingBox()
  await page.mouse.click(x + 5, y + 5)
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await page.keyboard.type("g.fill(blue, 'lime')")
  await expectBall(LIME)
  const mine = await editor.inputValue()
  expect(mine).toBe(original.replace("'blue')\n", "'blue')\n    g.fill(blue, 'lime')\n"))

  await page.keyboard.type(' (')
  await expectProblem(/^Line 14: A \( is opened/)
  await expectBall(LIME)
  await page.reload()
  await expectProblem(/^Line 14/)
  expect(await editor.inputValue()).toContain("'lime') (")

  await editor.fill(mine)
  await expectProblem(/^$/)
  await expectBall(LIME)
})

test("each of a beginner's mistakes gets words to act on", { tags: 'long' }, async () => {
  const page = await visit()
  const { editor, expectBall, expectProblem } = await firstStep(page, arcade().url)
  const original = await editor.inputValue()
  for (const [from, to, words] of MISTAKES) {
    await editor.fill(original.replace(from, to))
    await expectProblem(words)
  }
  // What JavaScript lets pass stops nothing.
  await editor.fill(original.replace("'blue')", "'lime')").replace('update() {}', 'update() { Math.cos(1) }'))
  await expectProblem(/Math.cos/)
  await expectBall(LIME)
})

test('after scrolling away and back, the message is about the code as it is', { tags: 'long' }, async () => {
  const page = await visit()
  const { step, editor, expectProblem } = await firstStep(page, arcade().url)
  const original = await editor.inputValue()
  for (const first of ['hotpink', "'hotpnk'", 'blue.color']) {
    await editor.fill(original.replace("'blue'", first))
    await expectProblem(/^Line 13: (?!A quote)/)
    await editor.fill(original.replace("'blue'", "'hotpink"))
    await expectProblem(/^Line 13: A quote/)
    for (const place of [page.locator('.turns'), editor]) {
      await place.scrollIntoViewIfNeeded()
      await pass(page, 5)
    }
    expect(await step.locator('.problem').textContent()).toMatch(/^Line 13: A quote/)
  }
})

test('two tabs edit one code, which may have been stored by the first release', {
  tags: 'long',
}, async () => {
  const page = await visit()
  const one = await firstStep(page, arcade().url)
  const old = (await one.editor.inputValue()).replace("'blue'", "'lime'")
  await page.evaluate(
    (code) => localStorage.setItem(`tickwright-manual:${location.pathname}#1-a-ball`, code),
    old,
  )
  await page.reload()
  await one.expectBall(LIME)
  const two = await firstStep(await page.context().newPage(), arcade().url)
  let code = old
  for (const [tab, other] of [
    [one, two],
    [two, one],
  ]) {
    await tab.editor.press('ControlOrMeta+End')
    await tab.editor.pressSequentially(' // more')
    code += ' // more'
    await other.expectCode(code)
  }
  // A tab hears nothing of its own writes, so this is as if another's had come with the news still on its way.
  await page.evaluate(() =>
    localStorage.setItem(`tickwright-manual:${location.pathname}#1-a-ball`, '// unheard'),
  )
  await one.editor.fill('// typed')
  await page.reload()
  await one.expectCode('// typed')
  await one.press('Bring back my code')
  await one.expectCode('// unheard')
})

test('code that was reset comes back after typing, another reset and a reload', {
  tags: 'long',
}, async () => {
  const page = await visit()
  const { editor, press, expectCode } = await firstStep(page, arcade().url)
  const original = await editor.inputValue()
  for (const code of ['// first', '// second']) {
    await editor.fill(code)
    await press('Reset the code')
    await expectCode(original)
  }
  await editor.fill('// third')
  await page.reload()
  for (const code of ['// second', '// first', '// third']) {
    await press('Bring back my code')
    await expectCode(code)
  }
})

test.each([
  [
    'blocked',
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  ],
  [
    'full',
    "for (let n = 1 << 23, i = 0; n; ) try { localStorage.setItem(i++, 'x'.repeat(n)) } catch { n >>= 1 }",
  ],
])(
  'where storage is %s, the page says so, and asks before it is left',
  { tags: 'long' },
  async (_, script) => {
    const page = await visit()
    await page.addInitScript(script)
    const { step, editor, press, expectCode } = await firstStep(page, arcade().url)
    await editor.press('Space')
    await step.getByText('not saving your code').waitFor()
    const mine = await editor.inputValue()
    await press('Reset the code')
    const asked = page.waitForEvent('dialog')
    await page.close({ runBeforeUnload: true })
    await (await asked).dismiss()
    await press('Bring back my code')
    await expectCode(mine)
  },
)

test('Tab indents and can be undone, and leaves the editor after Escape', async () => {
  const page = await visit()
  const { step, editor, expectCode } = await firstStep(page, arcade().url)
  const hasFocus = () => editor.evaluate((element) => element === document.activeElement)
  await editor.fill('a\nb\nc')
  await step.getByText('press Esc and then Tab').waitFor()
  for (const [keys, code] of [
    ['Home Tab', 'a\nb\n  c'],
    ['ControlOrMeta+Home Shift+ArrowDown Shift+ArrowDown Tab Tab', '    a\n    b\n  c'],
    ['ControlOrMeta+z', '  a\n  b\n  c'],
    ['ControlOrMeta+End Escape ArrowLeft Shift+Tab x', '  a\n  b\nxc'],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
    await expectCode(code)
  }
  for (const key of ['Tab', 'Shift+Tab']) {
    await editor.press('Escape')
    await page.keyboard.press(key)
    expect(await hasFocus()).toBe(false)
  }
})

test.each([
  ['a laptop', { viewport: { width: 1280, height: 800 } }],
  ['a phone', PORTRAIT],
  ['a phone on its side', LANDSCAPE],
])(
  'on %s, the line being typed, its message and the game are all in sight',
  { tags: 'long' },
  async (_, size) => {
    const page = await visit(size)
    await page.goto(`${arcade().url}docs/lessons/coins.html`)
    const step = page.locator('.step').nth(2)
    const editor = step.getByRole('textbox')
    const original = await editor.inputValue()
    /** Whether the middle of a part is on the screen, with nothing over it. */
    const inSight = (part) =>
      step.locator(part).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect()
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
      })
    for (const [line, block] of [
      [22, 'end'],
      [60, 'start'],
    ]) {
      await editor.fill(original)
      await editor.evaluate((area, line) => {
        const end = area.value.split('\n').slice(0, line).join('\n').length
        area.setSelectionRange(end, end)
      }, line)
      await step
        .locator('.lines div')
        .nth(line - 1)
        .evaluate((row, block) => row.scrollIntoView({ block }), block)
      await page.keyboard.type(' (')
      await step.getByText(`Line ${line}: `).waitFor()
      for (const part of ['.blamed', '.problem', '.game']) expect(await inSight(part), part).toBe(true)
    }
  },
)

test.each([
  ['upright', PORTRAIT],
  ['on its side', LANDSCAPE],
])(
  'on a phone %s, a game has room for its picture, and for its buttons once it is tapped',
  async (_, size) => {
    const page = await visit(size)
    await page.goto(`${arcade().url}docs/lessons/coins.html`)
    for (const [n, target] of [
      [1, 'canvas'],
      [2, 'button:has-text("Play") >> nth=0'],
    ]) {
      const step = page.locator('.step').nth(n)
      const row = step.locator('.lines div').nth(30)
      const expectRoom = async (buttons) => {
        await expect.poll(() => step.locator('[data-action]:visible').count(), PATIENT).toBe(buttons)
        await expect
          .poll(async () => (await step.locator('canvas').boundingBox()).width, PATIENT)
          .toBeGreaterThan(200)
      }
      await step.getByRole('textbox').evaluate((area) => area.focus({ preventScroll: true }))
      await row.evaluate((element) => element.scrollIntoView({ block: 'end' }))
      await expectRoom(0)
      const place = await row.boundingBox()
      await step.locator(target).tap()
      await expectRoom(4)
      await step.locator('[data-action=right]').tap()
      expect((await row.boundingBox()).y).toBeCloseTo(place.y, 0)
      await page.touchscreen.tap(place.x + 100, place.y + 10)
      await expectRoom(0)
    }
  },
)

/** The example on the page about editing: a ship, loaded from a file, on a dark sky. */
async function flight(page, url) {
  await page.goto(`${url}docs/editing.html`)
  const example = page.getByRole('group', { name: 'Example: Live examples' })
  await example.getByRole('textbox').waitFor()
  await example.evaluate((element) => element.scrollIntoView())
  await example.locator('canvas').waitFor()
  const picture = () => shoot(page, '.example canvas')
  /** How far down the picture the ship's blue begins, from 0 to 1. */
  const shipTop = async () => {
    const { width, height, at } = await picture()
    return [...Array(height).keys()].findIndex((y) => `${at(width >> 2, y)}` === '111,214,255') / height
  }
  await expect.poll(shipTop, PATIENT).toBeGreaterThan(0.4)
  return {
    example,
    picture,
    shipTop,
    editor: example.getByRole('textbox'),
    press: (name) => example.getByRole('button', { name }).click(),
    async moves() {
      const { data } = await picture()
      await pass(page, 10)
      return !data.equals((await picture()).data)
    },
  }
}

test('an example can be edited and reset, and says what is wrong with its code or its files', async () => {
  const page = await visit()
  const { example, editor, press, picture } = await flight(page, arcade().url)
  const original = await editor.inputValue()
  const expectSky = (color) => expect.poll(async () => (await picture()).at(300, 2), PATIENT).toEqual(color)
  await editor.fill(original.replace('#10142e', 'lime'))
  await expectSky(LIME)
  await editor.fill(original.replace('g.sprite', 'g.sprit'))
  await example.getByText(/Line \d+: g has no "sprit"/).waitFor()
  await editor.fill(original.replace('./files/ship.svg', 'editing.html'))
  await example.getByText(/Cannot load .*editing.html/).waitFor()
  await press('Reset the code')
  await expectSky([16, 20, 46])
  expect(await example.locator('.problem').textContent()).toBe('')
})

test('an example has the keys only while it has the focus, and runs only while it is in view', async () => {
  const page = await visit()
  const { example, shipTop } = await flight(page, arcade().url)
  const isTaken = () =>
    page.evaluate(() => !dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp', cancelable: true })))
  expect(await isTaken()).toBe(false)
  await example.locator('canvas').click()
  expect(await isTaken()).toBe(true)
  await expect.poll(shipTop, PATIENT).toBeLessThan(0.4)
  await example.locator('.lines').click()
  expect(await isTaken()).toBe(false)
  await page.evaluate('scrollTo(0, 0)')
  await expect.poll(() => page.locator('canvas').count(), PATIENT).toBe(0)
})

test('with reduced motion an example stands still, at the same moment in either back end', {
  tags: 'long',
}, async () => {
  const page = await visit({ ...DESKTOP, reducedMotion: 'reduce' })
  const { example, press, moves, picture } = await flight(page, arcade().url)
  const isWebGl = () => example.locator('canvas').evaluate((canvas) => !canvas.getContext('2d'))
  expect(await moves()).toBe(false)
  const before = await picture()
  for (const name of ['WebGL2', 'Canvas2D']) {
    await press(name)
    await example.getByRole('button', { name, pressed: true }).waitFor()
    expect(await isWebGl()).toBe(name === 'WebGL2')
  }
  await pass(page, 3)
  expect((await picture()).data.equals(before.data)).toBe(true)
  await press('Play')
  expect(await moves()).toBe(true)
})

test('on a phone, a finger scrolls over an example until it is tapped, and then it has buttons', async () => {
  const page = await visit(PORTRAIT)
  const { example } = await flight(page, arcade().url)
  const underFinger = () => page.evaluate('getComputedStyle(document.elementFromPoint(180, 80)).touchAction')
  expect(await underFinger()).toBe('auto')
  expect(await example.locator('[data-action]').count()).toBe(0)
  await page.touchscreen.tap(180, 80)
  await example.locator('[data-action=up]').waitFor()
  expect(await underFinger()).toBe('none')
})

test("on a phone, an example's menu takes taps, though its game has no controls", async () => {
  const page = await visit(PORTRAIT)
  await page.goto(`${arcade().url}docs/menus.html`)
  const example = page.locator('.example').first()
  const options = example.getByRole('button', { name: 'Options' })
  await example.locator('.view').scrollIntoViewIfNeeded()
  await example.locator('canvas').waitFor()
  await example.locator('.view').tap({ position: { x: 9, y: 9 } })
  const { x, y, width, height } = await options.boundingBox()
  await page.touchscreen.tap(x + width / 2, y + height / 2)
  await example.getByRole('switch', { name: 'Shake' }).waitFor()
})

function searchOf(page) {
  const box = page.getByRole('combobox', { name: 'Search the manual' })
  const results = page.getByRole('option')
  const status = page.getByRole('dialog').getByRole('status')
  return {
    box,
    results,
    status,
    /** The address of the first result. */
    async first(query) {
      await box.fill(query)
      await status.filter({ hasText: /result|Nothing/ }).waitFor()
      return page.evaluate("document.querySelector('[role=option]')?.href")
    },
  }
}

test('with the server gone, live code runs, and the search finds first what people mean', {
  tags: 'long',
}, async () => {
  const site = await serve({}, join(arcade().folder, '..'))
  const page = await visit({ ...DESKTOP, serviceWorkers: 'allow' })
  await page.goto(`${site.url}where/docs/`)
  await page.waitForFunction('navigator.serviceWorker.controller')
  site.close()
  await (await firstStep(page, `${site.url}where/`)).expectBall(BLUE)
  await flight(page, `${site.url}where/`)
  await page.goto(`${site.url}where/docs/how-to/publish.html`)
  await page.keyboard.press('/')
  const { first } = searchOf(page)
  for (const [place, queries] of Object.entries(QUERIES))
    for (const query of queries)
      expect.soft(await first(query), query).toBe(`${site.url}where/docs/${place.replace(/#|$/, '.html$&')}`)
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: 'Other languages' }).waitFor()
})

test('the search loads when it is opened, works by keys, and keeps a query as text', async () => {
  const page = await visit()
  const asked = []
  page.on('request', (request) => /search\.json|finder/.test(request.url()) && asked.push(request.url()))
  await page.goto(`${arcade().url}docs/editing.html`)
  await page.getByRole('textbox').press('/')
  const { box, results, status, first } = searchOf(page)
  expect([await box.isVisible(), asked]).toEqual([false, []])

  await page.getByRole('button', { name: 'Search' }).press('/')
  await first('<xqzv>')
  expect(await status.textContent()).toBe('Nothing found for “<xqzv>”.')
  await first('server rendering div')
  expect(await results.first().textContent()).toContain('<div>')
  expect(await results.first().locator('mark').allTextContents()).toContain('rendering')
  await page.keyboard.press('Escape')
  expect([await box.isVisible(), await focused(page)]).toEqual([false, expect.stringContaining('Search')])

  await page.keyboard.type('/ragdoll')
  await expectAccessible(page, 'search')
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key)
  const chosen = page.getByRole('option', { selected: true })
  expect(await box.getAttribute('aria-activedescendant')).toBe(await chosen.getAttribute('id'))
  const second = await results.nth(1).evaluate((link) => link.href)
  await page.keyboard.press('Enter')
  await page.waitForURL(second)
})

test('an Enter that waits for the index is dropped if the reader types on', async () => {
  const page = await visit()
  await page.goto(`${arcade().url}docs/input.html`)
  const { box, results } = searchOf(page)
  const held = []
  await page.route('**/search.json', (route) => held.push(route))
  await page.keyboard.type('/jump\ning')
  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  await results.first().waitFor()
  expect([await box.isVisible(), await box.inputValue()]).toEqual([true, 'jumping'])
})

test('on a phone, the search outlives a failed load, and it and the contents lead to a section', async () => {
  const page = await visit(PORTRAIT)
  await page.goto(`${arcade().url}docs/input.html`)
  const { results, status, first } = searchOf(page)
  const expectInSight = (id) =>
    expect.poll(() => page.evaluate("document.elementFromPoint(30, 90).closest('h2')?.id"), PATIENT).toBe(id)
  await page.route('**/search.json', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Search' }).tap()
  await status.getByText('did not load').waitFor()
  await first('controller')
  await results.first().tap()
  await expectInSight('gamepads')
  await page.getByRole('button', { name: 'Contents' }).tap()
  await page.getByRole('link', { name: 'The pointer' }).last().tap()
  await expectInSight('the-pointer')
})

test('on a phone, no page and no table needs scrolling sideways', { tags: 'long' }, async () => {
  const page = await visit(PORTRAIT)
  await page.goto(`${arcade().url}docs/`)
  const texts = pageFiles().map((file) => [
    file,
    readFileSync(join(arcade().folder, addressOf(file)), 'utf8'),
  ])
  // One page shows each text in turn, which is far quicker than a visit to each.
  const wide = await page.evaluate(async (texts) => {
    await document.fonts.ready
    return texts.flatMap(([file, html]) => {
      const main = new DOMParser().parseFromString(html, 'text/html').querySelector('main')
      for (const part of main.querySelectorAll('img, iframe')) part.remove()
      document.querySelector('main').replaceWith(main)
      return [document.documentElement, ...main.querySelectorAll('.table')]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `${file}: ${box.textContent.slice(0, 40)}`)
    })
  }, texts)
  expect(wide).toEqual([])
})

test('the development server serves the manual too', { tags: 'long' }, async ({ onTestFinished }) => {
  const server = await createServer({
    configFile: join(import.meta.dirname, '../vite.config.ts'),
    server: { host: '127.0.0.1', port: 0 },
    // Another test's server may be filling the usual one.
    cacheDir: join(import.meta.dirname, '../../node_modules/.vite/manual'),
    logLevel: 'silent',
  })
  onTestFinished(() => server.close())
  const [url] = (await server.listen()).resolvedUrls.local
  const page = await visit()
  await (await firstStep(page, url)).expectBall(BLUE)
  await flight(page, url)
  await page.goto(`${url}docs`)
  await page.getByRole('button', { name: 'Search' }).click()
  expect(await searchOf(page).first('jump')).toBe(`${url}docs/how-to/jump.html`)
  await page.keyboard.press('Escape')
  await page.getByRole('main').getByRole('link', { name: 'Scribble' }).click()
  await page.frameLocator('iframe').locator('canvas').waitFor()
  await page.close()
})
