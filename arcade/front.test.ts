import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { RUN_OUT } from '../test/support/arcade.ts'
import { BACK_FORWARD_CACHE } from '../test/support/chromium.ts'
import { panel } from '../test/support/ui.ts'
import { LANDSCAPE, useArcade } from '../test/support/visits.ts'

const { arcade, visit } = useArcade(BACK_FORWARD_CACHE)
const PATIENT = { timeout: 60_000 }
const BESTS = `[...document.querySelectorAll('.mode')].map((mode) => mode.textContent).filter((text) => /best/.test(text))`

async function front(viewport = LANDSCAPE.viewport): Promise<Page> {
  const page = await visit({ ...LANDSCAPE, viewport, reducedMotion: 'reduce' })
  await page.goto(`${arcade().url}?renderer=canvas`)
  await page.waitForFunction(
    `[...document.querySelectorAll('.screen')].every((screen) => 'player' in screen)`,
  )
  return page
}

async function score(page: Page, path: string, points: number): Promise<void> {
  await page.goto(`${arcade().url}${path}&renderer=canvas&seed=1`)
  await panel(page, 'Start')
  await page.evaluate(`player.resume(); player.run.state.points = ${points}; ${RUN_OUT}`)
  await panel(page, 'Game over')
}

test('each mode shows its own best, as soon as another tab sets it', { tags: 'long' }, async () => {
  const page = await front()
  const fetched = (name: string) =>
    page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => name.includes('/${name}-'))`)
  expect(await fetched('coins'), 'Maze and Horde, before there is a best').toBe(false)
  const other = await page.context().newPage()
  await score(other, 'coins/?mode=classic', 50)
  await score(other, 'coins/?mode=maze', 700)
  await score(other, 'gallery/?mode=attack', 900)
  await expect
    .poll(() => page.evaluate(BESTS), PATIENT)
    .toEqual(['Classic best 50', 'Maze best 700', 'Score attack best 900'])
  expect([await fetched('coins'), await fetched('cans')], 'never the physics').toEqual([true, false])
})

test('a best shows after Back, on a page that the back/forward cache kept', { tags: 'long' }, async () => {
  const page = await front()
  // A cached page cannot count on the storage events that it missed, so it hears none here.
  await page.evaluate(`{
    window.kept = true
    addEventListener('storage', (event) => event.stopImmediatePropagation(), true)
  }`)
  await score(page, 'coins/?mode=powerups', 260)
  // Playwright loses track of a page that comes back from the cache.
  const cdp = await page.context().newCDPSession(page)
  const read = async (expression: string) =>
    (await cdp.send('Runtime.evaluate', { expression, returnByValue: true })).result.value
  await read('history.back()')
  await expect.poll(() => read(`[window.kept, ${BESTS}]`), PATIENT).toEqual([true, ['Power-ups best 260']])
})

test.each([
  { width: 844, height: 340 },
  { width: 568, height: 320 },
])('at $width × $height, every game’s name is on the first screen', async (viewport) => {
  const page = await front(viewport)
  const names = await page.locator('.enter').all()
  expect(names).toHaveLength(4)
  for (const name of names) {
    const { y, height } = (await name.boundingBox())!
    expect(y + height).toBeLessThan(viewport.height)
  }
})
