import * as tickwright from 'tickwright'
import { checkRun } from 'tickwright/testing'
import { expect, test, vi } from 'vitest'
import { entries } from '../engine.ts'
import { pageFiles } from '../files.ts'
import { readArticle } from '../markdown.ts'
import { compile } from './compile.ts'
import { checkSyntax } from './syntax.ts'

const [, , COINS] = readArticle('docs/lessons/coins.md').blocks.map(({ code }) => code)

function blame(source: string): string {
  try {
    checkSyntax(source, COINS)
  } catch ({ line, message }) {
    return `${line}: ${message}`
  }
  return ''
}

test.each([
  ['color, points }\n  })', 'color points }\n  })', /^22: Is a comma missing before "points"/],
  ['random), color', 'random, color', /^22: A \( is opened and never closed/],
  ['    keepInside(', '    if (x) {\n    keepInside(', /^57: A \{ is opened and never closed/],
  ["'Coins',", "'Coins'", /^37: Is a comma missing before "size" on line 38/],
  ["'Coins',", "'Coins,", /^37: A quote has no partner/],
  ["'Coins',", '‘Coins’,', /^37: ‘ is a curly quote/],
  ['const SPEED', 'const HUD', /^6: There is already something named HUD/],
])('code that cannot be read is blamed on the line that was changed: %j to %j', (from, to, words) => {
  expect(blame(COINS.replace(from, to))).toMatch(words)
})

test('whichever line is broken, that line is blamed', () => {
  const lines = COINS.split('\n')
  for (const [i, line] of lines.entries())
    for (const slip of [' (', ' {', ' }', ' ]', " '", ' `'])
      expect(blame(lines.with(i, line + slip).join('\n')), line + slip).toMatch(new RegExp(`^${i + 1}: `))
})

test('watching changes no answer, and right code gets no warning', () => {
  const warn = vi.fn()
  const source = `import * as all from 'tickwright'
import { defineGame, Circle } from 'tickwright'
enum Way { Up, Down }
class Base { hello() { return 'hello' } }
class Box extends Base { #n = 1; size = 2; get n() { return this.#n } hello() { return super.hello() + this.size } }
const kit = { Box, twice: ({ x }: Circle, by = x) => x + by, half: ({
  r }: Circle) => ({ r: r / 2 }) }
function early() { return later(1, 2) }
function later(...numbers: number[]) { return arguments.length + numbers.length }
export default defineGame({
  id: 'right', size: [9, 9], update() {}, draw() {},
  init() {
    const things: any[] = [{ boss: true }, {}]
    const { length, 0: first, missing = 3, ...rest } = things
    let a = 1, b = 2
    ;[a, b] = [b, a]
    a
    ++b
    for (var i = 0; i < 2; i++) for (const { boss } of things) if (boss) a++
    outer: while (true) do break outer; while (false)
    try { JSON.parse('') } catch ({ name }) { things[1].error = name }
    first.hp ??= 5
    const ball = all.circle(1, 2, 4)
    return { list: [length, missing, Object.keys(rest), a, b, i, things.map((one) => !!one.boss), things[1].error,
      first.no?.such.thing, first.other ?? 7, typeof(first).hp, typeof nothing, new kit.Box().hello(), new Box().n,
      kit.twice(ball), kit.half(ball).r, early(), Way.Down, \`\${ball.x}\`, (a, ball).y, '😀'.length] }
  },
})`
  const { list } = tickwright.createRun(compile(source, { tickwright }, warn)).state
  expect(JSON.stringify(list)).toBe(
    '[2,3,["1"],4,2,2,[true,false],"SyntaxError",null,7,"number","undefined","hello2",1,2,2,4,1,"1",2,2]',
  )
  expect(warn.mock.calls).toEqual([])
})

test('no game in the manual gets a warning, while it is played', async () => {
  const warn = vi.fn()
  const samples = pageFiles()
    .flatMap((file) => readArticle(file).blocks)
    .filter(
      ({ code }) => code.includes('export default defineGame') && !/'\.\/|assets:|import\.meta/.test(code),
    )
  expect(samples.length).toBeGreaterThan(15)
  for (const { code } of samples) {
    const run = tickwright.createRun(compile(code, entries, warn))
    const random = tickwright.createRandom(1)
    const [width, height] = run.game.size
    checkRun(run)
    for (let i = 0; i < 120; i++) {
      // As in a page, the watch on loops starts afresh between ticks.
      await Promise.resolve()
      run.step({
        down: Object.keys(run.game.controls ?? {}).filter(() => random.int(0, 1)),
        pointer: { x: random.int(0, width), y: random.int(0, height), down: i % 2 === 0 },
      })
    }
  }
  expect(warn.mock.calls).toEqual([])
})
