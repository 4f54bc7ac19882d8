// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serve } from '../test/support/serve.ts'
import { useArcade } from '../test/support/visits.ts'
import { PAGES } from './catalog.ts'

const { arcade, visit } = useArcade()
// Chromium puts off the search for a new worker while it is busy loading.
const PATIENT = { timeout: 240_000 }

function edit(file: string, from: RegExp, to: string) {
  const path = join(arcade().folder, file)
  const text = readFileSync(path, 'utf8')
  expect(text).toMatch(from)
  writeFileSync(path, text.replace(from, to))
}

test(
  'installs, takes up a new build without ending a round, and plays with its server gone',
  PATIENT,
  async () => {
    const site = await serve({}, join(arcade().folder, '..'))
    const url = `${site.url}where/`
    const page = await visit({
      viewport: { width: 300, height: 300 },
      serviceWorkers: 'allow',
      reducedMotion: 'reduce',
    })
    const asked: string[] = []
    page.context().on('request', (request) => asked.push(request.url()))
    await page.goto(`${url}dot/?renderer=canvas`)
    await expect
      .poll(() => page.evaluate('navigator.serviceWorker.controller?.scriptURL'), PATIENT)
      .toBe(`${url}sw.js`)
    const cdp = await page.context().newCDPSession(page)
    const { errors, manifest } = await cdp.send('Page.getAppManifest')
    expect({ errors, ...manifest }).toMatchObject({
      errors: [],
      startUrl: url,
      scope: url,
      display: 'kStandalone',
    })
    expect(manifest.icons).toHaveLength(3)
    await page.evaluate(
      'navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => player.step())',
    )

    // As a build does: a changed page, and a worker that lists another revision of it.
    edit('index.html', /<title>/, '<title>New ')
    edit('sw.js', /("?url"?: ?"index.html",\s*"?revision"?: ?")/, '$1new')
    const other = await page.context().newPage()
    await other.goto(`${url}?renderer=canvas`)
    await other.waitForFunction('document.title.startsWith("New")', undefined, { ...PATIENT, polling: 100 })

    // Another build takes over while the front page still waits for its previews.
    await other.addInitScript('IntersectionObserver.prototype.observe = () => {}')
    await other.reload()
    edit('index.html', /<title>/, '<title>Newer ')
    edit('sw.js', /("?url"?: ?"index.html",\s*"?revision"?: ?")/, '$1newer')
    // The first search may join one that had read the old file.
    await page.evaluate(
      'navigator.serviceWorker.ready.then(async (worker) => { await worker.update(); await worker.update() })',
    )
    await other.waitForFunction('document.title.startsWith("Newer")', undefined, { ...PATIENT, polling: 100 })
    await other.close()
    expect(await page.evaluate('player.run.tick')).toBe(1)

    site.close()
    for (const [id, { modes = { '': {} } }] of Object.entries(PAGES)) {
      await page.goto(
        `${url}${id}/?renderer=canvas&mode=${Object.keys(modes).findLast((mode) => !modes[mode].screens)}`,
      )
      await page.getByRole('dialog').waitFor()
      await page.keyboard.press('Enter')
      await expect.poll(() => page.evaluate('!player.error && player.run.tick'), PATIENT).toBeGreaterThan(2)
    }
    await page.goto(`${url}coins?renderer=canvas&mode=maze#kept`)
    await page.getByRole('dialog').waitFor()
    expect(page.url()).toBe(`${url}coins/?renderer=canvas&mode=maze#kept`)
    await page.goto(`${url}docs`)
    expect(page.url()).toBe(`${url}docs/`)
    // It was given no score server, so it has asked for nothing but its own files.
    expect(
      asked.filter((one) => /^http/.test(one) && (!one.startsWith(url) || one.includes('/v1/'))),
    ).toEqual([])
  },
)
