// The layers that are made of cells: int-grids, tiles and auto layers.
import { describe } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { type Blocks, FLIP_X, FLIP_Y, fill, ID } from '../blocks.ts'
import { Layout } from '../layout.ts'
import { type Decal, kindOfTile, type OwnGrid, type Palette } from '../model.ts'
import type { LayerDef, RawLayer } from './schema.ts'
import type { Tiles, Tileset } from './tiles.ts'

/** A grid of squares that starts at cell (0, 0). */
export function gridOf(size: number, columns: number, rows: number): Pick<OwnGrid, 'layout' | 'range'> {
  return {
    layout: new Layout({ orientation: 'orthogonal', tileWidth: size, tileHeight: size, rows }),
    range: { left: 0, top: 0, right: columns - 1, bottom: rows - 1 },
  }
}

/** The `uid` of a layer's tileset, if it has one. Before 0.6 only its definition said. */
export function tilesetUidOf(layer: RawLayer, def: LayerDef): number | undefined {
  const { __tilesetDefUid: uid = layer.__type === 'Tiles' ? def.tilesetDefUid : def.autoTilesetDefUid } =
    layer
  return uid ?? undefined
}

/** An int-grid's values, row by row. As in LDtk, one that is no longer defined is empty. */
function readValues({ intGridCsv, intGrid, __cWid, __cHei }: RawLayer, palette: Palette): Int32Array {
  const words = new Int32Array(__cWid * __cHei)
  const put = (value: unknown, place: number): void => {
    if (!Number.isInteger(value)) throw new Error(`it has ${describe(value)} where a value belongs`)
    if (value && palette.make(value as number)) words[place] = value as number
  }
  if (!intGridCsv && !intGrid) throw new Error('it has no values')
  if (intGridCsv && intGridCsv.length !== words.length)
    throw new Error(`it has ${intGridCsv.length} values where ${__cWid} × ${__cHei} belong`)
  if (intGridCsv) intGridCsv.forEach(put)
  else for (const { coordId, v } of intGrid!) put(v + 1, coordId)
  return words
}

/** A layer's tiles by the cell that each lies in or nearest to, and how far any reaches out of that cell. */
function readDecals(
  layer: RawLayer,
  def: LayerDef,
  tiles: Tiles,
  set: Tileset,
): [Map<number, Decal[]>, reach: number] {
  const { __gridSize: size, __cWid: columns, __cHei: rows } = layer
  const byHand = layer.__type === 'Tiles'
  const decals = new Map<number, Decal[]>()
  let reach = 0
  const cellOf = (at: number, cells: number): number => clamp(Math.round(at / size), 0, cells - 1)
  const shift = (side: number, pivot: number, flipped: number): number =>
    (size - side) * (flipped ? 1 - pivot : pivot)
  for (const [order, { px, src, f, a }] of (byHand ? layer.gridTiles : layer.autoLayerTiles).entries()) {
    // LDtk keeps tiles that fell off a picture which has shrunk.
    const id = tiles.idAt(set, src[0], src[1])
    if (!id) continue
    const { width, height } = kindOfTile(tiles.all, id)!
    const x = px[0] + shift(width, byHand ? def.tilePivotX : 0, f & 1)
    const y = px[1] + shift(height, byHand ? def.tilePivotY : 0, f & 2)
    const column = cellOf(px[0], columns)
    const row = cellOf(px[1], rows)
    const [left, top] = [x - column * size, y - row * size]
    reach = Math.max(reach, -left, -top, left + width - size, top + height - size)
    const place = row * columns + column
    const stack = decals.get(place) ?? decals.set(place, []).get(place)!
    stack.push({ word: id | (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0), x, y, alpha: a, order })
  }
  return [decals, reach]
}

/** The cells of a layer. In a stack, the rules see the top tile that blocks, or else the top one. */
export function readCells(layer: RawLayer, def: LayerDef, tiles: Tiles): { blocks: Blocks; own: OwnGrid } {
  const { __gridSize: size, __cWid: columns, __cHei: rows } = layer
  const uid = tilesetUidOf(layer, def)
  const set = uid === undefined ? undefined : tiles.tileset(uid)
  const [decals, reach] = set ? readDecals(layer, def, tiles, set) : [undefined, 0]
  const isGrid = layer.__type === 'IntGrid'
  const palette = tiles.ofLayer(def, size, isGrid ? undefined : set)
  const words = isGrid ? readValues(layer, palette) : new Int32Array(columns * rows)
  if (!isGrid)
    for (const [place, stack] of decals ?? [])
      words[place] = (
        stack.findLast(({ word }) => kindOfTile(palette, word & ID)!.solid) ?? stack.at(-1)!
      ).word
  const grid = gridOf(size, columns, rows)
  const blocks: Blocks = new Map()
  fill(blocks, grid.range, words)
  // A tile that is set later may be larger than its cell too.
  const overhang = Math.max(reach, (set?.tileGridSize ?? 0) - size)
  return { blocks, own: { ...grid, palette: { ...palette, reach: overhang }, decals } }
}
