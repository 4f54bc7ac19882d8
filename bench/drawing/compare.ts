import { mkdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import type { Browser, Page } from 'playwright-core'
import { PNG } from 'pngjs'
import { launchChromium } from '../../test/support/chromium.ts'
import { serve } from '../../test/support/serve.ts'
import { type Cost, type Row, summarise } from '../case.ts'
import type { Stretch } from './driver.ts'
import { HEIGHT, WIDTH } from './world.ts'

const SIDES = ['tickwright', 'pixi', 'phaser', 'littlejs']

/** One row of a scene's comparison. */
export interface Trial {
  count: number
  targets: Row['targets']
  /** Times whole frames with their pixels, in place of the main thread's part. */
  unclamped?: boolean
  /** Paths that cannot run at this size. */
  without?: string[]
}

/** How a scene's pictures are compared: with how many things, in blocks of what side, and how far apart they may be. */
export interface Likeness {
  count: number
  block?: number
  /** The sum of the blocks' differences, over the sum of our brightness. */
  tolerance?: number
}

async function bundleSide(side: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import './driver.ts'; import side from './${side}.ts'; window.side = side`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    format: 'esm',
    conditions: ['production', 'module'],
    write: false,
  })
  return outputFiles[0].text
}

const run = (page: Page, stretch: Stretch): Promise<{ draw: number[]; move: number[] }> =>
  page.evaluate(`run(${JSON.stringify(stretch)})`)

/** The mean of each colour in each block of a screenshot. */
function blocks(png: Buffer, block: number): number[] {
  const { data } = PNG.sync.read(png)
  const across = Math.ceil(WIDTH / block)
  const sums: number[] = Array(across * Math.ceil(HEIGHT / block) * 3).fill(0)
  for (let i = 0; i < WIDTH * HEIGHT; i++)
    for (let c = 0; c < 3; c++)
      sums[(Math.floor(i / WIDTH / block) * across + Math.floor((i % WIDTH) / block)) * 3 + c] +=
        data[i * 4 + c]
  return sums
}

/** The bytes that a steady frame allocates, by V8's sampling heap profiler; the driver's own are left out. */
async function garbage(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page)
  const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true }
  await cdp.send('HeapProfiler.startSampling', { samplingInterval: 64, ...all })
  await run(page, { frames: 50, clamp: true })
  const { profile } = await cdp.send('HeapProfiler.stopSampling')
  const sum = (node: typeof profile.head, drawing: boolean): number => {
    const inside = drawing || node.callFrame.functionName === 'frame'
    return node.children.reduce((bytes, child) => bytes + sum(child, inside), inside ? node.selfSize : 0)
  }
  return Math.round(sum(profile.head, false) / 50)
}

async function measure(page: Page, clamp: boolean): Promise<Cost> {
  // Long enough for the optimising compiler, and for a second's worth of particles.
  await run(page, clamp ? { frames: 70, clamp } : { frames: 5, clamp })
  await run(page, { frames: 300, ms: 1500, clamp })
  const { draw, move } = await run(page, { frames: 400, ms: 3000, clamp })
  return { ...summarise(draw), move: summarise(move).median }
}

/** Checks that every side draws the same picture of a scene, then times each path in a page of its own. */
export async function* compare(scene: string, likeness: Likeness, trials: Trial[]): AsyncGenerator<Row> {
  const routes: Record<string, string> = {}
  for (const side of SIDES) {
    routes[`/${side}.js`] = await bundleSide(side)
    routes[`/${side}`] =
      `<!doctype html><body style="margin:0;background:#000"><div id="game"></div><script type="module" src="${side}.js"></script>`
  }
  const site = await serve(routes)
  const browser: Browser = await launchChromium()
  const inPage = async <T>(side: string, work: (page: Page) => Promise<T>): Promise<T> => {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } })
    page.setDefaultTimeout(120_000)
    await page.goto(site.url + side)
    return work(page).finally(() => page.close())
  }
  const start = (page: Page, path: string, count: number): Promise<void> =>
    page.evaluate(`side.${scene}['${path}'](${count})`)

  try {
    const paths: [side: string, path: string][] = []
    for (const side of SIDES)
      for (const path of await inPage(side, (page) =>
        page.evaluate<string[]>(`Object.keys(side.${scene} ?? {})`),
      ))
        paths.push([side, path])

    let ours: number[] | undefined
    for (const [side, path] of paths) {
      const png = await inPage(side, async (page) => {
        await start(page, path, likeness.count)
        await run(page, { frames: 70, moves: 20, clamp: true })
        await run(page, { frames: 2, moves: 0, clamp: false })
        return page.screenshot()
      })
      const theirs = blocks(png, likeness.block ?? 10)
      ours ??= theirs
      const apart =
        ours.reduce((sum, value, i) => sum + Math.abs(value - theirs[i]), 0) / ours.reduce((a, b) => a + b)
      if (apart <= (likeness.tolerance ?? 0.12)) continue
      const file = join(tmpdir(), 'tickwright-bench', `${scene}-${side}.png`)
      mkdirSync(join(file, '..'), { recursive: true })
      writeFileSync(file, png)
      throw new Error(
        `${path} draws another picture of ${scene}: it differs by ${apart.toFixed(2)}. See ${file}`,
      )
    }

    for (const { count, targets, unclamped, without } of trials) {
      const costs: Record<string, Cost> = {}
      for (const [side, path] of paths.filter(([, path]) => !without?.includes(path)))
        costs[path] = await inPage(side, async (page) => {
          await start(page, path, count)
          const cost = await measure(page, !unclamped)
          return side === 'tickwright' && !unclamped ? { ...cost, garbage: await garbage(page) } : cost
        })
      const { Tickwright, ...peers } = costs
      yield {
        work: `${count.toLocaleString('en')}${unclamped ? ', with pixels' : ''}`,
        unit: 'ms',
        ours: Tickwright,
        peers,
        targets,
      }
    }
  } finally {
    await browser.close()
    site.close()
  }
}
