// Turns what a reader has typed into a game.
import { transform } from 'sucrase'
import type { Game } from 'tickwright'
import { instrument, META, WATCHER } from './instrument.ts'
import { FILE, type Warn } from './mistake.ts'
import { checkNames, type Entries } from './names.ts'
import { checkSlips } from './slips.ts'
import { treeOf } from './syntax.ts'
import { Watcher } from './watcher.ts'

/**
 * Runs a TypeScript module whose imports come from `entries`, and returns the game that it exports. `warn` is
 * called now, and for as long as the game is played. `url` is the module's `import.meta.url`.
 */
export function compile(source: string, entries: Entries, warn: Warn, url?: string): Game {
  const settings = { disableESTransforms: true, keepUnusedImports: true }
  const plain = transform(source, { ...settings, transforms: ['typescript'] }).code
  const tree = treeOf(plain)
  checkNames(tree, entries, warn)
  checkSlips(tree, warn)
  const watched = instrument(plain, tree)
  const { code } = transform(watched.code, { ...settings, transforms: ['imports'] })
  const exports: { default?: Game } = {}
  // biome-ignore lint/security/noGlobalEval: the reader's own code; unlike `new Function`, this keeps its lines
  const run = globalThis.eval(
    `(function (exports, require, ${WATCHER}, ${META}) {${code}\n})\n//# sourceURL=${FILE}`,
  )
  run(exports, (entry: string) => entries[entry], new Watcher(watched.sites, warn), { url })
  if (!exports.default?.draw) throw new Error('The code must have "export default" before its game.')
  return exports.default
}
