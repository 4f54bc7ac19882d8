// The pieces' pictures.
import { circle, type Graphics, polygon, type Rect, rect, type Sprite, sprite } from 'tickwright'
import { arc, ellipse, linearGradient, radialGradient } from 'tickwright/fx'
import { CAN } from './pieces.ts'

export const CREAM = '#f9eed6'
export const RED = '#d8373a'
export const GOLD = '#ffd23f'
export const INK = '#2a1410'
export const BRASS = linearGradient(['#fff6cf', GOLD, '#e08a00'])
export const SIGN = { font: 'Georgia, serif', bold: true, align: 'center', baseline: 'middle' } as const

const WOOD = linearGradient(['#e8b673', '#c88a48', '#a86a32'])
const TIN = linearGradient(['#8793a0', ['#f6fafc', 0.3], '#b4bfc9', '#66727f'], { angle: 0 })
/** Makes what is flat look like a cylinder. */
const ROUND = linearGradient(['#0004', ['#fff5', 0.25], ['#fff0', 0.5], '#0005'], { angle: 0 })
const GLOSS = radialGradient(['#fff7', ['#fff0', 0.4], '#0006'], { x: 0.35, y: 0.3, r: 0.8 })

function paintCan(name: string, color: string, emblem: (g: Graphics) => void): Sprite {
  const { w, h } = CAN
  return sprite(w, h, (g) => {
    g.fill(rect(1, 0, w - 2, h), TIN)
    g.fill(rect(1, 5, w - 2, h - 10), color)
    g.fill(rect(1, 8, w - 2, 11), CREAM)
    g.text(name, w / 2, 14, { size: 9, bold: true, color: INK, align: 'center', baseline: 'middle' })
    g.push({ x: w / 2, y: 29 })
    emblem(g)
    g.pop()
    g.fill(rect(1, 5, w - 2, h - 10), ROUND)
    for (const y of [0, h - 3]) g.fill(rect(0, y, w, 3), TIN, 1.5)
  })
}

export const CANS = [
  paintCan('SOUP', '#e2403f', (g) => {
    g.fill(circle(0, 0, 7), GOLD)
    g.fill(circle(0, 0, 4), '#e2403f')
  }),
  paintCan('PEAS', '#2f9e55', (g) => {
    g.fill(ellipse(0, 0, 12, 5.5), '#17602f')
    for (const x of [-6, 0, 6]) g.fill(circle(x, 0, 3), '#c4f58a')
  }),
  paintCan('CORN', '#f2a516', (g) => {
    g.fill(ellipse(1, 0, 10, 4.5), '#fff3a3')
    g.fill(ellipse(-4, 3, 8, 3), '#2f8a48')
  }),
  paintCan('TUNA', '#2b86d9', (g) => {
    g.fill(ellipse(2, 0, 8, 4.5), CREAM)
    g.fill(
      polygon(-4, 0, [
        { x: 0, y: 0 },
        { x: -7, y: -5 },
        { x: -7, y: 5 },
      ]),
      CREAM,
    )
    g.fill(circle(6, -1, 1), INK)
  }),
  paintCan('PLUM', '#9b4fc4', (g) => {
    g.fill(circle(-1, 1, 6), '#4a1a6b')
    g.fill(ellipse(4, -5, 4, 2), '#c4f58a')
  }),
]

export const BALL = sprite(32, 32, (g) => {
  g.fill(circle(16, 16, 16), '#fffaf0')
  g.stroke(arc(-3, 16, 14, -0.85, 0.85), RED, 2.2)
  g.stroke(arc(35, 16, 14, Math.PI - 0.85, Math.PI + 0.85), RED, 2.2)
  g.fill(circle(16, 16, 16), radialGradient([['#0000', 0.6], '#0003']))
})

export const IRON = sprite(60, 60, (g) => {
  g.fill(circle(30, 30, 30), '#b9c4d2')
  g.fill(circle(30, 30, 28), '#58616f')
  g.fill(circle(30, 30, 28), GLOSS)
  g.text('1 cwt', 30, 31, { ...SIGN, size: 16, color: CREAM })
})

export const KEG = sprite(40, 48, (g) => {
  g.fill(rect(0, 0, 40, 48), '#c23a26', 8)
  for (const x of [9, 19.5, 30]) g.fill(rect(x, 1, 1, 46), '#0004')
  for (const y of [6, 38]) g.fill(rect(0, y, 40, 4), '#33262a')
  g.fill(rect(0, 0, 40, 48), ROUND, 8)
  g.text('TNT', 20, 25, { ...SIGN, size: 15, color: GOLD, outline: INK })
})

/** A board around 0, 0, with its grain along its length and a nail at each end. */
export function drawWood({ w, h }: Rect, g: Graphics): void {
  const [long, thick] = [Math.max(w, h), Math.min(w, h)]
  if (h > w) g.rotate(-Math.PI / 2)
  const board = rect(-long / 2, -thick / 2, long, thick)
  g.fill(board, WOOD, 3)
  for (let x = 12, i = 0; x < long - 34; x += 27, i++)
    g.fill(rect(board.x + x, (((i * 2) % 3) - 1) * thick * 0.22, 24, 1), '#6b3c1866')
  g.stroke(board, '#4d2810', 1.5, 3)
  for (const side of [-1, 1]) g.fill(circle(side * (long / 2 - 6), 0, 1.6), '#4d2810')
}

/** A pane around 0, 0. */
export function drawGlass({ w, h }: Rect, g: Graphics): void {
  const pane = rect(-w / 2, -h / 2, w, h)
  g.fill(pane, '#9fe6ff66', 2)
  g.stroke(pane, '#d5f6ff', 1.5, 2)
  for (const share of [-0.3, -0.24, 0.25]) {
    const [x, y] = w > h ? [w * share, 0] : [0, h * share]
    g.line({ x: x - 3, y: y + 3 }, { x: x + 3, y: y - 3 }, '#fffc', 2)
  }
}
