import assert from 'node:assert/strict'
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process'
import type { Browser, Page } from 'playwright-core'
import { PNG } from 'pngjs'

/** The environment of a user's terminal: nothing that npm or tsx set up for this checkout. */
export const CLEAN: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|TSX_|NODE_(PATH|OPTIONS))/.test(name),
  ),
)

/** Runs a command in a folder, insists on its exit status, and gives all that it printed. */
export function run(cwd: string, [program, ...args]: string[], status = 0): string {
  const result = spawnSync(program, args, { cwd, env: CLEAN, encoding: 'utf8' })
  const output = result.stdout + result.stderr
  assert.equal(result.status, status, `${[program, ...args].join(' ')} in ${cwd}:\n${result.error ?? output}`)
  return output
}

/** The address that a server prints when it is ready. */
export function printedAddress(server: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = ''
    server.on('exit', () => reject(new Error(`${server.spawnargs.join(' ')} stopped:\n${output}`)))
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (chunk) => {
        output += chunk
        const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)
        if (found) resolve(found[0])
      })
  })
}

/** Runs a project's `npm run dev` for as long as `use` takes. */
export async function whileDeveloping(project: string, use: (url: string) => Promise<void>): Promise<void> {
  const server = spawn('npm', ['run', 'dev', '--', '--host', '127.0.0.1'], {
    cwd: project,
    env: { ...CLEAN, NO_COLOR: '1' },
    detached: true,
  })
  try {
    await use(await printedAddress(server))
  } finally {
    process.kill(-server.pid!)
  }
}

/** Opens a page, starts its game, and insists that input changes the picture and that nothing fails. */
export async function seePlay(
  browser: Browser,
  url: string,
  then?: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } })
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
  await page.goto(url)
  const canvas = page.locator('canvas').first()
  await canvas.waitFor().catch((cause) => assert.fail(`${url} shows no game: ${faults.join('\n') || cause}`))
  // Panels lie over the picture, and their closing must not pass for play.
  const picture = async (): Promise<Buffer> => PNG.sync.read(await canvas.screenshot()).data
  await page.keyboard.press('Enter')
  const panel = page.getByRole('dialog').first()
  await panel
    .waitFor({ state: 'hidden' })
    .catch(async () => assert.fail(`${url} says: ${await panel.innerText()}`))
  const before = await picture()
  for (let tries = 0; before.equals(await picture()); tries++) {
    assert.ok(tries < 30, `The game at ${url} does not move. ${faults.join('\n')}`)
    await page.keyboard.press('ArrowRight', { delay: 100 })
    await page.mouse.move(160 + 10 * tries, 240)
  }
  await then?.(page)
  assert.deepEqual(faults, [])
  await page.close()
}
