// Proves that Node, Chromium, Firefox and JavaScriptCore agree, bit for bit, on every committed replay and on
// the maths functions. It needs Debian's chromium, firefox-esr and libjavascriptcoregtk-4.0-bin, or their like.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openReplay, verify } from 'tickwright/replay'
import { launchChromium, onPath } from '../test/support/chromium.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { everyMode } from '../test/support/modes.ts'
import { bundle, serve } from '../test/support/serve.ts'
import { finalHash, mathsHashes } from './engines/answers.ts'

type Hashes = Record<string, number>

const modes = await everyMode()
const files = modes.map(({ replay }) => readFileSync(replay))
const replays = await Promise.all(files.map((file) => openReplay(file)))
const byName = (hashes: number[]): Hashes => Object.fromEntries(modes.map(({ name }, i) => [name, hashes[i]]))
const IMPORTS = `import { finalHash, mathsHashes } from './scripts/engines/answers.ts'
${modes.map(({ file }, i) => `import game${i} from ${JSON.stringify(file)}`).join('\n')}
const games = [${modes.map((_, i) => `game${i}`)}]`

/** A browser reads each file and records it again; its own file must then pass in Node. */
const PAGE = `${IMPORTS}
import { createPlayback, openReplay, record } from 'tickwright/replay'
globalThis.mathsHashes = mathsHashes
globalThis.recordAgain = async (i) => {
  const replay = await openReplay(await (await fetch(i)).arrayBuffer())
  const { run, next } = createPlayback(games[i], replay)
  for (let tick = 0; tick < replay.ticks; tick++) run.step(next())
  return { hash: run.hash(), bytes: [...(await record(run).bytes())] }
}`

interface Browser {
  newPage(): Promise<{ goto(url: string): Promise<unknown>; evaluate(code: string): Promise<unknown> }>
  close(): Promise<void>
}

async function inBrowser(browser: Browser): Promise<Hashes> {
  const site = await serve({
    '/': '<script type="module" src="page.js"></script>',
    '/page.js': await bundle(PAGE),
    ...Object.fromEntries(files.map((file, i) => [`/${i}`, file])),
  })
  try {
    const page = await browser.newPage()
    await page.goto(site.url)
    const hashes: number[] = []
    for (const [i, { game, name }] of modes.entries()) {
      const { hash, bytes } = (await page.evaluate(`recordAgain(${i})`)) as { hash: number; bytes: number[] }
      await verify(game, new Uint8Array(bytes)).catch((cause) => {
        throw new Error(`Node refuses a browser's recording of ${name}.`, { cause })
      })
      hashes.push(hash)
    }
    return { ...byName(hashes), ...((await page.evaluate('mathsHashes()')) as Hashes) }
  } finally {
    await browser.close()
    site.close()
  }
}

/** `jsc` has no streams to unpack a file with, so it is given the opened replays. */
async function inJavaScriptCore(): Promise<Hashes> {
  const jsc = onPath('jsc')
  if (!jsc) throw new Error('No jsc on the PATH. On Debian: apt-get install libjavascriptcoregtk-4.0-bin')
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-'))
  try {
    const file = join(folder, 'answers.mjs')
    const source = `${IMPORTS}
const replays = JSON.parse(${JSON.stringify(JSON.stringify(replays))})
print(JSON.stringify([games.map((game, i) => finalHash(game, replays[i])), mathsHashes()]))`
    writeFileSync(file, await bundle(source))
    const [hashes, maths] = JSON.parse(execFileSync(jsc, ['-m', file], { encoding: 'utf8' }))
    return { ...byName(hashes), ...maths }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const maths = mathsHashes()
const expected = { ...byName(replays.map(({ hashes }) => hashes.at(-1)!)), ...maths }
const engines: Record<string, () => Promise<Hashes>> = {
  Node: async () => ({ ...byName(modes.map(({ game }, i) => finalHash(game, replays[i]))), ...maths }),
  Chromium: async () => inBrowser(await launchChromium()),
  Firefox: async () => inBrowser(await launchFirefox()),
  JavaScriptCore: inJavaScriptCore,
}
for (const [engine, compute] of Object.entries(engines)) {
  const hashes = await compute()
  const wrong = Object.keys(expected).filter((name) => hashes[name] !== expected[name])
  for (const name of wrong) console.error(`${engine}: ${name} gives ${hashes[name]}, not ${expected[name]}.`)
  if (wrong.length) process.exitCode = 1
  else
    console.log(
      `${engine}: agrees on ${modes.length} replays and ${Object.keys(maths).length} maths functions.`,
    )
}
