import assert from 'node:assert/strict'
import { cpSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import type { Browser } from 'playwright-core'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT, serve } from '../../test/support/serve.ts'
import { run, seePlay } from './steps.ts'

const ENTRY_POINTS = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'))

const FILES = {
  'headless.mjs': `import { writeFileSync } from 'node:fs'
import { createRun, defineGame } from 'tickwright'
import { record } from 'tickwright/replay'
${ENTRY_POINTS.map((path) => `import 'tickwright${path.slice(1)}'`).join('\n')}
import game from './game.mjs'
const run = createRun(defineGame(game), { seed: 1 })
const recording = record(run)
for (let i = 0; i < 10; i++) run.step({ down: ['right'] })
writeFileSync('run.replay', await recording.bytes())
console.log(run.state.player.x)`,
  'scored.ts': `import type { Bot } from 'tickwright'
import game from './game'
enum Axis { Across = 'x' }
export default { ...game, score: (state: { player: { x: number } }) => state.player[Axis.Across] }
export const bots: Record<string, Bot> = { idle: () => ({}), eager: () => ({ down: ['right'] }) }`,
  'page.ts': `import { mount } from 'tickwright/browser'
import game from './game'
// With shaders that the build had broken, the game would quietly go on in Canvas2D.
if (mount(game, document.body, { renderer: 'webgl2' }).renderer !== 'webgl2') throw new Error('No WebGL2.')`,
}

/** Installs the engine in a new folder, and runs a game there: headless, by the command, and in a page. */
export async function checkInstall(browser: Browser, folder: string, source: string): Promise<void> {
  mkdirSync(folder)
  run(folder, ['npm', 'init', '--yes'])
  run(folder, ['npm', 'install', source])
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' })
  const size = files.reduce((sum, file) => sum + lstatSync(join(folder, 'node_modules', file)).size, 0) / 1e6
  console.log(`installed: ${size.toFixed(1)} MB`)
  assert.ok(size < 10, 'The engine brings too much with it.')
  for (const name of Object.keys(manifest.peerDependencies))
    assert.ok(!files.includes(join(name)), `The engine brings ${name}, which is optional.`)
  for (const name of ['game.ts', 'game.mjs'])
    cpSync(join(ROOT, 'templates/blank/index.ts'), join(folder, name))
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text)

  assert.equal(run(folder, ['node', 'headless.mjs']), '230\n')
  const tickwright = (line: string, status?: number): string =>
    run(folder, ['npx', '--no', '--', 'tickwright', ...line.split(' ')], status)
  assert.match(tickwright('verify game.ts run.replay'), /verified. Score 0 after 10 ticks/)
  assert.match(tickwright('monkey game.ts --seeds 2'), /no fault in 2 rounds/)
  assert.match(tickwright('tournament scored.ts --rounds 4 --ticks 10'), /eager − idle +\| +30.00/)
  const missing = tickwright('serve game.ts --data data', 2)
  assert.match(missing, /npm install .*"better-sqlite3@.*"hono@/)
  assert.doesNotMatch(missing, /"pg@/)
  assert.match(tickwright('shot game.ts run.replay', 2), /npm install --save-dev @napi-rs\/canvas/)
  run(folder, ['npm', 'install', '--save-dev', '@napi-rs/canvas'])
  assert.match(tickwright('shot game.ts run.replay'), /run.png: tick 10/)

  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: ['page.ts'],
    outdir: 'site',
    bundle: true,
    format: 'esm',
    splitting: true,
    metafile: true,
  })
  const shipped = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, input]) => input.bytesInOutput)
  const strangers = shipped.filter(
    ([path]) =>
      !/^\w+\.ts$|\/earcut\/|tickwright\/dist\/(index|math|geometry|core|render|browser)\b/.test(path),
  )
  assert.deepEqual(strangers, [])
  const site = await serve(
    { '/': '<link rel="icon" href="data:,"><body><script type="module" src="page.js"></script>' },
    join(folder, 'site'),
  )
  await seePlay(browser, site.url).finally(site.close)
}
