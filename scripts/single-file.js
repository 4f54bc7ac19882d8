// The whole engine as one browser file, for pages with no build step. Plain JavaScript, as `npm install` runs it.
import { join } from 'node:path'
import { build } from 'esbuild'
import { licences } from './licences.js'

const ROOT = join(import.meta.dirname, '..')
const ENTRIES = ['', 'audio/', 'browser/', 'fx/', 'online/', 'physics/', 'replay/', 'shell/', 'tiles/', 'ui/']
const EVERYTHING = ENTRIES.map((entry) => `export * from './src/${entry}index.ts'`).join('\n')

export async function singleFile(format, contents = EVERYTHING) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format,
    globalName: format === 'iife' ? 'Tickwright' : undefined,
    metafile: true,
    write: false,
  })
  return outputFiles[0].text + licences(metafile)
}
