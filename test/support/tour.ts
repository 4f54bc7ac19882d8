import type { Page } from 'playwright-core'
import { RUN_OUT } from './arcade.ts'

/** Goes through every kind of screen of the arcade at `url`, and calls `look` at each. */
export async function tour(
  page: Page,
  url: string,
  look: (screen: string) => Promise<unknown>,
): Promise<void> {
  const press = async (name: string): Promise<void> => {
    const target = page.getByRole('button', { name, exact: true })
    await ((await page.evaluate('navigator.maxTouchPoints')) ? target.tap() : target.click())
  }
  const see = async (screen: string, text: string): Promise<void> => {
    await page.getByText(text).first().waitFor({ state: 'attached' })
    await look(screen)
  }
  await page.goto(`${url}?seed=1&renderer=canvas`)
  await page.locator('canvas').nth(3).waitFor()
  await look('front')
  await page.goto(`${url}coins/?seed=1&renderer=canvas`)
  await see('prompt', 'Daily challenge')
  await press('Controls')
  await press('Left: add')
  await page.keyboard.press('KeyW')
  await see('controls', 'Conflict')
  await press('Reset')
  await press('Done')
  await press('Play')
  await page.evaluate('player.speed = 0; player.step()')
  await look('play')
  await press('Pause')
  await see('pause', 'Paused')
  await press('Resume')
  await page.evaluate(RUN_OUT)
  await page.locator('.panel:not(.early)').waitFor()
  await see('end', 'Play again')
  await press('Watch replay')
  await see('viewer', '0:30')
  await press('Close the replay')
  await press('Challenge')
  await page.getByLabel('Your name').fill('Pip')
  await see('share', 'Copy the link again')
  const link = await page.getByLabel('Link', { exact: true }).inputValue()
  await page.goto(link.slice(0, -9))
  await see('refusal', 'cut short')
  await page.goto(link)
  await see('challenge', 'challenges you')
  await press('Play')
  await page.evaluate(`player.speed = 0; player.step(); player.run.state = null; player.step()`)
  await page.locator('.panel:not(.early)').waitFor()
  await see('error', 'Start again')
  await press('Start again')
  await press('Daily challenge')
  await see('daily', 'Everyone gets')
  await page.goto(`${url}asteroids/?mode=swarm&seed=1&renderer=canvas`)
  await press('Play')
  await see('swarm', 'fps')
  await page.goto(`${url}gallery/?seed=1&renderer=canvas`)
  await see('pointer-prompt', 'Daily challenge')
  await page.goto(`${url}gallery/?mode=cans&seed=1&renderer=canvas`)
  await see('cans-prompt', 'fewest balls')
}
