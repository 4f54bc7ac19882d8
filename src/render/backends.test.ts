import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'
import { scenes } from '../../test/support/scenes.ts'

const open = useDrawingRig()

async function picture(name, renderer, deviceScaleFactor) {
  const page = await open({ html: '<div id="game" style="width:240px"></div>', deviceScaleFactor })
  await page.evaluate(
    ([name, renderer]) =>
      show((_, g) => window.scenes[name](g), renderer, { size: [240, 160], background: '#cde' }),
    [name, renderer],
  )
  expect(await page.evaluate(() => [player.renderer, player.error])).toEqual([renderer, undefined])
  return shoot(page, 'canvas')
}

/** The share of `a`'s pixels that are far outside the range of the 3 × 3 pixels at the same place in `b`. */
function strays(a, b) {
  const near = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => (dy * b.width + dx) * 4))
  const apart = (x, y, channel) => {
    const [value, i] = [a.data[(y * a.width + x) * 4 + channel], (y * b.width + x) * 4 + channel]
    return near.every((to) => b.data[i + to] < value - 40) || near.every((to) => b.data[i + to] > value + 40)
  }
  let count = 0
  for (let y = 1; y < a.height - 1; y++)
    for (let x = 1; x < a.width - 1; x++) if ([0, 1, 2].some((channel) => apart(x, y, channel))) count++
  return count / (a.width * a.height)
}

describe.each([1, 2])('at pixel ratio %i both back ends draw the same', (ratio) => {
  test.each(Object.keys(scenes))('%s', { tags: ratio > 1 ? ['long'] : [] }, async (name) => {
    const [gl, canvas] = [await picture(name, RENDERERS[0], ratio), await picture(name, RENDERERS[1], ratio)]
    const mean = (of) => gl.data.reduce((sum, value, i) => sum + Math.abs(value - of(i)), 0) / gl.data.length
    expect([gl.width, gl.height]).toEqual([240 * ratio, 160 * ratio])
    expect(
      mean((i) => [0xcc, 0xdd, 0xee, 255][i % 4]),
      'something is drawn',
    ).toBeGreaterThan(5)
    expect(mean((i) => canvas.data[i])).toBeLessThan(name === 'text' ? 2.5 : 1.2)
    expect(Math.max(strays(gl, canvas), strays(canvas, gl))).toBeLessThan(name === 'text' ? 0.004 : 0.002)
  })
})
