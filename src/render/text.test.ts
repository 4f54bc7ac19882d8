import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'
import { ROOT } from '../../test/support/serve.ts'

const fontFile = (name) =>
  readFileSync(
    `${ROOT}/node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-${name}.woff2`,
  )
// The second has no Latin letters but A.
const open = useDrawingRig({
  '/標題.woff2': fontFile('latin-wght-normal'),
  '/本文.woff2': fontFile('vietnamese-wght-normal'),
})

describe.each(RENDERERS)('on %s', (renderer) => {
  test('text lies in a right-to-left page as in any other', async () => {
    const shots = []
    for (const dir of ['ltr', 'rtl']) {
      const page = await open()
      await page.evaluate(
        ([renderer, dir]) => {
          document.documentElement.dir = dir
          return show((_, g) => [g.text('Score!', 200, 200), scenes.text(g)], renderer)
        },
        [renderer, dir],
      )
      shots.push((await shoot(page, 'canvas')).data)
    }
    expect(new Set(shots[0]).size).toBeGreaterThan(50)
    expect(shots[1].equals(shots[0])).toBe(true)
  })

  test('translucent text casts as dark a shadow in any script', async () => {
    const page = await open()
    await page.evaluate(
      (renderer) =>
        show((_, g) => {
          g.shadow = { x: 0, y: 150, blur: 0, color: '#000' }
          g.text('Ж', 10, 10, { size: 100, color: '#f008' })
        }, renderer),
      renderer,
    )
    const { data } = await shoot(page, 'canvas')
    const darkest = data.subarray(data.length / 2).reduce((a, b) => Math.min(a, b))
    expect(Math.abs(darkest - 0x77)).toBeLessThan(3)
  })
})

/** The widths of one word in some fonts, each with monospace to fall back on. */
function widths(page, assets, fonts) {
  return page.evaluate(`(async () => {
    let widths
    const draw = (_, g, { assets }) => {
      widths = ${fonts}.map((font) => g.measure('illicit', { font: font + ', monospace', size: 40 }).width)
    }
    await show(draw, 'canvas', { assets: ${assets} })
    return widths
  })()`)
}

test('a family is found whatever its name, in quotes or not', async () => {
  const page = await open()
  const names = ['Plain', '04b03', '8bit Wonder', 'Press Start 2P', 'M+ 1p', 'Rock, Paper']
  await page.evaluate(async (names) => {
    const bytes = await (await fetch('標題.woff2')).arrayBuffer()
    for (const name of names) document.fonts.add(await new FontFace(name, bytes).load())
  }, names)
  const fonts = ['none', ...names.slice(0, -1), '"Rock, Paper"', "'04b03'", '9 Missing, 04b03']
  const [fallback, ...found] = await widths(page, '{}', JSON.stringify(fonts))
  expect(found[0]).toBeLessThan(fallback * 0.7)
  expect(found).toEqual(found.map(() => found[0]))
})

test('two font files whose names are not ASCII stay two fonts', async () => {
  const assets = "{ title: tw.font('標題.woff2'), body: tw.font('本文.woff2') }"
  const [title, body, fallback] = await widths(await open(), assets, "[assets.title, assets.body, 'none']")
  expect(title).toBeLessThan(fallback * 0.7)
  expect(body).toBe(fallback)
})
