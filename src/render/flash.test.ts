import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig()

describe.each(RENDERERS)('%s', (renderer) => {
  test("a flash replaces a sprite's colour by its amount, and keeps its outline and its opacity", async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const bars = tw.sprite(30, 10, (g) => {
        g.fill(tw.rect(0, 0, 10, 10), 'rgb(200 0 40)')
        g.fill(tw.rect(10, 0, 10, 10), 'rgb(200 0 40 / 0.5)')
      })
      const styles = [
        { flash: 'white' },
        {},
        { flash: { color: 'lime', amount: 0.25 }, tint: 'rgb(128 255 255)' },
        { flash: { amount: 3 }, alpha: 0.5 },
        { flash: { amount: 0 } },
      ]
      const draw = (_, g) => styles.map((style, i) => g.sprite(bars, tw.rect(0, i * 10, 30, 10), style))
      return show(draw, renderer, { background: 'black' })
    }, renderer)
    const { at } = await shoot(page, 'canvas')
    const solids = [
      [255, 255, 255],
      [200, 0, 40],
      [75, 64, 30],
      [128, 128, 128],
      [200, 0, 40],
    ]
    for (const [row, solid] of solids.entries())
      for (const [column, share] of [1, 0.5, 0].entries())
        for (const [channel, value] of at(column * 10 + 5, row * 10 + 5).entries())
          expect(Math.abs(value - solid[channel] * share), `row ${row}, column ${column}`).toBeLessThan(3)
  })

  test('a sprite hangs, turns, grows and is mirrored about its origin', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const post = tw.sprite(10, 40, (g) => g.fill(tw.rect(0, 0, 10, 40), 'black'))
      const origin = { x: 0, y: 1 }
      const draw = (_, g) => {
        g.sprite(post, { x: 50, y: 100 }, { origin })
        g.sprite(post, { x: 150, y: 100 }, { origin, scale: 2, flipX: true })
        g.sprite(post, { x: 250, y: 100, angle: Math.PI / 2 }, { origin })
        g.sprite(post, tw.rect(350, 100, 10, 40), { origin })
      }
      return show(draw, renderer)
    }, renderer)
    const { at } = await shoot(page, 'canvas')
    const bounds = (left) => {
      const dark = Array.from({ length: 100 * 300 }, (_, i) => [
        left + (i % 100),
        Math.floor(i / 100),
      ]).filter(([x, y]) => at(x, y)[0] < 128)
      return [...dark[0], ...dark.at(-1)]
    }
    expect([0, 100, 200, 300].map(bounds)).toEqual([
      [50, 60, 59, 99],
      [130, 20, 149, 99],
      [250, 100, 289, 109],
      [350, 100, 359, 139],
    ])
  })
})
