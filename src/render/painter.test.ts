import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig()

describe.each(RENDERERS)('on %s', (renderer) => {
  test('the outline of an open line has no closing side', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const points = [
        [0, 0],
        [0, 100],
        [100, 100],
      ].map(([x, y]) => ({ x, y }))
      return show(
        (_, g) => g.stroke({ shape: 'polygon', x: 20, y: 20, points, polyline: true }, 'black', 4),
        renderer,
      )
    }, renderer)
    const shot = await shoot(page, 'canvas')
    expect([shot.at(20, 70)[0], shot.at(70, 120)[0], shot.at(70, 70)[0]]).toEqual([0, 0, 255])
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

test('what is drawn at `g.locate(thing)` lies on that thing', async () => {
  const shots = []
  for (const located of [false, true]) {
    const page = await open()
    await page.evaluate(async (located) => {
      const hat = tw.sprite(20, 20, (g) => g.fill(tw.rect(0, 0, 20, 20), 'red'))
      const draw = ({ hero }, g) => {
        g.sprite(hat, located ? g.locate(hero) : hero)
        g.line({ x: 0, y: 290 }, located ? g.locate(hero) : hero, 'blue')
      }
      const update = ({ hero }) => {
        hero.x += 40
      }
      await show(draw, 'canvas', { init: () => ({ hero: { x: 20, y: 50 } }), update })
      frames(10, 1000 / 144)
    }, located)
    shots.push((await shoot(page, 'canvas')).data)
  }
  expect(new Set(shots[0]).size).toBeGreaterThan(20)
  expect(shots[1].equals(shots[0])).toBe(true)
})

test.each([
  ["g.fill(tw.circle(1, 1, 1), 'bleu')", 'expected a CSS colour, got "bleu"'],
  ['g.fill(tw.circle(1, 1, 1))', 'expected a CSS colour, got undefined'],
  ["g.fill({ ...tw.circle(1, 1, 1), r: -2 }, 'red')", 'at least 0, got -2'],
  ["g.fill({ ...tw.rect(1, 1, 1, 1), h: NaN }, 'red')", 'got NaN'],
  ["g.fill({ x: 1, y: 1 }, 'red')", 'expected circle(), rect() or polygon(), got {x,y}'],
  ["g.sprite('ship', { x: 1, y: 1 })", 'expected a sprite, got "ship"'],
  ['for (let i = 0; i < 900; i++) g.sprite(dot, { x: i === 700 ? NaN : 1, y: 1 })', 'got [NaN,1,undefined]'],
  ["g.alpha = NaN, g.fill(tw.circle(1, 1, 1), 'red')", 'alpha: expected a finite number, got NaN'],
  ["g.alpha = NaN, g.text('a', 1, 1)", 'alpha: expected a finite number, got NaN'],
  ['g.sprite(dot, { x: 1, y: 1 }, { alpha: NaN })', 'expected numbers for its style'],
  ["g.scatter(tw.circle(0, 0, 1), 'red', Float32Array.of(1, 1, 1, NaN, 1, 1), 2)", 'got [NaN,1,1,1,0]'],
  [
    "g.scatter(tw.circle(0, 0, 1), 'red', new Float32Array(6), 2, { scales: Float32Array.of(1) })",
    'at most 1, got 2',
  ],
  ['g.pop()', 'expected a g.push before it'],
])('%s is an error', async (call, message) => {
  const page = await open()
  await page.evaluate('window.dot = tw.sprite(1, 1, () => {}); 0')
  await page.evaluate(`show((_, g) => { ${call} }, 'webgl2')`)
  expect(await page.getByRole('alert').textContent()).toContain(message)
})
