import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import type { Browser } from 'playwright-core'
import { serve } from '../../test/support/serve.ts'

/** Bundles one engine's Dot game, minified and split where it imports on demand. Gives the files by URL path.
 * `renderer` is passed to Tickwright's `mount`.
 */
export async function bundleDot(engine: string, renderer?: string): Promise<Record<string, Uint8Array>> {
  const { outputFiles } = await build({
    stdin: {
      contents: readFileSync(join(import.meta.dirname, `${engine}.ts`), 'utf8').replace(
        /^(mount\(.*)\)$/m,
        renderer ? `$1, { renderer: '${renderer}' })` : '$&',
      ),
      resolveDir: import.meta.dirname,
      loader: 'ts',
    },
    entryNames: 'main',
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    conditions: ['production', 'module'],
    outdir: 'out',
    write: false,
    logLevel: 'error',
  })
  return Object.fromEntries(outputFiles.map((file) => [`/${basename(file.path)}`, file.contents]))
}

/** Notes when the first frame that draws something has been drawn, whichever kind of canvas it is on. */
const WATCH = `for (const [kind, calls] of [
  [WebGLRenderingContext, ['drawArrays', 'drawElements']],
  [WebGL2RenderingContext, ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']],
  [CanvasRenderingContext2D, ['fill']],
]) for (const name of calls) {
  const call = kind.prototype[name]
  kind.prototype[name] = function (...args) {
    if (this.canvas.isConnected) window.drawn ??= Promise.resolve().then(() => {
      // Reading a pixel waits until the drawing has really been done.
      this.readPixels?.(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4))
      return performance.now()
    })
    return call.apply(this, args)
  }
}`

/** Opens a bundle in a new page and plays for a moment: the gzipped bytes fetched, and the time to the first frame. */
export async function load(
  browser: Browser,
  files: Record<string, Uint8Array>,
): Promise<{ bytes: number; ms: number }> {
  const site = await serve({
    ...files,
    '/': `<!doctype html><body style="margin:0"><div id="game" style="width:400px;height:400px"></div><script>${WATCH}</script><script type="module" src="main.js"></script>`,
  })
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } })
  const fetched = new Set<string>()
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname))
  try {
    await page.goto(site.url)
    await page.waitForFunction('window.drawn', null, { polling: 50, timeout: 90_000 })
    const ms = await page.evaluate<number>('drawn')
    await page.mouse.move(200, 200, { steps: 10 })
    await page.waitForLoadState('networkidle')
    const sizes = [...fetched].map((path) => (files[path] ? gzipSync(files[path], { level: 9 }).length : 0))
    return { bytes: sizes.reduce((a, b) => a + b), ms }
  } finally {
    await page.close()
    site.close()
  }
}
