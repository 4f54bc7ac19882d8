// @module-tag long
import { readdirSync } from 'node:fs'
import type { Browser, Page } from 'playwright-core'
import { connect } from 'tickwright/online'
import { expect, test } from 'vitest'
import { developArcade, RUN_OUT, serveArcade } from '../test/support/arcade.ts'
import { useBrowser } from '../test/support/browser.ts'
import { testServer } from '../test/support/server.ts'
import { CATALOG } from './catalog.ts'

const browsers = [useBrowser(), useBrowser()]
const PATIENT = { timeout: 60_000 }

const reads = (page: Page, text: RegExp) => page.getByRole('dialog').getByText(text).first().waitFor(PATIENT)
const rows = async (page: Page) =>
  (await page.locator('.rows li').allTextContents()).map((text) =>
    text.replace(/\s+/g, ' ').replace(/^\d+ /, ''),
  )

test('two browsers post scores from a built arcade, and see each other', async ({ onTestFinished }) => {
  const server = await testServer(['games/coins/index.ts'])
  onTestFinished(server.close)
  const arcade = await serveArcade(server.url)
  onTestFinished(arcade.close)

  async function open(browser: Browser): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' })
    page.on('pageerror', (error) => browsers[0].faults.push(error))
    await page.goto(`${arcade.url}coins/?renderer=canvas`)
    return page
  }
  async function post(page: Page, key: string, name: string): Promise<string> {
    await reads(page, /^This round is ranked/)
    await page.keyboard.press('Enter')
    await page.waitForFunction('player.run.tick > 0')
    await page.keyboard.press(key, { delay: 200 })
    server.skip(30_000)
    await page.evaluate(RUN_OUT)
    await reads(page, /^Ranked #/)
    await page.getByRole('button', { name: 'Add name' }).click()
    await page.getByLabel('Your name on the leaderboard').fill(name)
    await page.keyboard.press('Enter')
    await page.getByText('Your name is saved.').first().waitFor()
    return page.evaluate('player.run.score')
  }

  const first = await open(browsers[0].browser())
  // All of this browser's requests pass through the service worker.
  await first.waitForFunction('navigator.serviceWorker.controller', undefined, PATIENT)
  const ann = await post(first, 'ArrowLeft', 'Ann')
  const second = await open(browsers[1].browser())
  const bo = await post(second, 'ArrowRight', 'Bo')
  await expect.poll(async () => (await rows(second)).sort(), PATIENT).toEqual([`Ann ${ann}`, `Bo you ${bo}`])
  await first.reload()
  await expect.poll(async () => (await rows(first)).sort(), PATIENT).toEqual([`Ann you ${ann}`, `Bo ${bo}`])
})

test('the development server has leaderboards for all four games', async ({ onTestFinished }) => {
  const arcade = await developArcade()
  onTestFinished(arcade.close)
  const server = connect(arcade.server, { timeout: 60_000 })
  for (const [id, { shown }] of Object.entries(CATALOG)) {
    const { default: game } = await import(`../games/${id}/index.ts`)
    expect(await server.hold(game, { options: { mode: shown } }), id).toBe(true)
  }
  expect(readdirSync(arcade.folder).join()).toMatch(/sqlite|\.db/)
})
