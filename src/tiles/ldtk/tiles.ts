// A project's tilesets and int-grid values as palettes.
import { crop } from '../../core/assets/sprite.ts'
import type { Sprite } from '../../core/types/game.ts'
import { clamp } from '../../math/scalar.ts'
import { ID } from '../blocks.ts'
import { frozen, type Kind, type Palette, type Tile } from '../model.ts'
import { idsByName } from '../palette.ts'
import { defOf, type LayerDef, type RawPart, type TilesetDef } from './schema.ts'
import { type LdtkSettings, solidityOf, valuesOf } from './solidity.ts'

/** The loaded pictures, by their paths as the project has them. */
export type Pictures = ReadonlyMap<string, Sprite>

/** A tileset, with the ids that its tiles have in the project. */
export interface Tileset extends TilesetDef {
  first: number
  columns: number
  count: number
  tags: Map<number, string[]>
  data: Map<number, string>
}

function kindOf(
  tile: Tile,
  width: number,
  height: number,
  rest: Pick<Kind, 'solid' | 'oneWay' | 'frames'>,
): Kind {
  const sheet = { margin: 0, spacing: 0 }
  const offset = { x: 0, y: 0 }
  return {
    tile: frozen(tile),
    shapes: [],
    placed: [],
    width,
    height,
    offset,
    fitted: false,
    proportional: false,
    sheet,
    ...rest,
  }
}

function paletteOf(described: Kind[], namesOf: (tile: Tile) => string[], make: Palette['make']): Palette {
  return { described, make, cache: [], types: idsByName(described, namesOf), reach: 0 }
}

/** Numbers the tiles of all tilesets from 1, and after them the other parts of pictures that entities show. */
export class Tiles {
  /** All tiles, as a map has them. */
  readonly all: Palette
  /** The palettes of the layers, by their definition and tileset. */
  readonly ofLayers = new Map<string, Palette>()
  readonly #sets: Tileset[]
  readonly #settings: LdtkSettings
  readonly #pictures: Pictures
  readonly #parts: RawPart[] = []
  readonly #partIds = new Map<string, number>()
  /** The id after the last tileset's. */
  readonly #end: number

  constructor(defs: readonly TilesetDef[], settings: LdtkSettings, pictures: Pictures) {
    let next = 1
    this.#sets = defs.map((def) => {
      const cells = (pixels: number): number =>
        Math.max(0, Math.ceil((pixels - def.padding * 2) / (def.tileGridSize + def.spacing)))
      const tags = new Map<number, string[]>()
      for (const { enumValueId, tileIds } of def.enumTags)
        for (const id of tileIds) tags.set(id, [...(tags.get(id) ?? []), enumValueId])
      const data = new Map(def.customData.map(({ tileId, data }) => [tileId, data]))
      const set = {
        ...def,
        first: next,
        columns: cells(def.pxWid),
        count: cells(def.pxWid) * cells(def.pxHei),
        tags,
        data,
      }
      next += set.count
      return set
    })
    if (next > ID / 2) throw new Error(`its tilesets hold more than ${ID >> 1} tiles`)
    this.#end = next
    this.#settings = settings
    this.#pictures = pictures
    this.all = this.#palette(this.#sets, (id) => this.#make(id, undefined))
  }

  /** The tileset of a `uid`. */
  tileset(uid: number): Tileset {
    return defOf(this.#sets, uid, 'tileset')
  }

  /** The id of the tile whose top left is at `x`, `y` in a tileset's picture; 0 if none is. */
  idAt({ first, columns, count, padding, spacing, tileGridSize }: Tileset, x: number, y: number): number {
    const column = (x - padding) / (tileGridSize + spacing)
    const row = (y - padding) / (tileGridSize + spacing)
    const local = row * columns + column
    const exact = Number.isInteger(column) && Number.isInteger(row)
    return exact && column >= 0 && column < columns && row >= 0 && local < count ? first + local : 0
  }

  /** The id of any part of a tileset's picture. */
  idOf(part: RawPart): number {
    const { tilesetUid, x, y, w, h } = part
    const set = this.tileset(tilesetUid)
    const id = w === set.tileGridSize && h === w && this.idAt(set, x, y)
    if (id || !w || !h) return id || 0
    const key = `${[tilesetUid, x, y, w, h]}`
    if (!this.#partIds.has(key)) this.#partIds.set(key, this.#end + this.#parts.push(part) - 1)
    return this.#partIds.get(key)!
  }

  /** The palette of a layer of tiles from `set`, or with no `set` of int-grid values. Its cells are `size` wide. */
  ofLayer(def: LayerDef, size: number, set?: Tileset): Palette {
    const key = `${[def.uid, size, set?.uid]}`
    if (!this.ofLayers.has(key))
      this.ofLayers.set(key, set ? this.#placed(def, size, set) : this.#values(def, size))
    return this.ofLayers.get(key)!
  }

  #placed({ identifier, tilePivotX, tilePivotY }: LayerDef, size: number, set: Tileset): Palette {
    return this.#palette([set], (id) => {
      const kind = this.#make(id, identifier)
      // Without an offset, a tile stands on its cell's bottom left corner.
      return (
        kind && {
          ...kind,
          offset: { x: (size - kind.width) * tilePivotX, y: (size - kind.height) * (tilePivotY - 1) },
        }
      )
    })
  }

  #values(def: LayerDef, size: number): Palette {
    const settings = this.#settings
    const kinds = valuesOf(def).map(({ id, name, group, color }) =>
      kindOf({ id, type: name, properties: group ? { color, group } : { color } }, size, size, {
        ...solidityOf(settings, [name, group, def.identifier], !settings.solid),
        frames: [{ look: color, until: 1 }],
      }),
    )
    // A layer none of whose values are named still blocks when it is asked by itself.
    if (!kinds.some(({ solid }) => solid)) for (const kind of kinds) kind.solid = undefined
    const known = new Map(kinds.map((kind) => [kind.tile.id, kind]))
    return paletteOf(
      kinds,
      ({ type, properties: { group } }) => (group ? [type, group] : [type]),
      (id) => known.get(id),
    )
  }

  #palette(sets: Tileset[], make: Palette['make']): Palette {
    const ids = sets.flatMap(({ first, count, tags, data }) =>
      [...new Set([...tags.keys(), ...data.keys()])]
        .filter((local) => local < count)
        .map((local) => first + local),
    )
    return paletteOf(
      ids.sort((a, b) => a - b).map((id) => make(id)!),
      (tile) => tile.properties.tags,
      make,
    )
  }

  #make(id: number, layer: string | undefined): Kind | undefined {
    const part = this.#parts[id - this.#end]
    const set = this.#sets.find(({ uid, first, count }) =>
      part ? uid === part.tilesetUid : id >= first && id < first + count,
    )
    if (!set) return undefined
    const { padding, spacing, tileGridSize: side, columns } = set
    const local = part ? -1 : id - set.first
    const { x, y, w, h } = part ?? {
      x: padding + (local % columns) * (side + spacing),
      y: padding + Math.floor(local / columns) * (side + spacing),
      w: side,
      h: side,
    }
    // The last tiles of a picture may be cut off by its edge.
    const width = clamp(w, 1, set.pxWid - x)
    const height = clamp(h, 1, set.pxHei - y)
    const tags = set.tags.get(local) ?? []
    const tile = { id, type: tags[0] ?? '', properties: { tags, data: set.data.get(local) ?? '' } }
    const picture = this.#pictures.get(set.relPath ?? '')
    const shows = picture && Math.min(x, y) >= 0 && x + width <= picture.width && y + height <= picture.height
    const looks = shows ? [crop(picture, x, y, width, height)] : set.relPath && !picture ? [-1] : []
    return kindOf(tile, width, height, {
      ...solidityOf(this.#settings, [...tags, layer], undefined),
      frames: looks.map((look) => ({ look, until: 1 })),
    })
  }
}
