// Works the shell in Firefox: its screens, and a challenge link in a page and in a portal's frame.
// Run it with `npx tsx scripts/firefox-shell.ts`.
import assert from 'node:assert/strict'
import type { Page } from 'puppeteer-core'
import { RUN_OUT, serveArcade } from '../test/support/arcade.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { servePortal } from '../test/support/portal.ts'
import { SHELL, Shown } from '../test/support/shell-screens.ts'

class Challenger extends Shown<Page> {
  async paste(): Promise<void> {
    const { keyboard } = this.page
    await keyboard.down('Control')
    await keyboard.press('v')
    await keyboard.up('Control')
  }

  /** Ends the round, and leaves its link, signed, on the clipboard. */
  async challenge(): Promise<void> {
    await this.frame.evaluate(RUN_OUT)
    await this.click('Challenge')
    await this.says('Link copied')
    await this.click('Your name')
    await this.page.keyboard.type('Pip')
    await this.click('Done')
    await this.says('with your name')
  }
}

/** Opens a game, with its time standing still. */
async function open(page: Page, address: string): Promise<Challenger> {
  await page.goto(address)
  const shown = new Challenger(page)
  await shown.until('window.player?.ready.then(() => { player.speed = 0; return true })')
  return shown
}

async function screens(page: Page, arcade: string): Promise<void> {
  const { keyboard, mouse } = page
  const shown = await open(page, `${arcade}gallery/`)
  await shown.click('Play', 2)
  await mouse.move(400, 300)
  await keyboard.press(' ')
  await page.evaluate('for (let i = 0; i < 600; i++) player.step()')
  assert.equal(await page.evaluate('player.run.state.shots'), 1)
  await keyboard.press('Escape')
  await shown.click('Mute')
  await shown.click('Watch replay')
  await shown.click('Time')
  await shown.until('player.run.tick > 250 && player.run.state.shots === 1')
  await keyboard.press(' ')
  await shown.until('player.paused')

  await open(page, `${arcade}asteroids/?mode=arcade`)
  await shown.place('Unmute')
  await shown.click('Controls')
  await shown.click('Fire: Space')
  await keyboard.press('Delete')
  await shown.says('Fire has no key.')
  await shown.click('Done')
  await shown.click('Swarm')
  await shown.place('Rocks')
  await shown.click('Play')
  const before = await page.evaluate('player.run.options.rocks')
  await shown.click('Rocks')
  const rocks = await shown.until(`player.run.options.rocks !== ${before} && player.run.options.rocks`)
  // This click is on the thumb, and changes nothing.
  await shown.click('Rocks')
  await keyboard.press('ArrowLeft')
  await page.reload()
  assert.equal(await shown.until('window.player?.run?.options.rocks'), rocks)
}

async function linkInPage(page: Page, arcade: string): Promise<void> {
  const shown = await open(page, `${arcade}coins/`)
  await shown.click('Play')
  await shown.challenge()
  const seed = await page.evaluate('player.run.seed')
  await page.evaluate(`document.body.appendChild(document.createElement('textarea')).focus()`)
  await shown.paste()
  const link = await shown.until<string>(`document.querySelector('textarea').value`)

  await page.goto('about:blank')
  await open(page, link)
  await shown.says('Pip challenges you')
  await shown.click('Play')
  await page.evaluate(RUN_OUT)
  await shown.says('A draw')
  assert.equal(await page.evaluate('player.run.seed'), seed)

  await shown.click('Menu')
  await shown.click('Play')
  await page.evaluate(`player.step(); location.href = ${JSON.stringify(link)}`)
  await shown.click('Keep my round')
  await page.evaluate(`location.href = ${JSON.stringify(link.slice(0, -9))}`)
  await shown.says('cut short')
  await shown.click('OK')
  await shown.until(`player.run.tick === 1 && !location.hash`)
}

async function linkInFrame(page: Page, address: string): Promise<void> {
  await page.goto(address)
  const shown = new Challenger(page, page.frames()[1])
  await shown.click('Play')
  await shown.challenge()
  await shown.click('Menu')
  await shown.click('Open challenge')
  await shown.paste()
  assert((await shown.until<string>(`${SHELL}.activeElement.value`)).startsWith(`${address}#challenge=`))
  await page.keyboard.press('Enter')
  await shown.says('Pip challenges you')
}

const browser = await launchFirefox()
const arcade = await serveArcade()
const portal = await servePortal()
try {
  const page = await browser.newPage()
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  for (const [name, check, address] of [
    ['the cursor, the viewer, mute, rebinding and options', screens, arcade.url],
    ['a challenge link', linkInPage, arcade.url],
    ['a challenge in a sandboxed frame', linkInFrame, portal.pageWith('allow-scripts allow-same-origin')],
  ] as const) {
    await check(page, address)
    assert.deepEqual(errors, [])
    console.log(`${name}: as in Chromium`)
  }
} finally {
  await browser.close()
  arcade.close()
  portal.close()
}
