// Turns tiles into shapes. Colliding with them is the geometry's work.
import { circle, type Rect, rect, type Shape } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'
import { type Point, rotated } from '../math/vector.ts'
import { ID, keyOf, placeOf } from './blocks.ts'
import type { TileShape } from './board.ts'
import type { Layout } from './layout.ts'
import { frozen, type Kind, kindOfTile, type LayerInfo, type Plan, type Solid } from './model.ts'
import { Placement } from './placement.ts'

/** What collisions read of a tile layer. */
interface LayerCells extends Pick<LayerInfo, 'name' | 'offset'> {
  readonly plan: Plan
  /** The words of the block with a key, unless it is empty. */
  block(key: number): Int32Array | undefined
}

/** A shape of a tile's picture, moved, scaled and flipped as the picture is. */
function placed(shape: Shape, kind: Kind, { box, transposed, flipX, flipY }: Placement): Shape {
  const scaleX = box.w / (transposed ? kind.height : kind.width)
  const scaleY = box.h / (transposed ? kind.width : kind.height)
  const place = (point: Point): Point => {
    const x = (transposed ? point.y : point.x) * scaleX
    const y = (transposed ? point.x : point.y) * scaleY
    return { x: box.x + (flipX ? box.w - x : x), y: box.y + (flipY ? box.h - y : y) }
  }
  if (shape.shape === 'circle') {
    const { x, y } = place(shape)
    return circle(x, y, shape.r * Math.min(scaleX, scaleY))
  }
  if (shape.shape === 'polygon') {
    const points = shape.points.map((point) => {
      const { x, y } = shape.angle ? rotated(point, shape.angle) : point
      return place({ x: shape.x + x, y: shape.y + y })
    })
    return { shape: 'polygon', x: 0, y: 0, points }
  }
  const from = place(shape)
  const to = place({ x: shape.x + shape.w, y: shape.y + shape.h })
  const upright = rect(
    Math.min(from.x, to.x),
    Math.min(from.y, to.y),
    Math.abs(to.x - from.x),
    Math.abs(to.y - from.y),
  )
  // Each mirroring reverses a turn.
  return shape.angle
    ? { ...upright, angle: (+transposed + +flipX + +flipY) % 2 ? -shape.angle : shape.angle }
    : upright
}

/** The solid shapes of a tile in cell (0, 0), worked out once for each way of flipping it. */
function shapesOf(layout: Layout, kind: Kind, word: number): readonly Solid[] {
  const flips = word >>> 29
  if (!kind.placed[flips]) {
    const placement = new Placement()
    placement.inCell(layout, kind, word, 0, 0)
    kind.placed[flips] = kind.shapes.length
      ? kind.shapes.map((shape) => ({ ...frozen(placed(shape, kind, placement)), oneWay: shape.oneWay }))
      : [rect(0, 0, layout.grid.tileWidth, layout.grid.tileHeight)]
  }
  return kind.placed[flips]
}

/** Adds a layer's solids near `area` to `list`, row by row. `unmarked` tiles block if it is true. */
export function addSolids(list: TileShape[], layer: LayerCells, area: Rect, unmarked: boolean): TileShape[] {
  const { layout, palette, range } = layer.plan
  const { orientation, tileWidth, tileHeight } = layout.grid
  if (orientation !== 'orthogonal') fail('collision with a map', 'an orthogonal one', orientation)
  const { offset } = layer
  // The margin takes in tiles that only touch the area.
  const reach = palette.reach + tileWidth / 1024
  const left = Math.max(range.left, Math.floor((area.x - offset.x - reach) / tileWidth))
  const top = Math.max(range.top, Math.floor((area.y - offset.y - reach) / tileHeight))
  const right = Math.min(range.right, Math.floor((area.x + area.w - offset.x + reach) / tileWidth))
  const bottom = Math.min(range.bottom, Math.floor((area.y + area.h - offset.y + reach) / tileHeight))
  if (!(left <= right && top <= bottom)) return list
  // A small area mostly lies in one block, which is then looked up once.
  let key = keyOf(left, top)
  let block = layer.block(key)
  for (let row = top | 0; row <= bottom; row++)
    for (let column = left | 0; column <= right; column++) {
      if (keyOf(column, row) !== key) {
        key = keyOf(column, row)
        block = layer.block(key)
      }
      const word = block ? block[placeOf(column, row)] : 0
      const kind = word && kindOfTile(palette, word & ID)
      if (kind && (kind.solid ?? unmarked)) addTile(list, layer, kind, word, column, row)
    }
  return list
}

function addTile(
  list: TileShape[],
  layer: LayerCells,
  kind: Kind,
  word: number,
  column: number,
  row: number,
): void {
  const { offset, name, plan } = layer
  const { tile } = kind
  for (const solid of shapesOf(plan.layout, kind, word)) {
    const x = solid.x + (column * plan.layout.grid.tileWidth + offset.x)
    const y = solid.y + (row * plan.layout.grid.tileHeight + offset.y)
    const oneWay = kind.oneWay || !!solid.oneWay
    // The usual cases are spelt out, since a spread is many times slower.
    if (solid.shape === 'circle')
      list.push({ shape: 'circle', x, y, r: solid.r, oneWay, column, row, tile, layer: name })
    else if (solid.shape === 'polygon')
      list.push({ shape: 'polygon', x, y, points: solid.points, oneWay, column, row, tile, layer: name })
    else if (solid.angle) list.push({ ...solid, x, y, oneWay, column, row, tile, layer: name })
    else list.push({ shape: 'rect', x, y, w: solid.w, h: solid.h, oneWay, column, row, tile, layer: name })
  }
}
