import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { launchChromium } from '../../test/support/chromium.ts'
import { shoot } from '../../test/support/rig.ts'
import { bundle, serve } from '../../test/support/serve.ts'

/** Lists each canvas that is ever given a game. One that was only tried for WebGL2 has no label. */
const WATCH = `window.canvases = new Set()
  new MutationObserver((records) => {
    for (const node of records.flatMap((record) => [...record.addedNodes]))
      if (node.nodeName === 'CANVAS' && node.ariaLabel) canvases.add(node)
  }).observe(document, { childList: true, subtree: true })`

test('under strict mode one game is left, which outlives renders and goes with its component', async ({
  onTestFinished,
}) => {
  const site = await serve({
    '/': readFileSync(new URL('index.html', import.meta.url), 'utf8').replace('main.tsx', 'main.js'),
    '/main.js': await bundle(`import './examples/react/main.tsx'`),
  })
  onTestFinished(site.close)
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 432, height: 600 } })
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.route('**/favicon.ico', (route) => route.fulfill())
  await page.addInitScript(WATCH)
  await page.goto(site.url)
  const expectScore = (score) => expect.poll(() => page.locator('output').textContent()).toBe(score)
  const inPage = () => page.evaluate('[...canvases].map((canvas) => canvas.isConnected)')

  // The player can take the focus once it takes keys.
  await page.locator('[tabindex="0"] canvas').waitFor()
  expect(await inPage()).toEqual([false, true])
  for (const score of ['1', '2']) {
    await page.keyboard.press('Space')
    await expectScore(score)
  }
  await page.locator('canvas').click()
  await expectScore('3')
  expect((await shoot(page, 'canvas')).at(230, 150)).toEqual([255, 99, 71])
  await page.getByText('Let the air out').click()
  await expectScore('0')
  await page.keyboard.press('Space')
  await expectScore('1')

  await page.getByText('Hide').click()
  expect(await inPage()).toEqual([false, false])
  await page.getByText('Show').click()
  await expectScore('0')
  expect(await inPage()).toEqual([false, false, false, true])
  expect(errors).toEqual([])
})
