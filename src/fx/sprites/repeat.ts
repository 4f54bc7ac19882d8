import { checkSettings } from '../../core/definition/settings.ts'
import type { Graphics, Sprite } from '../../core/types/game.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail, finite, oneOf } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { drawCopies, drawJoined, type PieceStyle, pushRect, type Row } from './copies.ts'
import { findPixels, type Ruler, snap } from './pixels.ts'

/** How a sprite is repeated. */
export interface RepeatStyle extends PieceStyle {
  /** What is filled: all that can be seen unless given. */
  area?: Rect
  /** `'x'` makes one row and `'y'` one column: `'both'` unless given. */
  axis?: 'x' | 'y' | 'both'
  /** Where the top left of one copy lies: from the top left of the area, if there is one. */
  offset?: Partial<Point>
  /** Times the sprite's size: 1 unless given. */
  scale?: number
}

const AXES = ['x', 'y', 'both']

/** Copies of a `size`, of which one starts at `start`. */
function rowOf(start: number, size: number, endless: boolean): Row {
  const near = endless ? start % size : start
  return { start: near, end: near + size, count: endless ? Infinity : 1 }
}

/** What can be seen of the pixels from 0 to `size`. */
function within(ruler: Ruler, size: number): Ruler {
  return { ...ruler, from: Math.max(ruler.from, snap(ruler, 0)), to: Math.min(ruler.to, snap(ruler, size)) }
}

/** Repeats a sprite over all that can be seen, or over an area: a sky, a floor, or a row of hills under a camera. */
export function drawRepeated(g: Graphics, sprite: Sprite, style: RepeatStyle = {}): void {
  checkSettings('drawRepeated', style, 'area axis offset scale tint alpha flash')
  if (!sprite?.parts) fail('drawRepeated', 'a sprite', sprite)
  const { area, axis = 'both', offset = {}, scale = 1, tint, alpha, flash } = style
  oneOf('drawRepeated axis', axis, AXES)
  finite('drawRepeated scale', scale, 1e-6)
  if (typeof offset !== 'object') fail('drawRepeated offset', 'a point', offset)
  const { x = 0, y = 0 } = 'x' in offset && 'y' in offset ? g.locate(offset as Point) : offset
  const across = rowOf(finite('drawRepeated offset.x', x), sprite.width * scale, axis !== 'y')
  const down = rowOf(finite('drawRepeated offset.y', y), sprite.height * scale, axis !== 'x')

  const box = area && pushRect(g, 'drawRepeated area', area)
  if (!box) g.push()
  g.smooth = false
  const all = findPixels(g)
  const pixels = all && box ? { ...all, x: within(all.x, box.w), y: within(all.y, box.h) } : all
  if (pixels && pixels.x.to > pixels.x.from && pixels.y.to > pixels.y.from)
    drawJoined(g, pixels, box, () => {
      const { x, y } = pixels
      const slanted = x.edge === undefined
      if (box && !slanted) g.clip(rect(x.from, y.from, x.to - x.from, y.to - y.from))
      drawCopies(g, pixels, sprite, across, down, { tint, alpha, flash })
      // A clip cannot be slanted.
      if (box && slanted) g.layer({ blend: 'mask' }, () => g.fill(box, '#000'))
    })
  g.pop()
}
