import type { Page } from 'playwright-core'
import { type Shot, shoot } from './rig.ts'

/** The picture that plain Canvas2D calls make, in the units of a game of 400 × 300, as large as the game's canvas. */
export async function expected(
  page: Page,
  paint: (context: CanvasRenderingContext2D, fresh: () => CanvasRenderingContext2D) => void,
): Promise<Shot> {
  await page.evaluate(`{
    const { width, height, clientWidth } = document.querySelector('#game canvas')
    const fresh = () => {
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
      context.scale(width / 400, height / 300)
      return context
    }
    const context = fresh()
    document.querySelector('#expected')?.remove()
    Object.assign(context.canvas, { id: 'expected', style: 'display:block;width:' + clientWidth + 'px' })
    document.body.append(context.canvas)
    ;(${paint})(context, fresh)
  }`)
  return shoot(page, '#expected')
}

/** The share of pixels in which two pictures differ by more than `tolerance` in some channel. */
export function unlike(a: Shot, b: Shot, tolerance = 4): number {
  if (a.width !== b.width || a.height !== b.height) return 1
  let count = 0
  for (let i = 0; i < a.data.length; i += 4)
    if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > tolerance)) count++
  return count / (a.width * a.height)
}
