// Cameras, transitions and paths in a real browser, each against the same picture made with plain Canvas2D calls.
import { createCanvas } from '@napi-rs/canvas'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../../test/support/rig.ts'
import { bundle } from '../../../test/support/serve.ts'

const open = useDrawingRig({
  '/fx.js': await bundle(`
    import * as fx from 'tickwright/fx'
    import * as tiles from 'tickwright/tiles'
    Object.assign(window, { fx, tiles })`),
})
const TAU = Math.PI * 2

function paint(c, color, path, width = 0) {
  Object.assign(c, {
    fillStyle: color,
    strokeStyle: color,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  })
  c.beginPath()
  path()
  if (width) c.stroke()
  else c.fill()
}

const box = (c, color, ...sides) => paint(c, color, () => c.rect(...sides))
const before = (c) => box(c, '#f00', 0, 0, 120, 100)
const after = (c) => box(c, '#00f', 40, 0, 120, 120)

/** A transition of 9 ticks with `cross`, or 10 without, at the middle of a half. */
const changing = (kind, settings, ticks) => `g => {
  const change = { ...fx.transition('${kind}', ${JSON.stringify(settings)}), running: true, ticks: ${ticks} }
  fx.drawTransition(g, change, () => g.fill(tw.rect(40, 0, 120, 120), '#00f'), () => {
    g.depth = 9
    g.fill(tw.rect(0, 0, 120, 100), '#f00')
  })
}`

function inside(c, path, draw) {
  c.save()
  paint(c, '#234', path)
  c.clip()
  draw(c)
  c.restore()
}

const cases = {
  'a tile map through two turned cameras': [
    (g) => {
      const rows = Array.from({ length: 60 }, (_, y) => (y % 4 < 2 ? 'aab' : 'baa').repeat(20))
      window.map ??= tiles.tileMap(rows, { size: 16, tiles: { a: { look: '#fff' }, b: { look: '#ccc' } } })
      fx.splitScreen([160, 120], 2).forEach((area, i) => {
        const at = { x: 512, y: 256 + i * 256 }
        fx.pushCamera(
          g,
          fx.createCamera([160, 120], { area, at, angle: i ? -2.2 : 0.7, zoom: i ? 0.5 : 1.5 }),
        )
        tiles.drawMap(g, window.map)
        g.fill(tw.rect(at.x + 8, at.y + 8, 200, 10), '#f00')
        g.pop()
      })
    },
    (c) => {
      for (const i of [0, 1])
        inside(
          c,
          () => c.rect(i * 82, 0, 78, 120),
          () => {
            c.translate(39 + i * 82, 60)
            c.rotate(i ? 2.2 : -0.7)
            c.scale(i ? 0.5 : 1.5, i ? 0.5 : 1.5)
            c.translate(-512, -256 - i * 256)
            box(c, '#fff', 0, 0, 960, 960)
            for (let y = 0; y < 60; y += 2)
              for (let x = y % 4 ? 0 : 2; x < 60; x += 3) box(c, '#ccc', x * 16, y * 16, 16, 32)
            box(c, '#f00', 520, 264 + i * 256, 200, 10)
          },
        )
    },
  ],
  'a fade': [
    changing('fade', { ticks: 10, color: '#0f0' }, 2),
    (c) => [after(c), box(c, '#00ff0080', 0, 0, 160, 120)],
  ],
  'a wipe that comes': [
    changing('wipe', { ticks: 10, direction: 'up' }, 2),
    (c) => [after(c), box(c, '#000', 0, 60, 160, 60)],
  ],
  'a wipe that goes': [changing('wipe', { ticks: 10 }, 7), (c) => [after(c), box(c, '#000', 80, 0, 80, 120)]],
  'an iris': [
    changing('iris', { ticks: 10, at: { x: 40, y: 30 } }, 2),
    (c) => [box(c, '#000', 0, 0, 160, 120), inside(c, () => c.arc(40, 30, 75, 0, TAU), after)],
  ],
  'a cross-fade': [
    changing('crossfade', { ticks: 9 }, 4),
    (c) => {
      box(c, '#911a22', 0, 0, 40, 100)
      box(c, '#111aa2', 40, 0, 120, 120)
      box(c, '#800080', 40, 0, 80, 100)
    },
  ],
  'the end of a cross-fade': [changing('crossfade', { ticks: 9 }, 8), after],
  'a crossing wipe': [
    changing('wipe', { ticks: 9, cross: true, direction: 'left' }, 4),
    (c) => [before(c), inside(c, () => c.rect(80, 0, 80, 120), after)],
  ],
  'a crossing iris': [
    changing('iris', { ticks: 9, cross: true }, 4),
    (c) => [before(c), inside(c, () => c.arc(80, 60, 50, 0, TAU), after)],
  ],
  'round shapes': [
    (g) => {
      g.fill({ ...fx.ellipse(40, 30, 35, 15), angle: 0.5 }, '#fff')
      g.fill(fx.pie(120, 32, 28, 1, -3), '#fc0')
      g.fill(fx.pie(20, 90, 16, 2, 9), '#fc0')
      g.fill(fx.pie(140, 90, 16, 2, 2), '#fc0')
      g.stroke(fx.arc(80, 90, 22, 0, 6.2), '#fff8', 8)
      g.stroke(fx.arc(120, 110, 22, 0, 0), '#fff', 8)
    },
    (c) => {
      paint(c, '#fff', () => c.ellipse(40, 30, 35, 15, 0.5, 0, TAU))
      paint(c, '#fc0', () => [c.moveTo(120, 32), c.arc(120, 32, 28, -3, 1)])
      paint(c, '#fc0', () => c.arc(20, 90, 16, 0, TAU))
      paint(c, '#fff8', () => c.arc(80, 90, 22, 0, 6.2), 8)
      paint(c, '#fff', () => c.arc(142, 110, 4, 0, TAU))
    },
  ],
  'a gradient that runs on from dash to dash': [
    (g) => {
      const colors = fx.linearGradient(['#f00', '#00f'], { angle: 0 })
      fx.strokeDashed(
        g,
        fx.polyline([
          { x: 0, y: 60 },
          { x: 160, y: 60 },
        ]),
        colors,
        { width: 4, dash: 24, gap: 8 },
      )
    },
    (c) => {
      const colors = c.createLinearGradient(0, 0, 160, 0)
      colors.addColorStop(0, '#f00')
      colors.addColorStop(1, '#00f')
      c.setLineDash([20, 12])
      paint(c, colors, () => [c.moveTo(0, 60), c.lineTo(159, 60), c.moveTo(160, 60), c.lineTo(160.01, 60)], 4)
    },
  ],
  'translucent dashes': [
    (g) => {
      const style = { width: 6, dash: 22, gap: 8, offset: 21 }
      fx.strokeDashed(g, { ...tw.rect(20, 10, 30, 60), angle: Math.PI / 2 }, '#fff8', style)
      fx.strokeDashed(g, tw.circle(118, 40, 180 / Math.PI / 2), '#fff8', style)
      const line = fx.bezier({ x: -30, y: 110 }, { x: 60, y: 50 }, { x: 90, y: 140 }, { x: 150, y: 90 })
      fx.strokeDashed(g, line, '#fff8', style)
    },
    (c) => {
      c.setLineDash([16, 14])
      c.lineDashOffset = 9
      paint(
        c,
        '#fff8',
        () => [c.moveTo(65, 25), c.lineTo(65, 55), c.lineTo(5, 55), c.lineTo(5, 25), c.closePath()],
        6,
      )
      paint(c, '#fff8', () => [c.arc(118, 40, 180 / TAU, 0, TAU), c.closePath()], 6)
      paint(c, '#fff8', () => [c.moveTo(-30, 110), c.bezierCurveTo(60, 50, 90, 140, 150, 90)], 6)
    },
  ],
}

/** The pixels of a shot that are outside the range of the 3 × 3 expected ones at the same place. */
function strays(shot, expected) {
  const found = []
  for (let y = 1; y < 119; y++)
    for (let x = 1; x < 159; x++) {
      const near = [-161, -160, -159, -1, 0, 1, 159, 160, 161].map((step) => (y * 160 + x + step) * 4)
      const apart = (value, i) =>
        near.every((at) => expected[at + i] < value - 14) || near.every((at) => expected[at + i] > value + 14)
      if (shot.at(x, y).some(apart)) found.push(`${x},${y}: ${shot.at(x, y)}`)
    }
  return found
}

describe.each(RENDERERS)('%s', (renderer) => {
  test('draws cameras, transitions and paths as plain Canvas2D does', async () => {
    const page = await open({ html: '<div id="game" style="width:160px"></div>' })
    await page.evaluate(`import('/fx.js').then(() =>
      show((_, g) => window.drawing?.(g), '${renderer}', { size: [160, 120], background: '#234' }))`)
    for (const [name, [draw, expected]] of Object.entries(cases)) {
      expect(
        await page.evaluate(`window.drawing = ${draw}; frames(2); player.error?.message`),
        name,
      ).toBeUndefined()
      const c = createCanvas(160, 120).getContext('2d')
      box(c, '#234', 0, 0, 160, 120)
      expected(c)
      const found = strays(await shoot(page, 'canvas'), c.getImageData(0, 0, 160, 120).data)
      expect.soft(found.length, `${name}: ${found.slice(0, 5).join('; ')}`).toBeLessThan(4)
    }
  })
})
