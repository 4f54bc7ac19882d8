// LDtk's JSON format from version 0.5 on, as far as it is read. What older versions lack is optional.
import * as v from 'valibot'
import { FARTHEST } from '../blocks.ts'
import { conform, list, ranged } from '../files/schema.ts'

/** Makes the schemas on first use, so that importing this module does nothing. */
function makeSchemas() {
  const maybe = v.nullish
  const text = v.string()
  const number = ranged(-1e9, 1e9, false)
  const whole = ranged(-1e9, 1e9, true)
  const count = ranged(0, 1e8, true)
  const side = ranged(1, 32768, true)
  const pair = v.tuple([number, number])
  const four = v.tuple([number, number, number, number])
  const color = v.pipe(text, v.regex(/^#[\da-f]{6}$/i, 'a colour such as #ff8800'))

  const part = v.pipe(
    v.unknown(),
    // Before 1.0 the four numbers were a list.
    v.transform((value) => {
      const { tilesetUid, srcRect } = Object(value)
      return Array.isArray(srcRect)
        ? { tilesetUid, x: srcRect[0], y: srcRect[1], w: srcRect[2], h: srcRect[3] }
        : value
    }),
    v.object({ tilesetUid: whole, x: whole, y: whole, w: count, h: count }),
  )
  const fields = list(v.object({ __identifier: text, __type: text, __value: maybe(v.unknown(), null) }))
  const tiles = list(
    v.object({ px: pair, src: pair, f: maybe(ranged(0, 3, true), 0), a: maybe(ranged(0, 1, false), 1) }),
  )

  const entity = v.object({
    __identifier: text,
    __tile: maybe(part),
    __smartColor: maybe(color),
    iid: maybe(text),
    defUid: whole,
    px: pair,
    width: maybe(count),
    height: maybe(count),
    fieldInstances: fields,
  })
  const layer = v.object({
    __identifier: text,
    __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
    __cWid: ranged(0, FARTHEST, true),
    __cHei: ranged(0, FARTHEST, true),
    __gridSize: side,
    __opacity: maybe(ranged(0, 1, false), 1),
    __pxTotalOffsetX: maybe(number, 0),
    __pxTotalOffsetY: maybe(number, 0),
    __tilesetDefUid: maybe(whole),
    layerDefUid: whole,
    visible: maybe(v.boolean(), true),
    intGridCsv: maybe(v.custom<unknown[]>(Array.isArray, 'a list of values')),
    intGrid: maybe(v.array(v.object({ coordId: count, v: whole }))),
    autoLayerTiles: tiles,
    gridTiles: tiles,
    entityInstances: list(entity),
  })
  const level = v.object({
    identifier: text,
    uid: whole,
    iid: maybe(text),
    worldX: maybe(number, 0),
    worldY: maybe(number, 0),
    worldDepth: maybe(whole, 0),
    pxWid: count,
    pxHei: count,
    __bgColor: maybe(color),
    bgRelPath: maybe(text),
    bgPos: maybe(text),
    __bgPos: maybe(v.object({ topLeftPx: pair, scale: pair, cropRect: four })),
    externalRelPath: maybe(text),
    fieldInstances: fields,
    layerInstances: maybe(v.array(layer)),
    __neighbours: list(v.object({ dir: text, levelIid: maybe(text), levelUid: maybe(whole) })),
  })

  const named = { uid: whole, identifier: text }
  const defs = v.object({
    layers: list(
      v.object({
        ...named,
        parallaxFactorX: maybe(number, 0),
        parallaxFactorY: maybe(number, 0),
        parallaxScaling: maybe(v.boolean(), true),
        tilesetDefUid: maybe(whole),
        autoTilesetDefUid: maybe(whole),
        tilePivotX: maybe(number, 0),
        tilePivotY: maybe(number, 0),
        intGridValues: list(
          v.object({
            value: maybe(ranged(1, 1e6, true)),
            identifier: maybe(text),
            color,
            groupUid: maybe(whole),
          }),
        ),
        intGridValuesGroups: list(v.object({ uid: whole, identifier: maybe(text) })),
      }),
    ),
    entities: list(
      v.object({
        ...named,
        width: count,
        height: count,
        color,
        pivotX: maybe(number, 0),
        pivotY: maybe(number, 0),
        tags: list(text),
        tileRenderMode: maybe(text, 'Stretch'),
        tileOpacity: maybe(ranged(0, 1, false), 1),
        nineSliceBorders: list(count),
      }),
    ),
    tilesets: list(
      v.object({
        ...named,
        relPath: maybe(text),
        pxWid: ranged(0, 32768, true),
        pxHei: ranged(0, 32768, true),
        tileGridSize: side,
        spacing: maybe(count, 0),
        padding: maybe(count, 0),
        enumTags: list(v.object({ enumValueId: text, tileIds: list(count) })),
        customData: list(v.object({ tileId: count, data: text })),
      }),
    ),
  })
  const world = { worldLayout: maybe(text), levels: list(level) }
  const project = v.object({
    ...world,
    defaultGridSize: maybe(side, 16),
    bgColor: maybe(color),
    defs,
    worlds: list(v.object({ ...world, identifier: text })),
  })
  const point = v.object({ cx: whole, cy: whole })
  return { project, level, part, point, reference: v.object({ entityIid: text }) }
}

type Schemas = ReturnType<typeof makeSchemas>

/** The checked form of each kind of file, and of the values of fields. */
type Checked = { [Kind in keyof Schemas]: v.InferOutput<Schemas[Kind]> }
export type RawProject = Checked['project']
export type RawLevel = Checked['level']
export type RawPart = Checked['part']
export type RawLayer = NonNullable<RawLevel['layerInstances']>[number]
export type LayerDef = RawProject['defs']['layers'][number]
export type EntityDef = RawProject['defs']['entities'][number]
export type TilesetDef = RawProject['defs']['tilesets'][number]

let schemas: Schemas | undefined

/** A checked copy of a file's contents or a field's value, with defaults filled in. */
export function check<Kind extends keyof Checked>(kind: Kind, contents: unknown): Checked[Kind] {
  schemas ??= makeSchemas()
  const { jsonVersion, layerInstances } = Object(contents)
  if (kind === 'project' && !jsonVersion)
    throw new Error(
      layerInstances
        ? 'it is one level; load the .ldtk project that it belongs to'
        : 'it is not an LDtk project',
    )
  if (/^(\d|0\.[0-4](\..*)?)$/.test(jsonVersion))
    throw new Error(`its format, ${jsonVersion}, is too old; save it again with LDtk 1.0 or later`)
  return conform(schemas[kind], contents, kind) as Checked[Kind]
}

/** The definition that a `uid` stands for. */
export function defOf<Def extends { uid: number }>(defs: readonly Def[], uid: number, what: string): Def {
  const def = defs.find((each) => each.uid === uid)
  if (!def) throw new Error(`it uses the ${what} ${uid}, which the project does not define`)
  return def
}

/** Runs `read`, and makes any failure say what was being read. */
export function within<T>(what: string, read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new Error(`${what}: ${(cause as Error).message}`, { cause })
  }
}
