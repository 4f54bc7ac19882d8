// Panels and repeats: their pixels in a browser, and their cost and their errors in Node.
import { createRun, defineGame, rect, sprite } from 'tickwright'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../../test/support/rig.ts'
import { screenOf } from '../../../test/support/screen.ts'
import { bundle } from '../../../test/support/serve.ts'
import { blankGraphics } from '../../testing/blank.ts'
import { drawPanel, drawRepeated } from '../index.ts'

// A page has one copy of the engine, so the game is mounted by the bundle that has the effects.
const open = useDrawingRig({
  '/fx.js': await bundle(`
    import * as engine from 'tickwright'
    import { mount } from 'tickwright/browser'
    import * as fx from 'tickwright/fx'
    window.all = { ...engine, ...fx, mount }`),
})

/** Shows a game of 200 × 150 on black. `paint` gets `g`, the engine, and sprites that are made of letters. */
async function picture(renderer, paint, { ratio = 1, pixelArt = false } = {}) {
  const page = await open({
    html: '<div id="game" style="width:200px;height:150px"></div>',
    deviceScaleFactor: ratio,
  })
  await page.addScriptTag({ url: '/fx.js', type: 'module' })
  await page.evaluate(
    async ([renderer, source, pixelArt]) => {
      const colors = { r: '#f00', g: '#0f0', b: '#00f', w: '#fff', h: '#fff8' }
      const bitmap = (...rows) => {
        const canvas = Object.assign(document.createElement('canvas'), {
          width: rows[0].length,
          height: rows.length,
        })
        for (const [y, row] of rows.entries())
          for (const [x, letter] of [...row].entries())
            Object.assign(canvas.getContext('2d'), { fillStyle: colors[letter] }).fillRect(x, y, 1, 1)
        return all.spriteFrom(canvas)
      }
      const paint = new Function(`return ${source}`)()
      const draw = (_, g) => paint(g, all, bitmap)
      const game = {
        id: 'a',
        size: [200, 150],
        background: '#000',
        pixelArt,
        init: () => ({}),
        update() {},
        draw,
      }
      const player = all.mount(all.defineGame(game), document.querySelector('#game'), { renderer })
      await player.ready
      await settled()
      frames()
      if (player.error || player.renderer !== renderer) throw player.error ?? new Error('It fell back.')
    },
    [renderer, `${paint}`, pixelArt],
  )
  return shoot(page, 'canvas')
}

const COLORS = { r: [255, 0, 0], g: [0, 255, 0], b: [0, 0, 255], w: [255, 255, 255], '.': [0, 0, 0] }

/** The first pixels that are further than `slack` from what `expected` gives: a letter, a colour, or nothing to skip. */
function faults(shot, expected, slack = 2) {
  const found = []
  for (let y = 0; y < shot.height; y++)
    for (let x = 0; x < shot.width; x++) {
      const given = expected(x, y)
      const color = COLORS[given] ?? given
      if (color && shot.at(x, y).some((value, i) => Math.abs(value - color[i]) > slack))
        found.push(`${x},${y}: ${shot.at(x, y)}, not ${color}`)
    }
  return found.slice(0, 4)
}

const HALF = [136, 136, 136]
const wrap = (value, length) => ((Math.floor(value) % length) + length) % length

describe.each(RENDERERS)('on %s', (renderer) => {
  test('a panel keeps its corners, stretches or tiles the rest, and shrinks when it must', async () => {
    const shot = await picture(
      renderer,
      (g, { drawPanel, rect }, bitmap) => {
        const frame = bitmap('rgbw', 'gwrb', 'brwg', 'wbgr')
        drawPanel(g, frame, rect(0, 0, 100, 60), { borders: 1, scale: 10 })
        drawPanel(g, frame, rect(100, 0, 100, 60), { borders: 1, scale: 10, tile: true })
        drawPanel(g, frame, rect(0, 60, 48, 8), { borders: 1, scale: 10 })
        drawPanel(g, frame, rect(0, 70, 200, 80), { borders: 1, tile: true })
      },
      { pixelArt: true },
    )
    const rows = ['rgbw', 'gwrb', 'brwg', 'wbgr']
    /** The texel at a place along a side of `size`, with corners of `corner` and middle texels of `texel`. */
    const texelAt = (at, size, corner, texel) =>
      at < corner ? 0 : at >= size - corner ? 3 : 1 + wrap((at - corner) / texel, 2)
    const expected = (x, y) => {
      if (y >= 70) return rows[texelAt(y - 70, 80, 1, 1)][texelAt(x, 200, 1, 1)]
      if (y >= 60) return x < 48 && y < 68 ? rows[texelAt(y - 60, 8, 4, 1)][texelAt(x, 48, 4, 20)] : '.'
      if (x >= 100) return rows[texelAt(y, 60, 10, 10)][texelAt(x - 100, 100, 10, 10)]
      return rows[texelAt(y, 60, 10, 20)][texelAt(x, 100, 10, 40)]
    }
    expect(faults(shot, expected)).toEqual([])
  })

  test('copies lie where their offset, their axis and their area say', async () => {
    const shot = await picture(
      renderer,
      (g, { drawRepeated, rect }, bitmap) => {
        const tile = bitmap('rgb', 'wrg')
        drawRepeated(g, tile, { area: rect(10, 10, 151, 71), offset: { x: -7, y: 1 } })
        drawRepeated(g, tile, { axis: 'y', offset: { x: 170, y: 3 }, scale: 4 })
        g.translate(-3e8 - 2, 0)
        drawRepeated(g, tile, { axis: 'x', offset: { y: 100 }, scale: 5 })
      },
      { pixelArt: true },
    )
    const texel = (x, y) => ['rgb', 'wrg'][wrap(y, 2)][wrap(x, 3)]
    const expected = (x, y) => {
      if (y >= 100 && y < 110) return texel((x + 2) / 5, (y - 100) / 5)
      if (x >= 170 && x < 182) return texel((x - 170) / 4, (y - 3) / 4)
      return x >= 10 && x < 161 && y >= 10 && y < 81 ? texel(x - 3, y - 11) : '.'
    }
    expect(faults(shot, expected)).toEqual([])
  })

  // What is see-through shows a gap as darker, and an overlap as lighter.
  test.each([1, 1.5])(
    'at a pixel ratio of %d there are no seams, at any scale or quarter turn',
    async (ratio) => {
      const shot = await picture(
        renderer,
        (g, { drawPanel, drawRepeated, rect, sprite }, bitmap) => {
          const looks = [
            bitmap('hhh', 'hhh', 'hhh'),
            sprite(3, 3, (g) => g.fill(rect(-1, -1, 5, 5), '#fff8')),
          ]
          for (let i = 0; i < 20; i++) {
            const scale = [0.004, 0.37, 1.5, 2.5, 4.1][i % 5]
            g.push()
            g.translate((i % 5) * 40, Math.floor(i / 5) * 38)
            g.clip(rect(0, 0, 40, 38))
            g.translate(20.5, 19.25)
            g.rotate(((i % 4) * Math.PI) / 2)
            g.scale(1.13, i % 3 ? 1 : -1)
            if (i < 10) drawRepeated(g, looks[i % 2], { scale, offset: { x: 0.3, y: 0.25 } })
            else drawPanel(g, looks[i % 2], rect(-20.3, -21, 41, 42.5), { scale, tile: i < 15 })
            g.pop()
          }
        },
        { ratio },
      )
      expect(faults(shot, () => HALF, 5)).toEqual([])
    },
  )

  test('there are no seams on a slant, and an area is cut along its own edges', async () => {
    const shot = await picture(renderer, (g, { drawPanel, drawRepeated, rect }, bitmap) => {
      const glass = bitmap('hhh', 'hhh', 'hhh')
      drawPanel(g, glass, { ...rect(15, 45, 70, 60), angle: 0.5 }, { scale: 9, tile: true })
      drawRepeated(g, glass, { area: { ...rect(115, 45, 70, 60), angle: 0.5 }, scale: 9 })
    })
    const expected = (x, y) => {
      const [dx, dy] = [(x % 100) + 0.5 - 50, y + 0.5 - 75]
      const along = Math.abs(dx * Math.cos(0.5) + dy * Math.sin(0.5)) - 35
      const outside = Math.max(along, Math.abs(dy * Math.cos(0.5) - dx * Math.sin(0.5)) - 30)
      return outside < -1 ? HALF : outside > 1 ? '.' : undefined
    }
    // Laid over each other, the pieces would be up to 18 too dark.
    expect(faults(shot, expected, 8)).toEqual([])
  })

  test('a panel casts one shadow, and none on itself', async () => {
    const shot = await picture(renderer, (g, { drawPanel, rect }, bitmap) => {
      g.shadow = { x: -10, y: -10, blur: 0, color: '#00f' }
      drawPanel(g, bitmap('www', 'www', 'www'), rect(50, 50, 100, 60), { scale: 15, tint: '#f00' })
    })
    const covers = (x, y) => x >= 50 && x < 150 && y >= 50 && y < 110
    expect(faults(shot, (x, y) => (covers(x, y) ? 'r' : covers(x + 10, y + 10) ? 'b' : '.'))).toEqual([])
  })
})

const DOT = sprite(3, 3, (g) => g.fill(rect(0, 0, 3, 3), '#f00'))

function screenWith(draw, more = {}) {
  const game = { id: 'a', size: [640, 320], background: '#000', init: () => ({}), update() {}, draw, ...more }
  return screenOf(createRun(defineGame(game)))
}

test.each([1e-5, 0.01, 0.4, 1, 3, 30])(
  'at a scale of %d the pieces are few, however large the area',
  (scale) => {
    const area = rect(-5e6, -5e6, 1e7, 1e7)
    for (const draw of [
      (g) => drawRepeated(g, DOT, { scale }),
      (g) => drawRepeated(g, DOT, { scale, area }),
      (g) => drawPanel(g, DOT, area, { scale, tile: true }),
    ]) {
      const screen = screenWith((_, g) => draw(g))
      const { painter } = screen
      const own = painter.sprite.bind(painter)
      let pieces = 0
      painter.sprite = (...given) => {
        pieces++
        own(...given)
      }
      expect(screen.light(0).amount).toBeCloseTo(640 * 320, -3)
      expect(pieces).toBeLessThanOrEqual(300)
    }
  },
)

test('a rect and an offset from the state are drawn between ticks', () => {
  const moving = {
    init: () => ({ box: rect(100, 100, 40, 20) }),
    update({ box }) {
      box.x += 20
    },
  }
  for (const [draw, middle] of [
    [({ box }, g) => drawPanel(g, DOT, box), 130],
    [({ box }, g) => drawRepeated(g, DOT, { area: box }), 130],
    [({ box }, g) => drawRepeated(g, DOT, { offset: box, axis: 'y' }), 111.5],
  ]) {
    const screen = screenWith(draw, moving)
    screen.step()
    expect(screen.light(0, 0.5).x).toBeCloseTo(middle, 1)
  }
})

test.each([
  [(g) => drawPanel(g, DOT, { x: 0, y: 0 }), 'drawPanel: expected a rect'],
  [(g) => drawPanel(g, undefined, rect(0, 0, 9, 9)), 'drawPanel: expected a sprite'],
  [(g) => drawPanel(g, DOT, rect(0, 0, 9, 9), { borders: 2 }), 'that fit in 3 × 3'],
  [(g) => drawPanel(g, DOT, rect(0, 0, 9, 9), { borders: { left: NaN } }), 'drawPanel borders'],
  [(g) => drawPanel(g, DOT, rect(0, 0, 9, 9), { border: 1 }), 'Did you mean "borders"?'],
  [(g) => drawRepeated(g, DOT, { scale: 0 }), 'drawRepeated scale'],
  [(g) => drawRepeated(g, DOT, { axis: 'z' }), 'drawRepeated axis'],
  [(g) => drawRepeated(g, DOT, { offset: { x: NaN } }), 'drawRepeated offset.x'],
])('wrong use is named, also with no screen: %#', (draw, message) => {
  expect(() => draw(blankGraphics([9, 9]))).toThrow(message)
})
