// @module-tag long
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { useBrowser } from '../../../test/support/browser.ts'
import { bundle, serve } from '../../../test/support/serve.ts'
import { testServer } from '../../../test/support/server.ts'

const { browser, faults } = useBrowser()

test('each tab of a guest has a seat of its own, a copied tab too, and a reload keeps it', async ({
  onTestFinished,
}) => {
  const server = await testServer(['games/asteroids/index.ts'])
  onTestFinished(server.close)
  const site = await serve({
    '/': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
    '/main.js': await bundle(`
      import { connect } from 'tickwright/online'
      import game from './games/asteroids/index.ts'
      window.joined = connect('${server.url}').join(game, { room: 'tabs', options: { mode: 'duel' }, ready: false })`),
  })
  onTestFinished(site.close)
  const context = await browser().newContext()
  context.on('weberror', (error) => faults.push(error.error()))
  const place = async (page: Page) => {
    await page.waitForFunction('window.joined')
    return page.evaluate('joined.then(({ seat, connection }) => [seat, connection])')
  }

  const first = await context.newPage()
  await first.goto(site.url)
  expect(await place(first)).toEqual([0, 'open'])
  const [copy] = await Promise.all([first.waitForEvent('popup'), first.evaluate('void open(location.href)')])
  expect([await place(copy), await place(first)]).toEqual([
    [1, 'open'],
    [0, 'open'],
  ])

  // With both seats waiting for the same guest, only the token can tell them apart.
  await first.goto('about:blank')
  await copy.reload()
  await first.goto(site.url)
  expect([await place(copy), await place(first)]).toEqual([
    [1, 'open'],
    [0, 'open'],
  ])
})
