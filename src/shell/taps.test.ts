import type { Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { fingers } from '../../test/support/rig.ts'
import { playRace, useShell } from '../../test/support/shell.ts'
import { button, panel, pass } from '../../test/support/ui.ts'

const open = useShell()
const TOUCH = { hasTouch: true, reducedMotion: 'reduce' } as const
const tick = (page: Page) => page.evaluate('player.run.tick')

async function middle(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await control.boundingBox())!
  return [x + width / 2, y + height / 2]
}

const press = (page: Page, device: string, x: number, y: number) =>
  device === 'mouse' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y)

test.each([
  ['finger', 'race()', 'Play again'],
  ['mouse', 'race()', 'Play again'],
  ['finger', `race({ update(state) { if (++state.ticks > 59) throw new Error('boom') } })`, 'Start again'],
])('a %s that goes on tapping as %s stops does not press %s', async (device, game, name) => {
  const page = await open(game, '{}', TOUCH)
  await page.keyboard.press('Enter')
  await pass(page, 61)
  const last = await tick(page)
  const at = await middle(button(page, name))
  for (let i = 0; i < 6; i++) {
    await press(page, device, ...at)
    await pass(page, 25)
    expect(await tick(page)).toBe(last)
  }
  await pass(page, 15)
  // The browser counts taps in one place by the real clock, on which no rest has passed.
  await press(page, device, at[0] + 40, at[1])
  await expect.poll(() => tick(page)).toBe(0)
})

test('a finger that is held down through the end has not stopped playing', async () => {
  const page = await open('race()', '{}', TOUCH)
  const touch = await fingers(page)
  await page.keyboard.press('Enter')
  await touch('Start', [0, 350, 150])
  await pass(page, 200)
  await touch('End')
  await pass(page, 5)
  await page.touchscreen.tap(...(await middle(button(page, 'Play again'))))
  await page.evaluate('settled()')
  expect(await tick(page)).toBe(60)
})

test.each(['mouse', 'finger'])('a %s that presses Play or Resume twice fires no shot', async (device) => {
  const page = await open('aim', '{}', TOUCH)
  const shots = () => pass(page, 8).then(() => page.evaluate('player.run.state.shots.length'))
  for (const [round, name] of ['Play', 'Resume'].entries()) {
    const [x, y] = await middle(button(page, name))
    await press(page, device, x, y)
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await pass(page, 8)
    await press(page, device, x + 3, y - 3)
    expect(await shots()).toBe(round * 2)
    // A shot elsewhere counts at once, and one in the same place a moment later.
    await press(page, device, x + 100, y)
    await pass(page, 20)
    await press(page, device, x, y)
    expect(await shots()).toBe(round * 2 + 2)
    await page.keyboard.press('Escape')
  }
})

test('the second half of a double click does not press the button that has taken the place of the first', async () => {
  const page = await open()
  await playRace(page, 3)
  await button(page, 'Menu').click()
  await page.mouse.move(...(await middle(button(page, 'Play'))))
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  expect(await page.evaluate('player.paused')).toBe(true)
  await panel(page, 'Start')
})
