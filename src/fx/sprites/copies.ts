// Lays copies of a sprite side by side, so that nothing shows between them and nothing is covered twice.
import { type Graphics, Sprite } from '../../core/types/game.ts'
import type { SpriteStyle } from '../../core/types/styles.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail } from '../../math/check.ts'
import { keep, tableOf } from '../../render/cache.ts'
import { findPixels, type Pixels, type Ruler, snap } from './pixels.ts'

/** Copies along one axis, from `start` to `end`. With a `count` of `Infinity` that is one of them, and they go on both ways. */
export interface Row {
  start: number
  end: number
  count: number
}

/** How the pieces of a panel, or the copies of a sprite, are coloured. */
export interface PieceStyle extends Pick<SpriteStyle, 'alpha' | 'flash'> {
  /** A CSS colour that multiplies the sprite's own. */
  tint?: string
}

/** Where more copies than this show, small ones are drawn in blocks. */
const MANY = 256
/** The least side of a block, in pixels. */
const BLOCK = 64
/** The blocks that are kept for one sprite. */
const KEPT = 128

const blocks = /* @__PURE__ */ new WeakMap<Sprite, Map<string, Sprite>>()

/** The least power of two that is not below a number. */
const doubledTo = (least: number): number => 2 ** Math.ceil(Math.log2(least) - 1e-6)

/**
 * So many copies of a sprite as one, for drawing at `need` pixels to a unit. It has that sharpness however it is
 * stretched, and it changes in doublings, so that a zoom seldom paints anew.
 */
export function blockOf(sprite: Sprite, columns: number, rows: number, need: number): Sprite {
  const { paint, bitmap, density: own = paint || bitmap?.vector ? Infinity : 1 } = sprite.picture
  const density = Math.min(doubledTo(need), own)
  if (density === own && columns * rows === 1) return sprite
  const known = tableOf(blocks, sprite)
  const key = `${columns} ${rows} ${density}`
  return known.get(key) ?? keep(known, key, paintedBlock(sprite, columns, rows, density), KEPT)
}

function paintedBlock(sprite: Sprite, columns: number, rows: number, density: number): Sprite {
  const width = sprite.width * columns
  const height = sprite.height * rows
  const paint = (g: Graphics): void => {
    const { x, y } = findPixels(g)!
    const across = cutsOf({ start: 0, end: width, count: columns }, x, 1)
    lay(g, across, cutsOf({ start: 0, end: height, count: rows }, y, 1), () => sprite, {})
  }
  return new Sprite({ width, height, paint, density })
}

/** A stretch of a row that is drawn at once. */
interface Cut {
  from: number
  to: number
  copies: number
}

const stepOf = ({ start, end, count }: Row): number => (end - start) / (count === Infinity ? 1 : count)

/** A row with copies of at least a pixel. Smaller ones show only their mean colour, as these do. */
function coarse(row: Row, { pixel }: Ruler): Row {
  const { start, end, count } = row
  const step = stepOf(row)
  if (step >= pixel || count === 1) return row
  return count === Infinity
    ? { start, end: start + doubledTo(pixel), count }
    : { start, end, count: Math.max(Math.floor((end - start) / pixel), 1) }
}

/** What can be seen of a row, in stretches of up to `most` copies that meet where pixels do. */
function cutsOf(row: Row, ruler: Ruler, most: number): Cut[] {
  const { start, end, count } = row
  const step = stepOf(row)
  const edgeAt = (i: number): number => snap(ruler, i === count && count < Infinity ? end : start + i * step)
  const first =
    Math.max(Math.floor((ruler.from - start) / step / most), count === Infinity ? -Infinity : 0) * most
  const length = Math.min(count - first, Math.ceil((ruler.to - start) / step) - first)
  const cuts: Cut[] = []
  for (let i = 0, copies = most; i < length; i += copies) {
    // The end of a row is made up of halves, so the same few blocks serve rows of any length.
    while (copies > count - first - i) copies /= 2
    const from = edgeAt(first + i)
    const to = edgeAt(first + i + copies)
    if (to > from) cuts.push({ from, to, copies })
  }
  return cuts
}

function lay(
  g: Graphics,
  across: readonly Cut[],
  down: readonly Cut[],
  spriteOf: (columns: number, rows: number) => Sprite,
  style: PieceStyle,
): void {
  for (const y of down)
    for (const x of across)
      g.sprite(spriteOf(x.copies, y.copies), rect(x.from, y.from, x.to - x.from, y.to - y.from), style)
}

/** Draws the copies that can be seen. The cost is bounded by the number of pixels, however small they are. */
export function drawCopies(
  g: Graphics,
  pixels: Pixels,
  sprite: Sprite,
  x: Row,
  y: Row,
  style: PieceStyle,
): void {
  if (!(x.end > x.start && y.end > y.start)) return
  const across = coarse(x, pixels.x)
  const down = coarse(y, pixels.y)
  const width = stepOf(across) / pixels.x.pixel
  const height = stepOf(down) / pixels.y.pixel
  const many = shown(across, pixels.x) * shown(down, pixels.y) > MANY
  const together = (size: number, { count }: Row): number =>
    many && size < BLOCK && count > 1 ? doubledTo(BLOCK / size) : 1
  // Along an axis with one copy, a sprite may be stretched far beyond the sharpness that it needs.
  const need = Math.max(
    across.count > 1 ? width / sprite.width : 0,
    down.count > 1 ? height / sprite.height : 0,
  )
  lay(
    g,
    cutsOf(across, pixels.x, together(width, across)),
    cutsOf(down, pixels.y, together(height, down)),
    (columns, rows) => (columns * rows > 1 ? blockOf(sprite, columns, rows, need) : sprite),
    style,
  )
}

function shown(row: Row, { from, to }: Ruler): number {
  return Math.min(row.count, (to - from) / stepOf(row) + 1)
}

/**
 * Has `draw` paint pieces that abut, inside `area` if there is one. Where slanted pieces share a pixel each covers
 * a part of it, and laid over each other they would let the background through. Added up in a layer, they do not.
 * Nor do they then cast shadows on each other.
 */
export function drawJoined(
  g: Graphics,
  { x, y, rim }: Pixels,
  area: Rect | undefined,
  draw: () => void,
): void {
  if (x.edge !== undefined && !g.shadow) {
    draw()
    return
  }
  const margin = rim * Math.max(x.pixel, y.pixel)
  const room = area && rect(-margin, -margin, area.w + 2 * margin, area.h + 2 * margin)
  g.layer({ area: room }, () => {
    g.additive = true
    draw()
  })
}

/** Goes, until `g.pop()`, to where a rect is drawn in this frame, and gives it as it lies there: at (0, 0). */
export function pushRect(g: Graphics, where: string, area: Rect): Rect {
  const { w, h } = area ?? {}
  if (!(w >= 0 && h >= 0 && w + h < Infinity)) fail(where, 'a rect', area?.shape === 'rect' ? [w, h] : area)
  const { x, y, angle } = g.locate(area)
  g.push()
  g.smooth = false
  g.translate(x + w / 2, y + h / 2)
  if (angle) g.rotate(angle)
  g.translate(-w / 2, -h / 2)
  return rect(0, 0, w, h)
}
