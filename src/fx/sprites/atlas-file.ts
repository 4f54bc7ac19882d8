import * as v from 'valibot'
import type { Point } from '../../math/vector.ts'
import type { Borders, Box } from './borders.ts'

/** One frame, as Aseprite and TexturePacker describe it. */
export interface AtlasFrame {
  filename: string
  /** Its place in the picture, with its size before any rotation. */
  frame: Box
  /** Whether it was packed a quarter turn clockwise. */
  rotated?: boolean
  /** Where the trimmed part lies in the whole frame, and its size without any padding. */
  spriteSourceSize?: { x: number; y: number; w?: number; h?: number }
  /** The size before trimming. */
  sourceSize?: { w: number; h: number }
  /** In milliseconds. */
  duration?: number
  /** Its origin, in shares of its size before trimming. */
  pivot?: Point
  /** The same, as it is written for PixiJS and Phaser. */
  anchor?: Point
  /** The middle of a nine-slice frame, as it is written for Phaser. */
  scale9Borders?: Box
  /** The sides of a nine-slice frame, as they are written for PixiJS. */
  borders?: Borders
}

/** A slice from one frame on. Its nine-slice middle and its pivot are measured from its bounds' top left. */
export interface SliceKey {
  frame: number
  bounds: Box
  center?: Box
  pivot?: Point
}

/** An Aseprite slice: a named part of the frames. */
export interface AtlasSlice {
  name: string
  keys: SliceKey[]
}

/** An Aseprite tag: a run of frames. */
export interface AtlasTag {
  name: string
  from: number
  to: number
  direction?: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse'
  repeat?: string | number
}

/** What an atlas file holds, whichever of its forms it has. */
export interface AtlasFile {
  /** A page's `scale` is its pixels to a unit. */
  pages: { image?: string; scale: number; frames: AtlasFrame[] }[]
  /** Whether it is XML, which often has the wrong name for its picture. */
  xml?: boolean
  /** The other files of a multi-pack. */
  related: string[]
  /** The version of Aseprite, if that wrote it: empty if it is not known. */
  aseprite: string | undefined
  /** Whether a formatter has sorted the keys of its hash of frames. */
  sorted: boolean
  tags: AtlasTag[]
  slices: AtlasSlice[]
  /** Lists of frame names: TexturePacker's, or Animate's symbols. */
  animations: Record<string, string[]>
}

/** A frame's name without its file extension. */
export function stemOf(filename: string): string {
  return filename.replace(/\.[a-z]\w*$/i, '')
}

/** The name and the number of a frame that is one of a series: "walk_12.png" is walk, 12. */
export function seriesOf(filename: string): { name: string; number: number } | undefined {
  const stem = stemOf(filename)
  const digits = /(?<!\d)\d+$/.exec(stem)
  return digits
    ? { name: stem.slice(0, digits.index).replace(/[ _./-]$/, ''), number: +digits[0] }
    : undefined
}

/** Tags count frames by place, and a formatter may have sorted a hash's keys: one series is put back in order. */
function inOrder(frames: AtlasFrame[]): AtlasFrame[] {
  const series = new Map(frames.map((frame) => [frame, seriesOf(frame.filename)]))
  const name = series.get(frames[0])?.name
  if (name === undefined || frames.some((frame) => series.get(frame)?.name !== name)) return frames
  return frames.sort((a, b) => series.get(a)!.number - series.get(b)!.number)
}

/** Reads the JSON of Aseprite or TexturePacker: hash, array or multi-pack. An error names the wrong field. */
export function parseAtlas(text: string): AtlasFile {
  const place = v.pipe(v.number(), v.finite())
  const side = v.pipe(place, v.gtValue(0))
  // An empty frame can be trimmed to nothing.
  const extent = v.pipe(place, v.minValue(0))
  const scale = v.optional(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), side))
  const index = v.pipe(v.number(), v.integer(), v.minValue(0))
  const point = v.object({ x: place, y: place })
  const box = v.object({ x: place, y: place, w: extent, h: extent })
  const fields = {
    frame: box,
    rotated: v.optional(v.boolean()),
    spriteSourceSize: v.optional(
      v.object({ x: place, y: place, w: v.optional(place), h: v.optional(place) }),
    ),
    sourceSize: v.optional(v.object({ w: side, h: side })),
    duration: v.optional(side),
    pivot: v.optional(point),
    anchor: v.optional(point),
    scale9Borders: v.optional(box),
    borders: v.optional(v.object({ left: place, top: place, right: place, bottom: place })),
  }
  const list = v.array(v.object({ ...fields, filename: v.string() }))
  const hash = v.pipe(
    v.record(v.string(), v.object(fields)),
    v.transform((all) => inOrder(Object.entries(all).map(([filename, frame]) => ({ ...frame, filename })))),
  )
  const frames = v.lazy((given) => (Array.isArray(given) ? list : hash))
  const tag = v.object({
    name: v.string(),
    from: index,
    to: index,
    direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse'])),
    repeat: v.optional(v.union([index, v.pipe(v.string(), v.digits())])),
  })
  const key = v.object({ frame: place, bounds: box, center: v.optional(box), pivot: v.optional(point) })
  const slice = v.object({ name: v.string(), keys: v.optional(v.array(key), []) })
  const file = v.object({
    frames: v.optional(frames),
    textures: v.optional(v.array(v.object({ image: v.string(), scale, frames }))),
    animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
    meta: v.optional(
      v.object({
        app: v.optional(v.unknown()),
        version: v.optional(v.unknown()),
        image: v.optional(v.string()),
        scale,
        frameTags: v.optional(v.array(tag), []),
        slices: v.optional(v.array(slice), []),
        related_multi_packs: v.optional(v.array(v.string()), []),
      }),
      {},
    ),
  })

  const raw = JSON.parse(text)
  const { success, output, issues } = v.safeParse(file, raw, { abortEarly: true })
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? 'the file'}: ${issues[0].message}`)
  const { meta, animations } = output
  const pages = (output.textures ?? [{ ...meta, frames: output.frames ?? [] }]).map(
    ({ image, scale, frames }) => ({ image, scale: scale ?? meta.scale ?? 1, frames }),
  )
  if (!pages.some((page) => page.frames.length))
    throw new Error('it has no "frames"; export JSON from Aseprite or TexturePacker')
  const aseprite =
    /aseprite|libresprite/i.test(`${meta.app}`) || /\.ase(prite)?$/.test(pages[0].frames[0]?.filename)
  return {
    pages,
    related: meta.related_multi_packs,
    aseprite: aseprite ? `${meta.version ?? ''}` : undefined,
    // Exporters write a frame's place before its duration.
    sorted:
      !Array.isArray(raw.frames) && Object.keys(Object.values(raw.frames ?? {})[0] ?? {})[0] === 'duration',
    tags: meta.frameTags,
    slices: meta.slices,
    animations,
  }
}
