import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { useBrowser } from '../../../test/support/browser.ts'
import { patientClose } from '../../../test/support/closing.ts'
import { AT_MINUTE_TEN, CONTINUE, serveSaves } from '../../../test/support/saves.ts'
import type { Site } from '../../../test/support/serve.ts'

const { browser, faults } = useBrowser()
let site: Site
beforeAll(async () => {
  site = await serveSaves()
})
afterAll(() => site?.close())

/** Opens the game on a new device, or in another tab `beside` a page, after running the script `first`. */
async function open(beside?: Page, settings = '{}', first = ''): Promise<Page> {
  const page = await (beside?.context() ?? (await browser().newContext())).newPage()
  page.on('pageerror', (error) => faults.push(error))
  await page.goto(site.url)
  await page.evaluate(`${first}; begin(${settings})`)
  return page
}

/** A script after which saving seems to take no time. The save after a `keep` waits longer, the more the last one took. */
const STOP_CLOCK = 'performance.now = () => 0'

/** Runs statements that may await, and gives what they return. */
const run = <T>(page: Page, body: string): Promise<T> => page.evaluate(`(async () => { ${body} })()`)

/** The saves as a tab that opens after this one has closed finds them. */
async function reopened(page: Page): Promise<string[]> {
  await page.close()
  return (await open(page)).evaluate('stored()')
}

/** Waits for the list to hold these saves, with nothing done that would save. */
function listed(page: Page, ...ticks: number[]): Promise<void> {
  const read = (): Promise<unknown> => page.evaluate('saves.list.map(({ tick }) => tick)')
  return expect.poll(read).toEqual(ticks)
}

const exported = (page: Page): Promise<number[]> =>
  run(page, 'return [...new Uint8Array(await (await saves.export()).arrayBuffer())]')
const file = (bytes: Iterable<number>): string => `new Blob([new Uint8Array([${[...bytes]}])])`
const sample = (name: string): Buffer => readFileSync(join(import.meta.dirname, '../../../test/saves', name))
const coins = (page: Page): Promise<unknown> =>
  page.evaluate('localStorage["tickwright:1:crowd:progress:coins"]')

describe('the automatic save', () => {
  test.each([1500, 15_000])(
    'outlives a tab that is closed at minute 10 with %i enemies',
    { tags: 'long' },
    async (enemies) => {
      const first = await open(undefined, `{ enemies: ${enemies} }`)
      const close = await patientClose(first)
      const { left } = await first.evaluate(AT_MINUTE_TEN)
      await close()
      const second = await open(first, `{ enemies: ${enemies} }`)
      expect(await second.evaluate(CONTINUE)).toEqual(left)
      expect(await second.evaluate('localStorage.length')).toBe(0)
      if (enemies === 1500) expect(await second.evaluate('play(5), verified()')).toBe(36_013)
    },
  )

  test('is whole after a tab is left while an earlier write is under way', async () => {
    const page = await open(undefined, '{ enemies: 1500 }')
    await run(page, `play(5); saves.save(); play(5); location = '/away'`)
    await page.waitForURL('**/away')
    // A busy Chromium drops a write that is still waiting for its turn when its page goes.
    expect([['@10'], ['@5']]).toContainEqual(await reopened(page))
  })

  test('is made in play, at a pause, after a keep and when another mode starts; the end drops it', async () => {
    const page = await open(undefined, '{}', STOP_CLOCK)
    await run(page, 'play(1201)')
    await listed(page, 1201)
    await run(page, 'play(9); player.resume(); player.pause()')
    await listed(page, 1210)
    await run(page, `say('bank'); play(1189)`)
    await listed(page, 2400)
    await run(page, `play(1); await player.restart({ options: { mode: 'day' } })`)
    await listed(page, 2401)
    expect(await run(page, `return [saves.latest(), saves.latest({ mode: 'night' }).tick]`)).toEqual([
      undefined,
      2401,
    ])
    await run(page, `await saves.load(saves.list[0]); play(1); saves.save(); say('over'); await stored()`)
    expect(await reopened(page)).toEqual([])
  })

  test('goes when the round is given up, and does not come back as the next one starts', async () => {
    const page = await open()
    await run(page, 'play(5); await saves.save(); play(5); saves.discard(); await player.restart()')
    expect(await reopened(page)).toEqual([])
  })

  test('follows what the round has paid out, so that continuing does not pay it again', async () => {
    const page = await open(undefined, '{}', STOP_CLOCK)
    await run(page, `play(5); await saves.save(); play(600); say('bank')`)
    await listed(page, 606)
    await run(page, `say('die'); play(50)`)
    await listed(page, 607)
    const next = await open(page)
    await run(next, `await ${CONTINUE}; play(50)`)
    expect([await next.evaluate('player.run.state.screen'), await coins(next)]).toEqual(['die', '20'])
  })

  test.each([
    ['a bot', `player.source = () => ({}); play(1300); player.source = undefined; play(1)`],
    ['a bot that ends the round', `player.source = () => ({ commands: ['over'] }); play(1)`],
    ['a round on other progress', 'await player.restart({ progress: { coins: 999 } }); play(1300)'],
    ['a crash', `console.error = () => {}; say('crash')`],
    ['a title menu', `say('title'); play(1300)`],
    [
      'a replay that is sought',
      `player.source = () => undefined; await player.restart(); player.run.step(); player.show(player.run)
       player.source = undefined; play(1)`,
    ],
  ])('is not touched by %s', async (_, script) => {
    const page = await open()
    await run(page, `play(5); await saves.save(); ${script}`)
    expect(await page.evaluate(`refusal(saves.save('slot'))`)).toEqual({ code: 'nothing' })
    expect(await reopened(page)).toEqual(['@5'])
  })
})

describe('a second tab', () => {
  test('that sits in its title menu or is left running does not take Continue from a long run', async () => {
    const first = await open()
    await run(first, 'play(900); await saves.save()')
    for (const script of [`say('title'); play(2000)`, 'play(2000, true)']) {
      const other = await open(first)
      await run(other, script)
      await other.close()
    }
    expect(await (await open(first)).evaluate('saves.latest().tick')).toBe(900)
  })

  test('that continues the same save keeps its own, and each tab sees both', async () => {
    const first = await open()
    await run(first, 'play(100); await saves.save()')
    const second = await open(first)
    await second.evaluate(CONTINUE)
    for (let turn = 0; turn < 3; turn++) {
      await run(first, 'play(1); await saves.save()')
      await run(second, 'play(10); await saves.save()')
    }
    await listed(first, 130, 103)
    await run(second, `say('over')`)
    await listed(first, 103)
    const count = 'let all; await meddle((_, bytes) => { all = bytes.count() }); return all.result'
    expect(await run(first, count)).toBe(2)
  })

  test('never lets many short rounds push out a long one', async () => {
    const page = await open()
    await run(
      page,
      `for (const ticks of [900, 50, 40, 30, 9, 8, 7, 6, 5, 4, 3]) {
        await player.restart(); play(ticks); await saves.save(); await new Promise((go) => setTimeout(go, 2))
      }`,
    )
    await listed(page, 3, 4, 5, 6, 7, 30, 40, 50, 900)
  })
})

describe('slots', () => {
  test('are listed, replaced by name, loaded and deleted, and outlast their round', async () => {
    const page = await open()
    await run(page, `play(5); await saves.save('<b>é'); window.old = saves.list[0]; play(5)`)
    await run(page, `await saves.save('<b>é'); say('over')`)
    expect(await page.evaluate('saves.list')).toMatchObject([
      { name: '<b>é', tick: 10, score: 0, rate: 60, options: { mode: 'night' }, date: expect.any(Number) },
    ])
    expect(await run(page, 'await saves.load(old); return player.run.tick')).toBe(10)
    expect(await page.evaluate(`refusal(saves.save(' '))`)).toEqual({ code: 'name' })
    await run(page, 'await saves.remove(saves.list[0])')
    expect(await page.evaluate('refusal(saves.load(old))')).toEqual({ code: 'missing' })
  })

  test('that are gone back to leave no automatic save of what came after', async () => {
    const page = await open()
    await run(page, `play(5); const slot = await saves.save('a'); play(50); await saves.load(slot); play(1)`)
    expect(await page.evaluate('stored()')).toEqual(['@6', 'a@5'])
  })

  test('of older rules are migrated, or refused by name and kept', async () => {
    const old = await open()
    await run(old, `play(5); await saves.save('old')`)
    const strict = await open(old, '{ rules: { version: 2 } }')
    const refused = await strict.evaluate('refusal(saves.load(saves.list[0]))')
    expect(refused).toEqual({ code: 'version', saved: 1, current: 2 })
    const kind = await open(old, '{ rules: { version: 2, migrate: (state) => ({ ...state, x: 77 }) } }')
    await run(kind, `await saves.load(saves.list.find(({ name }) => name)); play(1); await saves.save()`)
    expect(await kind.evaluate('saves.list[0]')).toMatchObject({ version: 2, tick: 6, score: 77 })
  })
})

describe('the last good save', () => {
  const spoil = `meddle((_, bytes) => {
    const { id } = saves.list[0]
    bytes.get(id).onsuccess = ({ target: { result } }) => { result[result.length >> 1] ^= 1; bytes.put(result, id) }
  })`

  test('stands in for a damaged one, and junk is left alone', async () => {
    const page = await open()
    await run(page, `play(5); await saves.save(); play(5); await saves.save(); await ${spoil}`)
    await run(page, `await meddle((entries) => entries.put('junk', 'junk'))`)
    const next = await open(page)
    expect(await next.evaluate('saves.load(saves.latest())')).toMatchObject({ tick: 5 })
    await run(next, `play(1); await saves.save(); await ${spoil}`)
    expect(await next.evaluate('saves.load(saves.list[0])')).toMatchObject({ tick: 5 })
    await run(next, `await saves.save('only'); await ${spoil}`)
    expect(await next.evaluate('refusal(saves.load(saves.list[0]))')).toMatchObject({ code: 'damaged' })
    expect(await next.evaluate('saves.list[0].name')).toBe('only')
  })

  test('is not passed over for its spare when a newer engine has written it', async () => {
    const page = await open()
    await run(
      page,
      `play(5); await saves.save(); play(5); const { id } = await saves.save()
      await meddle((_, bytes) => {
        bytes.get(id).onsuccess = ({ target: { result } }) => bytes.put(result.with(4, 9), id)
      })`,
    )
    expect(await page.evaluate('refusal(saves.load(saves.list[0]))')).toEqual({ code: 'format' })
    await listed(page, 10)
  })

  test('outlasts a full disk, which is reported once and leaves room for progress', async () => {
    const page = await open(undefined, '{ enemies: 1500 }')
    const cdp = await page.context().newCDPSession(page)
    await cdp.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 600_000 })
    await run(page, 'play(5); await saves.save()')
    const fill = `for (let slot = 0; slot < 50; slot++) await saves.save('slot ' + slot)`
    expect(await page.evaluate(`refusal((async () => { ${fill} })())`)).toEqual({ code: 'full' })
    await run(page, `for (let i = 0; i < 3; i++) { say('bank'); await stored() }`)
    expect([await page.evaluate('failures'), await coins(page)]).toEqual([['full'], '30'])
    expect(await (await open(page)).evaluate(CONTINUE)).toContain(5)
  })

  test('can still leave as a file where storage is blocked', async () => {
    const block = `Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })`
    const page = await open(undefined, '{}', block)
    await run(page, 'play(5)')
    const bytes = await exported(page)
    expect(await page.evaluate('failures')).toEqual(['blocked'])
    const other = await open()
    await other.evaluate(`saves.import(${file(bytes)})`)
    await listed(other, 5)
  })
})

describe('a file', () => {
  test('moves a game to another device and back', async () => {
    const home = await open()
    await run(home, `say('bank'); await saves.save('a'); play(4)`)
    const away = await open()
    const bring = async (to: Page, from: Page, settings = '{}'): Promise<unknown> =>
      to.evaluate(`saves.import(${file(await exported(from))}, ${settings})`)
    expect(await bring(away, home)).toEqual({ added: 2, progress: true })
    expect(await bring(away, home)).toEqual({ added: 0, progress: false })
    await run(away, `await ${CONTINUE}; say('bank'); await saves.save('a')`)
    await bring(home, away, `{ progress: 'theirs' }`)
    expect((await run<string[]>(home, 'return stored()')).sort()).toEqual(['@6', 'a (2)@6', 'a@1'])
    expect(await coins(home)).toBe('20')
  })

  test('of format 1 opens, but overwrites no progress unasked', async () => {
    const page = await open()
    await run(page, `say('bank'); say('die'); saves.discard()`)
    const given = file(sample('format-1.saves'))
    expect(await page.evaluate(`refusal(saves.import(${given}))`)).toEqual({
      code: 'conflict',
      fields: [{ name: 'coins', mine: 20, theirs: 10 }],
    })
    await listed(page)
    expect(await page.evaluate(`saves.import(${given}, { progress: 'mine' })`)).toEqual({
      added: 2,
      progress: false,
    })
    expect([await run(page, `await ${CONTINUE}; return verified()`), await coins(page)]).toEqual([400, '20'])
  })

  test('that is cut or changed anywhere, newer, or another game’s is refused and changes nothing', async () => {
    const page = await open()
    const codes = await run<string[]>(
      page,
      `const bytes = new Uint8Array(await ${file(sample('format-1.saves'))}.arrayBuffer())
      const files = []
      for (let at = 0; at < bytes.length; at += 7) files.push(bytes.slice(0, at), bytes.with(at, bytes[at] ^ 4))
      const codes = new Set()
      for (const each of files) codes.add((await refusal(saves.import(new Blob([each])))).code)
      return [...codes].sort()`,
    )
    expect(codes).toEqual(['damaged', 'format'])
    const newer = `refusal(saves.import(new Blob(['tickwright-saves 2 and so on'])))`
    expect(await page.evaluate(newer)).toEqual({ code: 'format' })
    expect([await page.evaluate('stored()'), await coins(page)]).toEqual([[], undefined])
    const other = await open(page, `{ rules: { id: 'other' } }`)
    const foreign = await other.evaluate(`refusal(saves.import(${file(sample('format-1.saves'))}))`)
    expect(foreign).toEqual({ code: 'game', game: 'crowd' })
  })
})

test('a database of format 1 is listed and continued', async () => {
  const first = await open()
  await run(
    first,
    `await meddle((entries, bytes) => {
      for (const { entry, base64 } of ${sample('database-1.json')}) {
        entries.put(entry, entry.id)
        bytes.put(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)), entry.id)
      }
    })`,
  )
  const page = await open(first)
  expect(await page.evaluate('stored()')).toEqual(['@400', 'Cave@301'])
  expect(await run(page, `await ${CONTINUE}; return verified()`)).toBe(400)
})
