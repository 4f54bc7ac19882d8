// Two games in each engine: the gzipped bytes of script that a page fetches, and the time to its first frame.
import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import type { Browser } from 'playwright-core'
import { ROOT } from '../../test/support/serve.ts'
import { launchBrowser } from '../browser.ts'
import { type Cost, NO_TARGET, type Row, summarise } from '../case.ts'
import { bundleGame, type Files, readmeGame } from '../download/bundle.ts'
import { playCoin, playDot, visit } from '../download/visit.ts'
import { wantsPeer, wantsRow } from '../settings.ts'

const ON_WEBGL = ['LittleJS', 'KAPLAY', 'Excalibur', 'PixiJS', 'Phaser']
const VISITS = 5

type Measure = (browser: Browser, files: Files) => Promise<Cost>

function sourceOf(game: string, engine: string): string {
  return readFileSync(new URL(`../download/${game}/${engine.toLowerCase()}.ts`, import.meta.url), 'utf8')
}

/** One of our games, held to one renderer. */
function heldTo(renderer: string, source: string): string {
  return source.replace(/^(mount\(.*)\)$/m, `$1, { renderer: '${renderer}' })`)
}

const bytesIn =
  (play: typeof playDot): Measure =>
  async (browser, files) => {
    const { fetched } = await visit(browser, files, play)
    const sizes = fetched.map((path) => (files[path] ? gzipSync(files[path], { level: 9 }).length : 0))
    return { median: sizes.reduce((a, b) => a + b) }
  }

const firstFrame: Measure = async (browser, files) => {
  const times: number[] = []
  while (times.length < VISITS) times.push((await visit(browser, files)).ms)
  return summarise(times)
}

interface Trial extends Pick<Row, 'work' | 'unit' | 'targets' | 'limit'> {
  game: string
  ours: string
  engines: string[]
  measure: Measure
}

const TRIALS: Trial[] = [
  {
    work: 'Dot',
    unit: 'bytes',
    game: 'dot',
    ours: readmeGame(),
    engines: ['Kontra', ...ON_WEBGL],
    measure: bytesIn(playDot),
    limit: 24_000,
    targets: { LittleJS: NO_TARGET, Kontra: NO_TARGET },
  },
  {
    work: 'keys, sprites, text and sound',
    unit: 'bytes',
    game: 'coin',
    ours: sourceOf('coin', 'Tickwright'),
    engines: ['Kontra', 'LittleJS'],
    measure: bytesIn(playCoin),
    targets: { LittleJS: 1, Kontra: NO_TARGET },
  },
  {
    work: "Dot's first frame on WebGL",
    unit: 'ms',
    game: 'dot',
    ours: heldTo('webgl2', readmeGame()),
    engines: ON_WEBGL,
    measure: firstFrame,
    targets: { fastest: 1.5 },
  },
  {
    work: 'first frame on WebGL, with pictures to load',
    unit: 'ms',
    game: 'coin',
    ours: heldTo('webgl2', sourceOf('coin', 'Tickwright')),
    engines: ['LittleJS'],
    measure: firstFrame,
    targets: { LittleJS: 1.5 },
  },
  {
    work: "Dot's first frame on Canvas2D",
    unit: 'ms',
    game: 'dot',
    ours: heldTo('canvas', readmeGame()),
    engines: ['Kontra'],
    measure: firstFrame,
    targets: { Kontra: NO_TARGET },
  },
]

export default async function* (): AsyncIterable<Row> {
  execSync('npm run --silent build:package', { cwd: ROOT, stdio: 'inherit' })
  const browser = await launchBrowser()
  try {
    for (const { game, ours, engines, measure, ...row } of TRIALS) {
      if (!wantsRow(row.work)) continue
      const peers: Row['peers'] = {}
      for (const engine of engines.filter(wantsPeer))
        peers[engine] = await measure(browser, await bundleGame(sourceOf(game, engine), 'peers'))
      yield { ...row, ours: await measure(browser, await bundleGame(ours, 'dist')), peers }
    }
  } finally {
    await browser.close()
  }
}
