import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { startShell, useShell } from '../../test/support/shell.ts'
import { button, panel, pass, tapPad } from '../../test/support/ui.ts'

const open = useShell()

/** From the prompt, runs right for some ticks, and pauses. */
async function runAndPause(page: Page, ticks: number): Promise<void> {
  await page.keyboard.down('ArrowRight')
  await pass(page, ticks)
  await page.keyboard.up('ArrowRight')
  await page.keyboard.press('Escape')
  await expect.poll(() => page.evaluate('player.saves.list.length')).toBeGreaterThan(0)
}

test('the prompt offers Continue only once there is a save, which comes back paused', async () => {
  const page = await open()
  await page.evaluate('player.saves.ready')
  expect(await panel(page, 'Start')).not.toMatch(/Continue|Saves/)
  await runAndPause(page, 20)
  await startShell(page)
  await button(page, 'Continue 0:00 · Score 20').waitFor()
  await tapPad(page, 'Down', 'Down', 'A')
  await panel(page, 'Paused')
  expect(await page.evaluate('[player.run.tick, player.run.score]')).toEqual([20, 20])
  await button(page, 'Restart').click()
  await expect.poll(() => page.evaluate('player.saves.list.length')).toBe(0)
})

test('a save of older rules is refused in words and kept; migrated, it plays on with no replay', async () => {
  const page = await open()
  await runAndPause(page, 20)
  await startShell(page, 'race({ version: 2 })')
  await button(page, /^Continue/).click()
  expect(await panel(page, 'Cannot load this save')).toContain(
    'another version of this game. It has been kept.',
  )
  await startShell(page, 'race({ version: 2, migrate: (state) => state })')
  await button(page, /^Continue/).click()
  expect(await panel(page, 'Paused')).not.toContain('replay')
  await page.keyboard.press('Escape')
  await pass(page, 130)
  expect(await panel(page, 'Game over')).toMatch(/Your personal best: 20 60 ticks Play again Enter Menu$/)
  await button(page, 'Menu').click()
  expect(await panel(page, 'Start')).not.toContain('Race your best')
})

test('slots are named, replaced and deleted only when asked twice, and travel in a file with the progress', async () => {
  const GAME = 'race({ progress: { coins: 0 } })'
  const COINS = `localStorage['tickwright:1:race:progress:coins']`
  const page = await open(GAME)
  await page.evaluate(`${COINS} = '8'`)
  await runAndPause(page, 20)
  await button(page, 'Saves').click()
  for (let i = 0; i < 2; i++) {
    await page.getByRole('textbox').fill('<b>Cave')
    await page.keyboard.press('Enter')
    await page
      .getByText(i ? 'Replace <b>Cave' : 'Saved <b>Cave')
      .first()
      .waitFor()
  }
  await page.keyboard.press('Escape')
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
  const buffer = await readFile(await download.path())

  const other = await open(GAME)
  await other.evaluate(`${COINS} = '3'`)
  await button(other, 'Saves').click()
  const choose = async (bytes: Buffer): Promise<void> => {
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), button(other, 'Import').click()])
    await chooser.setFiles({ name: 'race.saves', mimeType: 'application/octet-stream', buffer: bytes })
  }
  await choose(Buffer.from('Dear diary'))
  expect(await panel(other, 'Cannot import this file')).toContain('Choose a .saves file')
  await button(other, 'OK').click()
  await choose(buffer)
  expect(await panel(other, 'Which progress stays?')).toContain('Coins: 3 here, 8 in the file')
  await button(other, 'The file’s').click()
  expect(await panel(other, 'Saves')).toContain('2 new saves.')
  expect(await other.evaluate('player.run.progress')).toEqual({ coins: 8 })
  await button(other, 'Delete Automatic save').click()
  await button(other, 'Delete').click()
  await expect.poll(() => other.evaluate('player.saves.list.map(({ name }) => name)')).toEqual(['<b>Cave'])
  await button(other, /^<b>Cave/).click()
  await panel(other, 'Paused')
  expect(await other.evaluate('player.run.score')).toBe(20)
})

/** Keeps the database busy, so that every read and write waits, until the function that it gives is called. */
async function stall(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(`new Promise((stalled) => {
    window.stalling = true
    indexedDB.open('tickwright:1:race:saves').onsuccess = ({ target: { result } }) => {
      const entries = result.transaction('entries', 'readwrite').objectStore('entries')
      const again = () => stalling && (entries.count().onsuccess = again)
      stalled(void again())
    }
  })`)
  return async () => {
    await page.evaluate('stalling = false')
  }
}

test('a slow save, import or delete leaves alone a player who has moved on', async () => {
  const page = await open('race({ progress: { coins: 0 } })')
  const saved = () => page.evaluate('player.saves.list.filter(({ name }) => name).length')
  const dialogs = () => page.getByRole('dialog').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))
  const playOnDuring = async (act: () => Promise<unknown>, slots: number): Promise<void> => {
    await button(page, 'Saves').click()
    const release = await stall(page)
    await act()
    await button(page, 'Done').click()
    await button(page, 'Resume').click()
    await release()
    await expect.poll(saved).toBe(slots)
    expect(await dialogs()).toEqual([])
    await page.keyboard.press('Escape')
  }
  await runAndPause(page, 20)
  await playOnDuring(() => button(page, 'Save').click(), 1)
  const bytes: number[] = await page.evaluate(
    'player.saves.export().then(async (file) => [...new Uint8Array(await file.arrayBuffer())])',
  )
  await playOnDuring(async () => {
    await button(page, /^Delete (?!Automatic)/).click()
    await button(page, 'Delete').click()
    await page.keyboard.press('Escape')
  }, 0)
  await playOnDuring(async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()])
    await chooser.setFiles({
      name: 'a.saves',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(bytes),
    })
  }, 1)
})

test('a round that has ended is not offered while its save is being deleted', async () => {
  const page = await open()
  await runAndPause(page, 20)
  const release = await stall(page)
  await page.keyboard.press('Escape')
  await pass(page, 130)
  await button(page, 'Menu').click()
  expect(await panel(page, 'Start')).not.toContain('Continue')
  await release()
})

test('a save that fails is said in words', async () => {
  const page = await open()
  await page.evaluate(`player.saves.ready.then(() => {
    for (const name of ['put', 'add'])
      IDBObjectStore.prototype[name] = () => { throw new DOMException('Full', 'QuotaExceededError') }
  })`)
  await page.keyboard.down('ArrowRight')
  await pass(page, 5)
  await page.keyboard.press('Escape')
  await expect
    .poll(() => page.getByRole('status').innerText())
    .toContain('Your round was not saved. There is no room')
})

test('a game’s own title hears of its save, never replaces it, and continues it', async () => {
  const OWN = `{ screens: [], playing: (state) => state.screen === 'run' }`
  const page = await open('own()', OWN)
  await page.evaluate(`player.send({ set: { screen: 'run', points: 4 }, ask: ['save'] })`)
  await pass(page, 5)
  await expect.poll(() => page.evaluate('player.saves.list.length')).toBe(1)
  for (let visit = 0; visit < 2; visit++) {
    await startShell(page, 'own()', OWN)
    await page.evaluate('player.saves.ready')
    await pass(page, 5)
  }
  expect(await page.evaluate('[player.run.state.news.saved, player.saves.list.length]')).toEqual([true, 1])
  await page.evaluate(`player.send({ ask: ['continue'] })`)
  await pass(page)
  await expect.poll(() => page.evaluate('!player.paused && player.run.state.points')).toBe(4)
  await page.evaluate(`player.send({ set: { screen: 'result' }, ask: ['finish'] })`)
  await pass(page)
  await expect.poll(() => page.evaluate('player.saves.list.length')).toBe(0)
})
