// One level as the plan of a map.
import type { Sprite } from '../../core/types/game.ts'
import { rect } from '../../geometry/shapes.ts'
import { frozen, type LayerInfo, type LayerPlan, type Plan } from '../model.ts'
import { gridOf, readCells } from './cells.ts'
import { type Reading, readEntities } from './entities.ts'
import { readFields } from './fields.ts'
import { defOf, type RawLayer, type RawLevel, type RawProject, within } from './schema.ts'
import type { Pictures, Tiles } from './tiles.ts'

function infoOf(name: string, type: string, more: Partial<LayerInfo> = {}): Omit<LayerInfo, 'kind'> {
  const usual = { visible: true, opacity: 1, offset: { x: 0, y: 0 }, parallax: { x: 1, y: 1 } }
  return frozen({
    name,
    path: name,
    type,
    ...usual,
    tint: undefined,
    additive: false,
    properties: {},
    ...more,
  })
}

/** A level's background picture, as a layer. Only drawing depends on the picture, which may not be loaded. */
function backgroundOf(level: RawLevel, whole: Sprite | undefined): LayerPlan[] {
  const { bgRelPath, __bgPos: place, pxWid, pxHei } = level
  if (!bgRelPath || !place) return []
  const repeats = level.bgPos === 'Repeat'
  const { topLeftPx, cropRect, scale } = place
  const offset = { x: topLeftPx[0] - cropRect[0] * scale[0], y: topLeftPx[1] - cropRect[1] * scale[1] }
  const size = whole && !repeats ? { x: whole.width * scale[0], y: whole.height * scale[1] } : undefined
  const picture = {
    picture: whole,
    size,
    repeatX: repeats,
    repeatY: repeats,
    within: rect(0, 0, pxWid, pxHei),
  }
  return [{ ...infoOf('__background', 'Background', { offset }), kind: 'image', ...picture }]
}

function readLayer(layer: RawLayer, project: RawProject, reading: Reading): LayerPlan {
  const def = defOf(project.defs.layers, layer.layerDefUid, 'layer')
  const { parallaxFactorX: lagX, parallaxFactorY: lagY } = def
  const offset = { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY }
  const { visible, __opacity: opacity } = layer
  const info = {
    ...infoOf(layer.__identifier, layer.__type, {
      visible,
      opacity,
      offset,
      parallax: { x: 1 - lagX, y: 1 - lagY },
    }),
    ...(def.parallaxScaling && (lagX || lagY) ? { scale: Math.max(0.01, 1 - lagX) } : {}),
  }
  return layer.__type === 'Entities'
    ? { ...info, kind: 'objects', ...readEntities(layer, offset, reading) }
    : { ...info, kind: 'tiles', ...readCells(layer, def, reading.tiles) }
}

/** The plan of a level that is known as `name`. Its own grid is that of its top int-grid, or else of its top tile layer. */
export function planOf(
  level: RawLevel,
  name: string,
  project: RawProject,
  tiles: Tiles,
  pictures: Pictures,
): Plan {
  const { layerInstances: fromTop, pxWid, pxHei } = level
  if (!fromTop) throw new Error('it has no layers, and names no file that has them')
  const reading = { level: name, defs: project.defs.entities, tiles, count: 0 }
  const layers = fromTop
    .toReversed()
    .map((layer) => within(`the layer "${layer.__identifier}"`, () => readLayer(layer, project, reading)))
  const main =
    fromTop.find(({ __type }) => __type === 'IntGrid') ?? fromTop.find(({ __type }) => __type !== 'Entities')
  const size = main?.__gridSize ?? project.defaultGridSize
  return {
    ...gridOf(size, Math.ceil(pxWid / size), Math.ceil(pxHei / size)),
    // The last cells of a coarse layer stick out of the level.
    palette: { ...tiles.all, reach: Math.max(0, ...fromTop.map((layer) => layer.__gridSize)) },
    layers: [...backgroundOf(level, pictures.get(level.bgRelPath ?? '')), ...layers],
    properties: frozen(readFields(level.fieldInstances, tiles, project.defaultGridSize, { x: 0, y: 0 })),
    background: level.__bgColor ?? project.bgColor ?? undefined,
    parallaxOrigin: { x: pxWid / 2, y: pxHei / 2 },
    bounds: rect(0, 0, pxWid, pxHei),
  }
}
