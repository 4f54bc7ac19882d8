import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { singleFile } from '../../scripts/single-file.js'
import { launchChromium } from '../../test/support/chromium.ts'
import { folderWith } from '../../test/support/folder.ts'
import { shoot } from '../../test/support/rig.ts'
import { serve } from '../../test/support/serve.ts'

const html = readFileSync(new URL('index.html', import.meta.url), 'utf8')
let browser: Browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterAll(() => browser.close())

/** Holds the left key until the tray is seen at the left wall. Returns the page, and all that it fetched. */
async function steerLeft(url) {
  const page = await browser.newPage({ viewport: { width: 416, height: 400 } })
  const fetched = []
  page.on('request', (request) => fetched.push(request.url().split('/').pop()))
  await page.goto(url)
  await page.evaluate('player.ready')
  await page.keyboard.down('ArrowLeft')
  await page.waitForFunction('player.run.state.tray.x === 0')
  await expect.poll(async () => (await shoot(page, 'canvas')).at(4, 288)).toEqual([255, 255, 255])
  return { page, fetched }
}

test('one script tag and one file make a game, with every browser-side export', async ({
  onTestFinished,
}) => {
  const site = await serve({ '/examples/plain/': html, '/dist/tickwright.js': await singleFile('esm') })
  onTestFinished(site.close)
  const { page, fetched } = await steerLeft(`${site.url}examples/plain/`)
  expect(await page.locator('script').count()).toBe(1)
  expect(fetched).toEqual(['', 'tickwright.js'])

  // `export *` drops a name that two entry points share, without a word.
  const entries = ['.', 'audio', 'browser', 'fx', 'online', 'physics', 'replay', 'shell', 'tiles', 'ui']
  const modules = await Promise.all(
    entries.map((entry) => import(join(import.meta.dirname, '../../src', entry, 'index.ts'))),
  )
  const names = await page.evaluate(`import('/dist/tickwright.js').then(Object.keys)`)
  expect(names.sort()).toEqual(modules.flatMap(Object.keys).sort())
})

test('the global build runs from a file, with no server', async () => {
  const folder = folderWith({
    'tickwright.global.js': await singleFile('iife'),
    'index.html': html.replace(
      /<script type="module">\s*import (.*) from .*/,
      '<script src="tickwright.global.js"></script><script>const $1 = Tickwright',
    ),
  })
  const { fetched } = await steerLeft(pathToFileURL(join(folder, 'index.html')).href)
  expect(fetched).toEqual(['index.html', 'tickwright.global.js'])
})
