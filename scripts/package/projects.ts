import assert from 'node:assert/strict'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { TEMPLATES } from '../../src/cli/templates.ts'
import { serve } from '../../test/support/serve.ts'
import { run, seePlay, whileDeveloping } from './steps.ts'

/** Serves the project as `npm run dev` does, and saves a file while the game is being played. */
async function checkDev(browser: Browser, project: string): Promise<void> {
  await whileDeveloping(project, async (url) => {
    await seePlay(browser, url, async (page) => {
      await page.evaluate('window.stayed = true')
      const file = join(project, 'src/game/index.ts')
      writeFileSync(
        file,
        readFileSync(file, 'utf8').replace(
          "g.fill(player, 'tomato')",
          '$&; Reflect.set(globalThis, "x", player.x)',
        ),
      )
      await page.waitForFunction('window.x > 200')
      assert.ok(await page.evaluate('window.stayed'), 'Saving a file loaded the page again.')
    })
  })
}

/** Plays what `npm run zip` packed, from a sub-path. */
async function checkZip(browser: Browser, project: string): Promise<void> {
  run(project, ['npm', 'run', 'zip'])
  const { unzipSync } = createRequire(join(project, 'zip.js'))('fflate')
  const files = Object.entries<Uint8Array>(unzipSync(readFileSync(join(project, 'game.zip'))))
  for (const [name, bytes] of files)
    assert.doesNotMatch(
      Buffer.from(bytes).toString(),
      /tickwright:check|DeterminismError/,
      `${name} holds tools.`,
    )
  const site = await serve(Object.fromEntries(files.map(([name, bytes]) => [`/html/7/${name}`, bytes])))
  await seePlay(browser, `${site.url}html/7/index.html`).finally(site.close)
}

/** Runs a project's tests, checks its types, and plays its build. */
export async function checkScripts(browser: Browser, project: string): Promise<void> {
  // Horde's tests are slow, and its own template runs them.
  assert.match(run(project, ['npm', 'test', '--', '--exclude', 'src/game/horde/**']), /\d+ passed/)
  run(project, ['npm', 'run', 'typecheck'])
  await checkZip(browser, project)
}

/** Makes a project from each template that has no server, with the engine that is installed in `home`. */
export async function checkProjects(browser: Browser, home: string, into: string): Promise<void> {
  let last: string | undefined
  for (const template of Object.keys(TEMPLATES).filter((name) => !TEMPLATES[name].online)) {
    const project = join(into, `Zoë's ${template}`)
    run(home, ['npx', '--no', '--', 'tickwright', 'new', project, '--template', template])
    // They have the same dependencies, so one install serves all.
    if (last) renameSync(join(last, 'node_modules'), join(project, 'node_modules'))
    else run(project, ['npm', 'install'])
    await checkScripts(browser, project)
    if (!last) await checkDev(browser, project)
    last = project
    console.log(`new --template ${template}: works`)
  }
}
