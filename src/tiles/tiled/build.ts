// Makes a map from Tiled's JSON, once all that it names has been put into it.
import { describe } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { type Blocks, cornerOf, FARTHEST, fill, ID, MOST_CELLS } from '../blocks.ts'
import type { Look } from '../layer.ts'
import { Layout, type Range } from '../layout.ts'
import { TileMap } from '../map.ts'
import { type Caption, frozen, type LayerInfo, type LayerPlan, type Prop } from '../model.ts'
import { readObjects } from './objects.ts'
import { type Pictures, readPalette } from './palette.ts'
import { cssColor, readProperties } from './properties.ts'
import { check, flatten, type RawLayer, type RawMap, type RawTileset } from './schema.ts'

type Chunk = NonNullable<RawLayer['chunks']>[number]

const USE_LOADER = 'which only `tiled` and `loadTiled` can read'

/** Gives each tile layer its tiles as chunks, and refuses a map that is too large before any is unpacked. */
export function chunksOf(map: RawMap): [RawLayer, Chunk][] {
  if (Math.max(map.width, map.height) > FARTHEST)
    throw new Error(`it is too large: more than ${FARTHEST} cells wide or high`)
  let cells = 0
  return flatten(map.layers).flatMap(([layer]) => {
    const { type, name, width, height, data } = layer
    if (type !== 'tilelayer') return []
    if (!layer.chunks && !map.infinite && data === undefined)
      throw new Error(`the layer "${name}" has no data`)
    // An empty layer of an infinite map has a size, but no tiles.
    layer.chunks ??=
      data === undefined || (map.infinite && !hasTiles(data)) ? [] : [{ x: 0, y: 0, width, height, data }]
    return layer.chunks.map((chunk): [RawLayer, Chunk] => {
      // Even the smallest chunk takes up a whole block.
      cells += Math.max(chunk.width, 16) * Math.max(chunk.height, 16)
      if (cells > MOST_CELLS)
        throw new Error(`it is too large: its layers hold more than ${MOST_CELLS} cells`)
      if (Math.max(-chunk.x, -chunk.y, chunk.x + chunk.width, chunk.y + chunk.height) > FARTHEST)
        throw new Error(`the layer "${name}" reaches farther than ${FARTHEST} cells from the origin`)
      return [layer, chunk]
    })
  })
}

function hasTiles(data: Chunk['data']): boolean {
  return (typeof data === 'string' ? data.trim() : data).length > 0
}

function rangeOf({ x, y, width, height }: Omit<Chunk, 'data'>): Range {
  return { left: x, top: y, right: x + width - 1, bottom: y + height - 1 }
}

/** The cells of all the blocks that hold a tile. */
function rangeInUse(layers: LayerPlan[]): Range {
  const range = { left: FARTHEST, top: FARTHEST, right: -FARTHEST, bottom: -FARTHEST }
  for (const layer of layers)
    for (const key of layer.kind === 'tiles' ? layer.blocks.keys() : []) {
      const [left, top] = cornerOf(key)
      range.left = Math.min(range.left, left)
      range.top = Math.min(range.top, top)
      range.right = Math.max(range.right, left + 15)
      range.bottom = Math.max(range.bottom, top + 15)
    }
  return range.left < range.right ? range : rangeOf({ x: 0, y: 0, width: 0, height: 0 })
}

function readBlocks({ name, chunks = [] }: RawLayer, firstId: number): Blocks {
  const blocks: Blocks = new Map()
  for (const chunk of chunks) {
    const { data, width, height } = chunk
    if (typeof data === 'string') throw new Error(`the layer "${name}" is not saved as CSV, ${USE_LOADER}`)
    if (data.length !== width * height)
      throw new Error(`the layer "${name}" has ${data.length} tiles where ${width} × ${height} belong`)
    for (let i = 0; i < data.length; i++) {
      const word = data[i]
      if (typeof word !== 'number' || (word >>> 0 !== word && (word | 0) !== word))
        throw new Error(`the layer "${name}" has ${describe(word)} where a tile's id belongs`)
      if (word & ID && (word & ID) < firstId)
        throw new Error(`the layer "${name}" has the tile ${word & ID}, which is in no tileset`)
    }
    fill(blocks, rangeOf(chunk), data)
  }
  return blocks
}

/** What a layer and its groups come to. */
function readInfo(layer: RawLayer, groups: RawLayer[]): Omit<LayerInfo, 'kind'> {
  const chain = [...groups, layer]
  const offset: Point = { x: 0, y: 0 }
  const parallax: Point = { x: 1, y: 1 }
  let opacity = 1
  let tint = [255, 255, 255, 255]
  for (const link of chain) {
    offset.x += link.offsetx
    offset.y += link.offsety
    parallax.x *= link.parallaxx
    parallax.y *= link.parallaxy
    opacity *= link.opacity
    // Like Tiled, this takes no notice of a tint without its #.
    const channels = `${cssColor(link.tintcolor?.[0] === '#' ? link.tintcolor : 'ffffff')}ff`.match(/\w\w/g)!
    tint = tint.map((value, i) => Math.round((value * Number.parseInt(channels[i], 16)) / 255))
  }
  const hex = tint.map((value) => value.toString(16).padStart(2, '0')).join('')
  return frozen({
    name: layer.name,
    path: chain.map((link) => link.name).join('/'),
    type: layer.class,
    visible: chain.every((link) => link.visible),
    opacity,
    offset,
    parallax,
    tint: hex === 'ffffffff' ? undefined : `#${hex}`,
    additive: layer.mode === 'add',
    properties: readProperties(...chain.map((link) => link.properties)),
  })
}

/** The map that `raw` describes. */
export function build(raw: RawMap, pictures: Pictures, looks: Readonly<Record<string, Look>>): TileMap {
  const { orientation, tilewidth, tileheight, renderorder } = raw
  const zigzag = orientation === 'staggered' || orientation === 'hexagonal'
  const layout = new Layout({
    orientation,
    tileWidth: tilewidth,
    tileHeight: tileheight,
    rows: raw.height,
    staggerX: zigzag && raw.staggeraxis === 'x',
    staggerEven: zigzag && raw.staggerindex === 'even',
    hexSide: orientation === 'hexagonal' ? raw.hexsidelength : 0,
    skewX: orientation === 'oblique' ? raw.skewx : 0,
    skewY: orientation === 'oblique' ? raw.skewy : 0,
    leftward: !zigzag && renderorder.startsWith('left'),
    upward: !zigzag && renderorder.endsWith('up'),
  })
  if (layout.across.x * layout.down.y === layout.across.y * layout.down.x)
    throw new Error('its cells have no area')

  const tilesets = raw.tilesets.map((set): RawTileset => {
    if ('source' in set) throw new Error(`its tileset ${set.source} is in a file of its own, ${USE_LOADER}`)
    return set
  })
  tilesets.sort((a, b) => a.firstgid - b.firstgid)
  const palette = readPalette(tilesets, layout.grid, pictures, looks)

  chunksOf(raw)
  const captioned = new Map<number, (Prop | Caption)[]>()
  const layers = flatten(raw.layers).map(([layer, groups], index): LayerPlan => {
    const info = readInfo(layer, groups)
    if (layer.type === 'tilelayer')
      return { ...info, kind: 'tiles', blocks: readBlocks(layer, tilesets[0]?.firstgid ?? Infinity) }
    if (layer.type === 'imagelayer')
      return {
        ...info,
        kind: 'image',
        picture: pictures.get(layer),
        repeatX: layer.repeatx,
        repeatY: layer.repeaty,
      }
    const template = layer.objects.find((object) => object.template)?.template
    if (template) throw new Error(`it uses the template ${template}, ${USE_LOADER}`)
    const { objects, drawn } = readObjects(layer, info.offset, layout, tilesets, palette)
    const props = drawn.filter((each) => 'word' in each)
    if (props.length < drawn.length) captioned.set(index, drawn)
    return { ...info, kind: 'objects', objects, props }
  })

  return new TileMap({
    layout,
    range: raw.infinite ? rangeInUse(layers) : rangeOf({ ...raw, x: 0, y: 0 }),
    palette,
    layers,
    captioned,
    properties: frozen(readProperties(raw.properties)),
    background: raw.backgroundcolor && cssColor(raw.backgroundcolor),
    parallaxOrigin: { x: raw.parallaxoriginx, y: raw.parallaxoriginy },
  })
}

/**
 * A map from Tiled's JSON, at once and with no file to fetch: `fromTiled(level)` after
 * `import level from './level.json' with { type: 'json' }`. Its layers must be saved as CSV and its tilesets
 * embedded. It loads no pictures: give `drawMap` a `sheet`, or give `looks` by the class of tile.
 */
export function fromTiled(json: unknown, looks: Readonly<Record<string, Look>> = {}): TileMap {
  try {
    return build(check('map', json), new Map(), looks)
  } catch (cause) {
    throw new Error(`fromTiled: ${(cause as Error).message}`, { cause })
  }
}
