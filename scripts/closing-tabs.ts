// Closes a game in mid-run, in Chromium and in Firefox, in each way that a player does, and continues it. It also
// prints what a save costs. Run it with `npx tsx scripts/closing-tabs.ts`.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import puppeteer, { type Browser, type Page } from 'puppeteer-core'
import { ensureChromium } from '../test/support/chromium.ts'
import { patientClose } from '../test/support/closing.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { AT_MINUTE_TEN, CONTINUE, serveSaves } from '../test/support/saves.ts'

/** The median milliseconds for which a save holds the page, and the kilobytes of one. */
const COST = `(async () => {
  const times = []
  for (let i = 0; i < 9; i++) {
    play(1)
    const began = performance.now()
    const saving = saves.save()
    times.push(performance.now() - began)
    await saving
  }
  const { size } = await saves.export()
  say('over')
  await stored()
  return times.sort((a, b) => a - b)[4].toFixed(1) + ' ms, ' + Math.round(size / 1000) + ' kB'
})()`

/** The one way in which a busy browser may end the page before its save is through. */
const HASTY = 'closing the tab and at once its process'

const BROWSERS: Record<string, (profile: string) => Promise<Browser>> = {
  Chromium: (userDataDir) =>
    puppeteer.launch({ executablePath: ensureChromium(), userDataDir, args: ['--no-sandbox'] }),
  Firefox: (profile) => launchFirefox({}, profile),
}

const site = await serveSaves()
for (const [name, launch] of Object.entries(BROWSERS)) {
  const profile = mkdtempSync(join(tmpdir(), 'tickwright-'))
  let browser = await launch(profile)
  /** Each readies a page before play, and gives the function that leaves it. */
  const ways: Record<string, (page: Page) => Promise<() => Promise<unknown>>> = {
    'closing the tab': patientClose,
    [HASTY]: async (page) => () => page.close(),
    'going to another page': async (page) => () => page.goto(`${site.url}away`).then(() => page.close()),
    'closing the tab and at once the browser': async (page) => {
      const close = await patientClose(page)
      return async () => {
        await close()
        await browser.close()
        browser = await launch(profile)
      }
    },
  }
  const open = async (enemies: number): Promise<Page> => {
    const page = await browser.newPage()
    await page.goto(site.url)
    await page.evaluate(`begin({ enemies: ${enemies} })`)
    return page
  }
  try {
    for (const enemies of [1500, 15_000])
      for (const [way, prepare] of Object.entries(ways)) {
        const first = await open(enemies)
        const leave = await prepare(first)
        const { saved, left } = (await first.evaluate(AT_MINUTE_TEN)) as Record<string, number[]>
        await leave()
        const second = await open(enemies)
        const found = await second.evaluate(CONTINUE)
        // The save before must then be whole.
        const cut = way === HASTY && isDeepStrictEqual(found, saved)
        if (!cut) assert.deepEqual(found, left, `${name}, ${enemies} enemies, ${way}`)
        const outcome = cut ? 'kept the save before' : 'saved'
        console.log(`${name}, ${enemies} enemies: ${outcome} on ${way} (${await second.evaluate(COST)})`)
        await second.close()
      }
  } finally {
    await browser.close()
    rmSync(profile, { recursive: true })
  }
}
site.close()
