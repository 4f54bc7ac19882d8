import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { playRace, startShell, useShell } from '../../test/support/shell.ts'
import { button, panel, pass } from '../../test/support/ui.ts'
import { readChallenge } from './link.ts'

const open = useShell()
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const pasted = (page: Page) => page.evaluate('navigator.clipboard.readText()') as Promise<string>

/** Plays a round to 20, and gives its link, with the panel still open. */
async function challenge(page: Page): Promise<string> {
  await playRace(page, 20)
  await button(page, 'Challenge').click()
  await page.getByText('Link copied').waitFor()
  return page.getByRole('textbox', { name: 'Link' }).inputValue()
}

test.each(['Done', 'Escape'])('a name that is typed before %s signs the link that is pasted', async (way) => {
  const page = await open('race()', '{}', CLIPBOARD)
  await challenge(page)
  await page.getByLabel('Your name').pressSequentially('Pip')
  await (way === 'Done' ? button(page, way).click() : page.keyboard.press(way))
  await panel(page, 'Game over')
  expect(readChallenge(new URL(await pasted(page)).hash).name).toBe('Pip')
})

test('a name that is typed while a slow clipboard takes the first link is not lost', async () => {
  const page = await open('race()', '{}', CLIPBOARD)
  await page.evaluate(`{
    const write = navigator.clipboard.write.bind(navigator.clipboard)
    navigator.clipboard.write = (items) =>
      write(items).then(() => window.slow && new Promise((resolve) => { window.finish = resolve }))
  }`)
  const signWhileCopying = async (name: string) => {
    await page.evaluate('window.slow = true; window.finish = undefined')
    await button(page, 'Challenge').click()
    await expect.poll(() => page.evaluate('!!finish')).toBe(true)
    await page.evaluate('slow = false')
    await page.getByLabel('Your name').fill(name)
  }
  await playRace(page, 20)
  await signWhileCopying('Pip')
  await page.evaluate('finish()')
  expect(await panel(page, 'Challenge a friend')).toContain('Copy the link again')
  await button(page, 'Done').click()
  await panel(page, 'Game over')

  await signWhileCopying('Ada')
  await button(page, 'Done').click()
  await panel(page, 'Game over')
  expect(readChallenge(new URL(await pasted(page)).hash).name).toBe('Ada')
})

test('only the latest copy says how it went, and closes no panel but its own', async () => {
  const page = await open()
  await page.evaluate(`window.writes = []
    void (navigator.clipboard.write = () => new Promise((resolve) => writes.push(resolve)))`)
  await playRace(page, 20)
  await button(page, 'Challenge').click()
  await page.getByLabel('Your name').fill('Pip')
  await page.keyboard.press('Enter')
  await page.evaluate('writes[0]()')
  expect(await panel(page, 'Challenge a friend')).not.toContain('Link copied')
  await page.evaluate('writes[1]()')
  expect(await panel(page, 'Challenge a friend')).toContain('Link copied')

  await page.getByLabel('Your name').fill('Ada')
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape')
  await button(page, 'Menu').click()
  await button(page, 'Controls').click()
  await page.evaluate('writes[2]()')
  expect(await page.getByRole('dialog').getAttribute('aria-label')).toBe('Controls')
})

test('a link that is slow to pack does not break into the next round', async () => {
  const page = await open('race()', '{}', CLIPBOARD)
  await playRace(page, 20)
  // Both come before the replay is packed.
  await button(page, 'Challenge').evaluate((challenge: HTMLElement) => {
    const again = challenge.closest('.panel')!.querySelector<HTMLElement>('.primary')!
    for (const each of [challenge, again]) each.click()
  })
  await expect.poll(() => pasted(page)).toContain('#challenge=')
  expect([await page.getByRole('dialog').count(), await page.evaluate('player.paused')]).toEqual([0, false])
})

test('the clipboard is asked within the click, as Safari demands', async () => {
  const page = await open('race()', '{}', CLIPBOARD)
  await page.evaluate(`
    addEventListener('click', () => { window.clicking = true }, true)
    addEventListener('click', () => { window.clicking = false })
    document.execCommand = () => false
    for (const name of ['write', 'writeText']) {
      const real = navigator.clipboard[name].bind(navigator.clipboard)
      navigator.clipboard[name] = (data) => (clicking ? real(data) : Promise.reject(new Error('Too late')))
    }`)
  expect(await challenge(page)).toBe(await pasted(page))
})

test('where nothing can be copied the link is selected, and can go to the system’s share sheet', async () => {
  const page = await open('race()', `{ address: 'https://games.example/race?from=link#top' }`)
  await page.evaluate(`
    Object.defineProperty(navigator, 'clipboard', { value: undefined })
    document.execCommand = () => false
    void Object.assign(navigator, { canShare: () => true, share: async ({ url }) => { window.sent = url } })`)
  await playRace(page, 20)
  await button(page, 'Challenge').click()
  await page.getByText('copy the selected link').waitFor()
  const selected = await page.evaluate('getSelection().toString()')
  expect(selected).toMatch(/^https:\/\/games\.example\/race\?from=link#challenge=race\/.+\/end$/)
  await button(page, 'Share').click()
  expect(await page.evaluate('sent')).toBe(selected)
})

test('a challenge asks before it ends a round that is paused, in play or behind a replay', async () => {
  const page = await open()
  const link = await challenge(page)
  await startShell(page)
  await page.keyboard.press('Enter')
  await pass(page, 9)
  await page.evaluate('void (window.mine = player.run)')
  const kept = () => page.evaluate('[player.run === mine, mine.tick, location.hash]')
  for (const situation of ['in play', 'paused', 'behind a replay']) {
    if (situation === 'behind a replay') await button(page, 'Watch replay').click()
    await page.goto(link)
    expect(await panel(page, 'Leave this round?')).toContain('The score to beat is 20.')
    await page.keyboard.press('Enter')
    if (situation === 'behind a replay') await button(page, 'Close the replay').click()
    await panel(page, 'Paused')
    expect(await kept(), situation).toEqual([true, 9, ''])
  }
  await page.goto(link)
  await button(page, 'Accept').click()
  expect(await panel(page, 'Start')).toContain('Verified score 20')
})

test('a race that is being checked starts although another tab changes what the prompt says', async () => {
  const page = await open()
  await playRace(page, 20)
  await button(page, 'Menu').click()
  await button(page, 'Race your best').evaluate((race: HTMLElement) => {
    race.click()
    localStorage['tickwright:1:race:best::1:30'] = '{"score":30}'
    dispatchEvent(new StorageEvent('storage'))
  })
  await page.getByText('Verified score 20').waitFor()
})

test('a link that is broken anywhere leaves the address once it has been explained', async () => {
  const page = await open()
  const link = await challenge(page)
  for (const broken of [
    link.slice(0, -9),
    link.replace(/=race.*/, '=ra'),
    link.replace(/.{9}\/end/, '/end'),
  ]) {
    await page.goto(broken)
    await panel(page, 'Cannot open this challenge')
    await button(page, 'OK').click()
    expect(await page.evaluate('location.hash')).toBe('')
  }
})

test('another game’s challenge or replay is offered to that game’s page; a wrong file gets plain words', async () => {
  const page = await open()
  const link = await challenge(page)
  await page.evaluate('record(player.run).bytes().then((bytes) => { window.file = new Blob([bytes]) })')
  const elsewhere = `{ games: { race: { title: 'Road race', href: '/?race' } } }`
  const follow = async () => {
    await page.getByRole('link', { name: 'Open in Road race' }).click()
    await page.waitForURL(/\?race#/)
    await startShell(page)
  }

  await startShell(page, 'aim', elsewhere)
  await page.evaluate(`player.watch(new Blob(['a shopping list']))`)
  expect(await panel(page, 'Cannot play this replay')).toMatch(/Choose a \.replay file.+replay\. OK$/)
  await page.evaluate('player.watch(file)')
  await follow()
  await page.getByRole('group', { name: 'Replay' }).waitFor()
  await pass(page, 60)
  expect(await page.evaluate('[player.run.score, location.hash]')).toEqual([20, ''])

  await page.goto(link)
  await startShell(page, 'aim', elsewhere)
  await follow()
  await page.getByText('Verified score 20').waitFor()
})
