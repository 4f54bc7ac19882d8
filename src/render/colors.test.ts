import { expect, test } from 'vitest'
import { shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig()

test("any CSS colour shows in WebGL2 as the browser's own canvas shows it, with no pixel read", async () => {
  const colors = [
    ...['black', '#000', 'transparent', ' RebeccaPurple ', '#f008', 'rgb(1 2 3 / 50%)', 'hsl(280 60% 50%)'],
    ...['hwb(90 10% 20%)', 'oklch(60% 0.1 250)', 'lab(50 20 -30 / 0.5)', 'color(srgb 0.5 1e-7 none)'],
    ...['color(display-p3 0 1 0)', 'color-mix(in oklab, red, blue)', 'rgb(from teal r g 255 / 0.7)'],
  ]
  const shots = []
  for (const renderer of ['canvas', 'webgl2']) {
    const page = await open()
    await page.evaluate(
      ([colors, renderer]) => {
        CanvasRenderingContext2D.prototype.getImageData = undefined
        return show((_, g) => colors.map((color, i) => g.fill(tw.rect(i * 20, 0, 20, 20), color)), renderer)
      },
      [colors, renderer],
    )
    expect(await page.evaluate(() => player.error?.message)).toBe(undefined)
    shots.push(await shoot(page, 'canvas'))
  }
  const apart = (_, i) => {
    const [own, ours] = shots.map((shot) => shot.at(i * 20 + 10, 10))
    return own.some((value, channel) => Math.abs(value - ours[channel]) > 1)
  }
  expect(shots[1].at(70, 10)).toEqual([102, 51, 153])
  expect(colors.filter(apart)).toEqual([])
})
