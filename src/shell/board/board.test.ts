import type { Page, Route } from 'playwright-core'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { bundleGame } from '../../../bench/download/bundle.ts'
import { TO_MIDWEEK } from '../../../test/support/online.ts'
import { useRig } from '../../../test/support/rig.ts'
import { bundle } from '../../../test/support/serve.ts'
import { testServer } from '../../../test/support/server.ts'
import { playRace, startShell } from '../../../test/support/shell.ts'
import { button, expectAccessible, focused, panel, pass, tapPad } from '../../../test/support/ui.ts'
import { english } from './words.ts'

const rig = useRig({
  '/shell.js': await bundle(`
    import { shell } from 'tickwright/shell'
    import { dash } from './test/support/shell-ranked.ts'
    Date.now = () => new Date().getTime() + ${TO_MIDWEEK}
    Object.assign(window, { shell, dash })`),
})
let server: Awaited<ReturnType<typeof testServer>>
beforeEach(async () => {
  server = await testServer(['test/support/shell-ranked.ts'], {
    workers: 1,
    now: () => Date.now() + TO_MIDWEEK,
  })
})
afterEach(() => server.close())

const start = (page: Page, more = '', version = 1): Promise<void> =>
  startShell(page, `dash(${version})`, `{ server: '${server.url}', ${more} }`)

async function open(more = '', before?: (page: Page) => Promise<unknown>): Promise<Page> {
  const page = await rig({
    html: '<main><h1>Dash</h1><div id="game" style="width:800px;height:500px"></div></main>',
  })
  await page.evaluate(`document.title = document.documentElement.lang = 'en'`)
  await before?.(page)
  await start(page, more)
  return page
}

const reads = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByRole('dialog').getByText(text).first().waitFor()

/** Plays a ranked round from its prompt, and waits for the end screen to say `fate`. */
async function score(page: Page, points: number, fate: string | RegExp = /^Ranked #/): Promise<void> {
  server.skip(2000)
  await playRace(page, points)
  await reads(page, fate)
}

async function ranked(points: number, more = ''): Promise<Page> {
  const page = await open(more)
  await reads(page, english.willRank)
  await score(page, points)
  return page
}

const rows = async (page: Page): Promise<string[]> =>
  (await page.locator('.rows li').allTextContents()).map((text) => text.replace(/\s+/g, ' '))

async function rename(page: Page, name: string): Promise<void> {
  await page.getByLabel(english.publicName).fill(name)
  await page.keyboard.press('Enter')
}

test('two players see each other, under names that they choose, and watch and race each other', async () => {
  const first = await open('', (page) => page.evaluate(`localStorage['tickwright:1::name'] = '"Private"'`))
  await reads(first, english.willRank)
  await score(first, 9)
  await expect.poll(() => rows(first)).toEqual(['1 Guest you 9'])
  await expectAccessible(first, 'end')
  await button(first, 'Add name').click()
  await expectAccessible(first, 'name')
  expect(await first.getByLabel(english.publicName).inputValue()).toBe('Private')
  await rename(first, 'fuck')
  await reads(first, english.nameRefused)
  await rename(first, '<b>שרה</b>')
  await expect.poll(() => rows(first)).toEqual(['1 <b>שרה</b> you 9'])

  const second = await ranked(5)
  await expect.poll(() => rows(second)).toEqual(['1 <b>שרה</b> 9', '2 Guest you 5'])
  await score(second, 3, 'Counted. Your best is #2')
  await button(second, /^Leaderboard/).click()
  await button(second, 'Daily').click()
  await reads(second, english.noScores)
  await button(second, 'This week').click()
  await button(second, 'Watch <b>שרה</b>').waitFor()

  await expectAccessible(second, 'board')

  await button(second, 'Watch <b>שרה</b>').focus()
  await tapPad(second, 'A')
  await button(second, 'Close the replay').waitFor()
  expect(await second.getByRole('group', { name: 'Replay' }).innerText()).toContain(
    '<b>שרה</b>’s round · Score 9',
  )
  await pass(second, 70)
  expect(await second.evaluate('player.run.score')).toBe(9)
  await second.keyboard.press('Escape')
  await pass(second, 60)
  await expect.poll(() => focused(second)).toBe('Watch <b>שרה</b>')
  await tapPad(second, 'Right', 'A')
  await reads(second, 'Race against')
  await reads(second, 'does not count for the leaderboard')
  await score(second, 20, english.race)
  expect(await rows(second)).toEqual(['1 <b>שרה</b> 9', '2 Guest you 5'])
})

test('nothing waits for a slow server, and nothing moves when it answers', { tags: 'long' }, async () => {
  let answer = (): void => {}
  const answered = new Promise<void>((resolve) => {
    answer = resolve
  })
  const page = await open('', async (page) => {
    // The test says how slow the server is, so no request may time out first.
    await page.evaluate('void (AbortSignal.timeout = () => new AbortController().signal)')
    await page.route(`${server.url}**`, (route) => answered.then(() => route.continue()))
  })
  await score(page, 4, english.noAttempt)
  await button(page, 'Challenge').click()
  expect(await page.getByLabel('Link').inputValue()).not.toContain('~')
  await page.keyboard.press('Escape')
  await button(page, 'Menu').click()
  await button(page, 'Play').focus()
  const [box, seed] = [await button(page, 'Play').boundingBox(), await page.evaluate('player.run.seed')]
  answer()
  await reads(page, english.willRank)
  await reads(page, english.noScores)
  expect(await page.evaluate('player.run.seed')).not.toBe(seed)
  expect([await button(page, 'Play').boundingBox(), await focused(page)]).toEqual([box, 'Play'])
  await score(page, 6)
})

test('a slow answer to a name loses neither what is typed next nor its refusal', {
  tags: 'long',
}, async () => {
  const page = await ranked(9)
  const held: Route[] = []
  await page.route(`${server.url}v1/me`, (route) =>
    route.request().method() === 'PATCH' ? held.push(route) : route.continue(),
  )
  const answer = async (): Promise<void> => {
    await expect.poll(() => held.length).toBe(1)
    await held.pop()!.continue()
  }
  const notice = (): Promise<string | null> => page.locator('.notice').textContent()
  const field = page.getByLabel(english.publicName)
  await button(page, 'Add name').click()
  await rename(page, 'Ada')
  await field.fill('fuck')
  await answer()
  await expect.poll(notice).toBe(english.nameSaved)
  expect(await field.count()).toBe(1)

  await page.keyboard.press('Enter')
  await button(page, 'Back').click()
  await answer()
  await expect.poll(notice).toBe(english.nameRefused)
  await expect.poll(() => rows(page)).toEqual(['1 Ada you 9'])
})

test('a score is kept while the server is down, and a refusal says why', { tags: 'long' }, async () => {
  const page = await open()
  await reads(page, english.willRank)
  await page.waitForLoadState('networkidle')
  await server.stop()
  await score(page, 7, english.kept)
  await server.restart()
  await page.evaluate(`dispatchEvent(new Event('online'))`)
  await reads(page, /^Ranked #1/)

  await button(page, 'Menu').click()
  await reads(page, english.willRank)
  await server.restart(['test/support/shell-ranked-new-rules.ts'])
  await score(page, 8, english.refused(english.otherRules))
  await start(page, '', 2)
  await button(page, /^Leaderboard/).click()
  await reads(page, english.noScores)
  await button(page, 'Other boards').click()
  await button(page, 'Older rules, version 1').click()
  await expect.poll(() => rows(page)).toEqual(['1 Guest you 7'])
  expect(await button(page, /^Watch/).count()).toBe(0)
})

test('a fixed seed and a bot are unranked, and the daily challenge has a board of its own', {
  tags: 'long',
}, async () => {
  const page = await open('seed: 3')
  await score(page, 4, english.fixedSeed)
  expect(await page.locator('.unseen').textContent()).toContain(english.fixedSeed)
  await start(page, `words: { board: { bots: 'Robot' } }`)
  await reads(page, english.willRank)
  await page.keyboard.press('Enter')
  await pass(page, 5)
  await page.evaluate('player.source = () => ({}); frames(5); player.source = undefined; frames(100)')
  await reads(page, 'Robot')
  await button(page, 'Menu').click()
  await button(page, 'Daily challenge').click()
  await reads(page, english.willRank)
  await page.evaluate('player.root.focus()')
  await score(page, 5, 'Ranked #1 in the daily challenge.')
  await button(page, 'Menu').click()
  await reads(page, english.noScores)
})

test.each(['plain', 'rich'])(
  'a ranked round of %s is still ranked when it is continued',
  { tags: 'long' },
  async (mode) => {
    const options = `options: { mode: '${mode}' }`
    const page = await open(options)
    if (mode === 'rich') {
      await score(page, 30, english.ownProgress)
      await button(page, 'Menu').click()
      await button(page, english.playRanked).click()
    }
    await reads(page, english.willRank)
    await button(page, 'Play').click()
    await page.keyboard.down('ArrowRight')
    await pass(page, 12)
    await page.keyboard.up('ArrowRight')
    await pass(page)
    await page.evaluate('player.saves.save()')
    await page.reload()
    await start(page, options)
    await button(page, /^Continue/).click()
    await panel(page, 'Paused')
    server.skip(2000)
    await page.keyboard.press('Enter')
    await pass(page, 130)
    await reads(page, /^Ranked #1/)
    await expect.poll(() => rows(page)).toEqual(['1 Guest you 12'])
    await button(page, 'Menu').click()
    expect(await page.evaluate('player.run.state.x')).toBe(mode === 'rich' ? 30 : 0)
    await page.evaluate(`player.resume(); player.send('board'); frames(2)`)
    await panel(page, 'Leaderboard')
  },
)

test('a short link opens elsewhere, and a player moves to another device and deletes their data', {
  tags: 'long',
}, async () => {
  const first = await ranked(9)
  await button(first, 'Challenge').click()
  await first.getByLabel('Your name').fill('Ada')
  await expect
    .poll(() => first.getByLabel('Link').inputValue())
    .toMatch(/#challenge=dash\/QWRh\/~[\w-]+\/end$/)
  const { hash } = new URL(await first.getByLabel('Link').inputValue())
  await first.keyboard.press('Escape')
  await button(first, 'Add name').click()
  await button(first, english.moveDevice).click()
  const code = await first.getByLabel(english.yourCode).inputValue()

  const second = await open('', (page) => page.evaluate(`location.hash = '${hash}'`))
  await reads(second, 'Ada challenges you')
  await second.keyboard.press('Escape')
  await button(second, /^Leaderboard/).click()
  await button(second, english.profile).click()
  await button(second, english.moveDevice).click()
  for (const [typed, said] of [
    [code.slice(1), english.badCode],
    [code, english.moved],
  ]) {
    await second.getByLabel(english.otherCode).fill(typed)
    await second.keyboard.press('Enter')
    await panel(second, english.replacePlayer)
    await button(second, english.useCode).click()
    await reads(second, said)
  }
  await button(second, 'Back').click()
  await expect.poll(() => rows(second)).toEqual(['1 Guest you 9'])
  await button(second, english.profile).click()
  await second.getByLabel(english.publicName).fill('Ada')
  await button(second, 'Save').click()
  await button(second, english.profile).click()
  await button(second, english.deleteData).click()
  await button(second, 'Delete').click()
  await reads(second, english.deleted)
  expect(await second.getByLabel(english.publicName).inputValue()).toBe('')
  await button(second, 'Back').click()
  await reads(second, english.noScores)
  await second.evaluate(`location.hash = '${hash}'`)
  await reads(second, english.gone)
})

test('the boards and the client are in a file that only a shell with a server asks for', {
  tags: 'long',
}, async () => {
  const files = await bundleGame(`import { shell } from 'tickwright/shell'; window.shell = shell`, 'src')
  const texts = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])
  const holders = texts
    .filter(([, text]) => /v1\/(?!rooms)|attempts|Around me/.test(text))
    .map(([name]) => name)
  expect(holders).toHaveLength(1)
  expect(texts.some(([, text]) => text.includes(`import(".${holders[0]}")`))).toBe(true)
  expect(texts.some(([, text]) => new RegExp(`(from|import)"\\.${holders[0]}"`).test(text))).toBe(false)
})
