import { circle, type Graphics, type Polygon, polygon, rect, sprite } from 'tickwright'
import { drawLights } from 'tickwright/fx'
import { paintTarget } from '../art.ts'
import { FIELD } from '../range.ts'
import { HUD_HEIGHT } from './rules.ts'

const CREAM = '#f6ead0'
const SCARLET = '#e2403f'
const GOLD = '#ffd23f'
const STRIPE = 50

/** The gold middle is the bullseye. */
export const TARGET = paintTarget((ring) => [
  [SCARLET, CREAM, SCARLET, CREAM, GOLD, '#c98a00'][ring],
  '#3a1420',
])

/** A figure in the middle of a 100 × 100 picture, from x, y, x, y… */
function figure(...numbers: number[]): Polygon {
  const points = Array.from({ length: numbers.length / 2 }, (_, i) => ({
    x: numbers[i * 2],
    y: numbers[i * 2 + 1],
  }))
  return polygon(50, 50, points)
}

/** A white bird on a blue disc: it differs from a target in its figure, and not only in colour. */
export const DOVE = sprite(100, 100, (g) => {
  g.fill(circle(50, 50, 50), '#8fd6ff')
  g.fill(circle(50, 50, 46), '#1673c9')
  g.fill(figure(0, 2, -3, -20, 6, -36, 14, -20, 14, -2), '#bfe6ff')
  g.fill(figure(-14, 8, -23, -8, -27, -29, -6, -19, 12, 0), 'white')
  g.fill(figure(-38, 12, -14, 8, 17, -11, 28, -2, 24, 12, 12, 23, -6, 25, -15, 22, -27, 31), 'white')
  g.fill(figure(29, -10, 41, -4, 29, -1), GOLD)
  g.fill(circle(73, 44, 9), 'white')
  g.fill(circle(75, 42, 2.2), '#0b2f55')
})

/** A fairground booth, dim so that the targets stand out: a curtain, an awning and rows of waves under two spotlights. */
export function drawBooth(g: Graphics): void {
  for (let i = 0; i < FIELD.w / STRIPE; i++) {
    g.fill(rect(i * STRIPE, 0, STRIPE + 1, FIELD.h), i % 2 ? '#463a86' : '#372d6c')
    g.fill(circle((i + 0.5) * STRIPE, HUD_HEIGHT, STRIPE / 2), i % 2 ? '#c9a2b8' : '#e04a70')
  }
  for (const [row, color] of ['#4b46a0', '#5557bd', '#606ad8'].entries()) {
    const sway = g.stage.calm ? 0 : 16 * Math.sin(g.time + row * 2)
    for (let x = -80 + row * 27; x < FIELD.w + 80; x += 80)
      g.fill(circle(x + sway, FIELD.h - 36 + row * 30, 56), color)
  }
  const swing = g.stage.calm ? 0 : 0.3 * Math.sin(g.time * 0.6)
  const beam = { y: 0, r: 1100, cone: 0.55, color: '#c9a878' }
  drawLights(g, {
    ambient: '#66667a',
    lights: [
      { ...beam, x: 0, angle: 0.95 + swing },
      { ...beam, x: FIELD.w, angle: Math.PI - 0.95 + swing * 0.7 },
    ],
  })
}
