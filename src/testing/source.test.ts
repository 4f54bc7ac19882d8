import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test/support/folder.ts'
import { checkSource, play } from './index.ts'

const places = (files) =>
  checkSource(join(folderWith(files), 'main.ts')).map(
    ({ file, line, column }) => `${basename(file)}:${line}:${column}`,
  )

test('the rules are followed through every kind of import, and the view is left alone', () => {
  expect(
    places({
      'map.json': '{}',
      'main.ts': `import game from './game/index.js'\nimport './map.json'\nmount(game, { seed: Date.now() })`,
      'game/index.ts': `import * as rules from './rules'
import { glow, wobble as shake } from '../maths.ts'
const common = { draw: (state: State) => glow(state) }
export default defineGame({ ...common, init: rules.init, update(state) { shake(state) } })`,
      'game/rules.ts': `export { default as init } from './start.ts'\nexport const unused = () => Math.random()`,
      'game/start.ts': `const TABLE: number[] = [1, 2].map(Math.sin)\nexport default () => ({ table: TABLE })`,
      'maths.ts': `export * from './deep.ts'\nexport const glow = (x: number) => x ** 2`,
      'deep.ts': `export * from './maths.ts'\nexport function wobble<T>(s: T) {\n  s.x **= 2\n}`,
    }),
  ).toEqual(['deep.ts:3:3', 'start.ts:1:36'])
})

test('comments, strings, exact powers, local names and marked lines are no problem', () => {
  const main = `const glow = (x) => x ** 2
defineGame({ update(state, Date) {
  /** x ** 2 */
  const glow = 'Math.random() **'
  state.glow = glow + 2 ** 31 + Date.now()
  // tickwright-ignore
  state.y = state.x ** 3
  const { cos } = Math
}, draw: glow, formatScore: glow, summary: (state) => [glow(state.x)] })`
  expect(places({ 'main.ts': main })).toEqual(['main.ts:8:9'])
})

test('a file saved on Windows, with a byte order mark, gives the same lines', () => {
  expect(places({ 'main.ts': '\ufeffdefineGame({\r\n  init: () => new Date(),\r\n})' })).toEqual([
    'main.ts:2:15',
  ])
})

test('a file that does not parse is an error, not a pass', () => {
  expect(() => places({ 'main.ts': 'defineGame({ update(s) { s.x **= ' })).toThrow(
    /Cannot check .*main.ts: .*\(1:\d+\)/,
  )
})

test('play finds ** in a helper of the rules by itself', async () => {
  const folder = folderWith({
    'rules.mjs': `import { square } from './square.mjs'\nexport function update(state) {\n  state.x = square(state.x)\n}`,
    'square.mjs': 'export const square = (x) => x ** 2',
  })
  const { update } = await import(join(folder, 'rules.mjs'))
  expect(() => play({ id: 'a', size: [9, 9], init: () => ({ x: 2 }), update, draw() {} })).toThrow(
    /square.mjs:1:30: The rules use \*\*/,
  )
})
