import type { Properties } from '../model.ts'
import { DEEPEST, type RawProperty } from './schema.ts'

/** Tiled's `#AARRGGBB` or `#RRGGBB` as a CSS colour. */
export function cssColor(color: string): string {
  return color.replace(/^#?(\w\w)?(\w{6})$/, '#$2$1')
}

function plain(value: unknown, type: string | undefined, depth: number): unknown {
  if (depth > DEEPEST) throw new Error(`its properties nest more than ${DEEPEST} deep`)
  if (Array.isArray(value))
    return value.map((item?: RawProperty) => plain(item?.value, item?.type, depth + 1))
  if (Object(value) !== value) return type === 'color' ? cssColor(`${value}`) : value
  // The members of a class come without their types.
  return Object.fromEntries(Object.entries(value!).map(([name, each]) => [name, plain(each, '', depth + 1)]))
}

/** Lists of properties as one object; later ones win. */
export function readProperties(...lists: (readonly RawProperty[] | undefined)[]): Properties {
  return Object.fromEntries(
    lists.flatMap((list = []) => list.map(({ name, type, value }) => [name, plain(value, type, 0)])),
  )
}
