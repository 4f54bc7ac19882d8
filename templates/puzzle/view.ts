// Paints the state, from the back to the front, and never changes it.
import { circle, type Graphics, rect, type Sprite, sprite } from 'tickwright'
import { applyShake, drawParticles, ellipse, radialGradient } from 'tickwright/fx'
import { type Kind, LEVELS } from './levels.ts'
import { RETRY, type State, targetAt } from './rules.ts'

const INK = '#45365c'
const WOOD = '#d99a55'
const BARK = '#9c5f2c'

/** A sprite is stretched over its body, and turns with it. */
const LOOKS: Record<Kind, Sprite | string> = {
  orange: sprite(26, 26, (g) => {
    g.fill(circle(13, 13, 13), radialGradient(['#ffb347', '#f56a0c'], { x: 0.35, y: 0.3, r: 0.7 }))
    g.fill(ellipse(15, 3, 5, 2.5), '#2f9457')
    for (const x of [9, 17]) g.fill(circle(x, 13, 1.8), INK)
    g.fill(ellipse(13, 18, 2.5, 1.5), INK)
  }),
  crate: sprite(36, 36, (g) => {
    g.fill(rect(0, 0, 36, 36), BARK, 3)
    g.fill(rect(4, 4, 28, 28), WOOD, 1)
    for (const x of [5, 31]) g.line({ x, y: 5 }, { x: 36 - x, y: 31 }, BARK, 3)
  }),
  weight: sprite(36, 36, (g) => {
    g.fill(circle(18, 18, 18), radialGradient(['#8d84a8', '#2f2542'], { x: 0.35, y: 0.3, r: 0.6 }))
  }),
  stone: '#6f6490',
  plank: '#2f9c95',
}

const BASKET = sprite(88, 48, (g) => {
  g.fill(rect(4, 0, 80, 48), BARK, 8)
  for (let i = 0; i < 20; i++)
    g.fill(rect(6 + (i % 5) * 14 + (Math.floor(i / 5) % 2) * 7, 11 + Math.floor(i / 5) * 9, 12, 6), WOOD, 3)
  g.fill(rect(0, 0, 88, 9), '#e2544b', 4.5)
})

export function draw(state: State, g: Graphics): void {
  const { level, world, aim, moves } = state
  const { basket, hint } = LEVELS[level]
  g.fill(circle(390, 130, 44), '#fff6e0')
  for (let i = 0; i < 4; i++) g.fill(circle(i * 160, 400, 150 + (i % 2) * 30), '#f7b699')
  g.push()
  applyShake(g)
  // What a press would take has a white edge.
  const { crate, rope } = aim ? targetAt(state, aim) : {}
  if (crate) g.stroke(crate, 'white', 7, 3)
  if (rope) g.line(rope.from, rope.to, 'white', 9)
  for (const { from, to } of world.joints) {
    g.line(from, to, BARK, 3)
    g.fill(circle(from.x, from.y, 5), INK)
  }
  for (const body of world.bodies) {
    const look = body.kind && LOOKS[body.kind]
    if (typeof look === 'string') g.fill(body, look, 3)
    else if (look) g.sprite(look, body)
  }
  g.fill(rect(basket.x - 12, basket.y + 40, 24, g.height), '#6f6490')
  g.sprite(BASKET, { x: basket.x, y: basket.y + 22 })
  drawParticles(g)
  g.pop()

  const style = { size: 14, color: INK, baseline: 'middle' } as const
  g.text(`${level + 1} of ${LEVELS.length}`, 12, 23, { ...style, bold: true })
  g.text(hint, 62, 23, style)
  g.text(`Moves ${moves}`, RETRY.x - 10, 23, { ...style, bold: true, align: 'right' })
  g.fill(RETRY, INK, 15)
  g.text('Retry', RETRY.x + RETRY.w / 2, 23, { ...style, bold: true, align: 'center', color: 'white' })
}
