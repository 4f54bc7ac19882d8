// Plays the four games through in Firefox, on both back ends. Run it with `npx tsx scripts/firefox.ts`.
import assert from 'node:assert/strict'
import { serveArcade } from '../test/support/arcade.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { GAMES, keysAndMouse, playThrough } from '../test/support/playthrough.ts'

const browser = await launchFirefox()
const arcade = await serveArcade()
try {
  const page = await browser.newPage()
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  for (const renderer of ['canvas', 'webgl2'])
    for (const id of GAMES) {
      await playThrough(page, keysAndMouse(page), arcade.url, id, renderer)
      assert.deepEqual(errors, [])
      console.log(`${id} on ${renderer}: played through, and its replay verifies in Node`)
    }
} finally {
  await browser.close()
  arcade.close()
}
