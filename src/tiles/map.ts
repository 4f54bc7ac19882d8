import type { Rect } from '../geometry/shapes.ts'
import { describe, fail } from '../math/check.ts'
import type { TileChanges } from './blocks.ts'
import { Board, checkCell, type TileShape } from './board.ts'
import { TileLayer } from './layer.ts'
import type { Orientation } from './layout.ts'
import {
  flagOf,
  kindOfTile,
  type LayerInfo,
  type MapObject,
  type Plan,
  type Properties,
  type Tile,
} from './model.ts'
import { addSolids } from './solids.ts'

/** Whether `name` is a layer's name, its path, or the path of a group that it is in. */
export function isNamed({ name: own, path }: LayerInfo, name: string): boolean {
  return own === name || path === name || path.startsWith(`${name}/`)
}

/** Fails with the names of the layers that could have been meant. */
export function noLayer(where: string, name: unknown, layers: readonly LayerInfo[]): never {
  return fail(where, `one of the layers [${layers.map(({ path }) => describe(path))}]`, name)
}

/**
 * A tile map, from `tileMap`, Tiled or LDtk. It never changes, so it stays out of the state. As something to
 * collide with, it is the tiles that are marked as solid or have collision shapes, and the layers marked as solid.
 */
export class TileMap extends Board {
  declare readonly orientation: Orientation
  declare readonly tileWidth: number
  declare readonly tileHeight: number
  /** Its width in cells; for an infinite map, that of the part in use. */
  declare readonly columns: number
  /** Its height in cells; for an infinite map, that of the part in use. */
  declare readonly rows: number
  /** The box around its cells, for a camera. */
  declare readonly bounds: Readonly<Rect>
  /** Its background as a CSS colour, if it has one. `drawMap` does not paint it. */
  declare readonly background: string | undefined
  declare readonly properties: Properties
  /** Every layer from the bottom up, with groups opened out. */
  declare readonly layers: readonly LayerInfo[]
  readonly #changes: TileChanges | undefined
  readonly #tileLayers: readonly TileLayer[]
  /** For each tile layer, whether it is marked as solid or as not. */
  readonly #marks: readonly (boolean | undefined)[]
  /** The tile layers that have been asked for. */
  readonly #named = new Map<string, TileLayer>()
  readonly #views = new WeakMap<TileChanges, TileMap>()

  /** @internal */
  constructor(plan: Plan, changes?: TileChanges) {
    super(plan, { x: 0, y: 0 })
    const { layout, range } = plan
    this.#changes = changes
    this.orientation = layout.grid.orientation
    this.tileWidth = layout.grid.tileWidth
    this.tileHeight = layout.grid.tileHeight
    this.columns = range.right - range.left + 1
    this.rows = range.bottom - range.top + 1
    this.bounds = Object.freeze(plan.bounds ?? layout.bounds(range))
    this.background = plan.background
    this.properties = plan.properties
    this.layers = plan.layers.map((layer, i) =>
      layer.kind === 'tiles' ? new TileLayer(plan, i, changes) : layer,
    )
    this.#tileLayers = this.layers.filter((layer) => layer instanceof TileLayer)
    this.#marks = this.#tileLayers.map(({ properties }) => flagOf(properties, 'solid', 'collides'))
  }

  /** Whether any tile has been changed. @internal */
  get changed(): boolean {
    return !!this.#changes?.size
  }

  /** The one tile layer of a path such as `'group/walls'`, or else of a name; with neither, the first of all. */
  layer(name?: string): TileLayer {
    const layers = this.#tileLayers
    let layer = name === undefined ? layers[0] : this.#named.get(name)
    if (layer) return layer
    const withPath = layers.filter(({ path }) => path === name)
    const meant = withPath.length ? withPath : layers.filter((each) => each.name === name)
    if (meant.length > 1)
      throw new Error(
        `map.layer: ${meant.length} layers are named "${name}", [${meant.map(({ path }) => describe(path))}]; rename one, or give a path that only one has`,
      )
    layer = meant[0] ?? noLayer('map.layer', name, layers)
    this.#named.set(name!, layer)
    return layer
  }

  /** The objects of a layer or a group; with no name, those of the whole map. */
  objects(name?: string): MapObject[] {
    const all = this.plan.layers.filter((layer) => layer.kind === 'objects')
    const layers = name === undefined ? all : all.filter((layer) => isNamed(layer, name))
    if (name !== undefined && !layers.length) noLayer('map.objects', name, all)
    return layers.flatMap((layer) => layer.objects)
  }

  /** The tile of an id, with its type and properties; nothing for 0. */
  tile(id: number): Tile | undefined {
    if (!(Number.isInteger(id) && id >= 0)) fail('map.tile', 'the id of a tile', id)
    return id ? kindOfTile(this.plan.palette, id)?.tile : undefined
  }

  /** This map as `changes` leave it, with layers that can `set` tiles. Call it as often as is handy. */
  with(changes: TileChanges): TileMap {
    let map = this.#views.get(changes)
    if (!map) {
      if (!(changes instanceof Map)) fail('map.with', 'the result of tileChanges()', changes)
      map = new TileMap(this.plan, changes)
      this.#views.set(changes, map)
    }
    return map
  }

  solidAt(column: number, row: number): boolean {
    for (let i = 0; i < this.#marks.length; i++)
      if (this.#marks[i] !== false && this.#blocks(this.#tileLayers[i], column, row, !!this.#marks[i]))
        return true
    return false
  }

  /** Whether a layer, whose cells may be of another size, has anything solid in a cell of the map. */
  #blocks(layer: TileLayer, column: number, row: number, unmarked: boolean): boolean {
    const own = this.cellSize
    const other = layer.cellSize
    if (own === other) return layer.solidAt(column, row, unmarked)
    checkCell('map.solidAt', column, row)
    for (let y = Math.floor((row * own) / other); y * other < (row + 1) * own; y++)
      for (let x = Math.floor((column * own) / other); x * other < (column + 1) * own; x++)
        if (layer.solidAt(x, y, unmarked)) return true
    return false
  }

  solidsIn(area: Rect): TileShape[] {
    const list: TileShape[] = []
    for (let i = 0; i < this.#marks.length; i++)
      if (this.#marks[i] !== false) addSolids(list, this.#tileLayers[i], area, !!this.#marks[i])
    return list
  }
}
