// Tiled's JSON format, as far as it is read. XML is first put in the same form, so numbers may come as text.
import * as v from 'valibot'
import { describe } from '../../math/check.ts'
import { conform, list, ranged } from '../files/schema.ts'

/** How deep groups, and lists and classes in properties, may nest. */
export const DEEPEST = 100

/** A custom property, or an item of a list property. */
export interface RawProperty {
  name?: string
  type?: string
  /** The name of its class or enum. */
  propertytype?: string
  value?: unknown
}

/** Makes the schemas on first use, so that importing this module does nothing. */
function makeSchemas() {
  const number = ranged(-1e9, 1e9, false)
  const whole = ranged(-1e9, 1e9, true)
  const count = ranged(0, 1e8, true)
  const side = ranged(1, 32768, true)
  const flag = v.pipe(
    v.custom<unknown>((value) => /^(true|false|0|1)$/.test(`${value}`), 'true or false'),
    v.transform((value) => /true|1/.test(`${value}`)),
  )
  const text = v.string()
  const choice = <const T extends string[]>(
    ...names: T
  ): v.OptionalSchema<v.GenericSchema<T[number]>, T[0]> => v.optional(v.picklist(names), names[0])
  const maybe = v.optional

  const color = v.pipe(text, v.regex(/^#?([\da-f]{2}){3,4}$/i, 'a colour such as #ff8800'))
  // As in Tiled, a class or a style of text that makes no sense is taken as not given.
  const className = v.fallback(maybe(text), undefined)
  const or = <T>(schema: v.GenericSchema<unknown, T>, usual: T): v.GenericSchema<unknown, T> =>
    v.fallback(schema, usual)
  const words = v.object({
    text: maybe(text, ''),
    fontfamily: or(text, 'sans-serif'),
    pixelsize: or(side, 16),
    color: or(color, '#000000'),
    wrap: or(flag, false),
    bold: or(flag, false),
    italic: or(flag, false),
    underline: or(flag, false),
    strikeout: or(flag, false),
    kerning: or(flag, true),
    halign: or(text, 'left'),
    valign: or(text, 'top'),
  })

  const properties = list(
    v.object({ name: text, type: maybe(text), propertytype: className, value: v.optional(v.unknown()) }),
  )
  const points = maybe(v.array(v.object({ x: number, y: number })))
  const picture = { image: maybe(text), transparentcolor: maybe(text) }

  // Nothing has a default here: what an object leaves out comes from its template.
  const object = v.partial(
    v.object({
      id: whole,
      template: text,
      name: text,
      type: text,
      class: text,
      x: number,
      y: number,
      width: number,
      height: number,
      rotation: number,
      opacity: number,
      visible: flag,
      gid: ranged(0, 0xffffffff, true),
      point: flag,
      ellipse: flag,
      capsule: flag,
      polygon: points,
      polyline: points,
      text: words,
      properties,
    }),
  )

  const tileset = v.object({
    ...picture,
    name: maybe(text, ''),
    tilewidth: count,
    tileheight: count,
    tilecount: maybe(count, 0),
    margin: maybe(count, 0),
    spacing: maybe(count, 0),
    tileoffset: maybe(v.object({ x: maybe(number, 0), y: maybe(number, 0) }), {}),
    objectalignment: maybe(text, 'unspecified'),
    tilerendersize: choice('tile', 'grid'),
    fillmode: choice('stretch', 'preserve-aspect-fit'),
    properties,
    tiles: list(
      v.object({
        ...picture,
        id: count,
        type: maybe(text),
        class: maybe(text),
        imagewidth: maybe(count),
        imageheight: maybe(count),
        x: maybe(count, 0),
        y: maybe(count, 0),
        width: maybe(count),
        height: maybe(count),
        animation: list(v.object({ tileid: count, duration: count })),
        objectgroup: maybe(v.object({ objects: list(object) }), {}),
        properties,
      }),
    ),
  })
  const reference = v.object({ firstgid: ranged(1, 0x0fffffff, true), source: text })
  const embedded = v.object({ ...tileset.entries, firstgid: reference.entries.firstgid })

  const data = v.custom<string | ArrayLike<number>>(
    (value) => typeof value === 'string' || Array.isArray(value) || value instanceof Uint32Array,
    'a list of tiles',
  )
  const layer = v.object({
    ...picture,
    type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
    name: maybe(text, ''),
    class: maybe(text, ''),
    visible: maybe(flag, true),
    opacity: maybe(number, 1),
    offsetx: maybe(number, 0),
    offsety: maybe(number, 0),
    parallaxx: maybe(number, 1),
    parallaxy: maybe(number, 1),
    tintcolor: maybe(color),
    mode: maybe(text),
    width: maybe(count, 0),
    height: maybe(count, 0),
    encoding: choice('csv', 'base64'),
    compression: choice('', 'zlib', 'gzip', 'zstd'),
    data: maybe(data),
    chunks: maybe(v.array(v.object({ x: whole, y: whole, width: count, height: count, data }))),
    draworder: choice('topdown', 'index'),
    objects: list(object),
    repeatx: maybe(flag, false),
    repeaty: maybe(flag, false),
    properties,
  })
  const layers = (depth: number): v.GenericSchema<unknown, Nested<v.InferOutput<typeof layer>>[]> =>
    depth > DEEPEST
      ? v.never(`groups at most ${DEEPEST} deep`)
      : v.array(v.object({ ...layer.entries, layers: maybe(v.lazy(() => layers(depth + 1))) }))

  const map = v.object({
    orientation: v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']),
    class: className,
    renderorder: choice('right-down', 'right-up', 'left-down', 'left-up'),
    width: count,
    height: count,
    tilewidth: side,
    tileheight: side,
    infinite: maybe(flag, false),
    staggeraxis: choice('y', 'x'),
    staggerindex: choice('odd', 'even'),
    hexsidelength: maybe(count, 0),
    skewx: maybe(number, 0),
    skewy: maybe(number, 0),
    parallaxoriginx: maybe(number, 0),
    parallaxoriginy: maybe(number, 0),
    backgroundcolor: layer.entries.tintcolor,
    properties,
    tilesets: list(v.lazy((input) => ('source' in Object(input) ? reference : embedded))),
    layers: layers(0),
  })
  return { map, tileset, template: v.object({ object, tileset: maybe(reference) }) }
}

type Nested<Layer> = Layer & { layers?: Nested<Layer>[] }
type Schemas = ReturnType<typeof makeSchemas>

/** The checked contents of each kind of file. */
export type Files = { [Kind in keyof Schemas]: v.InferOutput<Schemas[Kind]> }
export type RawMap = Files['map']
export type RawLayer = RawMap['layers'][number]
export type RawObject = Files['template']['object']
export type RawTileset = Files['tileset'] & { firstgid: number }

let schemas: Schemas | undefined

/** A checked copy of a file's contents, with defaults filled in. An error names the first wrong field. */
export function check<Kind extends keyof Files>(kind: Kind, contents: unknown): Files[Kind] {
  schemas ??= makeSchemas()
  const { type = kind, tiledversion = '' } = Object(contents)
  if (type !== kind) throw new Error(`expected a Tiled ${kind}, got a file of the type ${describe(type)}`)
  const old = /^(0|1\.[01])\./.test(tiledversion) ? '; save it again with Tiled 1.2 or later' : ''
  return conform(schemas[kind], contents, kind, old) as Files[Kind]
}

/** Every layer, with the groups around it from the outermost in. */
export function flatten(layers: RawLayer[], groups: RawLayer[] = []): [RawLayer, RawLayer[]][] {
  return layers.flatMap((layer): [RawLayer, RawLayer[]][] =>
    layer.type === 'group' ? flatten(layer.layers ?? [], [...groups, layer]) : [[layer, groups]],
  )
}
