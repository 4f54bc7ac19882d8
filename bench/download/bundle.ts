import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { ROOT } from '../../test/support/serve.ts'

/** Scripts by their URL path. */
export type Files = Record<string, Uint8Array>

/** The Dot game, as the README has it. */
export function readmeGame(): string {
  return /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))![1]
}

/** Where a game's imports are found: in the peers' packages, in our built package, or in our source. */
const ORIGINS = {
  peers: { resolveDir: import.meta.dirname, tsconfigRaw: {} },
  dist: { resolveDir: ROOT, tsconfigRaw: {} },
  src: { resolveDir: ROOT, tsconfig: join(ROOT, 'tsconfig.json') },
}

/** Bundles a game, minified, and split wherever it imports on demand. A readable one keeps its names and lines. */
export async function bundleGame(
  contents: string,
  origin: keyof typeof ORIGINS,
  { readable = false } = {},
): Promise<Files> {
  const { resolveDir, ...config } = ORIGINS[origin]
  const { outputFiles } = await build({
    ...config,
    stdin: { contents, resolveDir, loader: 'ts' },
    entryNames: 'main',
    bundle: true,
    minify: !readable,
    minifySyntax: true,
    splitting: true,
    format: 'esm',
    conditions: ['production', 'module'],
    outdir: 'out',
    write: false,
    logLevel: 'error',
  })
  return Object.fromEntries(outputFiles.map((file) => [`/${basename(file.path)}`, file.contents]))
}
