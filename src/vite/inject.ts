// The lines that development adds to an author's pages, and to the modules that define games.
import type { ESTree } from 'vite'
import { enginePath } from './paths.ts'

const from = (name: string): string => `from ${JSON.stringify(enginePath(name))};`

/** The script that goes first in each page. */
export function pageOpening(): string {
  return `import { watchStart } ${from('devtools/start')} watchStart()`
}

/** Whether a module makes a game. */
export function definesGame(code: string): boolean {
  return /\bdefine(Game|Modes)\s*\(/.test(code)
}

/** An import of only those parts of the shell that rules use. */
const FOR_RULES = /import\s*\{(\s*(ask|services|shellNews)(\s+as\s+\w+)?\s*[,}])+\s*\}?\s*from/g

/** Whether a module shows a game, and so cannot run twice in one page. */
export function showsGame(code: string): boolean {
  return /from\s*["']tickwright\/(browser|shell)["']/.test(code.replace(FOR_RULES, ''))
}

/**
 * Makes a module hand its new games to the inspector when it runs again. The calls come first, so that they
 * are made even if the module throws, and on its first line, so that the others keep their numbers.
 */
export function acceptUpdates(code: string, file: string): string {
  const name = JSON.stringify(file)
  return (
    `import.meta.hot.accept((next) => __tickwright.accept(${name}, import.meta.url, next, () => import.meta.hot.invalidate()));` +
    `__tickwright.track(${name}, import.meta.url);` +
    `${code}\nimport * as __tickwright ${from('devtools/hot')}`
  )
}

/** The line that ends a module and hands over its variables, so that a kept state can find its constants again. */
export function nameConstants({ body }: ESTree.Program, file: string): string {
  const names = body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []))
    .flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []))
  if (!names.length) return ''
  return (
    `\n;import { noteConstants as __noteConstants } ${from('devtools/constants')}` +
    `__noteConstants(${JSON.stringify(file)}, { ${names} })`
  )
}
