import { checkSettings } from '../../core/definition/settings.ts'
import { type Graphics, Sprite } from '../../core/types/game.ts'
import type { Rect } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { keep, tableOf } from '../../render/cache.ts'
import { type Borders, ownBorders } from './borders.ts'
import { blockOf, drawCopies, drawJoined, type PieceStyle, pushRect, type Row } from './copies.ts'
import { findPixels } from './pixels.ts'

/** How a panel is drawn. */
export interface PanelStyle extends PieceStyle {
  /**
   * How far the corners reach in from the sprite's sides: one number, or one for each side that has a border.
   * Unless given, what its atlas says, or else a third of its shorter side.
   */
  borders?: number | Partial<Borders>
  /** Whether the sides and the middle are repeated, a whole number of times. Otherwise they are stretched. */
  tile?: boolean
  /** Times the size of the corners, and of what is repeated: 1 unless given. */
  scale?: number
}

/** The ways of cutting one sprite that are kept. */
const KEPT = 16

const cutSprites = /* @__PURE__ */ new WeakMap<Sprite, Map<string, (Sprite | undefined)[]>>()

function bordersOf(sprite: Sprite, given: PanelStyle['borders']): Borders {
  const { width, height } = sprite
  const chosen = given ?? ownBorders.get(sprite) ?? Math.floor(Math.min(width, height) / 3)
  const sides =
    typeof chosen === 'object' ? chosen : { left: chosen, top: chosen, right: chosen, bottom: chosen }
  checkSettings('drawPanel borders', sides, 'left top right bottom')
  const { left = 0, top = 0, right = 0, bottom = 0 } = sides
  const all = [left, top, right, bottom]
  for (const side of all) finite('drawPanel borders', side, 0)
  if (left + right > width + 1e-9 || top + bottom > height + 1e-9)
    fail('drawPanel borders', `[left,top,right,bottom] that fit in ${width} × ${height}`, all)
  return { left, top, right, bottom }
}

type Span = [start: number, end: number]

/** A sprite's three parts along one axis. Where the borders meet, the middle is a sliver of one. */
function thirds(size: number, near: number, far: number): Span[] {
  const sliver = Math.max(near - 1, 0)
  const middle: Span = size - far > near + 1e-9 ? [near, size - far] : [sliver, Math.min(sliver + 1, size)]
  return [[0, near], middle, [size - far, size]]
}

/** The nine pieces, row by row. Those of a side with no border are missing. */
function piecesOf(sprite: Sprite, { left, top, right, bottom }: Borders): (Sprite | undefined)[] {
  const known = tableOf(cutSprites, sprite)
  const key = `${left} ${top} ${right} ${bottom}`
  if (known.has(key)) return known.get(key)!
  const pieces = thirds(sprite.height, top, bottom).flatMap(([y, below]) =>
    thirds(sprite.width, left, right).map(([x, beyond]) =>
      beyond > x && below > y
        ? new Sprite(sprite.picture, sprite.x + x, sprite.y + y, beyond - x, below - y)
        : undefined,
    ),
  )
  return keep(known, key, pieces, KEPT)
}

/** The three parts of a panel along one axis. The middle has as many copies as come nearest to being `step` long. */
function rowsOf(size: number, near: number, far: number, step: number): Row[] {
  const end = Math.max(size - far, near)
  return [
    { start: 0, end: near, count: 1 },
    { start: near, end, count: Math.max(Math.round((end - near) / step), 1) },
    { start: end, end: size, count: 1 },
  ]
}

/**
 * Draws a sprite over a rect as a nine-slice panel: its corners keep their size, and its sides and middle fill the
 * rest. In a rect too small for them, the corners shrink and keep their shape.
 */
export function drawPanel(g: Graphics, sprite: Sprite, area: Rect, style: PanelStyle = {}): void {
  checkSettings('drawPanel', style, 'borders tile scale tint alpha flash')
  if (!sprite?.parts) fail('drawPanel', 'a sprite', sprite)
  const { tile, scale = 1, tint, alpha, flash } = style
  const borders = bordersOf(sprite, style.borders)
  const { left, top, right, bottom } = borders
  finite('drawPanel scale', scale, 1e-6)
  const box = pushRect(g, 'drawPanel', area)
  const { w, h } = box
  const pixels = findPixels(g)
  if (pixels && w && h) {
    const size = Math.min(scale, w / (left + right), h / (top + bottom))
    const need = size / Math.min(pixels.x.pixel, pixels.y.pixel)
    const pieces = piecesOf(blockOf(sprite, 1, 1, need), borders)
    const middle = pieces[4]!
    const across = rowsOf(w, left * size, right * size, tile ? middle.width * size : Infinity)
    const down = rowsOf(h, top * size, bottom * size, tile ? middle.height * size : Infinity)
    const look = { tint, alpha, flash }
    drawJoined(g, pixels, box, () => {
      for (const [i, piece] of pieces.entries())
        if (piece) drawCopies(g, pixels, piece, across[i % 3], down[Math.floor(i / 3)], look)
    })
  }
  g.pop()
}
