import { expect, test } from 'vitest'
import { startShell, useShell } from '../../test/support/shell.ts'
import { button, expectAccessible, panel, pass, tapPad } from '../../test/support/ui.ts'

const open = useShell()
const DUO = `race({ players: [1, 3], keyboards: [{ left: ['KeyJ'], right: ['KeyL'], fire: ['KeyK'] }] })`

test('the prompt shows who has joined and how to, and a pause says whose pad is gone', async () => {
  const page = await open(DUO, '{}', { html: '<main id="game" style="height:560px"></main>' })
  expect(await panel(page, 'Start')).toContain(
    'Player 1 Keyboard Player 2 Free To join, press a pad’s button or ← → Space or J L K.',
  )
  await page.keyboard.press('KeyJ')
  await tapPad(page, 'A')
  expect(await panel(page, 'Start')).toContain('Player 1 J L K Player 2 Pad Player 3 Free')
  await page.evaluate(`document.title = 'Race'; document.documentElement.lang = 'en'
    document.querySelector('main').prepend(Object.assign(document.createElement('h1'), { textContent: 'Race' }))`)
  await expectAccessible(page, 'prompt')
  await page.keyboard.press('Enter')
  await pass(page, 3)
  await page.evaluate('navigator.getGamepads = () => []')
  await pass(page, 3)
  expect(await panel(page, 'Paused')).toContain('Player 2’s pad is unplugged.')
  await button(page, 'Player 2: leave').click()
  expect(await panel(page, 'Paused')).toContain('Player 2 Free')
})

test('each seat rebinds its own device, and a lone player’s bindings stay as they are', async () => {
  const page = await open(DUO)
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('KeyJ')
  await button(page, 'Controls').click()
  await button(page, 'Player 2').click()
  await button(page, 'Left: J').click()
  await tapPad(page, 'X', 'X')
  await page.keyboard.press('KeyU')
  await button(page, 'Right: L').click()
  await page.keyboard.press('KeyW')
  expect(await panel(page, 'Controls')).toContain('Conflict: W is Right (Player 1) and Right.')
  expect(await page.evaluate('({ ...localStorage })')).toEqual({
    'tickwright:1:race:bindings:2': '{"left":["KeyU"],"right":["KeyW"]}',
  })
  await startShell(page, DUO)
  expect(await page.evaluate('player.seats.map((seat) => seat.controls.left[0])')).toEqual([
    'ArrowLeft',
    'KeyU',
    'ArrowLeft',
  ])
})
