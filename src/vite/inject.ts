// The lines that development adds to modules. The engine's own files hold no trace of the inspector.
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { DevSettings } from '../devtools/inspect.ts'
import * as geometry from '../geometry/index.ts'

/** The geometry functions that test shapes, as against those that make or measure one. */
const TESTS =
  /^(overlaps|contains|contact|separate|bounce|sweep|raycast|moveAnd|forEachPair|shapes|nearest$|distanceTo)/

/** The path of one of the engine's modules, as Vite writes it, in the source or in the built package. */
export function enginePath(name: string): string {
  const here = import.meta.url
  return fileURLToPath(new URL(`../${name}${extname(here)}`, here)).replaceAll('\\', '/')
}

const from = (name: string): string => `from ${JSON.stringify(enginePath(name))};`

/** What goes at the end of each engine module that the inspector wraps, by path. */
export function engineEndings(settings: DevSettings): Map<string, string> {
  const tests = Object.keys(geometry).filter((name) => TESTS.test(name))
  return new Map([
    [
      enginePath('browser/mount'),
      `import { inspecting } ${from('devtools/inspect')} mount = inspecting(mount, ${JSON.stringify(settings)});`,
    ],
    [
      enginePath('fx/camera'),
      `import { watchCamera } ${from('devtools/outlines')} pushCamera = watchCamera(pushCamera);`,
    ],
    [
      enginePath('index'),
      `import { watchTest } ${from('devtools/outlines')} import * as geometry ${from('geometry/index')}` +
        tests.map((name) => `export const ${name} = watchTest("${name}", geometry.${name});`).join(''),
    ],
  ])
}

/** The script that goes first in each page. */
export function pageOpening(): string {
  return `import { watchStart } ${from('devtools/start')} watchStart()`
}

/** Whether a module makes a game. */
export function definesGame(code: string): boolean {
  return /\bdefine(Game|Modes)\s*\(/.test(code)
}

/** Whether a module shows a game, and so cannot run twice in one page. */
export function showsGame(code: string): boolean {
  return /from\s*["']tickwright\/(browser|shell)["']/.test(code)
}

/**
 * Makes a module hand its new games to the inspector when it runs again. The calls come first, so that they
 * are made even if the module throws, and on its first line, so that the others keep their numbers.
 */
export function acceptUpdates(code: string, file: string): string {
  const name = JSON.stringify(file)
  return (
    `import.meta.hot.accept((next) => __tickwright.accept(${name}, next, () => import.meta.hot.invalidate()));` +
    `__tickwright.track(${name}, () => import(/* @vite-ignore */ import.meta.url));` +
    `${code}\nimport * as __tickwright ${from('devtools/hot')}`
  )
}
