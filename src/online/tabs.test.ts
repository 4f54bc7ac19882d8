// @module-tag long
import type { BrowserContext, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { useBrowser } from '../../test/support/browser.ts'
import { useNetwork } from '../../test/support/online.ts'
import { down } from '../../test/support/proxy.ts'
import { bundle } from '../../test/support/serve.ts'
import { tapping } from '../../test/support/tapping.ts'

const PATIENT = { timeout: 30_000 }
const { browser, faults } = useBrowser()
const net = useNetwork(async () => {
  const script = await bundle(`
    import { connect } from 'tickwright/online'
    Object.assign(window, { game: (${tapping})(), server: connect('scores') })`)
  return `<!doctype html><link rel="icon" href="data:,"><script type="module">${script}</script>`
})

async function tab(context?: BrowserContext): Promise<Page> {
  const page = await (context ?? (await browser().newContext())).newPage()
  page.on('pageerror', (error) => faults.push(error))
  await page.goto(new URL('/', net.proxy.url).href)
  return page
}

/** Plays a round, and gives the function that submits it. That gives the placing, or the error's fields. */
async function finish(page: Page): Promise<() => Promise<unknown>> {
  const attempt = await page.evaluate('server.start(game).then((a) => ({ seed: (window.attempt = a).seed }))')
  const bytes = await net.played(attempt, 9)
  return () => page.evaluate(`attempt.submit(new Uint8Array([${bytes}])).catch((error) => ({ ...error }))`)
}

const score = (page: Page) => page.evaluate('server.rank(game).then((row) => row?.score)')
const puts = () => net.proxy.seen.filter((line) => line.startsWith('PUT')).length

test('tabs that start at once end as one player, with an attempt each', async () => {
  const first = await tab()
  const tabs = [first, await tab(first.context()), await tab(first.context())]
  const hold = `new Promise((go) => setTimeout(go, ${Date.now() + 300} - Date.now())).then(() => server.hold(game))`
  await Promise.all(tabs.map((page) => page.evaluate(hold)))
  const inAll = (script) => Promise.all(tabs.map((page) => page.evaluate(script)))
  await expect.poll(async () => new Set(await inAll('server.code()')).size, PATIENT).toBe(1)
  await expect.poll(() => inAll('server.peek(game)'), PATIENT).not.toContain(undefined)
  const attempts = await inAll('(({ id, seed }) => ({ id, seed }))(server.take(game))')
  expect(new Set(attempts.map(({ id }) => id)).size).toBe(3)
  for (const attempt of attempts) {
    const bytes = await net.played(attempt, 5)
    await first.evaluate(`server.attempt(${JSON.stringify(attempt)}).submit(new Uint8Array([${bytes}]))`)
  }
})

test('an attempt that is held outlives a reload, and goes to one of two tabs', async () => {
  const first = await tab()
  const second = await tab(first.context())
  const seed = await first.evaluate('server.hold(game).then(() => server.peek(game))')
  net.proxy.mode = down
  await first.reload()
  const peek = 'server.hold(game).then(() => server.peek(game), (error) => error.code)'
  expect((await Promise.all([first, second].map((page) => page.evaluate(peek)))).sort()).toEqual([
    seed,
    'offline',
  ])
})

test('a round outlives its tab, and one of two other tabs sends it', async () => {
  const page = await tab()
  const others = [await tab(page.context()), await tab(page.context())]
  const submit = await finish(page)
  net.proxy.mode = () => {}
  submit().catch(() => {})
  await expect.poll(puts, PATIENT).toBe(1)
  net.proxy.mode = 'pass'
  await page.close()
  for (const other of others) await expect.poll(() => other.evaluate('server.waiting'), PATIENT).toBe(0)
  for (const other of others) await other.evaluate('server.flush()')
  expect([await score(others[0]), puts()]).toEqual([9, 2])
})

test('a round is sent as soon as the network returns', async () => {
  const page = await tab()
  const submit = await finish(page)
  await page.context().setOffline(true)
  expect(await submit()).toMatchObject({ code: 'offline', later: true, kept: true })
  // By now the next try is minutes away.
  for (let i = 0; i < 10; i++) await page.evaluate('server.flush()')
  await page.context().setOffline(false)
  await expect.poll(() => score(page), PATIENT).toBe(9)
})

test('a round leaves the last of the storage to bests', async () => {
  const page = await tab()
  const submit = await finish(page)
  await page.evaluate(`localStorage.setItem('other', 'x'.repeat(5_100_000))`)
  net.proxy.mode = down
  expect(await submit()).toMatchObject({ later: true, kept: false })
  expect(await page.evaluate('localStorage.length')).toBe(2)
  net.proxy.mode = 'pass'
  await page.evaluate('server.flush()')
  expect(await score(page)).toBe(9)
})

test('with storage blocked, a guest plays for as long as the page lives', async () => {
  const context = await browser().newContext()
  await context.addInitScript(`
    const refusal = () => new DOMException('Blocked', 'SecurityError')
    Object.defineProperty(window, 'localStorage', { get() { throw refusal() } })
    navigator.locks.request = () => Promise.reject(refusal())`)
  const page = await tab(context)
  const submit = await finish(page)
  net.proxy.mode = down
  expect(await submit()).toMatchObject({ later: true, kept: false })
  net.proxy.mode = 'pass'
  await expect.poll(() => score(page), PATIENT).toBe(9)
})
