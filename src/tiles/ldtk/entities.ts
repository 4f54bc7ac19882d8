import { type Rect, rect } from '../../geometry/shapes.ts'
import type { Point } from '../../math/vector.ts'
import { frozen, type MapObject, type Prop } from '../model.ts'
import { readFields } from './fields.ts'
import { fit } from './fitting.ts'
import { defOf, type EntityDef, type RawLayer, within } from './schema.ts'
import type { Tiles } from './tiles.ts'

/** An entity from LDtk: a rect in its level's coordinates, with its fields as `properties`. Copy it to change it. */
export type Entity = MapObject &
  Readonly<Rect> & {
    /** What references to it hold, for `project.entity`. */
    readonly iid: string
    /** The name of its level, for `project.level`. */
    readonly level: string
    /** The point at which it was placed. */
    readonly pivot: Readonly<Point>
    readonly tags: readonly string[]
    /** Its colour in the editor. */
    readonly color: string
  }

/** What the layers of one level share while they are read. */
export interface Reading {
  level: string
  defs: readonly EntityDef[]
  tiles: Tiles
  /** How many entities have been read. */
  count: number
}

/** A layer's entities, and the tiles that show them. */
export function readEntities(
  layer: RawLayer,
  offset: Point,
  reading: Reading,
): { objects: readonly Entity[]; props: Prop[] } {
  const { level, defs, tiles } = reading
  const props: Prop[] = []
  const read = (raw: RawLayer['entityInstances'][number]): Entity => {
    const def = defOf(defs, raw.defUid, 'entity')
    const id = ++reading.count
    const pivot = { x: raw.px[0] + offset.x, y: raw.px[1] + offset.y }
    const w = raw.width ?? def.width
    const h = raw.height ?? def.height
    const box = rect(pivot.x - w * def.pivotX, pivot.y - h * def.pivotY, w, h)
    const tile = raw.__tile ? tiles.idOf(raw.__tile) : 0
    if (tile)
      for (const [part, place] of fit(raw.__tile!, box, def))
        props.push({ word: tiles.idOf(part), box: place, alpha: def.tileOpacity })
    // Adding fields to a spread is several times slower.
    return Object.assign({}, box, {
      id,
      name: raw.__identifier,
      type: raw.__identifier,
      kind: tile ? ('tile' as const) : ('rect' as const),
      tile,
      text: '',
      visible: true,
      properties: readFields(raw.fieldInstances, tiles, layer.__gridSize, offset),
      iid: raw.iid ?? `${level}#${id}`,
      level,
      pivot,
      tags: def.tags,
      color: raw.__smartColor ?? def.color,
    })
  }
  const objects = layer.entityInstances.map((raw) =>
    within(`the entity "${raw.__identifier}" at [${raw.px}]`, () => read(raw)),
  )
  return { objects: frozen(objects), props }
}
