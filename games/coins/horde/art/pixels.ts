// Sprites are written as text: one character is one pixel, and frames stand side by side with a space between.
import { type Point, rect, type Sprite, sprite } from 'tickwright'
import { withOrigin } from 'tickwright/fx'

export const INK = '#120e23'
export const PAPER = '#fdf3dc'
export const GOLD = '#ffd35c'
export const RED = '#e8474f'
export const MIST = '#a5a3cc'

/** The colour of each character. A capital is the lighter shade, and a full stop is nothing. */
const PALETTE: Record<string, string> = {
  k: INK,
  d: '#35304f',
  D: '#55517a',
  a: '#807ea6',
  A: MIST,
  w: '#d3c9c0',
  W: PAPER,
  r: '#a02a48',
  R: RED,
  o: '#c9702b',
  O: '#ff9d3b',
  y: GOLD,
  Y: '#fff6b8',
  n: '#5c3a35',
  N: '#96603f',
  s: '#e0987a',
  S: '#ffd0a8',
  t: '#1f4f47',
  T: '#2e7353',
  g: '#48a85a',
  G: '#9be36b',
  b: '#2f62b8',
  B: '#55a8f0',
  c: '#8fd8e8',
  C: '#dcfbff',
  p: '#5d3a8f',
  P: '#9a62d0',
  m: '#e08ad8',
  // Eyes, which also shine in the dark.
  e: '#ff5a5a',
  E: '#fff27a',
}
const FEET = { x: 0.5, y: 1 }

/** The rows of each frame of a drawing. */
export function framesOf(drawing: string): string[][] {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/))
  return rows[0].map((_, frame) => rows.map((row) => row[frame]))
}

/** A sprite with one pixel of room all round, for its outline. */
function paint(rows: string[], colors: Record<string, string>, outline: boolean): Sprite {
  const pixels = rows.flatMap((row, y) => [...row].flatMap((c, x) => (colors[c] ? [{ x, y, c }] : [])))
  return sprite(rows[0].length + 2, rows.length + 2, (g) => {
    for (const { x, y } of outline ? pixels : []) {
      g.fill(rect(x, y + 1, 3, 1), INK)
      g.fill(rect(x + 1, y, 1, 3), INK)
    }
    for (const { x, y, c } of pixels) g.fill(rect(x + 1, y + 1, 1, 1), colors[c])
  })
}

interface Style {
  /** Characters that take the colours of others, as in `{ R: 'B' }`. */
  swap?: Record<string, string>
  outline?: boolean
  origin?: Point
}

/** The frames of a drawing, about their middles. */
export function pixels(drawing: string, { swap = {}, outline = true, origin }: Style = {}): Sprite[] {
  const colors = { ...PALETTE }
  for (const [from, to] of Object.entries(swap)) colors[from] = PALETTE[to]
  return framesOf(drawing).map((rows) =>
    withOrigin(paint(rows, colors, outline), origin ?? { x: 0.5, y: 0.5 }),
  )
}

/** The frames of something that stands on the ground. */
export function standing(drawing: string, style?: Style): Sprite[] {
  return pixels(drawing, { ...style, origin: FEET })
}

/** Only the eyes of something that stands, about its feet. The rows with none are cut off, as they cost pixels. */
export function eyesOf(drawing: string): Sprite[] {
  const rows = drawing
    .replace(/[^eE\s]/g, '.')
    .trim()
    .split('\n')
  const top = rows.findIndex((row) => /e/i.test(row))
  const kept = rows.slice(top, rows.findLastIndex((row) => /e/i.test(row)) + 1)
  const origin = { x: FEET.x, y: (rows.length + 2 - top) / (kept.length + 2) }
  return pixels(kept.join('\n'), { outline: false, origin })
}
