import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundleGame } from '../../../bench/download/bundle.ts'
import { useBrowser } from '../../../test/support/browser.ts'
import { bundle, type Site, serve } from '../../../test/support/serve.ts'
import { type TestServer, testServer } from '../../../test/support/server.ts'
import game from '../../../test/support/shell-match.ts'
import { button, expectAccessible, flickPad, focused, PLUG_PAD } from '../../../test/support/ui.ts'
import { verify } from '../../replay/verify.ts'
import { english } from './words.ts'

const { browser, faults } = useBrowser()
let server: TestServer
let site: Site
beforeAll(async () => {
  server = await testServer(['test/support/shell-match.ts'])
  site = await serve({
    '/': `<!doctype html><html lang="en"><title>Tug</title><meta name="viewport" content="width=device-width">
      <main><h1>Tug</h1><div id="game" style="width:760px;height:640px"></div></main><script type="module" src="/main.js"></script>`,
    '/main.js': await bundle(`
      import { shell } from 'tickwright/shell'
      import { tug } from './test/support/shell-match.ts'
      ${PLUG_PAD}
      const { mode, version = 1, server = '${server.url}', ready } = Object.fromEntries(new URLSearchParams(location.search))
      window.frames = undefined
      window.player = shell(tug(+version), document.querySelector('#game'), {
        renderer: 'canvas', server, options: { mode }, words: { match: { ready } },
        modes: {
          trio: { bot: () => ({ down: ['pull'] }) },
          camp: { screens: ['pause'], playing: ({ pulls }) => pulls[0] > 0 },
        },
      })`),
  })
})
afterAll(async () => {
  site?.close()
  await server?.close()
})

async function open(address = '?mode=trio', before?: (page: Page) => Promise<unknown>): Promise<Page> {
  const page = await browser().newPage({ viewport: { width: 800, height: 740 } })
  page.on('pageerror', (error) => faults.push(error.stack))
  await before?.(page)
  await page.goto(new URL(address, site.url).href)
  return page
}

const reads = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByRole('dialog').getByText(text).first().waitFor()
const hears = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator('.unseen').getByText(text).waitFor({ state: 'attached' })
const until = (page: Page, condition: string): Promise<unknown> => page.waitForFunction(condition)
const fragmentOf = (page: Page): Promise<string> => page.evaluate('location.hash')

async function seats(page: Page, expected: string[]): Promise<void> {
  const read = async (): Promise<string[]> =>
    (await page.locator('.seats li').allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim())
  await expect.poll(read).toEqual(expected)
}

async function makeRoom(page: Page, name = 'Ann'): Promise<Page> {
  await button(page, 'Play online').click()
  await page.getByLabel('Your name').fill(name)
  await button(page, english.makeRoom).click()
  await reads(page, english.needsPlayers)
  return page
}

async function begin(...pages: Page[]): Promise<void> {
  for (const page of pages) await button(page, 'Ready').click()
  for (const page of pages) await until(page, 'player.online && !player.paused && player.run.tick > 0')
}

/** Two pages in a match, the first at seat 0. */
async function pair(address?: string, before?: (page: Page) => Promise<unknown>): Promise<[Page, Page]> {
  const first = await makeRoom(await open(address))
  const second = await open(await fragmentOf(first), before)
  await begin(first, second)
  return [first, second]
}

async function saved(page: Page): Promise<Uint8Array<ArrayBuffer>> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()])
  return new Uint8Array(await readFile(await download.path()))
}

test('two players meet by a link, play to a verified result, and play again', async () => {
  const first = await open()
  await button(first, 'Play online').click()
  await button(first, english.makeRoom).waitFor()
  await expectAccessible(first, 'ways in')
  await button(first, 'Back').click()
  await makeRoom(first, '<b>Ann</b>')
  expect(await fragmentOf(first)).toMatch(/^#room=tug\/trio\/\w{6}$/)
  const second = await open(await fragmentOf(first))
  await second.getByLabel('Your name').fill('Bo')
  await second.keyboard.press('Enter')
  await seats(first, ['1 <b>Ann</b> you Not ready', '2 Bo Not ready', 'Free seat'])
  await expectAccessible(first, 'lobby')
  await begin(first, second)
  await first.getByText(/^\d+ ms$/).waitFor()

  await second.keyboard.press('Escape')
  await reads(second, english.goesOn)
  await expectAccessible(second, 'menu')
  await first.keyboard.press('Space')
  await until(second, 'player.run.score === 1')
  await second.keyboard.press('Escape')
  await first.keyboard.press('KeyE')

  await second.reload()
  await hears(first, /Bo. is back/)
  await until(second, 'player.online && !player.paused && player.run.state.here[1]')
  await second.keyboard.press('Space')
  await until(first, 'player.run.score === 2')
  await second.keyboard.press('Space')
  for (const page of [first, second]) await reads(page, english.verified)
  await expectAccessible(first, 'end')
  await second.locator('.panel:not(.early)').waitFor()
  expect(await verify(game, await saved(second))).toMatchObject({ score: 3, over: true })
  expect(await first.evaluate('player.run.state.pulls')).toEqual([1, 2, 0])

  await button(second, 'Watch replay').click()
  await button(second, 'Close the replay').click()
  await reads(second, english.verified)
  await first.keyboard.press('Enter')
  await reads(second, '<b>Ann</b> wants a rematch.')
  await button(second, english.rematch).click()
  await until(first, '!player.paused && player.run.tick > 0 && player.run.score === 0')

  await button(second, 'Menu').click()
  await button(second, english.leave).click()
  await hears(first, /Bo. left/)
  await button(second, 'Play online').waitFor()
  expect(await fragmentOf(second)).toBe('')
  await first.keyboard.press('Escape')
  for (const page of [first, second]) {
    expect(await page.evaluate('player.saves.list')).toEqual([])
    expect(await page.evaluate('Object.keys(localStorage).filter((key) => /:best/.test(key))')).toEqual([])
  }
})

test('a room takes further local players, bots and spectators', { tags: 'long' }, async () => {
  const host = await makeRoom(await open())
  await button(host, english.addPlayer).click()
  await button(host, english.addBot).click()
  await reads(host, 'To join, press')
  // The seat opens in the frame that paints those words.
  await until(host, 'player.online.seats.length === 2')
  await host.keyboard.press('KeyH')
  await host.keyboard.press('KeyW')
  await reads(host, english.needsYou)
  const guest = await open(await fragmentOf(host))
  await button(guest, 'Watch').click()
  await reads(host, '1 watching')
  await reads(host, 'Bot')
  await begin(host)
  await guest.getByText(/^Watching · /).waitFor()
  await host.keyboard.press('KeyW')
  await host.keyboard.press('Space')
  await reads(guest, english.verified)
  expect(await guest.evaluate('player.run.state.pulls')).toEqual([1, 1, 1])
})

test('a pad alone types a code, and a wrong one makes no room', { tags: 'long' }, async () => {
  const host = await open('#room=tug/trio/AB')
  await reads(host, 'Room AB')
  const page = await open('?mode=trio&ready=Prêt')
  await button(page, 'Play online').click()
  await button(page, english.makeRoom).waitFor()
  // The first press only joins.
  await flickPad(page, 'X', 'Down', 'Down', 'A', 'A', 'Start', 'Start')
  await reads(page, english.noRoom)
  await flickPad(page, 'A', 'Right', 'A', 'Start', 'Start')
  await reads(page, 'Room AB')
  expect(await focused(page)).toBe('Prêt')
  await flickPad(page, 'A')
  await seats(host, ['1 Player 1 you Not ready', '2 Player 2 Ready', 'Free seat'])
  await flickPad(page, 'B', 'B')
  await seats(host, ['1 Player 1 you Not ready', '2 free seats'])
})

test('a mode with no prompt meets from the bar, and only the seat that asks is served', {
  tags: 'long',
}, async () => {
  const pages = [await open('?mode=camp'), await open('?mode=camp')]
  await button(pages[0], 'Play online').click()
  await button(pages[1], 'Play online').waitFor()
  await flickPad(pages[1], 'X', 'Select')
  for (const page of pages) {
    await button(page, english.quickMatch).click()
    await button(page, 'Ready').waitFor()
  }
  const third = await open(await fragmentOf(pages[0]))
  await reads(third, english.roomFull)
  await third.close()
  await begin(...pages)
  const [first, second] = pages
  await first.keyboard.press('KeyH')
  await first.keyboard.press('Space')
  await button(first, 'Unmute').waitFor()
  await until(second, 'player.run.score === 1')
  expect(await button(second, 'Mute').isVisible()).toBe(true)
})

test('the later of two links wins, though the earlier is answered first', { tags: 'long' }, async () => {
  const page = await open('#room=tug/trio/A', (page) =>
    page.addInitScript(`{
      const { send } = WebSocket.prototype
      window.held = []
      WebSocket.prototype.send = function (data) {
        if (held.some(({ socket }) => socket === this)) send.call(this, data)
        else held.push({ socket: this, greet: () => send.call(this, data) })
      }
    }`),
  )
  await until(page, 'held.length === 1')
  await page.evaluate(`location.hash = '#room=tug/trio/B'`)
  await until(page, 'held.length === 2')
  await page.evaluate('held[0].greet()')
  await until(page, 'player.online || held[0].socket.readyState > WebSocket.OPEN')
  await page.evaluate('held[1].greet()')
  await button(page, 'Ready').waitFor()
  expect(await page.getByRole('dialog').getAttribute('aria-label')).toBe('Room B')
  expect(await fragmentOf(page)).toBe('#room=tug/trio/B')
})

test('refusals are told in plain words', { tags: 'long' }, async () => {
  for (const [address, said] of [
    ['?version=2#room=tug/trio/X', english.otherRules],
    ['#room=tug/solo/X', english.badLink],
    ['#room=tug/trio/%E0', english.badLink],
    [`?server=${site.url}#room=tug/trio/X`, english.unreachable],
  ]) {
    const page = await open(address)
    await reads(page, said)
    await button(page, 'OK').click()
    await button(page, 'Play').waitFor()
    expect(await fragmentOf(page)).toBe('')
    await page.close()
  }
})

test('a lost connection is noted, and a difference comes with its replay', { tags: 'long' }, async () => {
  let cut = (): unknown => undefined
  const [first, second] = await pair(undefined, (page) =>
    page.routeWebSocket(/rooms/, (socket) => {
      const far = socket.connectToServer()
      cut = () => Promise.all([far.close(), socket.close()])
    }),
  )
  await cut()
  await hears(second, english.connectionBack)
  await second.evaluate('drift = 1')
  for (const page of [first, second]) await reads(page, english.differs)
  await expectAccessible(first, 'difference')
  expect((await verify(game, await saved(first))).ticks).toBeGreaterThan(0)
  await button(first, english.playOn).click()
  await until(first, '!player.paused')
  await second.evaluate('player.restart()')
  await hears(first, /left/)
})

test('a mode for one, and a shell with no server, offer nothing online', async () => {
  for (const address of ['?mode=solo', '?mode=trio&server=#room=tug/trio/X']) {
    const page = await open(address)
    await button(page, 'Play').waitFor()
    expect(await button(page, 'Play online').count()).toBe(0)
  }
  const files = await bundleGame(`import { shell } from 'tickwright/shell'; window.shell = shell`, 'src')
  const texts = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])
  expect(texts.find(([, text]) => text.includes('Play again'))![1]).not.toContain('v1/rooms')
  const [holder] = texts.find(([, text]) => text.includes(english.quickMatch))!
  expect(texts.some(([, text]) => text.includes(`import(".${holder}")`))).toBe(true)
  expect(texts.some(([, text]) => new RegExp(`(from|import)"\\.${holder}"`).test(text))).toBe(false)
})
