import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import type { TestRequest } from '../devtools/messages.ts'
import { fail } from '../math/check.ts'

function source({ file, name, replay, tick, result }: TestRequest): string {
  const typed = /\.[cm]?tsx?$/.test(file)
  const path = JSON.stringify(`./${parse(file).base}`)
  const checks = result
    ? `  expect(round.score).toBe(${+result.score})
  // The whole state. Any change of the rules changes it: assert the fields that matter instead.
  expect(round.run.hash()).toBe(${+result.hash})
`
    : '  await checkDraw(round.run)\n'
  return `import { ${typed ? 'type Game, ' : ''}loadAssets } from 'tickwright'
import { framesOf, openReplay } from 'tickwright/replay'
import { ${result ? '' : 'checkDraw, '}play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import ${name === 'default' ? 'game' : `{ ${name === 'game' ? name : `${name} as game`} }`} from ${path.includes("'") ? path : path.replaceAll('"', "'")}

const REPLAY =
  '${replay}'

test('${result ? `the recorded input leads to the same tick ${tick}` : `the recorded input gets through tick ${tick}`}', async () => {
  const replay = await openReplay(Buffer.from(REPLAY, 'base64url'))
  const { seed, options, progress } = replay
  const frameAt = framesOf(replay)
  const round = play(game${typed ? ' as Game' : ''}, { seed, options, progress, assets: await loadAssets(game, options) })
  round.bot((_, { tick }) => frameAt(tick) ?? {}, replay.ticks)

  expect(round.tick).toBe(${tick})
${checks}})
`
}

/** Writes a test beside the module of a game, which must be one of `games`. It never replaces a file, or repeats one. */
export function writeTest(request: TestRequest, games: ReadonlySet<string>): string {
  const { file, name, replay, tick } = request
  if (!games.has(file)) fail('test', 'a module that defines a game', file)
  if (!/^[\p{ID_Continue}$]+$/u.test(name)) fail('test', 'the name of an export', name)
  if (!/^[\w-]+$/.test(replay)) fail('test', 'a replay in Base64', typeof replay)
  if (!Number.isSafeInteger(tick)) fail('test', 'a tick', tick)
  const { dir, name: stem, ext } = parse(file)
  const text = source(request)
  for (let copy = 1; ; copy++) {
    const path = join(
      dir,
      `${stem}.tick-${tick}${copy > 1 ? `-${copy}` : ''}.test${ext.includes('ts') ? '.ts' : '.js'}`,
    )
    if (!existsSync(path)) writeFileSync(path, text, { flag: 'wx' })
    if (readFileSync(path, 'utf8') === text) return path
  }
}
