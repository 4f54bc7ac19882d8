// @module-tag long
import type { Frame, Page } from 'playwright-core'
import { createServer } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { useBrowser } from '../../../test/support/browser.ts'
import { makeProject } from '../../../test/support/project.ts'
import tickwright from '../../vite/index.ts'

const { browser, faults } = useBrowser()

const FILES = {
  'main.ts': `import { shell } from 'tickwright/shell'
import game from './game.ts'
window.player = shell(game, document.querySelector('#game'), { server: import.meta.env.VITE_SERVER, renderer: 'canvas' })`,
  'game.ts': `import { defineGame, rect } from 'tickwright'
export default defineGame({
  id: 'taps',
  size: [200, 100],
  players: [1, 2],
  controls: { tap: ['Space'] },
  progress: { taps: 0 },
  init: () => ({ taps: [0, 0] }),
  update({ taps }, { players, keep }) {
    players.forEach(({ input }, seat) => {
      if (!input.pressed('tap')) return
      taps[seat] += 1
      keep({ taps: taps[seat] })
    })
  },
  draw: ({ taps }, g) => taps.forEach((count, seat) => g.fill(rect(0, seat * 50, count * 10, 40), 'peru')),
})`,
}

const until = (page: Page | Frame, condition: string) =>
  page.waitForFunction(`window.player?.run && (${condition})`, undefined, { polling: 50 })
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function develop() {
  const project = makeProject(FILES)
  const vite = await createServer({
    ...project.config,
    mode: 'development',
    plugins: [tickwright({ server: { games: ['game.ts'] } })],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => vite.close().then(project.remove))
  const page = await browser().newPage({ viewport: { width: 1200, height: 640 }, reducedMotion: 'reduce' })
  page.setDefaultTimeout(60_000)
  page.on('pageerror', (error) => faults.push(error))
  await page.goto((await vite.listen()).resolvedUrls.local[0])
  return { ...project, page }
}

/** The two sides, once their match runs. */
async function sides(page: Page): Promise<Frame[]> {
  const frames = []
  for (const name of ['Left', 'Right']) {
    const frame = await (await page.locator(`iframe[title=${name}]`).elementHandle()).contentFrame()
    await until(frame, 'player.online && player.run.tick > 10')
    frames.push(frame)
  }
  return frames
}

test('two sides share a room: keys go to the focus, the slider slows them, and a save starts anew', async () => {
  const { page, edit } = await develop()
  const agree = (frames: Frame[], taps: string) =>
    Promise.all(frames.map((frame) => until(frame, `player.run.state.taps.join() === '${taps}'`)))
  await press(page, 'Two players, side by side')
  const [left, right] = await sides(page)
  expect(await Promise.all([left, right].map((side) => side.evaluate('player.run.seat')))).toEqual([0, 1])
  await page.keyboard.press('Space')
  await agree([left, right], '1,0')
  await page.keyboard.press('Backquote')
  await page.keyboard.press('Space')
  await agree([left, right], '1,1')

  await page.getByLabel('Lag').fill('400')
  await until(left, 'player.online.match.ping >= 400')
  await right.evaluate('window.old = true')
  await press(page, 'Reload Right')
  await until(
    right,
    '!window.old && player.online && player.run.seat === 1 && player.run.state.taps[1] === 1',
  )

  const old = await page.locator('iframe[title=Left]').elementHandle()
  edit('game.ts', '+= 1', '+= 5')
  await page.waitForFunction((frame) => !frame.isConnected, old)
  const fresh = await sides(page)
  await page.keyboard.press('Space')
  await agree(fresh, '0,5')
  expect(await page.getByLabel('Lag').inputValue()).toBe('400')

  await press(page, 'Back to one player')
  expect(page.frames()).toHaveLength(1)
  expect(await page.evaluate('Object.keys(localStorage).filter((key) => /progress/.test(key))')).toEqual([])
}, 180_000)

test('in a room the inspector only watches, and new code waits for the next round', async () => {
  const { page, edit } = await develop()
  await fetch(new URL('scores/health', page.url()))
  await press(page, 'Play online')
  await press(page, 'Make a room')
  await page.waitForURL(/#room=/)
  const rival = await browser().newPage()
  await rival.goto(page.url())
  for (const each of [rival, page]) await press(each, 'Ready')
  await until(page, 'player.online && player.run.tick > 10')
  await page.getByText('In a room, the server keeps the time.').waitFor()
  for (const name of ['Timeline', 'Stop time', 'Step back', 'Speed 2'])
    expect(await page.getByLabel(name).isDisabled(), name).toBe(true)
  expect(await page.getByRole('button', { name: 'Save as a test' }).isDisabled()).toBe(true)
  await rival.close()

  edit('game.ts', '+= 1', '+= 5')
  await until(page, `!player.online && player.run.game.update.toString().includes('+= 5')`)
  await expect.poll(() => page.getByLabel('Timeline').isDisabled()).toBe(false)
}, 180_000)
