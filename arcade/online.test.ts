// @module-tag long
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { CARDS } from '../games/coins/horde/night/cards.ts'
import { developArcade } from '../test/support/arcade.ts'
import { useBrowser } from '../test/support/browser.ts'
import { startLine } from '../test/support/line.ts'
import { pass } from '../test/support/ui.ts'

const { browser, faults } = useBrowser()

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
/** Clicks an item of one of the game's own menus, which lies under the canvas. */
const choose = (page: Page, name: string) => page.getByRole('button', { name }).first().click({ force: true })
const until = (page: Page, condition: string) => page.waitForFunction(condition, undefined, { polling: 50 })

async function open(url: string): Promise<Page> {
  const page = await browser().newPage({ viewport: { width: 640, height: 560 }, reducedMotion: 'reduce' })
  page.setDefaultTimeout(90_000)
  page.on('pageerror', (error) => faults.push(error))
  await page.goto(url)
  return page
}

/** Gives a page the run of its confirmed ticks, as `sure`. The run on show may be a wrong guess, with other cards. */
const KEEP_SURE = `{
  const { watcher } = player.online.match
  const { confirmed } = watcher
  watcher.confirmed = (run) => confirmed((window.sure = run))
}`

/** The cards on offer to a seat, once every page has confirmed and drawn them. */
async function agreedCards(pages: Page[], seat: number): Promise<string[]> {
  const hands: string[][] = []
  for (const page of pages) {
    await until(page, `window.sure?.state.night?.offer?.seat === ${seat}`)
    await pass(page)
    hands.push(await page.evaluate('player.run.state.night.offer.cards'))
  }
  expect(hands[1]).toEqual(hands[0])
  return hands[0]
}

test('two play Horde online, from its title to their first cards', async ({ onTestFinished }) => {
  const arcade = await developArcade()
  onTestFinished(arcade.close)
  await fetch(new URL('health', arcade.server))
  const line = await startLine(arcade.url)
  onTestFinished(line.close)
  const host = await open(`${line.url}coins/?mode=horde&renderer=canvas`)
  await press(host, 'Play online')
  await press(host, 'Make a room')
  await host.waitForURL(/#room=/)
  const guest = await open(host.url())
  const pages = [host, guest]
  await press(guest, 'Ready')
  line.delay = () => 50
  await press(host, 'Ready')
  await until(host, 'player.online && player.run.state.friend')
  await choose(host, 'Start')
  await host.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada')
  await choose(host, 'Light the lamp')

  // The guest's keys move the second hero, on the host's screen too.
  for (const page of pages) await until(page, 'player.run.state.night?.ticks > 5')
  const { x } = await host.evaluate('player.run.state.night.heroes[1]')
  await guest.keyboard.down('KeyD')
  await until(host, `player.run.state.night.heroes[1].x > ${x + 10}`)
  await guest.keyboard.up('KeyD')

  for (const page of pages) await page.evaluate(KEEP_SURE)
  const bots = `/@fs${new URL('../games/coins/horde/bots.ts', import.meta.url).pathname}`
  for (const page of pages)
    await page.evaluate(`import('${bots}').then(({ bots }) => {
      player.seats[0].bot = (state, context) => state.night.level > 1 ? {} : bots.expert(state, context)
    })`)
  const hands = `JSON.stringify(player.run.state.night.heroes.map(({ cards }) => cards))`
  const before = JSON.parse(await host.evaluate(hands))
  for (const [seat, page] of pages.entries()) {
    const [card] = await agreedCards(pages, seat)
    await page.evaluate('player.seats[0].bot = undefined')
    await choose(page, CARDS[card].name)
    before[seat][card] = (before[seat][card] ?? 0) + 1
  }
  for (const page of pages) {
    await expect.poll(async () => JSON.parse(await page.evaluate(hands)), { timeout: 30_000 }).toEqual(before)
    expect(await page.evaluate('[player.run.state.mine.name, player.error]')).toEqual(['Ada', undefined])
  }
}, 240_000)
