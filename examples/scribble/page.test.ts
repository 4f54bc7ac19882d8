import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { launchChromium } from '../../test/support/chromium.ts'
import { shoot } from '../../test/support/rig.ts'
import { bundle, serve } from '../../test/support/serve.ts'

const PAPER = [255, 253, 247]
const BLACK = [0x22, 0x25, 0x2e]
const RED = [0xe5, 0x48, 0x4d]

test('draws with a mouse and two fingers, replays the drawing, and clears', async ({ onTestFinished }) => {
  const site = await serve({
    '/': readFileSync(new URL('index.html', import.meta.url), 'utf8').replace('main.ts', 'main.js'),
    '/main.js': await bundle(`import './examples/scribble/main.ts'`),
  })
  onTestFinished(site.close)
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 800, height: 720 }, hasTouch: true })
  await page.goto(site.url, { waitUntil: 'networkidle' })
  const { x, y } = await page.locator('canvas').boundingBox()
  const colors = async () => {
    const shot = await shoot(page, 'canvas')
    return [100, 200, 250, 300].map((row) => shot.at(200, row))
  }
  const expectColors = (expected) => expect.poll(colors).toEqual(expected)

  await page.mouse.move(x + 100, y + 100)
  await page.mouse.down()
  await page.mouse.move(x + 300, y + 100, { steps: 5 })
  await page.mouse.up()
  await expectColors([BLACK, PAPER, PAPER, PAPER])
  await page.getByLabel('Red').click()
  await page.getByRole('button', { name: 'Red', pressed: true }).waitFor()
  const cdp = await page.context().newCDPSession(page)
  const fingers = (across) => [200, 300].map((row, id) => ({ id, x: x + across, y: y + row }))
  for (const [type, touchPoints] of [
    ['touchStart', fingers(100)],
    ['touchMove', fingers(300)],
    ['touchEnd', []],
  ])
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints })
  await expectColors([BLACK, RED, PAPER, RED])

  // The replay goes back to before red was chosen, and ends on the same picture.
  const inks = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = new Set()
        const replay = document.querySelector('#replay')
        new MutationObserver(() => {
          seen.add(document.querySelector('[aria-pressed=true]').dataset.action)
          if (replay.textContent === 'Replay') resolve([...seen])
        }).observe(document.querySelector('.tools'), { subtree: true, attributes: true })
        replay.click()
      }),
  )
  expect(inks).toContain('black')
  await expectColors([BLACK, RED, PAPER, RED])
  await page.getByText('Clear').click()
  await expectColors([PAPER, PAPER, PAPER, PAPER])
})
