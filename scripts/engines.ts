// Proves that Node, Chromium, Firefox and JavaScriptCore agree, bit for bit, on every committed replay, on
// the maths functions and on a pile of rigid bodies. It needs Debian's chromium, firefox-esr and
// libjavascriptcoregtk-4.0-bin, or their like.
import { readFileSync } from 'node:fs'
import { openReplay, verify } from 'tickwright/replay'
import { launchChromium } from '../test/support/chromium.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { everyMode } from '../test/support/modes.ts'
import { pileHash } from '../test/support/physics-pile.ts'
import { PILE_HASH } from '../test/support/physics-pile-hash.ts'
import { finalHash, mathsHashes } from './engines/answers.ts'
import { type Browser, inJsc, inPage } from './engines/hosts.ts'

type Hashes = Record<string, number>

const modes = await everyMode()
const files = modes.map(({ replay }) => readFileSync(replay))
const replays = await Promise.all(files.map((file) => openReplay(file)))
const byName = (hashes: number[]): Hashes => Object.fromEntries(modes.map(({ name }, i) => [name, hashes[i]]))
const IMPORTS = `import { finalHash, mathsHashes } from './scripts/engines/answers.ts'
import { pileHash } from './test/support/physics-pile.ts'
const otherHashes = () => ({ ...mathsHashes(), pile: pileHash() })
${modes.map(({ file }, i) => `import game${i} from ${JSON.stringify(file)}`).join('\n')}
const games = [${modes.map((_, i) => `game${i}`)}]`

/** A browser reads each file and records it again, by way of a save; its own file must then pass in Node. */
const PAGE = `${IMPORTS}
import { createPlayback, framesOf, loadRun, openReplay, record, saveRun } from 'tickwright/replay'
globalThis.otherHashes = otherHashes
globalThis.recordAgain = async (i) => {
  const replay = await openReplay(await (await fetch(i)).arrayBuffer())
  const frameAt = framesOf(replay)
  let { run } = createPlayback(games[i], replay)
  for (let tick = 0; tick < replay.ticks; tick++) {
    if (tick === replay.ticks >> 1) run = await loadRun(games[i], await saveRun(run))
    run.step(frameAt(tick))
  }
  return { hash: run.hash(), bytes: [...(await record(run).bytes())] }
}`

function inBrowser(browser: Browser): Promise<Hashes> {
  return inPage(browser, PAGE, files, async (evaluate) => {
    const hashes: number[] = []
    for (const [i, { game, name }] of modes.entries()) {
      const { hash, bytes } = (await evaluate(`recordAgain(${i})`)) as { hash: number; bytes: number[] }
      await verify(game, new Uint8Array(bytes)).catch((cause) => {
        throw new Error(`Node refuses a browser's recording of ${name}.`, { cause })
      })
      hashes.push(hash)
    }
    return { ...byName(hashes), ...((await evaluate('otherHashes()')) as Hashes) }
  })
}

async function inJavaScriptCore(): Promise<Hashes> {
  const source = `${IMPORTS}
print(JSON.stringify([games.map((game, i) => finalHash(game, replays[i])), otherHashes()]))`
  const [hashes, others] = await inJsc<[number[], Hashes]>(source, replays)
  return { ...byName(hashes), ...others }
}

const maths = mathsHashes()
const expected: Hashes = { ...byName(replays.map(({ hashes }) => hashes.at(-1)!)), ...maths, pile: PILE_HASH }
const engines: Record<string, () => Promise<Hashes>> = {
  Node: async () => ({
    ...byName(modes.map(({ game }, i) => finalHash(game, replays[i]))),
    ...maths,
    pile: pileHash(),
  }),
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
      `${engine}: agrees on ${modes.length} replays, ${Object.keys(maths).length} maths functions and the pile.`,
    )
}
