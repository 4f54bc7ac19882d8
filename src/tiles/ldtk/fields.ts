import { describe } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { beside } from '../files/paths.ts'
import type { Properties } from '../model.ts'
import { check, type RawLevel, within } from './schema.ts'
import type { Tiles } from './tiles.ts'

/** The kind of a field, or of the items in one that is an array. */
export function itemType(type: string): string {
  return type.replace(/^Array<(.*)>$/, '$1')
}

/** The fields of a level or an entity. A point is a cell of a grid whose cells are `size` wide and start at `offset`. */
export function readFields(
  fields: RawLevel['fieldInstances'],
  tiles: Tiles,
  size: number,
  offset: Point,
): Properties {
  const plain = (type: string, value: unknown): unknown => {
    if (value === null) return null
    if (type === 'Tile') return tiles.idOf(check('part', value))
    if (type === 'EntityRef') return check('reference', value).entityIid
    if (type === 'FilePath') return beside('', `${value}`)
    if (type === 'Point') {
      const { cx: column, cy: row } = check('point', value)
      return { column, row, x: offset.x + (column + 0.5) * size, y: offset.y + (row + 0.5) * size }
    }
    const expected = /^(Int|Float)$/.test(type) ? 'number' : type === 'Bool' ? 'boolean' : 'string'
    if (typeof value !== expected) throw new Error(`it must be a ${expected}, not ${describe(value)}`)
    return value
  }
  return Object.fromEntries(
    fields.map(({ __identifier: name, __type, __value: value }) => {
      const read = (item: unknown): unknown => plain(itemType(__type), item)
      return [
        name,
        within(`the field "${name}"`, () => (Array.isArray(value) ? value.map(read) : read(value))),
      ]
    }),
  )
}
