// The defaults of Tiled's classes, which are saved in its project and not in its maps.
import * as v from 'valibot'
import { reading } from '../../core/assets/read.ts'
import { describe } from '../../math/check.ts'
import { ID } from '../blocks.ts'
import { beside, locate, pathTo } from '../files/paths.ts'
import { conform, list } from '../files/schema.ts'
import { readContents } from './contents.ts'
import { cssColor } from './properties.ts'
import { DEEPEST, type RawMap, type RawProperty, type RawTileset } from './schema.ts'

/** The most members that one class may come to, with those of the classes in it. */
const MOST_MEMBERS = 10_000

type Member = RawMap['properties'][number]

/** A class, with the path of the file that defines it. */
interface Class {
  members: Member[]
  /** The kinds of thing that may have it; all of them if that is not said. */
  useAs: string[] | undefined
  path: string
}

/** Classes by name. */
type Classes = ReadonlyMap<string, Class>

/** Reads a project, exported property types, or object types in XML or JSON. `path` is its own, from the map's folder. */
async function readTypes(url: string | URL, path: string): Promise<[Classes, objectTypesFile?: string]> {
  const contents = await readContents(url)
  const project = Object(Array.isArray(contents) ? { propertyTypes: contents } : contents)
  if (!project.propertyTypes && !project.folders)
    throw new Error('expected a Tiled project, exported property types or object types')
  const name = v.optional(v.string())
  const members = list(
    v.object({
      name: v.string(),
      type: name,
      propertyType: name,
      propertytype: name,
      value: v.optional(v.unknown()),
    }),
  )
  const type = v.object({
    name: v.string(),
    type: name,
    useAs: v.optional(v.array(v.string())),
    members,
    properties: members,
  })
  const { propertyTypes, objectTypesFile } = conform(
    v.object({ propertyTypes: list(type), objectTypesFile: name }),
    project,
    'project',
  )
  const classes = new Map<string, Class>()
  // An enum needs nothing from here: wherever one is used, its value is written out.
  for (const { name, members, properties, useAs } of propertyTypes)
    if (members.length || properties.length)
      classes.set(name, {
        members: [...members, ...properties].map(({ propertyType, ...rest }) => ({
          ...rest,
          propertytype: propertyType ?? rest.propertytype,
        })),
        useAs,
        path,
      })
  return [classes, objectTypesFile]
}

/** Fails if classes hold each other in a circle, or come to too much. */
function checkNesting(classes: Classes): void {
  for (const outer of classes.keys()) {
    let count = 0
    const visit = (name: string, around: string[]): void => {
      if (around.includes(name)) throw new Error(`the class ${describe(name)} holds itself`)
      for (const { type, propertytype = '' } of classes.get(name)?.members ?? []) {
        if (++count > MOST_MEMBERS || around.length > DEEPEST)
          throw new Error(
            `the class ${describe(outer)} has more than ${MOST_MEMBERS} members, or nests more than ${DEEPEST} deep`,
          )
        if (type === 'class') visit(propertytype, [...around, name])
      }
    }
    visit(outer, [])
  }
}

/** Loads the classes in the file at `url`, for the map at `map`. */
export function loadClasses(url: string | URL, map: string | URL): Promise<Classes> {
  return reading(url, async () => {
    const path = pathTo(map, url)
    const [own, more] = await readTypes(url, path)
    // Before Tiled 1.9, a project kept its object types in a file of their own.
    const other = more && locate(url, beside('', more))
    const [older] = other ? await reading(other, () => readTypes(other, beside(path, more))) : [[]]
    const classes = new Map([...older, ...own])
    checkNesting(classes)
    return classes
  })
}

/** A value as some file wrote it, with that file's path. */
type Source = [value: unknown, path: string]

/** What a property comes to, with all the members of its class. Later `sources` win, member by member. */
function resolve(classes: Classes, { type, propertytype = '' }: RawProperty, sources: Source[]): unknown {
  const [value, path] = sources.at(-1)!
  if (type === 'file' && value) return beside(path, `${value}`)
  if (Array.isArray(value))
    return value.map((item) => ({ ...item, value: resolve(classes, Object(item), [[item?.value, path]]) }))
  const known = type === 'class' && classes.get(propertytype)
  if (!known) return value
  const members = known.members.map((member): [string, unknown] => {
    const given = sources
      .filter(([whole]) => Object.hasOwn(Object(whole), member.name))
      .map(([whole, path]): Source => [Object(whole)[member.name], path])
    const result = resolve(classes, member, [[member.value, known.path], ...given])
    return [member.name, member.type === 'color' ? cssColor(`${result}`) : result]
  })
  return { ...Object(value), ...Object.fromEntries(members) }
}

/** Gives the map, its layers, objects and tiles the members of their classes, where they have none of their own. */
export function applyClasses(map: RawMap, tilesets: readonly RawTileset[], classes: Classes): void {
  const apply = (
    owner: { properties?: Member[] },
    use: string,
    name = '',
    inherited: Member[] = [],
  ): void => {
    const known = classes.get(name)
    const defaults = known && (known.useAs?.includes(use) ?? true) ? known.members : []
    const sources = new Map<string, Source[]>()
    const add = (members: Member[], path: string): Member[] =>
      members.map((member) => {
        const all: Source[] = [...(sources.get(member.name) ?? []), [member.value, path]]
        sources.set(member.name, all)
        return { ...member, value: resolve(classes, member, all) }
      })
    owner.properties = [
      ...add(defaults, known?.path ?? ''),
      ...add([...inherited, ...(owner.properties ?? [])], ''),
    ]
  }
  const tiles = new Map(tilesets.flatMap((set) => set.tiles.map((tile) => [set.firstgid + tile.id, tile])))
  const layers = [...map.layers]
  for (const layer of layers) {
    apply(layer, 'layer', layer.class)
    layers.push(...(layer.layers ?? []))
  }
  // Objects go first: what a tile says itself comes before an object's class, but its defaults do not.
  for (const { objects } of [...layers, ...[...tiles.values()].map((tile) => tile.objectgroup)])
    for (const object of objects) {
      const tile = tiles.get((object.gid ?? 0) & ID)
      apply(object, 'object', object.type || object.class || tile?.type || tile?.class, tile?.properties)
    }
  for (const tile of tiles.values()) apply(tile, 'tile', tile.type || tile.class)
  apply(map, 'map', map.class)
}
