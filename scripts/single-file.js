// The whole engine as one browser file, for pages with no build step. Plain JavaScript, as `npm install` runs it.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'

const ROOT = join(import.meta.dirname, '..')
const ENTRIES = ['', 'audio/', 'browser/', 'fx/', 'replay/', 'shell/', 'tiles/']

function licence(folder) {
  const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name))
  const name = folder.replace('node_modules/', '') || 'Tickwright'
  return `/*! ${name}\n${readFileSync(join(ROOT, folder, file), 'utf8')}*/\n`
}

export async function singleFile(format) {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: ENTRIES.map((entry) => `export * from './src/${entry}index.ts'`).join('\n'),
      resolveDir: ROOT,
    },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format,
    globalName: format === 'iife' ? 'Tickwright' : undefined,
    metafile: true,
    write: false,
  })
  const folders = Object.keys(metafile.inputs).map((path) => /^.*node_modules\/[^/]+/.exec(path)?.[0] ?? '')
  return outputFiles[0].text + [...new Set(folders)].sort().map(licence).join('')
}
