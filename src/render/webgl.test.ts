import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useRig } from '../../test/support/rig.ts'

const open = useRig()

test('after its context is lost and restored, WebGL2 draws the same pixels', async () => {
  const page = await open()
  await page.evaluate(() =>
    show((_, g) => [scenes.sprites(g), g.translate(150, 140), scenes.text(g)], 'webgl2'),
  )
  const before = await shoot(page, 'canvas')
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
    control.loseContext()
    await event('webglcontextlost')
    frames(2)
    control.restoreContext()
    await event('webglcontextrestored')
    frames()
  })
  expect(await page.evaluate(() => player.error)).toBe(undefined)
  expect(new Set(before.data).size).toBeGreaterThan(50)
  expect((await shoot(page, 'canvas')).data.equals(before.data)).toBe(true)
})

test('many separate pictures, shapes and text go in one draw call', async () => {
  const page = await open()
  const calls = await page.evaluate(async () => {
    const pictures = Array.from({ length: 100 }, (_, i) =>
      tw.sprite(8, 8, (g) => g.fill(tw.circle(4, 4, 4), `hsl(${i} 50% 50%)`)),
    )
    await show(
      (_, g) =>
        pictures.forEach((picture, i) => {
          g.additive = i % 2 === 0
          g.sprite(picture, { x: i * 4, y: 20, angle: i })
          g.fill(tw.circle(i * 4, 40, 2), 'red')
          g.text(i, i * 4, 60)
        }),
      'webgl2',
    )
    let calls = 0
    document.querySelector('canvas').getContext('webgl2').drawElements = () => calls++
    frames()
    return calls
  })
  expect(calls).toBe(1)
})

describe.each(RENDERERS)('on %s', (renderer) => {
  test('circles, rects and a label look the same before and after the rest of the painter is fetched', async () => {
    const page = await open()
    await page.evaluate(
      (renderer) =>
        show((_, g) => {
          if (window.more) g.push()
          g.fill(tw.circle(50, 50, 30), 'teal')
          g.fill(tw.rect(100.3, 20, 60, 40), '#f008', 6)
          g.text('日本 1', 200, 100, { size: 40, color: 'navy' })
        }, renderer),
      renderer,
    )
    expect(await page.evaluate(() => player.device), 'only the extras know the device').toBe(undefined)
    const basic = await shoot(page, 'canvas')
    expect([basic.at(50, 50), basic.at(5, 5)]).toEqual([
      [0, 128, 128],
      [255, 255, 255],
    ])
    await page.evaluate(async () => {
      window.more = true
      frames()
      await settled()
      frames()
    })
    expect(await page.evaluate(() => [player.error, player.device])).toEqual([undefined, 'keyboard'])
    const full = await shoot(page, 'canvas')
    expect(
      full.data.reduce((most, value, i) => Math.max(most, Math.abs(value - basic.data[i])), 0),
    ).toBeLessThan(3)
  })

  test("painter's order holds across full batches and a full atlas", async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const pictures = Array.from({ length: 12 }, (_, i) =>
        tw.sprite(300, 300, (g) => g.fill(tw.rect(0, 0, 300, 300), `rgb(${i * 20} 0 0)`)),
      )
      return show((_, g) => {
        for (const [i, picture] of pictures.entries()) g.sprite(picture, { x: 150 + i * 20, y: 150 })
        for (let i = 0; i < 40_000; i++)
          g.fill(tw.rect(i % 400, 290, 1, 1 + (i % 9)), i < 39_600 ? 'red' : 'blue')
      }, renderer)
    }, renderer)
    const shot = await shoot(page, 'canvas')
    for (let i = 0; i < 12; i++) expect(shot.at(10 + i * 20, 100)).toEqual([i * 20, 0, 0])
    expect(shot.at(200, 290)).toEqual([0, 0, 255])
  })

  test('parts of an unpadded sheet abut with no line and no neighbour, at any offset and zoom', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const sheet = Object.assign(document.createElement('canvas'), { width: 48, height: 48 })
      const context = sheet.getContext('2d')
      Object.assign(context, { fillStyle: '#f00' }).fillRect(0, 0, 48, 48)
      Object.assign(context, { fillStyle: '#0f0' }).fillRect(16, 16, 16, 16)
      const tile = tw.crop(tw.spriteFrom(sheet), 16, 16, 16, 16)
      window.view = [0, 1]
      return show((_, g) => {
        g.translate(-view[0], -view[0])
        g.scale(view[1])
        for (let i = 0; i < 1600; i++) g.sprite(tile, tw.rect((i % 40) * 16, Math.floor(i / 40) * 16, 16, 16))
      }, renderer)
    }, renderer)
    for (const view of [
      [0.5, 1],
      [3.27, 0.731],
      [7.9, 2.37],
    ]) {
      await page.evaluate((next) => [Object.assign(window, { view: next }), frames()], view)
      const { data } = await shoot(page, 'canvas')
      expect(
        data.every((value, i) => value === (i % 2 ? 255 : 0)),
        `${view}`,
      ).toBe(true)
    }
  })
})

test.each([
  ["g.fill(tw.circle(1, 1, 1), 'bleu')", 'expected a CSS colour, got "bleu"'],
  ['g.fill(tw.circle(1, 1, 1))', 'expected a CSS colour, got undefined'],
  ["g.fill({ ...tw.circle(1, 1, 1), r: -2 }, 'red')", 'at least 0, got -2'],
  ["g.fill({ ...tw.rect(1, 1, 1, 1), h: NaN }, 'red')", 'got NaN'],
  ["g.fill({ x: 1, y: 1 }, 'red')", 'expected circle(), rect() or polygon(), got {x,y}'],
  ["g.sprite('ship', { x: 1, y: 1 })", 'expected a sprite, got "ship"'],
  ['g.pop()', 'expected a g.push before it'],
])('%s is an error', async (call, message) => {
  const page = await open()
  await page.evaluate(`show((_, g) => ${call}, 'canvas')`)
  expect(await page.getByRole('alert').textContent()).toContain(message)
})

test('long streaks of one sprite, blended on the GPU, look as they do one by one', async () => {
  const [quick, slow] = [await open(), await open()]
  const shots = []
  for (const [page, style] of [
    [quick, undefined],
    [slow, {}],
  ]) {
    await page.evaluate(async (style) => {
      const images = ['red', 'blue'].map((color) =>
        tw.sprite(4, 4, (g) => g.fill(tw.rect(0, 0, 4, 4), color)),
      )
      const make = (random) => ({ x: random.int(0, 99) * 4, y: random.int(0, 74) * 4 })
      await start(
        probe({
          init: ({ random }) => ({ all: Array.from({ length: 20_000 }, () => make(random)) }),
          update({ all }, { random, tick }) {
            for (const thing of all) thing.x = (thing.x + 8) % 400
            // The list is steady for some ticks, and then things come and go.
            if (tick > 3)
              for (const at of [17_000, 17_050, 17_900])
                all.splice(at + random.int(0, 9), random.int(0, 3), make(random))
          },
          draw({ all }, g) {
            all.forEach((thing, i) => {
              if (i === 18_500) g.alpha = 0.5
              if (i === 19_000) g.translate(4, 0)
              if (i === 19_200) g.locate(all[0])
              if (i === 19_400) g.fill(tw.rect(0, 0, 100, 100), 'white')
              g.sprite(images[i > 16_500 && i !== 19_700 ? 1 : 0], thing, style)
            })
          },
        }),
        { renderer: 'webgl2' },
      )
    }, style)
    for (const count of [4, 3]) {
      await page.evaluate((count) => frames(count), count)
      shots.push((await shoot(page, 'canvas')).data)
    }
  }
  expect([shots[0].equals(shots[2]), shots[1].equals(shots[3]), shots[0].equals(shots[1])]).toEqual([
    true,
    true,
    false,
  ])
})
