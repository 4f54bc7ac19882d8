import { launchChromium } from '../../test/support/chromium.ts'
import { type Case, type Cost, summarise } from '../case.ts'
import { bundleDot, load } from '../download/measure.ts'

const ENGINES = ['Tickwright', 'LittleJS', 'KAPLAY', 'Excalibur', 'PixiJS', 'Phaser']

/** The Dot game in each engine: the gzipped bytes that a page fetches, and the time to its first frame. */
const measure: Case = async function* () {
  const bytes: Record<string, Cost> = {}
  const times: Record<string, Cost> = {}
  const browser = await launchChromium()
  try {
    for (const engine of ENGINES) {
      const files = await bundleDot(engine.toLowerCase())
      const loads = []
      for (let i = 0; i < 7; i++) loads.push(await load(browser, files))
      bytes[engine] = { median: loads[0].bytes }
      times[engine] = { median: summarise(loads.map(({ ms }) => ms)).median }
    }
  } finally {
    await browser.close()
  }
  for (const [work, unit, { Tickwright, ...peers }] of [
    ['fetched', 'bytes', bytes],
    ['first frame', 'ms', times],
  ] as const)
    yield { work, unit, ours: Tickwright, peers, targets: { LittleJS: 2 } }
}

export default measure
