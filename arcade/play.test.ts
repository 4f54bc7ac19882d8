import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import type { Point } from 'tickwright'
import { describe, test } from 'vitest'
import { GAMES, type Hands, keysAndMouse, playThrough } from '../test/support/playthrough.ts'
import { LANDSCAPE, PORTRAIT, useArcade } from '../test/support/visits.ts'

const { arcade, visit } = useArcade()

const STICK: Record<string, Point> = {
  left: { x: -60, y: 0 },
  right: { x: 60, y: 0 },
  up: { x: 0, y: -60 },
  down: { x: 0, y: 60 },
}

/** Two taps within this many milliseconds may be a double tap, whose second half the shell keeps from other buttons. */
const DOUBLE_TAP = 500

async function fingers(page: Page): Promise<Hands> {
  const cdp = await page.context().newCDPSession(page)
  let touching = false
  const touch = async (points: Point[]) => {
    if (touching) await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    touching = points.length > 0
    const touchPoints = points.map((point, id) => ({ ...point, id }))
    if (touching) await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
  }
  const control = async (action: string) => {
    const stick = await page.evaluate('!!player.run.game.touch?.stick')
    const box = (await page.locator(stick ? '[data-stick]' : `[data-action=${action}]`).boundingBox())!
    const { x, y } = stick ? STICK[action] : { x: 0, y: 0 }
    return { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y }
  }
  let rested: Promise<unknown> | undefined
  const singly = async (tap: () => Promise<void>) => {
    await rested
    await tap()
    rested = sleep(DOUBLE_TAP)
  }
  return {
    hold: async (actions) => touch(await Promise.all(actions.map(control))),
    reach: (at) => touch([at]),
    click: ({ x, y }) => singly(() => page.touchscreen.tap(x, y)),
    confirm: () => singly(() => page.getByRole('button', { name: /^Play/ }).tap()),
  }
}

/** The ways that `npm test` plays: each game once, and between them both back ends with both kinds of hands. */
const QUICK = [
  'dot, webgl2, desktop',
  'coins, webgl2, phone',
  'asteroids, canvas, phone',
  'gallery, canvas, desktop',
]

describe.each(['webgl2', 'canvas'])('on %s', (renderer) => {
  for (const id of GAMES) {
    const on = (device: string) => ({ tags: QUICK.includes(`${id}, ${renderer}, ${device}`) ? [] : ['long'] })

    test(`${id} is played to its end with keys and a mouse`, on('desktop'), async () => {
      const page = await visit({ viewport: { width: 640, height: 520 } })
      await playThrough(page, keysAndMouse(page), arcade().url, id, renderer)
    })

    test(`${id} is played to its end on a phone`, on('phone'), async () => {
      const page = await visit(renderer === 'canvas' ? LANDSCAPE : PORTRAIT)
      await playThrough(page, await fingers(page), arcade().url, id, renderer)
    })
  }
})
