// The manual's live examples, and their pictures in both back ends.
import type { Browser } from 'playwright-core'
import { PNG } from 'pngjs'
import { usesShader } from '../../arcade/manual/code/shader.ts'
import { readArticle } from '../../arcade/manual/markdown.ts'
import { bundle, ROOT, serve } from '../support/serve.ts'
import type { Photograph } from './examples-page.ts'

/** The most lines that an example may have. */
const LINES = 40
/** A pixel is unlike another if a channel differs by more than this. */
const TOLERANCE = 48
/** The share of pixels that may be unlike, as the back ends smooth edges differently. */
const UNLIKE = 0.02

/** A `ts live` block. */
export interface Example {
  page: string
  /** Its page's name and its place there, such as `lights-2`. */
  name: string
  code: string
}

/** What an example shows after a second or so. */
export interface Review {
  /** WebGL2's, then Canvas2D's. A game that has stopped has none. */
  pictures: PNG[]
  problems: string[]
}

/** A page in which examples are run, one at a time. */
export interface Studio {
  review(example: Example): Promise<Review>
  close(): void
}

/** The live examples of some pages. */
export function examplesOf(pages: string[]): Example[] {
  return pages.flatMap((page) =>
    readArticle(page)
      .blocks.filter(({ live }) => live)
      .map(({ code }, i) => ({ page, code, name: `${/([^/]+)\.md$/.exec(page)![1]}-${i + 1}` })),
  )
}

function unlikeShare({ data: a }: PNG, { data: b }: PNG): number {
  let unlike = 0
  for (let at = 0; at < a.length; at += 4)
    if ([at, at + 1, at + 2].some((i) => Math.abs(a[i] - b[i]) > TOLERANCE)) unlike++
  return unlike / (a.length / 4)
}

function faultsOf({ code }: Example, pictures: PNG[]): string[] {
  const lines = code.split('\n').length
  const flat = pictures.some(({ data }) => data.every((value, i) => value === data[i % 4]))
  const unlike = pictures.length < 2 || usesShader(code) ? 0 : unlikeShare(pictures[0], pictures[1])
  return [
    lines > LINES && `It has ${lines} lines, and may have ${LINES}.`,
    flat && 'It shows a flat colour.',
    unlike > UNLIKE && `The back ends differ in ${(unlike * 100).toFixed(1)}% of the pixels.`,
  ].filter((fault) => fault !== false)
}

export async function openStudio(browser: Browser): Promise<Studio> {
  const site = await serve(
    {
      '/': '<!doctype html><meta charset="utf-8"><div id="game" style="width:640px"></div><script type="module" src="/page.js"></script>',
      '/page.js': await bundle(`import './test/manual/examples-page.ts'`),
    },
    ROOT,
  )
  const tab = await browser.newPage({ viewport: { width: 800, height: 800 } })
  await tab.goto(site.url, { timeout: 0 })
  return {
    async review(example): Promise<Review> {
      const pictures: PNG[] = []
      const problems: string[] = []
      for (const renderer of ['webgl2', 'canvas']) {
        const { picture, problems: found } = await tab.evaluate<Photograph>(
          `photograph(...${JSON.stringify([example.code, example.page, renderer])})`,
        )
        problems.push(...found.map((problem) => `${renderer}: ${problem}`))
        if (picture) pictures.push(PNG.sync.read(Buffer.from(picture.split(',')[1], 'base64')))
      }
      return { pictures, problems: [...problems, ...faultsOf(example, pictures)] }
    },
    close: site.close,
  }
}
