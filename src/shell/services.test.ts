import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { startShell, useShell } from '../../test/support/shell.ts'
import { button, focused, panel, pass, tapPad } from '../../test/support/ui.ts'
import { ask, shellNews } from './index.ts'

const open = useShell()
const OWN = `{ screens: ['pause'], playing: (state) => state.screen === 'run' }`

async function order(page: Page, command: object): Promise<void> {
  await page.evaluate(`player.send(${JSON.stringify(command)})`)
  await pass(page, 2)
  await pass(page, 2)
}
const state = (page: Page): Promise<object> => page.evaluate('player.run.state')

test('a wrong request fails in the rules, and news that is not whole is no news', () => {
  expect(() => ask('quit' as never)).toThrow('quit')
  expect(() => ask('music', 40)).toThrow('from 0 to 1')
  const news = { music: 1, sounds: 0.5, muted: false, fullscreen: false, best: null, saved: true }
  expect(shellNews([null, 'text', { shell: news }, 7])).toEqual(news)
  expect(shellNews([{ shell: { ...news, music: 'loud' } }])).toBeUndefined()
})

test('a game with menus of its own starts at once, is served, and pauses only in play', async () => {
  const page = await open('own()', OWN)
  await pass(page, 2)
  expect(await state(page)).toMatchObject({ news: { music: 1, sounds: 1, muted: false, best: null } })
  await page.keyboard.press('Escape')
  expect(await page.evaluate('player.paused')).toBe(false)

  await order(page, { ask: ['music', 0.4] })
  await order(page, { ask: ['controls'] })
  await panel(page, 'Controls')
  await button(page, 'Done').click()
  expect(await page.evaluate('[player.paused, mixer(player.stage).musicVolume]')).toEqual([false, 0.4])

  await order(page, { set: { screen: 'run', points: 7 } })
  await page.keyboard.press('Escape')
  expect(await panel(page, 'Paused')).toContain('Music 40 Sounds 100')
  await page.keyboard.press('Escape')
  await order(page, { set: { screen: 'result' }, ask: ['finish'], earn: 3 })
  expect(await state(page)).toMatchObject({ news: { best: 7 } })
  await order(page, { set: { screen: 'done', points: 9 } })
  expect(await state(page)).toMatchObject({ screen: 'title', coins: 3, news: { music: 0.4, best: 9 } })
  expect(await page.getByRole('dialog').count()).toBe(0)
})

test('a replay is told what its round was told, and asks for nothing', async () => {
  const page = await open('own()', OWN)
  await order(page, { ask: ['music', 0.2], earn: 5 })
  await order(page, { ask: ['music', 0.9] })
  await page.evaluate(`localStorage.setItem('tickwright:1::music', '0.5')`)
  const stored = (): Promise<string> => page.evaluate('JSON.stringify(localStorage)')
  const before = await stored()
  await order(page, { ask: ['watch'] })
  await pass(page, 40)
  await button(page, 'Watch again').waitFor()
  expect(await state(page)).toMatchObject({ news: { music: 0.9 } })
  expect(await stored()).toBe(before)
  await page.keyboard.press('Escape')
  await pass(page, 2)
  expect(await page.evaluate('[player.paused, player.run.state.news.music]')).toEqual([false, 0.5])
})

test('one mode of several does without the prompt, and has a way back to it', async () => {
  const modes = `{ modes: { own: ${OWN} } }`
  const page = await open('defineModes({ plain: race(), own: own() })', modes)
  await button(page, 'Own').click()
  await order(page, { set: { screen: 'run' } })
  await page.keyboard.press('Escape')
  await pass(page, 40)
  await button(page, 'Menu').click()
  await order(page, {})
  expect(await state(page)).toMatchObject({ screen: 'title' })
  await order(page, { ask: ['menu'] })
  await pass(page, 40)
  for (const goBack of [() => order(page, { ask: ['menu'] }), () => button(page, 'Menu').click()]) {
    await button(page, 'Own').click()
    await pass(page, 40)
    expect(await page.evaluate('player.run.tick')).toBeGreaterThan(0)
    await goBack()
    await panel(page, 'Start')
    expect(await page.evaluate('player.run.options.mode')).toBe('plain')
  }
})

test('a pad sets the volumes, which hold for the site’s other games', async () => {
  const page = await open('own()')
  await tapPad(page, 'Start', 'Start')
  await panel(page, 'Paused')
  await tapPad(page, 'Up', 'Left', 'Up', 'Left', 'Left')
  expect(await focused(page)).toBe('Music90')
  await startShell(page, `race({ id: 'other' })`)
  expect(await page.evaluate('((m) => [m.musicVolume, m.soundVolume])(mixer(player.stage))')).toEqual([
    0.9, 0.95,
  ])
  await tapPad(page, 'Start', 'Start')
  expect(await panel(page, 'Paused')).toMatch(/Pause Sounds 95 Resume/)
})
