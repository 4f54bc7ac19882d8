// Turns what a reader has typed into a game.
import { type Node, parse } from 'acorn'
import { full } from 'acorn-walk'
import { transform } from 'sucrase'
import type { Game } from 'tickwright'

/** The name of a step's code in stack traces. */
const FILE = 'your-game.js'
/** How long the loops of one frame may run, in milliseconds. */
const PATIENCE = 1000
let turns = 0
let began = 0

/** Called in every turn of a step's loops. A half-typed loop often has no end, and would freeze the page. */
function watchLoop(): void {
  if (!turns++) {
    began = performance.now()
    queueMicrotask(() => {
      turns = 0
    })
  }
  if (turns % 1024 === 0 && performance.now() - began > PATIENCE)
    throw new Error('A loop ran for over a second, so it was stopped. Does it ever end?')
}

/** Makes every loop call `watchLoop`. Lines keep their numbers. */
function guardLoops(code: string): string {
  const edits: [at: number, text: string][] = []
  full(parse(code, { ecmaVersion: 'latest' }), (node) => {
    if (!/^(For|While|DoWhile)/.test(node.type)) return
    const { start, end } = (node as Node & { body: Node }).body
    edits.push([start, '{watchLoop();'], [end, '}'])
  })
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code)
}

/** Runs a TypeScript module whose imports all come from `engine`, and returns the game that it exports. */
export function compile(source: string, engine: object): Game {
  const { code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true })
  const require = (name: string): object => {
    if (!/^tickwright(\/|$)/.test(name))
      throw new Error(`Only tickwright can be imported here, not "${name}".`)
    return new Proxy(engine, {
      get(_, key: string): unknown {
        if (key in engine || key === '__esModule') return Reflect.get(engine, key) ?? true
        throw new Error(`${name} has nothing named "${key}".`)
      },
    })
  }
  const exports: { default?: Game } = {}
  // biome-ignore lint/security/noGlobalEval: the reader's own code; unlike `new Function`, this keeps its lines
  const run = window.eval(
    `(function (exports, require, watchLoop) {${guardLoops(code)}\n})\n//# sourceURL=${FILE}`,
  )
  run(exports, require, watchLoop)
  if (!exports.default?.draw) throw new Error('The code must have "export default" before its game.')
  return exports.default
}

/** An error in words, with the line of the step's code that it came from. */
export function explain(error: unknown): string {
  const { message = `${error}`, stack, loc } = Object(error) as Partial<Error> & { loc?: { line: number } }
  const line = loc?.line ?? stack?.split(`${FILE}:`)[1]?.split(':')[0]
  return `${line ? `Line ${line}: ` : ''}${message.replace(/ \(\d+:\d+\)$/, '')}`
}
