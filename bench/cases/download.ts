import { launchChromium } from '../../test/support/chromium.ts'
import { type Case, type Cost, summarise } from '../case.ts'
import { bundleDot, load } from '../download/measure.ts'

const FORCED = 'Tickwright on WebGL2'
const ENGINES = ['Tickwright', FORCED, 'LittleJS', 'KAPLAY', 'Excalibur', 'PixiJS', 'Phaser']

/** The Dot game in each engine: the gzipped bytes that a page fetches, and the time to its first frame. */
const measure: Case = async function* () {
  const bytes: Record<string, Cost> = {}
  const times: Record<string, Cost> = {}
  const browser = await launchChromium()
  try {
    for (const engine of ENGINES) {
      const files = await (engine === FORCED
        ? bundleDot('tickwright', 'webgl2')
        : bundleDot(engine.toLowerCase()))
      const loads = []
      for (let i = 0; i < 7; i++) loads.push(await load(browser, files))
      bytes[engine] = { median: loads[0].bytes }
      times[engine] = { median: summarise(loads.map(({ ms }) => ms)).median }
    }
  } finally {
    await browser.close()
  }
  const peers = ({ Tickwright: _, [FORCED]: __, ...rest }: Record<string, Cost>): Record<string, Cost> => rest
  const targets = { LittleJS: 2 }
  yield { work: 'fetched', unit: 'bytes', ours: bytes.Tickwright, peers: peers(bytes), targets }
  // With no GPU, the default is Canvas2D, while the peers use WebGL all the same.
  yield { work: 'first frame', unit: 'ms', ours: times.Tickwright, peers: peers(times), targets }
  yield { work: 'first frame, held to WebGL2', unit: 'ms', ours: times[FORCED], peers: peers(times), targets }
}

export default measure
