// @module-tag long
// The shell in a sandboxed frame of another origin, as game portals show it.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { useBrowser } from '../../test/support/browser.ts'
import { type Portal, servePortal } from '../../test/support/portal.ts'
import { button } from '../../test/support/ui.ts'

const { browser, faults } = useBrowser()
let portal: Portal
beforeAll(async () => {
  portal = await servePortal()
})
afterAll(() => portal?.close())

test.each([
  ['its own origin', 'allow-scripts allow-same-origin', /personal best: \d+\s+60 ticks/],
  ['no origin, and so no storage', 'allow-scripts', /would not store it/],
])('with %s, a round is played, and its challenge copied, pasted and raced', async (_, sandbox, standing) => {
  const page = await browser().newPage({ viewport: { width: 800, height: 700 }, reducedMotion: 'reduce' })
  page.on('pageerror', (error) => faults.push(error))
  const game = page.frameLocator('iframe')
  const inGame = (script: string) => page.frames()[1].evaluate(script)
  await page.goto(portal.pageWith(sandbox))
  await button(game, 'Play').click()
  await page.keyboard.down('ArrowRight')
  await inGame('for (let i = 0; i < 60; i++) player.step()')
  await page.keyboard.up('ArrowRight')
  expect(await inGame('player.run.score')).toBe(60)
  expect(await game.getByRole('dialog').innerText()).toMatch(standing)

  await button(game, 'Challenge').click()
  await game.getByText('Link copied').waitFor()
  await game.getByLabel('Your name').pressSequentially('Pip')
  await button(game, 'Done').click()
  await button(game, 'Play again').waitFor()
  await page.getByLabel('Comment').press('ControlOrMeta+v')
  const link = await page.getByLabel('Comment').inputValue()
  expect(link.split('#')[0]).toBe(portal.pageWith(sandbox))

  // The portal keeps the fragment to itself.
  await page.goto('about:blank')
  await page.goto(link)
  await button(game, 'Open challenge').click()
  await page.keyboard.press('Enter')
  await game.getByText('not a challenge link').waitFor()
  await page.keyboard.press('ControlOrMeta+v')
  await page.keyboard.press('Enter')
  await game.getByText('Pip challenges you').waitFor()
  expect(await game.getByRole('dialog').innerText()).toMatch(/Verified score\s+60/)
})
