import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { PNG } from 'pngjs'
import { createRandom, createRun, loadAssets, seat } from 'tickwright'
import { record } from 'tickwright/replay'
import { checkSource, monkey, play } from 'tickwright/testing'
import ts from 'typescript'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import asteroids from '../../games/asteroids/classic.ts'
import coins, { bots as coinsBots } from '../../games/coins/index.ts'
import dot, { bots as dotBots } from '../../games/dot/index.ts'
import gallery, { bots as galleryBots } from '../../games/gallery/index.ts'
import { programOf } from '../../scripts/reference/exports.ts'
import { png } from '../../src/cli/pictures.ts'
import { launchChromium } from '../support/chromium.ts'
import { bundle, ROOT, serve } from '../support/serve.ts'
import { useSamples } from './pages.ts'

const samples = useSamples()
const needsPage = ({ code }) => /from 'tickwright\/(browser|shell)'/.test(code)
const cases = (list) => list.map((sample) => [`${sample.page}, ${sample.name}`, sample])

test('every sample type-checks', () => {
  const program = programOf(samples.map(({ path }) => path))
  const errors = samples.flatMap(({ page, name, path }) =>
    [program.getSyntacticDiagnostics, program.getSemanticDiagnostics]
      .flatMap((check) => check(program.getSourceFile(path)))
      .map(({ messageText }) => `${page}, ${name}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`),
  )
  expect(errors).toEqual([])
  expect(samples.length).toBeGreaterThan(40)
})

test.each(cases(samples.filter((sample) => !needsPage(sample))))('%s runs in Node', async (_, { path }) => {
  const { default: game } = await import(path)
  if (!game?.update) return
  expect(checkSource(path)).toEqual([])
  await monkey(game, { seeds: 3, ticks: 200 })
  const { run } = play(game, { seed: 1, assets: await loadAssets(game) })
    .click({ x: 50, y: 50 })
    .wait(30)
  const shot = await png(game, record(run).replay(), run.tick, 1)
  const pixels = new Uint32Array(Uint8Array.from(PNG.sync.read(shot).data).buffer)
  expect(
    pixels.some((pixel) => pixel !== pixels[0]),
    'it draws something',
  ).toBe(true)
})

describe('in a page', () => {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser.close())
  const file = (path) => readFileSync(join(ROOT, path))

  test.for(cases(samples.filter(needsPage)))('%s runs', async ([_, { path }], { onTestFinished }) => {
    const site = await serve({
      '/': '<!doctype html><link rel="icon" href="data:,"><div id="game"></div>',
      '/sample.js': await bundle(`import ${JSON.stringify(path)}`),
      '/hero.png': file('arcade/public/icon-192.png'),
      '/level.json': '{ "name": "Meadow", "start": { "x": 40, "y": 120 } }',
      '/heading.woff2': file(
        'node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2',
      ),
    })
    const page = await browser.newPage({ viewport: { width: 500, height: 500 } })
    onTestFinished(() => page.close().then(site.close))
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(site.url)
    await page.evaluate(`import('/sample.js').then(() => {})`)
    await page.locator('#game canvas').first().waitFor()
    await page.keyboard.press('Enter')
    await page.evaluate(
      '(async () => { for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame) })()',
    )
    expect(errors).toEqual([])
  })
})

const places = (shapes) => shapes.map(({ x, y }) => [x, y])
const best = (bots) => Object.values(bots.classic)[0]
const random = createRandom(1)
const fidget = () => ({
  down: ['left', 'right', 'up', 'down'].filter((way) => random.chance(way === 'up' ? 0.7 : 0.3)),
})

test.each([
  ['dot', dot, best(dotBots), (state) => state],
  ['coins', coins, best(coinsBots), ({ player, coins }) => places([player, ...coins])],
  ['asteroids', asteroids, fidget, ({ ship }) => [ship.x, ship.y, ship.angle]],
  ['gallery', gallery, best(galleryBots), ({ targets, shots, hits }) => [places(targets), shots, hits]],
])('the lesson on %s ends with the rules of its Classic', async (name, classic, bot, seen) => {
  const last = samples.findLast(({ page }) => page === `docs/lessons/${name}.md`)
  const runs = [classic, (await import(last.path)).default].map((game) => createRun(game, { seed: 5 }))
  const next = seat(bot, runs[0])
  const look = (run) => JSON.stringify([seen(run.state), run.score, run.over])
  const start = look(runs[0])
  for (let tick = 0; tick < 2000; tick++) {
    const frame = next()
    for (const run of runs) run.step(frame)
    expect(look(runs[1]), `tick ${tick}`).toBe(look(runs[0]))
  }
  expect(look(runs[0])).not.toBe(start)
})
