import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { checkScripts } from './projects.ts'
import { CLEAN, printedAddress, run, whileDeveloping } from './steps.ts'

/** Plays a round of the project's game as fast as the server's clock allows, and prints the board. */
const POST = `import { createJiti } from 'jiti'
import { createRun } from 'tickwright'
import { connect } from 'tickwright/online'
import { record } from 'tickwright/replay'
const game = await createJiti(import.meta.url).import('./short.ts', { default: true })
const server = connect(process.argv[2])
const attempt = await server.start(game)
const run = createRun(game, { seed: attempt.seed })
const recording = record(run)
while (!run.over) run.step({})
await attempt.submit(await recording.bytes(), { name: 'Zoë' })
console.log((await server.top(game)).map((row) => row.name + ' ' + row.score).join())
server.close()`

const SHORT = `import { defineGame } from 'tickwright'
export default defineGame({
  id: 'short', size: [10, 10], controls: {}, draw() {},
  init: () => ({ ticks: 0 }),
  update: (state) => void state.ticks++,
  score: (state) => state.ticks,
  over: (state) => state.ticks === 30,
})`

const tickwright = ['npx', '--no', '--', 'tickwright']

/** Starts a match between two pages, by the shell's screens. */
async function meet(browser: Browser, url: string): Promise<void> {
  const pages = [await browser.newPage(), await browser.newPage()]
  const [host, guest] = pages
  // The server starts at its first request, which on a busy machine takes longer than a page waits.
  assert.ok((await fetch(`${url}scores/health`)).ok)
  await host.goto(url)
  for (const name of ['Play online', 'Make a room']) await host.getByRole('button', { name }).click()
  await host.waitForURL(/#room=/)
  await guest.goto(host.url())
  for (const page of pages) await page.getByRole('button', { name: 'Ready' }).click()
  for (const page of pages) await page.getByRole('dialog').first().waitFor({ state: 'hidden' })
  for (const page of pages) await page.close()
}

/** Makes the duel, which has its server unasked, and gives it the libraries of another project that has one. */
async function checkDuel(browser: Browser, home: string, other: string): Promise<void> {
  const project = join(other, '../duel')
  run(home, [...tickwright, 'new', project, '--template', 'duel'])
  renameSync(join(other, 'node_modules'), join(project, 'node_modules'))
  await checkScripts(browser, project)
  await whileDeveloping(project, (url) => meet(browser, url))
  console.log('new --template duel: works')
}

/** Makes a project with `new --server`, and uses its server in development and on its own. Then makes the duel. */
export async function checkServer(browser: Browser, home: string, into: string): Promise<void> {
  // Where SQLite has to be compiled, node-gyp fails in a path with an apostrophe.
  const project = join(into, 'server')
  run(home, [...tickwright, 'new', project, '--server'])
  run(project, ['npm', 'install'])
  run(project, ['npm', 'run', 'typecheck'])
  run(project, ['npm', 'run', 'build'])
  writeFileSync(join(project, 'short.ts'), SHORT)
  writeFileSync(join(project, 'post.mjs'), POST)
  assert.ok(!existsSync(join(project, 'node_modules/pg')), "A game on SQLite has PostgreSQL's driver.")
  assert.match(
    run(project, [...tickwright, 'serve', 'short.ts', '--database', 'postgres:///none'], 2),
    /npm install "graphile-worker@\S+" "pg@\S+"\n/,
  )

  await whileDeveloping(project, async (url) => {
    assert.match(await (await fetch(`${url}src/main.ts`)).text(), /"VITE_SERVER": ?"\/scores\/"/)
    assert.deepEqual(await (await fetch(`${url}scores/v1/top?game=dot`)).json(), { rows: [] })
  })

  const command = ['serve', 'src/game/index.ts', 'short.ts', '--data', 'data', '--port', '0']
  const server = spawn(join(project, 'node_modules/.bin/tickwright'), command, { cwd: project, env: CLEAN })
  const exit = once(server, 'exit')
  try {
    assert.equal(run(project, ['node', 'post.mjs', await printedAddress(server)]), 'Zoë 30\n')
  } finally {
    server.kill()
  }
  assert.deepEqual(await exit, [0, null])
  console.log('new --server: works')
  await checkDuel(browser, home, project)
}
