// Runs TypeScript, whose imports start from the repository's root, in JavaScript engines other than Node's.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onPath } from '../../test/support/chromium.ts'
import { bundle, serve } from '../../test/support/serve.ts'

/** What Playwright's and Puppeteer's browsers have in common. */
export interface Browser {
  newPage(): Promise<{ goto(url: string): Promise<unknown>; evaluate(code: string): Promise<unknown> }>
  close(): Promise<void>
}

/** Lets `ask` evaluate code in a page that has run `source` and can fetch `files` by index. Closes the browser. */
export async function inPage<T>(
  browser: Browser,
  source: string,
  files: Uint8Array[],
  ask: (evaluate: (code: string) => Promise<unknown>) => Promise<T>,
): Promise<T> {
  const site = await serve({
    '/': '<script type="module" src="page.js"></script>',
    '/page.js': await bundle(source),
    ...Object.fromEntries(files.map((file, i) => [`/${i}`, file])),
  })
  try {
    const page = await browser.newPage()
    await page.goto(site.url)
    return await ask((code) => page.evaluate(code))
  } finally {
    await browser.close()
    site.close()
  }
}

/** Gives the JSON that `source` prints. `jsc` has no streams to unpack a file with, so it is given opened `replays`. */
export async function inJsc<T>(source: string, replays: unknown[]): Promise<T> {
  const jsc = onPath('jsc')
  if (!jsc) throw new Error('No jsc on the PATH. On Debian: apt-get install libjavascriptcoregtk-4.0-bin')
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-'))
  try {
    const file = join(folder, 'answers.mjs')
    const given = `const replays = JSON.parse(${JSON.stringify(JSON.stringify(replays))})`
    writeFileSync(file, await bundle(`${given}\n${source}`))
    return JSON.parse(execFileSync(jsc, ['-m', file], { encoding: 'utf8' }))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
