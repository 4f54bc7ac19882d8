// Plays Horde in Chromium, through a closed tab, and proves its replay in Node, Firefox and JavaScriptCore.
// Run it with `npx tsx scripts/horde.ts [keys | touch | pads] [a folder for pictures of each screen]`.
import assert from 'node:assert/strict'
import { verify } from 'tickwright/replay'
import coins from '../games/coins/index.ts'
import { oneOf } from '../src/math/check.ts'
import { serveArcade } from '../test/support/arcade.ts'
import { launchChromium } from '../test/support/chromium.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { playHorde, WAYS } from '../test/support/horde.ts'
import { inJsc, inPage } from './engines/hosts.ts'

const PAGE = `import { verify } from 'tickwright/replay'
import coins from './games/coins/index.ts'
globalThis.prove = async () => {
  const { ticks, score, hash } = await verify(coins, await (await fetch(0)).arrayBuffer())
  return { ticks, score, hash }
}`

/** The part of `verify` that plays a replay and compares every checkpoint. */
const JSC = `import { createRun } from 'tickwright'
import coins from './games/coins/index.ts'
import { playThrough } from './src/replay/verify.ts'
const [{ seed, options, progress }] = replays
const run = createRun(coins, { seed, options, progress })
Array.from(playThrough(run, replays[0], () => false))
print(JSON.stringify({ ticks: run.tick, score: run.score, hash: run.hash() }))`

const [way = 'pads', pictures] = process.argv.slice(2)
oneOf('the way to play', way, Object.keys(WAYS))

async function play(): Promise<Uint8Array> {
  const { hands, screen } = WAYS[way]
  const [arcade, browser] = await Promise.all([serveArcade(), launchChromium()])
  try {
    return await playHorde(await browser.newContext(screen), arcade.url, hands, pictures)
  } finally {
    await browser.close()
    arcade.close()
  }
}

const file = await play()
const { ticks, score, hash, replay } = await verify(coins, file)
console.log(`Node: a night played by ${way} verifies, with ${score} points in ${ticks} ticks.`)
const engines = {
  Firefox: async () => inPage(await launchFirefox(), PAGE, [file], (evaluate) => evaluate('prove()')),
  JavaScriptCore: () => inJsc(JSC, [replay]),
}
for (const [engine, prove] of Object.entries(engines)) {
  assert.deepEqual(await prove(), { ticks, score, hash }, `${engine} disagrees.`)
  console.log(`${engine}: agrees.`)
}
