import type { Rect } from '../../geometry/shapes.ts'
import type { Point } from '../../math/vector.ts'
import { ID } from '../blocks.ts'
import type { Layout } from '../layout.ts'
import { type Caption, frozen, kindOfTile, type MapObject, type Palette, type Prop } from '../model.ts'
import { tilesetOf } from './palette.ts'
import { readProperties } from './properties.ts'
import type { RawLayer, RawTileset } from './schema.ts'
import { angleOf, kindOf, shapeOf, turnedBox } from './shapes.ts'
import { textPicture } from './text.ts'

/** A layer's objects in the order of its file, and its tile and text objects in the order in which they are drawn. */
export function readObjects(
  layer: RawLayer,
  offset: Point,
  { grid, across, down, origin }: Layout,
  tilesets: readonly RawTileset[],
  palette: Palette,
): { objects: readonly MapObject[]; drawn: (Prop | Caption)[] } {
  const isometric = grid.orientation === 'isometric'
  // On a slanted grid Tiled measures along the cells' sides; on an isometric one, both in tile heights.
  const unit = isometric ? grid.tileHeight : grid.tileWidth
  const slant =
    isometric || grid.orientation === 'oblique'
      ? ({ x, y }: Point): Point => ({
          x: (x * across.x) / unit + (y * down.x) / grid.tileHeight,
          y: (x * across.y) / unit + (y * down.y) / grid.tileHeight,
        })
      : undefined

  const props: [depth: number, Prop | Caption][] = []
  const objects = layer.objects.map((raw): MapObject => {
    const { id = 0, name = '', x = 0, y = 0, gid = 0, visible = true, opacity = 1 } = raw
    const place = slant?.({ x, y }) ?? { x, y }
    const at = { x: place.x + offset.x + (isometric ? origin.x : 0), y: place.y + offset.y }
    const kind = gid ? kindOfTile(palette, gid & ID) : undefined
    if (gid && !kind) throw new Error(`the object ${id} shows the tile ${gid & ID}, which is in no tileset`)
    if (Math.min(raw.width ?? 0, raw.height ?? 0) < 0) throw new Error(`the object ${id} has a negative size`)
    let box: Rect | undefined
    if (kind) {
      const w = raw.width || kind.width
      const h = raw.height || kind.height
      const said = tilesetOf(tilesets, gid & ID)!.objectalignment
      const anchor = said !== 'unspecified' ? said : isometric ? 'bottom' : 'bottomleft'
      const corner = {
        x: anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? -w : -w / 2,
        y: anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? -h : -h / 2,
      }
      box = turnedBox(at, corner, w, h, angleOf(raw))
      if (visible) props.push([at.y, { word: gid, box, alpha: opacity }])
    }
    const shape = box ?? shapeOf(raw, at, slant)
    if (!box && raw.text?.text && visible && shape.shape === 'rect' && shape.w && shape.h)
      props.push([at.y, { picture: textPicture(raw.text, shape.w, shape.h), box: shape, alpha: opacity }])
    const own = readProperties(raw.properties)
    // Adding fields to a spread is several times slower.
    return Object.assign({}, shape, {
      id,
      name,
      type: raw.type || raw.class || kind?.tile.type || '',
      kind: kindOf(raw),
      tile: gid & ID,
      text: raw.text?.text ?? '',
      visible,
      properties: kind ? { ...kind.tile.properties, ...own } : own,
    })
  })
  if (layer.draworder === 'topdown') props.sort((a, b) => a[0] - b[0])
  return { objects: frozen(objects), drawn: props.map(([, prop]) => prop) }
}
