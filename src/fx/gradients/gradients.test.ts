import { describe, expect, test } from 'vitest'
import { expected, unlike } from '../../../test/support/expected.ts'
import { RENDERERS, shoot, useDrawingRig } from '../../../test/support/rig.ts'
import { linearGradient, radialGradient } from './gradients.ts'

const open = useDrawingRig()

describe.each(RENDERERS)('%s', (renderer) => {
  test('gradients span the background, shapes, outlines, lines, tints and copies', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const down = tw.linearGradient(['red', ['lime', 0.25], 'white', 'blue'])
      const across = tw.linearGradient(['yellow', 'purple'], { angle: 0 })
      const white = tw.sprite(10, 10, (g) => g.fill(tw.rect(0, 0, 10, 10), 'white'))
      const corners = [
        [0, 0],
        [80, 0],
        [80, 30],
        [20, 30],
        [20, 80],
        [0, 80],
      ].map(([x, y]) => ({ x, y }))
      const draw = (_, g) => {
        g.fill(tw.rect(10, 10, 80, 80), down)
        g.fill(tw.rect(110, 10, 80, 40), tw.radialGradient(['white', 'black'], { x: 0.25 }))
        g.stroke(tw.rect(210, 10, 80, 80), across, 8)
        g.fill(tw.polygon(310, 10, corners), down)
        g.sprite(white, tw.rect(10, 110, 80, 80), { tint: across, flipX: true })
        g.fill({ ...tw.rect(110, 130, 80, 40), angle: Math.PI / 2 }, across)
        g.scatter(tw.rect(210, 110, 30, 80), down, Float32Array.of(0, 0, 1, 50, 0, 1), 2)
        g.line({ x: 20, y: 250 }, { x: 180, y: 250 }, across, 20)
        g.scale(2, 1)
        g.sprite(white, tw.rect(155, 110, 40, 80), { tint: across })
      }
      return show(draw, renderer, { background: tw.linearGradient(['#000', '#468']) })
    }, renderer)
    const reference = await expected(page, (context) => {
      const use = (style, ...stops) => {
        for (const [at, color] of stops) style.addColorStop(at, color)
        return Object.assign(context, { fillStyle: style, strokeStyle: style })
      }
      const down = (top) =>
        use(
          context.createLinearGradient(0, top, 0, top + 80),
          [0, 'red'],
          [0.25, 'lime'],
          [0.625, 'white'],
          [1, 'blue'],
        )
      const across = (...line) => use(context.createLinearGradient(...line), [0, 'yellow'], [1, 'purple'])
      use(context.createLinearGradient(0, 0, 0, 300), [0, '#000'], [1, '#468']).fillRect(0, 0, 400, 300)
      down(10).fill(new Path2D('M10 10h80v80h-80zM310 10h80v30h-60v50h-20z'))
      use(context.createRadialGradient(130, 30, 0, 130, 30, 40), [0, 'white'], [1, 'black']).fillRect(
        110,
        10,
        80,
        40,
      )
      context.lineWidth = 8
      across(210, 0, 290, 0).strokeRect(210, 10, 80, 80)
      across(90, 0, 10, 0).fillRect(10, 110, 80, 80)
      across(0, 110, 0, 190).fillRect(130, 110, 40, 80)
      down(110).fill(new Path2D('M210 110h30v80h-30zM260 110h30v80h-30z'))
      Object.assign(across(10, 0, 190, 0), { lineWidth: 20, lineCap: 'round' }).stroke(
        new Path2D('M20 250H180'),
      )
      across(310, 0, 390, 0).fillRect(310, 110, 80, 80)
    })
    expect(unlike(await shoot(page, '#game canvas'), reference, 14)).toBeLessThan(0.001)
  })

  test.each(['erase', 'mask'])('a layer with %s uncovers a background that is a gradient', async (blend) => {
    const page = await open()
    await page.evaluate(`show((_, g) => {
      g.fill(tw.rect(100, 50, 100, 100), 'lime')
      g.layer({ blend: '${blend}', area: tw.rect(100, 50, 100, 100) }, () => ${blend === 'erase'} && g.fill(g.visible(), 'white'))
    }, '${renderer}', { background: tw.linearGradient(['red', 'blue']) })`)
    const { at } = await shoot(page, 'canvas')
    for (const y of [60, 140])
      for (const [i, value] of at(150, y).entries()) expect(Math.abs(value - at(50, y)[i])).toBeLessThan(3)
  })

  test('the page shows through a background that fades to transparent', async () => {
    const page = await open()
    await page.evaluate(
      `show(() => {}, '${renderer}', { background: tw.linearGradient(['red', 'transparent']) })`,
    )
    const [red, green] = (await shoot(page, 'canvas')).at(200, 150)
    expect(red).toBeGreaterThan(250)
    expect(Math.abs(green - 128)).toBeLessThan(4)
  })

  test('a fade to transparent keeps its colour, and text takes a gradient', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const draw = (_, g) => {
        g.fill(tw.rect(0, 0, 50, 101), tw.linearGradient(['red', 'transparent']))
        g.fill(tw.rect(50, 0, 50, 101), tw.linearGradient(['red', 'rgb(0 0 255 / 0.2)']))
        const color = tw.linearGradient(
          [
            ['lime', 0.5],
            ['blue', 0.5],
          ],
          { angle: 0 },
        )
        g.text('HHHH', 200, 120, { size: 90, bold: true, align: 'center', color })
      }
      return show(draw, renderer)
    }, renderer)
    const { at } = await shoot(page, 'canvas')
    const apart = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])))
    expect(apart(at(25, 50), [255, 128, 128])).toBeLessThan(4)
    expect(apart(at(75, 50), [230, 102, 128])).toBeLessThan(4)
    const row = (from) => Array.from({ length: 195 }, (_, x) => `${at(from + x, 150)}`)
    expect([0, 205].map((from) => ['0,255,0', '0,0,255'].map((color) => row(from).includes(color)))).toEqual([
      [true, false],
      [false, true],
    ])
  })
})

test('wrong gradients are refused', () => {
  expect(() => linearGradient(['red'])).toThrow(/2 to 16 colours/)
  expect(() => linearGradient('red', 'blue')).toThrow(/linearGradient/)
  expect(() =>
    linearGradient([
      ['red', 0.6],
      ['blue', 0.4],
    ]),
  ).toThrow(/shares that rise/)
  expect(() => radialGradient(['red', 'blue'], { radius: 1 })).toThrow(/radialGradient/)
})
