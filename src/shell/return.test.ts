// @module-tag long
// A prompt that is open while a best is set elsewhere.
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { useBrowser } from '../../test/support/browser.ts'
import { BACK_FORWARD_CACHE } from '../../test/support/chromium.ts'
import { type Site, serve } from '../../test/support/serve.ts'
import { SHELL_SCRIPT } from '../../test/support/shell-games.ts'
import { button, focused } from '../../test/support/ui.ts'

const { browser } = useBrowser(BACK_FORWARD_CACHE)
const PATIENT = { timeout: 30_000 }
let site: Site
beforeAll(async () => {
  const page = `<!doctype html><body style="margin:0;height:100vh"><script type="module">
    import '/shell.js'
    window.player = shell(race(location.search ? { progress: { coins: 0 } } : {}), document.body)
    addEventListener('pageshow', ({ persisted }) => { window.cached = persisted })
  </script>`
  site = await serve({ '/': page, '/again': page, '/shell.js': SHELL_SCRIPT })
})
afterAll(() => site?.close())

async function setBest(page: Page): Promise<void> {
  await page.goto(`${site.url}again`)
  await page.evaluate('player.run.state.x = 42; for (let i = 0; i < 60; i++) player.step()')
  await page.waitForFunction(`Object.values(localStorage).some((value) => value.includes('replay'))`)
}

test('Back, out of the back/forward cache, shows the new best and the new mute', async () => {
  const page = await browser().newPage()
  await page.goto(site.url)
  // A page that is still opening its database is not cached.
  await page.evaluate('player.saves.ready')
  await setBest(page)
  await button(page, 'Mute').click()
  // Playwright loses track of a page that comes back from the cache.
  const cdp = await page.context().newCDPSession(page)
  const read = async (expression: string) =>
    (await cdp.send('Runtime.evaluate', { expression, returnByValue: true })).result.value
  await read('history.back()')
  await expect.poll(() => read(`location.pathname === '/' && cached`), PATIENT).toBe(true)
  const shell = `document.querySelector('tickwright-shell').shadowRoot`
  expect(await read(`${shell}.textContent`)).toMatch(/Your best 42.*Race your best/)
  expect(await read('mixer(player.stage).muted')).toBe(true)
})

test('a best from another tab shows at once, leaves the focus where it is, and closes no dialog', async () => {
  const context = await browser().newContext()
  const [waiting, busy, playing] = await Promise.all([1, 2, 3].map(() => context.newPage()))
  for (const page of [waiting, busy]) await page.goto(site.url)
  await button(waiting, 'Open replay').focus()
  await button(busy, 'Controls').click()
  await setBest(playing)
  await waiting.getByText('Your best 42').waitFor()
  await button(waiting, 'Race your best').waitFor()
  expect(await focused(waiting)).toBe('Open replay')
  await button(busy, 'Done').click()
  await busy.getByText('Your best 42').waitFor()
})

test('a round that waits at the prompt starts from the progress that another tab has kept since', async () => {
  const context = await browser().newContext()
  const [waiting, busy, playing] = await Promise.all([1, 2, 3].map(() => context.newPage()))
  for (const page of [waiting, busy, playing]) await page.goto(`${site.url}?coins`)
  await button(busy, 'Controls').click()
  await playing.evaluate(`localStorage['tickwright:1:race:progress:coins'] = '8'`)
  await waiting.waitForFunction('player.run.progress.coins === 8')
  await button(busy, 'Done').click()
  await busy.waitForFunction('player.run.progress.coins === 8')
  for (const page of [waiting, busy]) await button(page, 'Play').waitFor()
})
