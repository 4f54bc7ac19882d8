import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig({
  '/disc.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="10"/></svg>',
})

/** Opens a page in which `canvasOf(width, height, (x, y) => color)` makes a canvas. */
async function openWithCanvas(settings) {
  const page = await open(settings)
  await page.evaluate(() => {
    window.canvasOf = (width, height, colorAt) => {
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++)
          Object.assign(context, { fillStyle: colorAt(x, y) }).fillRect(x, y, 1, 1)
      return context.canvas
    }
  })
  return page
}

/** How many pixels there are of each colour but white. */
function census({ data }) {
  const counts = new Map()
  for (let i = 0; i < data.length; i += 4) {
    const color = data.toString('hex', i, i + 3)
    if (color !== 'ffffff') counts.set(color, (counts.get(color) ?? 0) + 1)
  }
  return counts
}

describe.each(RENDERERS)('on %s', (renderer) => {
  test.each([1, 3])(
    'at %ix every texel of pixel art shows, all of one size, wherever it lies',
    async (scale) => {
      const page = await openWithCanvas({
        html: '<div id="game" style="width:400px"></div>',
        deviceScaleFactor: scale,
      })
      await page.evaluate((renderer) => {
        const picture = tw.spriteFrom(canvasOf(17, 23, (x, y) => `rgb(${x * 12} ${y * 10} 0)`))
        const draw = (_, g) => {
          g.sprite(picture, { x: 50, y: 50 })
          g.sprite(picture, { x: 100, y: 50, angle: Math.PI / 2 }, { flipX: true })
          // As a camera leaves it in a game of odd height.
          g.translate(200 - 1234.1, 112.5 - 77)
          g.sprite(picture, { x: 1234.1, y: 77 })
          g.sprite(picture, { x: 1300.37, y: 100.5 })
        }
        return show(draw, renderer, { size: [400, 225], pixelArt: true })
      }, renderer)
      const counts = census(await shoot(page, 'canvas'))
      expect([counts.size, ...new Set(counts.values())]).toEqual([391, 4 * scale * scale])
    },
  )

  test.each([false, true])(
    'a picture drawn small keeps its thin lines, and no neighbour (pixel art: %s)',
    async (pixelArt) => {
      const page = await openWithCanvas()
      await page.evaluate(
        ([renderer, pixelArt]) => {
          const inside = (x, y) => x > 2 && x < 515 && y > 2 && y < 515
          const sheet = canvasOf(520, 520, (x, y) =>
            inside(x, y) ? (x % 32 === 19 ? '#000' : '#fff') : '#f00',
          )
          const lines = tw.crop(tw.spriteFrom(sheet), 3, 3, 512, 512)
          return show((_, g) => g.sprite(lines, tw.rect(10, 10, 100, 100)), renderer, { pixelArt })
        },
        [renderer, pixelArt],
      )
      const shot = await shoot(page, 'canvas')
      const ink = Array.from({ length: 16 }, (_, line) => {
        const x = Math.floor(10 + ((line * 32 + 16.5) * 100) / 512)
        return [-1, 0, 1].reduce((sum, dx) => sum + 255 - shot.at(x + dx, 60)[1], 0)
      })
      // A line is a fifth of a pixel wide. Pixel art is sampled with no blending, so there some still drop out.
      expect(ink.filter((amount) => amount > 25 && amount < 80).length).toBeGreaterThanOrEqual(
        pixelArt ? 12 : 16,
      )
      expect([...census(shot).keys()].filter((color) => color.slice(0, 2) !== color.slice(2, 4))).toEqual([])
    },
  )

  test('a picture that is squeezed one way stays sharp the other way', async () => {
    const page = await openWithCanvas()
    await page.evaluate((renderer) => {
      const card = tw.spriteFrom(canvasOf(64, 64, (_, y) => (y % 2 ? '#000' : '#fff')))
      return show((_, g) => [g.scale(1 / 16, 1), g.sprite(card, tw.rect(0, 0, 64, 64))], renderer)
    }, renderer)
    expect([...census(await shoot(page, 'canvas'))]).toEqual([['000000', 4 * 32]])
  })

  test('a narrow sprite that was first drawn tiny is sharp at its own size', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const beam = tw.sprite(1, 64, (g) => g.fill(tw.rect(0, 0, 1, 31), '#000'))
      const draw = (_, g) => {
        g.sprite(beam, { x: 5, y: 5 }, { scale: 0.02, alpha: 0 })
        g.sprite(beam, tw.rect(10, 10, 1, 64))
      }
      return show(draw, renderer)
    }, renderer)
    expect([...census(await shoot(page, 'canvas'))]).toEqual([['000000', 31]])
  })

  test('a sprite with no height leaves nothing, not even a shadow', async () => {
    const page = await openWithCanvas()
    await page.evaluate((renderer) => {
      const black = tw.spriteFrom(canvasOf(8, 8, () => '#000'))
      const draw = (_, g) => {
        g.shadow = { x: 0, y: 20, blur: 0, color: '#000' }
        g.sprite(black, { x: 20.5, y: 20.5, angle: 0.3 }, { scale: 0 })
        g.sprite(black, { ...tw.rect(50, 50, 100, 0), angle: 0.3 })
        g.sprite(black, tw.rect(50, 100.5, 100, 0))
        g.shadow = undefined
        g.sprite(black, { ...tw.rect(50, 150, 100, 0.001), angle: 0.3 })
      }
      return show(draw, renderer)
    }, renderer)
    expect([...census(await shoot(page, 'canvas')).keys()].filter((color) => color < 'f0')).toEqual([])
  })

  test('pixel art that is painted square by square stays opaque when it is drawn small', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const block = tw.sprite(64, 64, (g) => {
        for (let i = 0; i < 4096; i++) g.fill(tw.rect(i % 64, i >> 6, 1, 1), '#000')
      })
      return show((_, g) => g.sprite(block, tw.rect(10, 10, 10, 10)), renderer, { pixelArt: true })
    }, renderer)
    expect([...census(await shoot(page, 'canvas'))]).toEqual([['000000', 100]])
  })

  test('an SVG is sharp at ten times its size', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const draw = (_, g, { assets }) => g.sprite(assets.disc, { x: 200, y: 150 }, { scale: 10 })
      return show(draw, renderer, { assets: { disc: tw.image('disc.svg') } })
    }, renderer)
    const counts = census(await shoot(page, 'canvas'))
    const rim = [...counts.values()].reduce((a, b) => a + b) - counts.get('000000')
    expect(counts.get('000000') / (Math.PI * 100 * 100)).toBeCloseTo(1, 1)
    expect(rim / (Math.PI * 200)).toBeLessThan(2.5)
  })

  test('a sprite shows a canvas as it was when the sprite was made', async () => {
    const page = await openWithCanvas()
    await page.evaluate(async (renderer) => {
      const canvas = canvasOf(8, 8, () => '#f00')
      const sprites = [tw.spriteFrom(canvas)]
      const repaint = (fillStyle) => {
        Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 8, 8)
        sprites.push(tw.spriteFrom(canvas))
      }
      repaint('#0f0')
      await show((_, g) => sprites.map((sprite, i) => g.sprite(sprite, { x: 10 + i * 10, y: 10 })), renderer)
      repaint('#00f')
      frames()
    }, renderer)
    const shot = await shoot(page, 'canvas')
    expect([10, 20, 30].map((x) => `${shot.at(x, 10)}`)).toEqual(['255,0,0', '0,255,0', '0,0,255'])
  })

  test('a tint multiplies what is translucent too', async () => {
    const page = await openWithCanvas()
    await page.evaluate((renderer) => {
      const smoke = tw.spriteFrom(canvasOf(8, 8, () => 'rgb(100 200 0 / 40%)'))
      return show((_, g) => g.sprite(smoke, { x: 10, y: 10 }, { tint: '#ff80ff' }), renderer, {
        background: '#000',
      })
    }, renderer)
    const [red, green, blue] = (await shoot(page, 'canvas')).at(10, 10)
    expect(Math.abs(red - 40) + Math.abs(green - 40) + blue).toBeLessThan(4)
  })

  test('a sprite whose painting throws is not kept half done', async () => {
    const page = await open()
    await page.evaluate(async (renderer) => {
      let failing = true
      const picture = tw.sprite(20, 20, (g) => g.fill(tw.rect(0, 0, 20, 20), failing ? 'bleu' : 'blue'))
      await show((_, g) => g.sprite(picture, { x: 10, y: 10 }), renderer)
      window.failure = player.error?.message
      failing = false
      await player.restart()
      frames()
    }, renderer)
    expect(await page.evaluate(() => failure)).toContain('bleu')
    expect((await shoot(page, 'canvas')).at(10, 10)).toEqual([0, 0, 255])
  })
})
