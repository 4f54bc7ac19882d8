// @module-tag long
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { pageFiles } from '../../arcade/manual/files.ts'
import { launchChromium } from '../support/chromium.ts'
import { examplesOf, openStudio, type Studio } from './examples.ts'

let browser: Browser
let studio: Studio
beforeAll(async () => {
  browser = await launchChromium()
  studio = await openStudio(browser)
})
afterAll(() => browser.close().then(studio.close))

test.each(examplesOf(pageFiles()))(
  '$name is short, runs, and looks alike in both back ends',
  async (example) => {
    expect((await studio.review(example)).problems).toEqual([])
  },
)

const BOX = 'g.fill(rect(0, 0, 5, 5), "red")'

test.each([
  ['too many lines', BOX + '\n'.repeat(40), /41 lines/],
  ['an error', 'g.fil()', /Line 1: g has no "fil"/],
  ['rules that would not replay', `${BOX} }, update() { Math.sin(1)`, /update calls Math.sin/],
  ['an empty picture', '', /flat colour/],
  [
    'two pictures',
    `${BOX}; if (globalThis.player?.renderer === 'canvas') ${BOX.replace('red', 'blue')}`,
    /differ in 25/,
  ],
])('an example with %s is found out', async (_, draw, words) => {
  const code = `import { defineGame, rect } from 'tickwright'; export default defineGame({ id: 'bad', size: [10, 10], init: () => ({}), update() {}, draw(_, g) { ${draw} } })`
  expect((await studio.review({ page: 'docs/bad.md', name: 'bad', code })).problems.join()).toMatch(words)
})
