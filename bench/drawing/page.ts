// The page in which one side of a comparison runs.
import { writeFileSync } from 'node:fs'
import { build } from 'esbuild'
import type { Browser, Page } from 'playwright-core'
import { serve } from '../../test/support/serve.ts'
import { profile } from '../profile.ts'
import type { Size } from './atlas.ts'
import type { Stretch } from './driver.ts'
import { difference, type Likeness } from './likeness.ts'

/** Bundles some code, whose imports start from this folder, with the driver that `run` calls. */
export async function withDriver(code: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `import './driver.ts'; ${code}`, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    conditions: ['production', 'module'],
    write: false,
  })
  return outputFiles[0].text
}

/** Opens a script in a page of its own. Any error in the page fails the work. */
export async function inPage<T>(
  browser: Browser,
  script: string,
  size: Size,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const { width, height } = size
  const site = await serve({
    '/': `<!doctype html><body style="margin:0;background:#000"><div id="game" style="height:${height}px"></div><script type="module" src="main.js"></script>`,
    '/main.js': script,
  })
  const page = await browser.newPage({ viewport: { width, height } })
  page.setDefaultTimeout(120_000)
  const failure = new Promise<never>((_, reject) => page.on('pageerror', reject))
  try {
    return await Promise.race([failure, page.goto(site.url).then(() => work(page))])
  } finally {
    await page.close()
    site.close()
  }
}

export const run = (page: Page, stretch: Stretch): Promise<number[]> =>
  page.evaluate(`run(${JSON.stringify(stretch)})`)

/** Makes a check that each page shows the picture of the first. The screenshot is kept as `<file>.png`. */
export function samePicture({
  block,
  tolerance = 0.08,
}: Likeness): (page: Page, side: string, file: string) => Promise<void> {
  let first: Buffer | undefined
  return async (page, side, file) => {
    const picture = await page.screenshot({ path: `${file}.png` })
    first ??= picture
    const apart = difference(first, picture, block)
    if (!(apart <= tolerance))
      throw new Error(`${side} draws another picture: it differs by ${apart.toFixed(2)}. See ${file}.png`)
  }
}

/** Profiles a stretch of frames, and keeps the page's script beside the profile. */
export async function profilePage(page: Page, script: string, file: string, stretch: Stretch): Promise<void> {
  writeFileSync(`${file}.js`, script)
  const session = await page.context().newCDPSession(page)
  await profile(session.send.bind(session), `${file}.cpuprofile`, () => run(page, stretch))
}
