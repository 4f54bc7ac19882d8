import { expect, test } from 'vitest'
import { playRace, startShell, useShell } from '../../test/support/shell.ts'
import { button, focused, panel, pass, tapPad } from '../../test/support/ui.ts'

const open = useShell()

test('waits at the prompt, plays, pauses, ends with a best, and starts again', async () => {
  const page = await open('race()', `{ goal: 'Go right.' }`)
  await pass(page, 5)
  expect(await panel(page, 'Start')).toMatch(/Race Go right\. ← Left → W Right Space Fire Esc P Pause/)
  expect(await page.evaluate('[player.run.tick, document.activeElement.tagName]')).toEqual([0, 'BODY'])

  // A game key starts the round, and is played.
  await page.keyboard.down('ArrowRight')
  await pass(page, 10)
  await page.keyboard.up('ArrowRight')
  expect(await page.getByRole('status').innerText()).toBe('Score 2')
  for (const key of ['Escape', 'KeyP']) {
    await page.keyboard.press(key)
    await pass(page, 5)
    expect(await panel(page, 'Paused')).toContain('Resume')
    expect(await page.evaluate('player.run.tick')).toBe(10)
    await page.keyboard.press(key)
  }
  await pass(page, 130)
  expect(await panel(page, 'Game over')).toMatch(/10 Your personal best: 10 60 ticks Play again/)
  expect(await page.getByRole('status').innerText()).toMatch(/^Game over\. Score 10\./)
  await playRace(page, 20)
  expect(await panel(page, 'Game over')).toContain('New personal best! It was 10.')
  await playRace(page, 5)
  expect(await panel(page, 'Game over')).toContain('5 Your personal best: 20')
  await startShell(page)
  expect(await panel(page, 'Start')).toContain('Your best 20')
})

test('hammering keys, the pad or the screen does not get past the end screen', async () => {
  const page = await open(
    `race({ controls: { left: ['KeyA'], right: ['ArrowRight'], fire: ['Space', 'Enter'] } })`,
  )
  await page.keyboard.press('Enter')
  await pass(page, 60)
  await page.evaluate('Promise.all(player.root.parentNode.shadowRoot.getAnimations().map((a) => a.finished))')
  const box = (await button(page, 'Play again').boundingBox())!
  await page.mouse.click(box.x + 20, box.y + 20)
  for (let i = 0; i < 4; i++) {
    for (const key of ['Space', 'ArrowRight', 'Enter', 'KeyX']) await page.keyboard.press(key)
    await tapPad(page, 'Right', 'A', 'A')
    await pass(page, 20)
  }
  expect(await page.evaluate('player.run.tick')).toBe(60)
  await tapPad(page, 'Start')
  await expect.poll(() => page.evaluate('!player.paused && player.run.tick < 9')).toBe(true)
})

test('P is the game’s if it binds it; a hidden tab pauses; code that pauses or restarts is obeyed', async () => {
  const page = await open(`race({ controls: { left: ['KeyO'], right: ['KeyP'] } })`)
  expect(await panel(page, 'Start')).toContain('P Right Esc Pause')
  await page.keyboard.press('Enter')
  await page.keyboard.down('KeyP')
  await pass(page, 3)
  expect(await page.evaluate('player.run.score')).toBe(3)
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await panel(page, 'Paused')
  await page.evaluate('player.restart()')
  await panel(page, 'Start')
  await page.evaluate('player.resume()')
  expect(await page.getByRole('dialog').count()).toBe(0)
})

test('switches modes and options; a mode with no end has no best or challenge, and a live control', async () => {
  const page = await open(
    `defineModes({
      timed: race({ options: { hardMode: [false, true] } }),
      free: race({ title: 'Open road', over: undefined, options: { cars: { min: 100, max: 9000, default: 500 } } }),
    })`,
    '{ modes: { free: { frameTime: true } } }',
  )
  await button(page.getByRole('group', { name: 'Hard mode' }), 'On').click()
  expect(await page.evaluate('player.run.options')).toEqual({ mode: 'timed', hardMode: true })
  await button(page, 'Open road').click()
  expect(await panel(page, 'Start')).not.toMatch(/Daily|best/)
  expect(await focused(page)).toBe('Open road')
  await button(page, 'Play').click()
  await page.getByRole('slider', { name: 'Cars' }).fill('3000')
  expect(await page.evaluate('[player.run.options.cars, player.paused]')).toEqual([3000, false])
  await expect
    .poll(() => pass(page, 2).then(() => page.locator('.status').innerText()))
    .toMatch(/^\d+\.\d ms · \d+ fps$/)
  await tapPad(page, 'Start')
  expect(await panel(page, 'Paused')).toContain('Save replay')
  for (let i = 0; i < 5 && !(await focused(page)).startsWith('Cars'); i++) await tapPad(page, 'Down')
  await tapPad(page, 'Right', 'Right')
  expect(await page.evaluate('player.run.options.cars')).toBe(3600)
})

test('a slider leaves the keys to the game, shows no figure of the last round, and is remembered', async () => {
  const modes = (max: number) => `defineModes({ timed: race(),
    free: race({ over: undefined, options: { cars: { min: 100, max: ${max}, default: 500 } } }) })`
  const settings = `{ options: { mode: 'free' }, frameTime: true }`
  const page = await open(modes(900), settings)
  const cars = () => page.evaluate('player.run.options.cars')
  const slider = page.getByRole('slider', { name: 'Cars' })
  // At the prompt, and then in play.
  for (const score of [5, 10]) {
    await slider.click()
    await page.keyboard.down('ArrowRight')
    await pass(page, 5)
    await page.keyboard.up('ArrowRight')
    expect([await cars(), await page.evaluate('player.run.score')]).toEqual([500, score])
  }
  const figure = () => pass(page, 2).then(() => page.locator('.status').textContent())
  await expect.poll(figure).toContain('fps')
  await page.keyboard.press('Escape')
  await slider.fill('800')
  expect(await figure()).toBe('')

  await startShell(page, modes(900), settings)
  expect(await cars()).toBe(800)
  await startShell(page, modes(900))
  await button(page, 'Free').click()
  expect(await cars()).toBe(800)
  await startShell(page, modes(900), `{ options: { mode: 'free', cars: 200 } }`)
  expect(await cars()).toBe(200)
  await startShell(page, modes(700), settings)
  expect(await cars()).toBe(500)
})

test('the bar and the dock lie over pixel art where they would cost it a whole step', async () => {
  const page = await open('race({ size: [480, 270], pixelArt: true })', '{}', {
    html: '<div id="game" style="height:100vh"></div>',
    viewport: { width: 960, height: 540 },
  })
  const picture = () => page.evaluate('settled()').then(() => page.locator('canvas').boundingBox())
  const whole = { x: 0, y: 0, width: 960, height: 540 }
  expect(await picture()).toEqual(whole)
  await button(page, 'Mute').click()
  await button(page, 'Play').click()
  await pass(page, 5)
  expect(await page.evaluate('document.elementFromPoint(480, 20).tagName')).toBe('CANVAS')
  await button(page, 'Pause').click()
  await button(page, 'Watch replay').click()
  await button(page, 'Close the replay').waitFor()
  expect(await picture()).toEqual(whole)
  await button(page, 'Close the replay').click()
  await page.setViewportSize({ width: 960, height: 586 })
  expect(await picture()).toEqual({ ...whole, y: 46 })
  await page.setViewportSize({ width: 960, height: 400 })
  expect(await picture()).toMatchObject({ width: 480, height: 270 })
})

test('the mouse, the arrows and Space work one cursor', async () => {
  const page = await open('aim', '{}', { html: '<div id="game" style="width:400px;height:546px"></div>' })
  const field = (await page.locator('canvas').boundingBox())!
  const fire = async () => {
    await page.keyboard.press('Space')
    await pass(page)
    return page.evaluate('(({ x, y }) => [x, y])(player.run.state.shots.at(-1))') as Promise<number[]>
  }
  const cursors = () =>
    page.evaluate(
      `[!!document.querySelector('[data-cursor]'), document.querySelector('canvas').style.cursor]`,
    )
  // Over the prompt, and then over the picture.
  await page.mouse.move(field.x + 300, field.y + 200)
  await page.keyboard.press('Enter')
  expect(await fire()).toEqual([300, 200])
  await page.mouse.move(field.x + 50, field.y + 60)
  expect([await fire(), await cursors()]).toEqual([
    [50, 60],
    [false, ''],
  ])
  await page.keyboard.press('ArrowRight')
  await pass(page, 2)
  expect([await fire(), await cursors()]).toEqual([
    [51.75, 60],
    [true, 'none'],
  ])
  await page.mouse.move(field.x + 80, field.y + 90)
  expect([await fire(), await cursors()]).toEqual([
    [80, 90],
    [false, ''],
  ])
})

test('a pointer game gets a cursor for the arrows and the pad', async () => {
  const page = await open('aim')
  const state = () =>
    page.evaluate('player.run.state') as Promise<{ shots: { x: number; y: number }[]; at: object }>
  // The Space that starts the round is no shot, however long it is held.
  await page.keyboard.down('Space')
  await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  await page.evaluate('pad.axes[0] = -1')
  await pass(page, 60)
  await page.evaluate('pad.axes[0] = 0')
  await tapPad(page, 'A')
  await page.keyboard.down('ArrowUp')
  await pass(page, 60)
  await page.keyboard.up('ArrowUp')
  await pass(page)
  await page.keyboard.press('ArrowRight')
  await pass(page, 2)
  await page.keyboard.press('Space')
  await pass(page)
  expect(await state()).toMatchObject({
    shots: [
      { x: 0, y: 150 },
      { x: 1.75, y: 0 },
    ],
    at: { down: false },
  })
  const ring = (await page.locator('[data-cursor]').boundingBox())!
  const field = (await page.locator('canvas').boundingBox())!
  expect(ring.y + ring.height / 2).toBeCloseTo(field.y, 0)
  await page.mouse.move(300, 300)
  expect(await page.locator('[data-cursor]').count()).toBe(0)
})

test('the cursor lets go of keys whose key-up never comes', async () => {
  const page = await open('aim')
  await page.keyboard.press('Enter')
  const key = (type, code, key = code) =>
    page.evaluate(`dispatchEvent(new KeyboardEvent('${type}', { code: '${code}', key: '${key}' }))`)
  const losses = [() => key('keyup', 'MetaLeft', 'Meta'), () => page.dispatchEvent('body', 'contextmenu')]
  for (const lose of losses) {
    await key('keydown', 'ArrowRight')
    await pass(page, 3)
    await lose()
    await pass(page, 2)
    const x = await page.evaluate('player.run.state.at.x')
    await pass(page, 5)
    expect(x).toBeGreaterThan(200)
    expect(await page.evaluate('player.run.state.at.x')).toBe(x)
  }
  for (let i = 0; i < 2; i++) await key('keydown', 'Space')
  await pass(page)
  expect(await page.evaluate('player.run.state.shots.length')).toBe(2)
})

test('mute is stored; full screen takes the bar along; a clicked button leaves Space to the game', async () => {
  const page = await open()
  await button(page, 'Play').click()
  await pass(page)
  await button(page, 'Mute').click()
  await page.keyboard.press('Space')
  await button(page, 'Full screen').click()
  await button(page, 'Leave full screen').click()
  await panel(page, 'Paused')
  await startShell(page)
  expect(await page.evaluate('mixer(player.stage).muted')).toBe(true)
})

test('one mute holds for every game of the site, and a game’s own stored mute until then', async () => {
  const html = '<div id="game" style="height:290px"></div><div id="other" style="height:290px"></div>'
  const page = await open('race()', '{}', { html })
  const muted = () => page.evaluate('[player, other].map(({ stage }) => mixer(stage).muted)')
  await page.evaluate(`localStorage['tickwright:1:other:muted'] = true
    void (window.other = shell(race({ id: 'other' }), document.querySelector('#other')))`)
  expect(await muted()).toEqual([false, true])
  await button(page.locator('#game'), 'Mute').click()
  await startShell(page, `race({ id: 'third' })`)
  expect(await muted()).toEqual([true, true])
  await button(page.locator('#game'), 'Unmute').click()
  expect(await muted()).toEqual([false, false])
})

test('a page may start muted, until the player chooses', async () => {
  const page = await open()
  await page.evaluate('mixer(player.stage).muted = true')
  await button(page, 'Play').click()
  expect(await page.evaluate('mixer(player.stage).muted')).toBe(true)
  await button(page, 'Unmute').click()
  expect(await page.evaluate('mixer(player.stage).muted')).toBe(false)
})

test('plays on when storage is blocked, and says that the best was not stored', async () => {
  const page = await open()
  await page.evaluate(
    `void Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })`,
  )
  await startShell(page)
  await playRace(page, 9)
  expect(await panel(page, 'Game over')).toContain('would not store it')
  await playRace(page, 4)
  expect(await panel(page, 'Game over')).toContain('Your personal best: 9')
})

test('shares a page: takes no style, no typing and no other game’s keys, and leaves nothing behind', async () => {
  const html = `<style>button, section, p { display: none !important }</style><input>
    <div style="display:flex;align-items:start"><div id="game" style="width:400px"></div><div id="other" style="width:400px"></div></div>`
  const page = await open('race()', '{}', { html })
  expect((await page.locator('canvas').boundingBox())!).toMatchObject({ width: 400, height: 300 })
  await page.locator('input').focus()
  for (const key of ['Space', 'KeyW', 'Enter']) await page.keyboard.press(key)
  expect(await page.evaluate(`[player.paused, document.querySelector('input').value]`)).toEqual([true, ' w'])

  const cdp = await page.context().newCDPSession(page)
  const listeners = async () => {
    const expression =
      '[window, document].flatMap((on) => Object.values(getEventListeners(on)).flat()).length'
    return (await cdp.send('Runtime.evaluate', { expression, includeCommandLineAPI: true })).result.value
  }
  const before = await listeners()
  await page.evaluate(`(window.other = shell(race(), document.querySelector('#other'))).ready.then(settled)`)
  await button(page.locator('#other'), 'Play').click()
  await page.keyboard.down('ArrowRight')
  await pass(page, 5)
  await page.keyboard.press('Escape')
  expect(await page.evaluate('[player.run.tick, other.run.score > 0, other.paused]')).toEqual([0, true, true])
  expect(await listeners()).toBeGreaterThan(before)
  await page.evaluate(
    `other.destroy(); other.destroy(); shell(race(), document.querySelector('#other')).destroy(); settled()`,
  )
  expect(await page.locator('#other').innerHTML()).toBe('')
  expect([await listeners(), await page.evaluate('waiting.size')]).toEqual([before, 1])
})
