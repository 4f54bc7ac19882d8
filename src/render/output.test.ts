import { describe, expect, test } from 'vitest'
import { unlike } from '../../test/support/expected.ts'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig()

/** Seeded calls of every kind, with every setting. Each has a depth, and is drawn by it or in its sorted order. */
function scene([renderer, lowest, byDepth]) {
  const random = tw.createRandom(7)
  const face = tw.sprite(40, 40, (g) => g.fill(tw.circle(20, 20, 20), 'white'))
  const points = [0, 2, 4].map((turn) => ({ x: Math.cos(turn) * 30, y: Math.sin(turn) * 30 }))
  const shadow = { x: 0, y: 4, blur: 0, color: 'black' }
  const kinds = [
    (g, color) => g.fill(tw.rect(0, 0, 50, 30), color, 6),
    (g, color) => g.stroke(tw.polygon(0, 0, points), color, 5),
    (g, color) => g.sprite(face, { x: 0, y: 0 }, { tint: color, flash: { amount: 0.3 } }),
    (g, color) => g.text('Depth', 0, 0, { color, size: 30 }),
    (g, color) => g.scatter(tw.circle(0, 0, 9), color, Float32Array.of(0, 0, 1, 20, 9, 0.5), 2),
    (g, color) =>
      g.layer({ alpha: 0.9 }, () => {
        g.depth = byDepth ? 500 : 0
        g.fill(tw.circle(0, 0, 25), color)
      }),
  ]
  const calls = Array.from({ length: 90 }, (_, i) => ({
    i,
    depth: random.int(lowest, 4),
    at: { x: random.int(0, 400), y: random.int(0, 300), angle: i % 4 ? 0 : i },
  }))
  if (!byDepth) calls.sort((a, b) => a.depth - b.depth)
  const draw = (_, g) => {
    for (const { i, depth, at } of calls) {
      g.push(at)
      if (byDepth && depth) g.depth = depth
      if (i % 7 === 0) g.clip(tw.rect(-10, -10, 40, 40))
      if (i % 5 === 0) g.shadow = Object.assign(shadow, { x: i / 10 })
      g.additive = i % 11 === 0
      kinds[i % kinds.length](g, `hsl(${i * 47} 80% 50%)`)
      g.pop()
    }
  }
  return show(draw, renderer, { background: '#222' })
}

describe.each(RENDERERS)('%s', (renderer) => {
  test.each([0, -4])(
    'depths from %i up give the picture of the same calls in sorted order, from the first frame',
    { tags: renderer === 'webgl2' ? ['long'] : [] },
    async (lowest) => {
      const shots = []
      for (const byDepth of [true, false]) {
        const page = await open()
        await page.evaluate(scene, [renderer, lowest, byDepth])
        expect(await page.evaluate(() => player.error?.message)).toBeUndefined()
        shots.push(await shoot(page, 'canvas'))
      }
      expect(unlike(...shots, 1)).toBe(0)
    },
  )

  test('a depth below 0 lies beneath what came before it, in the very frame and in a painted sprite', async () => {
    const page = await open()
    await page.evaluate(async (renderer) => {
      const both = (g) => {
        g.fill(tw.rect(0, 0, 20, 20), 'lime')
        g.depth = -1
        g.fill(tw.rect(10, 0, 20, 20), 'red')
      }
      const painted = tw.sprite(30, 20, both)
      let begun = false
      await show((_, g) => begun && [both(g), g.sprite(painted, tw.rect(0, 50, 30, 20))], renderer)
      begun = true
      frames()
    }, renderer)
    const { at } = await shoot(page, 'canvas')
    expect([at(15, 10), at(25, 10), at(15, 60), at(25, 60)].join(' ')).toBe('0,255,0 255,0,0 0,255,0 255,0,0')
  })
})
