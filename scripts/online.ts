// Chromium plays Firefox at Duel through a real server, by the shell's screens. Firefox reloads in mid-match, and
// both must end with the result that the server verifies. Run it with `npx tsx scripts/online.ts`.
import assert from 'node:assert/strict'
import { serveArcade } from '../test/support/arcade.ts'
import { launchChromium } from '../test/support/chromium.ts'
import { launchFirefox } from '../test/support/firefox.ts'
import { bundle } from '../test/support/serve.ts'
import { testServer } from '../test/support/server.ts'
import { SHELL, Shown } from '../test/support/shell-screens.ts'

/** By now a joiner is given a save, and not the whole of the input. */
const RELOAD_AT = 660
/** The ticks that a hunter may need for five hits on a ship that stands still. */
const LONGEST = 10_000

const HUNTER = await bundle(`
  import { bots } from './games/asteroids/index.ts'
  player.seats[0].bot = bots.duel.expert`)
const OUTCOME = `({ tick: player.run.tick, hash: player.run.hash(), hits: player.run.state.pilots.map(({ hits }) => hits) })`

/** Waits for the match to reach a tick, or its end, for as long as it keeps moving. */
async function reach(shown: Shown, goal: number): Promise<void> {
  for (let tick = 0; tick < goal; )
    tick = await shown.until<number>(
      `player.online && (player.run.over ? ${goal} : player.run.tick > ${tick + 30} && player.run.tick)`,
    )
}

/** Holds the second player's fire key until the first has seen a shot of theirs. */
async function shoot(bo: Shown, ann: Shown): Promise<void> {
  await bo.page.keyboard.down(' ')
  await ann.until('player.run.state.shots.some(({ seat }) => seat === 1)')
  await bo.page.keyboard.up(' ')
}

async function duel(ann: Shown, bo: Shown, address: string): Promise<void> {
  await ann.page.goto(`${address}asteroids/?mode=duel&renderer=canvas`)
  await ann.click('Play online')
  await ann.click('Your name')
  await ann.page.keyboard.type('Ann')
  await ann.click('Make a room')
  await bo.page.goto(await ann.until<string>(`location.hash.startsWith('#room=') && location.href`))
  // A newcomer's row moves the buttons.
  await ann.says('The match starts when everyone is ready.')
  for (const shown of [ann, bo]) await shown.click('Ready')
  await reach(bo, 30)
  await shoot(bo, ann)

  await reach(ann, RELOAD_AT)
  await bo.page.reload()
  await bo.until(`window.player?.online && !player.paused && player.run.tick > ${RELOAD_AT}`)
  assert.equal(await bo.page.evaluate('player.run.seat'), 1)
  await ann.until('player.run.state.pilots[1].present && !player.run.state.shots.length')
  await shoot(bo, ann)
  await ann.page.evaluate(`(() => { ${HUNTER} })()`)

  await reach(ann, LONGEST)
  const outcomes = []
  for (const shown of [ann, bo]) {
    await shown.says('Verified by the server')
    assert(!(await shown.page.evaluate(`${SHELL}.textContent.includes('different games')`)))
    outcomes.push(await shown.page.evaluate(OUTCOME))
  }
  assert.deepEqual(outcomes[1], outcomes[0])
  console.log(`Chromium and Firefox end with the server's result: ${JSON.stringify(outcomes[0])}`)
}

const stops: (() => unknown)[] = []
function opened<Thing extends { close(): unknown }>(thing: Thing): Thing {
  stops.unshift(() => thing.close())
  return thing
}
try {
  const server = opened(await testServer(['games/asteroids/index.ts']))
  const arcade = opened(await serveArcade(server.url))
  const chromium = await opened(await launchChromium()).newPage({ viewport: { width: 900, height: 640 } })
  const firefox = await opened(await launchFirefox()).newPage()
  const errors: unknown[] = []
  chromium.on('pageerror', (error) => errors.push(error))
  firefox.on('pageerror', (error) => errors.push(error))
  await duel(new Shown(chromium), new Shown(firefox), arcade.url)
  assert.deepEqual(errors, [])
  assert(!JSON.stringify(server.logs).includes('desync'))
} finally {
  for (const stop of stops) await stop()
}
