// LDtk does not know what blocks, so the game says it by name.
import { checkSettings } from '../../core/definition/settings.ts'
import { fail, oneOf } from '../../math/check.ts'
import type { Kind } from '../model.ts'
import type { LayerDef, RawProject } from './schema.ts'

/** What blocks in an LDtk project: names of int-grid values, their groups, tiles' enum tags, or whole layers. */
export interface LdtkSettings {
  /** What blocks from all sides. Unless given, every int-grid value does. */
  solid?: readonly string[]
  /** What blocks only what lands on it. */
  oneWay?: readonly string[]
}

/** An int-grid value, with its name and that of its group. */
export interface Value {
  id: number
  name: string
  group: string | undefined
  color: string
}

/** The values of an int-grid layer. One with no name is known by its number. */
export function valuesOf({ intGridValues, intGridValuesGroups }: LayerDef): Value[] {
  return intGridValues.map(({ value, identifier, color, groupUid }, i) => {
    const id = value ?? i + 1
    const group = intGridValuesGroups.find(({ uid }) => uid === groupUid)?.identifier ?? undefined
    return { id, name: identifier ?? `${id}`, group, color }
  })
}

/** Fails for settings of the wrong form. */
export function checkForm(where: string, settings: LdtkSettings): void {
  checkSettings(where, settings, 'solid oneWay')
  for (const [key, names] of Object.entries(settings))
    if (names !== undefined && !Array.isArray(names)) fail(`${where} ${key}`, 'a list of names', names)
}

/** Fails for a name that the project does not have. */
export function checkNames(settings: LdtkSettings, { layers, tilesets }: RawProject['defs']): void {
  const known = new Set([
    ...layers.flatMap(valuesOf).flatMap(({ name, group }) => (group ? [name, group] : name)),
    ...tilesets.flatMap(({ enumTags }) => enumTags.map((tag) => tag.enumValueId)),
    ...layers.map(({ identifier }) => identifier),
  ])
  for (const key of ['solid', 'oneWay'] as const)
    for (const name of settings[key] ?? []) oneOf(key, name, [...known])
}

/** How a tile that goes by these names blocks. `otherwise` is for one that the settings do not name. */
export function solidityOf(
  { solid = [], oneWay = [] }: LdtkSettings,
  names: readonly (string | undefined)[],
  otherwise: boolean | undefined,
): Pick<Kind, 'solid' | 'oneWay'> {
  const named = (list: readonly string[]): boolean => list.some((name) => names.includes(name))
  return { solid: named(solid) || named(oneWay) || otherwise, oneWay: named(oneWay) }
}
