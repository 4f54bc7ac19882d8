import { describe, expect, test } from 'vitest'
import { fingers, RENDERERS, shoot, useRig } from '../../test/support/rig.ts'
import { bundle } from '../../test/support/serve.ts'
import { expectAccessible, focused, holdPad, PLUG_PAD, pass, tapPad } from '../../test/support/ui.ts'

const SCRIPT = await bundle(`
  import { defineGame, rect, sprite } from 'tickwright'
  import { mount } from 'tickwright/browser'
  import { record, verify } from 'tickwright/replay'
  import { shell } from 'tickwright/shell'
  import * as ui from 'tickwright/ui'

  /** Steps and draws its menus, and notes their answers and its own presses. Space opens them all again. */
  const game = (menus, theme, more) => defineGame({
    id: 'menus',
    size: [400, 300],
    controls: { up: ['ArrowUp'], down: ['ArrowDown'], right: ['ArrowRight'], fire: ['Space'] },
    init: () => ({ menus: menus.map((each) => ui.createMenu([400, 300], each)), answers: [], presses: [] }),
    update(state, context) {
      for (const { input } of context.players) state.presses.push(...input.presses)
      for (const menu of state.menus) {
        if (context.input.pressed('fire')) ui.openMenu(menu)
        const answer = ui.stepMenu(menu, context)
        if (answer) state.answers.push(answer)
      }
    },
    draw({ menus }, g) {
      for (const menu of menus) ui.drawMenu(g, menu, theme)
    },
    ...more,
  })
  const { button, page, toggle, slider, choice, field, bar } = ui
  const options = [toggle('Shake', true), slider('Music', 7), choice('Level', ['Easy', 'Hard']), field('Name', 'Ada')]
  const items = [button('Start'), button('Continue', { disabled: true }), page('Options', options), bar('Life', 0.5)]
  const red = sprite(9, 9, (g) => g.fill(rect(0, 0, 9, 9), '#f00'))
  Object.assign(window, { ui, game, mount, shell, record, verify, red, title: { title: 'Title', items } })
`)
const open = useRig({ '/menus.js': SCRIPT })
const HTML =
  '<title>Menus</title><main><h1 style="position:absolute;top:400px">Menus</h1><div id="game" style="width:400px;height:300px"></div></main>'

async function play(
  game = 'game([title])',
  { host = 'mount', renderer = 'canvas', touch = false, ...settings } = {},
) {
  const page = await open({ html: HTML, ...settings })
  await page.evaluate(`(async () => {
    await import('/menus.js')
    ${PLUG_PAD}
    document.documentElement.lang = 'en'
    window.player = ${host}(${game}, document.querySelector('#game'), { renderer: '${renderer}', touch: ${touch} })
    await player.ready
    await settled()
    frames(2)
  })()`)
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name)
      await pass(page)
    }
  }
  const middle = async (name) => {
    const { x, y, width, height } = await page.getByLabel(name, { exact: true }).boundingBox()
    return [x + width / 2, y + height / 2] as const
  }
  const state = () => page.evaluate('player.run.state') as Promise<{ answers: string[]; presses: string[] }>
  const values = () => page.evaluate('ui.menuValues(player.run.state.menus[0])')
  return { page, keys, middle, state, values }
}

const LONG = `game([{ items: Array.from({ length: 30 }, (_, i) => ui.button('Item ' + i)) }])`

test('keys work a menu and its field, reach neither the game nor the shell, and replay', async () => {
  const { page, keys, state, values } = await play(undefined, { host: 'shell' })
  expect(await page.getByRole('group', { name: 'Title' }).count()).toBe(0)
  await keys('Enter')
  await pass(page, 2)
  await keys('ArrowDown', 'Enter', 'Space', 's', 'ArrowRight', 'ArrowDown', 'ArrowDown')
  expect(await focused(page)).toBe('Name')
  await page.keyboard.type(' pw')
  await keys('Backspace', 's', 'Enter')
  expect(await focused(page)).toBe('Back')
  await keys('Escape')
  expect(await focused(page)).toBe('Options')
  expect(await values()).toEqual({ Shake: false, Music: 8, Level: 'Easy', Name: 'Ada ps' })
  expect([await page.evaluate('player.paused'), (await state()).presses]).toEqual([false, []])
  await keys('Escape')
  expect(await page.evaluate('player.paused')).toBe(true)
  const replayed =
    'record(player.run).bytes().then((bytes) => verify(player.game, bytes)).then(({ state }) => state)'
  expect(await page.evaluate(replayed)).toEqual(await state())
})

test('a screen reader gets each widget with its role and value, and can use it', async () => {
  const { page, state } = await play()
  const tree = () => page.getByRole('group').ariaSnapshot()
  expect(await tree()).toMatch(/"Title".*button "Start".*button "Continue" \[disabled\].*progressbar "Life"/s)
  await expectAccessible(page, 'title')
  await page.getByRole('button', { name: 'Options' }).dispatchEvent('click')
  await pass(page)
  expect(await tree()).toMatch(
    /switch "Shake" \[checked\].*slider "Music".*textbox "Name": Ada.*button "Back"/s,
  )
  expect(await page.getByLabel('Level').getAttribute('aria-valuetext')).toBe('Easy')
  await expectAccessible(page, 'options')
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await pass(page)
  expect((await state()).answers).toEqual(['Level'])
  await page.evaluate(
    `player.run.state.menus = [ui.createDialogue([400, 300], ['<b>Halt</b>'], { speaker: 'Troll' })]`,
  )
  await pass(page, 2)
  expect([await page.getByRole('status').textContent(), await focused(page)]).toEqual([
    'Troll: <b>Halt</b>',
    'Next',
  ])
  await expectAccessible(page, 'dialogue')
  await page.keyboard.press('Shift+Tab')
  await pass(page, 2)
  expect(await page.evaluate('document.activeElement === player.root')).toBe(true)
})

test('a tap focuses a real input at once, which takes pasted and composed text', async () => {
  const { page, middle, values } = await play(undefined, { hasTouch: true, isMobile: true })
  await page.touchscreen.tap(...(await middle('Options')))
  await pass(page, 2)
  await page.touchscreen.tap(...(await middle('Name')))
  expect(await focused(page)).toBe('Name')
  await pass(page)
  await page.keyboard.press('Control+a')
  await page.keyboard.insertText('Zoë ')
  const cdp = await page.context().newCDPSession(page)
  for (const text of ['に', 'にほ']) {
    await cdp.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    })
    await pass(page)
  }
  await cdp.send('Input.insertText', { text: '日本' })
  await page.keyboard.insertText('x'.repeat(99))
  await pass(page)
  expect(await values()).toMatchObject({ Name: 'Zoë 日本xxxxxxxxxx' })
})

test('a finger and the wheel scroll a long menu, and a tap then chooses', async () => {
  const { page, middle, state } = await play(LONG, { hasTouch: true })
  const touch = await fingers(page)
  const [[x, top], [, low]] = [await middle('Item 0'), await middle('Item 4')]
  await touch('Start', [1, x, low])
  await touch('Move', [1, x, top])
  await touch('End')
  await pass(page, 2)
  await page.mouse.move(x, top)
  await page.mouse.wheel(0, low - top)
  await page.evaluate('settled()')
  await pass(page, 2)
  await page.touchscreen.tap(x, top)
  await pass(page, 2)
  expect((await state()).answers).toEqual(['Item 8'])
})

test('a pad repeats while it is held, unless it was held before the menu opened', async () => {
  const { page, keys, state } = await play(LONG)
  await holdPad(page, 'Down', true)
  await pass(page, 45)
  expect(await focused(page)).toBe('Item 4')
  await holdPad(page, 'Down', false)
  await tapPad(page, 'A')
  expect(await state()).toMatchObject({ answers: ['Item 4'], presses: [] })
  await holdPad(page, 'Down', true)
  await keys('Space')
  await pass(page, 45)
  expect(await focused(page)).toBe('Item 0')
})

test('the key that opens a menu does not answer it, though it is held or hammered', async () => {
  const { page, keys, state } = await play('game([{ ...title, open: false }])')
  await pass(page, 20)
  await keys('Space', 'Space')
  await page.keyboard.down('Space')
  await pass(page, 30)
  await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  await pass(page)
  expect(await state()).toMatchObject({ answers: [], presses: ['fire'] })
  await keys('Space')
  expect(await state()).toMatchObject({ answers: ['Start'], presses: ['fire'] })
})

test('two players at one keyboard each work their own menu', async () => {
  const cards = `[0, 1].map((seat) => ({ seat, items: [ui.row([ui.card('Fast ' + seat), ui.card('Big ' + seat)])] }))`
  const { keys, state } = await play(
    `game(${cards}, {}, { players: [1, 2], keyboards: [{ right: ['KeyL'] }] })`,
  )
  await keys('ArrowUp', 'l', 'l', 'Enter', 'Space')
  expect(await state()).toMatchObject({ answers: ['Big 1', 'Fast 0'], presses: [] })
})

test('buttons on show during play leave the keys to the game', async () => {
  const { page, keys, middle, state } = await play('game([{ ...title, keys: false }])')
  await keys('ArrowDown', 'Enter')
  await page.mouse.click(...(await middle('Start')))
  await pass(page)
  expect(await state()).toMatchObject({ answers: ['Start'], presses: ['down'] })
})

test('nothing is live in a pause, in a replay or after a rewind that closed the menu', async () => {
  const { page, keys, state } = await play('game([{ ...title, open: false }])')
  await page.evaluate('void (window.closedAt = player.run.snapshot())')
  await keys('Space')
  for (const [stop, go] of [
    ['player.pause()', 'player.resume()'],
    ['player.source = () => ({})', 'player.source = undefined'],
    ['player.run.restore(closedAt); player.show(player.run)', ''],
  ]) {
    expect(await page.getByRole('group').count()).toBe(1)
    await page.evaluate(`${stop}; 0`)
    await keys('Enter')
    expect(await page.getByRole('group').count()).toBe(0)
    await page.evaluate(go)
    await pass(page, 2)
    expect((await state()).answers).toEqual([])
  }
})

describe.each(RENDERERS)('on %s', (renderer) => {
  test('the focus shows, panels replace boxes, and long words stay in theirs', async () => {
    const items = `[ui.button('W'.repeat(90)), ui.button('Two')]`
    const theme = `{ panel: '#000', text: '#0f0', onAccent: '#0f0', panels: { focus: red } }`
    const { page, keys } = await play(`game([{ items: ${items}, width: 200 }], ${theme})`, { renderer })
    const [one, two] = await Promise.all([0, 1].map((i) => page.getByRole('button').nth(i).boundingBox()))
    const reds = async () => {
      const shot = await shoot(page)
      const beside = Array.from({ length: 20 }, (_, i) => shot.at(one.x - 4, Math.round(one.y) + i))
      expect(new Set(beside.flat())).toEqual(new Set([0]))
      return [one, two].map(({ x, y }) => `${shot.at(x + 20, Math.round(y) + 3)}` === '255,0,0')
    }
    expect(await reds()).toEqual([true, false])
    await keys('ArrowDown')
    expect(await reds()).toEqual([false, true])
  })
})

test('on-screen controls whose keys a menu takes make way for it, and come back', async () => {
  const controls = `{ left: ['ArrowLeft'], fire: ['Space'], bag: ['KeyI'] }`
  const { page, keys } = await play(`game([title], {}, { controls: ${controls} })`, { touch: true })
  const shown = () =>
    page.locator('[data-action]:visible').evaluateAll((all) => all.map(({ dataset }) => dataset.action))
  expect(await shown()).toEqual(['bag'])
  const takesTaps = (action) =>
    page.locator(`[data-action=${action}]`).evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect()
      return !!document.elementFromPoint(x + width / 2, y + height / 2)!.closest('[data-cluster]')
    })
  expect([await takesTaps('fire'), await takesTaps('bag')]).toEqual([false, true])
  await keys('Enter')
  await pass(page, 2)
  expect(await shown()).toEqual(['left', 'fire', 'bag'])
})
