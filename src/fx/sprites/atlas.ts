import { image } from '../../core/assets/files.ts'
import { reading, readText } from '../../core/assets/read.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset, Host } from '../../core/types/assets.ts'
import type { Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { beside } from '../beside.ts'
import { type Animation, animation } from './animation.ts'
import { type AtlasFile, type AtlasTag, parseAtlas, seriesOf, stemOf } from './atlas-file.ts'
import { mark, unpack } from './atlas-frame.ts'
import { Slices } from './atlas-slices.ts'
import { findTags, sourcesOf } from './atlas-tags.ts'
import { parseXmlAtlas } from './atlas-xml.ts'
import { checkOrigin } from './origin.ts'
import { createSheet, type Sheet } from './sheet.ts'

/** How an atlas is read. */
export interface AtlasSettings {
  /** The address of its picture, or of each, in place of the name in the file. */
  image?: string | URL | readonly (string | URL)[]
  /** Frames a second, for frames with no duration of their own: 10 unless given. */
  fps?: number
  /** The origin of every frame, in place of the file's pivots: a point, or the name of an Aseprite slice. */
  origin?: Point | string
}

/** The most files in a multi-pack. */
const MOST_PACKS = 1000
const WHOSE =
  'the sheet does not tell which of its source files has that tag; export it with --split-tags, or with --tagname-format "{title}/{tag}"'

/** The order in which a tag plays the frames at `places`, and how often. */
function sequence({ name, direction = 'forward', repeat }: AtlasTag, places: number[]): [number[], number] {
  const pass = direction.endsWith('reverse') ? places.toReversed() : places
  const passes = Number(repeat ?? 0)
  if (!direction.startsWith('pingpong') || pass.length === 1) return [pass, passes || Infinity]
  const cycle = [...pass, ...pass.slice(1, -1).reverse()]
  if (!passes) return [cycle, Infinity]
  // Aseprite counts each way as one repeat.
  const length = passes * (pass.length - 1) + 1
  if (length > 100_000) fail(`tag "${name}"`, 'at most 100000 frames with its repeats', length)
  return [Array.from({ length }, (_, i) => cycle[i % cycle.length]), 1]
}

/** The lists of all packs. Where each pack lists its own part of an animation, the parts are put in order. */
function listsOf(packs: AtlasFile[]): Map<string, string[]> {
  const lists = new Map<string, string[]>()
  const numberOf = (frame: string): number => seriesOf(frame)?.number ?? 0
  for (const [name, list] of packs.flatMap((pack) => Object.entries(pack.animations))) {
    const known = new Set(lists.get(name))
    const more = list.filter((frame) => !known.has(frame))
    if (!known.size) lists.set(name, list)
    else if (more.length)
      lists.set(
        name,
        [...known, ...more].sort((a, b) => numberOf(a) - numberOf(b)),
      )
  }
  return lists
}

function assemble(packs: AtlasFile[], pictures: Sprite[], { fps = 10, origin }: AtlasSettings): Sheet {
  const pages = packs.flatMap((pack) => pack.pages)
  const entries = pages.flatMap((page) => page.frames)
  const found = findTags(packs[0], entries)
  const slices = new Slices(packs[0].slices, sourcesOf(entries, found ?? []), pages[0].scale)
  const spot = origin ?? slices.onlyPivot()
  const frames: Sprite[] = []
  for (const [i, { scale, frames: own }] of pages.entries())
    for (const entry of own) {
      const frame = unpack(pictures[i], scale, entry)
      frames.push(
        mark(
          frame,
          scale,
          entry,
          typeof spot === 'string' ? slices.origin(spot, frame, frames.length) : spot,
        ),
      )
    }
  const placeOf = new Map(frames.map((frame, i) => [frame, i]))
  const stems = entries.map(({ filename }) => stemOf(filename))
  const numbers = new Map(
    [...stems, ...entries.map((entry) => entry.filename)].map((name, i) => [name, i % stems.length]),
  )

  const animations = new Map<string, Animation>()
  const add = (name: string, order: number[], times?: number): void => {
    const durations = order.map((i) => (entries[i].duration ?? 1000 / fps) / 1000)
    animations.set(
      name,
      animation(
        order.map((i) => frames[i]),
        { durations, times },
      ),
    )
  }

  // Frames named walk_1, walk_2... are the animation "walk", unless the file has its own of that name.
  const series = new Map<string, [number, number][]>()
  entries.forEach(({ filename }, i) => {
    const member = seriesOf(filename)
    if (!member) return
    if (!series.has(member.name)) series.set(member.name, [])
    series.get(member.name)!.push([member.number, i])
  })
  for (const [name, members] of series)
    add(
      name,
      members.sort((a, b) => a[0] - b[0]).map((member) => member[1]),
    )
  for (const [name, list] of listsOf(packs))
    add(
      name,
      list.map((frame) => numbers.get(frame) ?? fail(`animation "${name}"`, 'names of frames', frame)),
    )

  const [{ tags }] = packs
  /** Why a name leads to no animation. */
  const unclear = new Map<string, string>(found ? [] : tags.map(({ name }) => [name, WHOSE]))
  const owners = new Map<string, string[]>()
  const several = new Set(found?.map(({ owner }) => owner)).size > 1
  for (const { tag, owner, places } of found ?? []) {
    const names = [...(owners.get(tag.name) ?? []), `${owner}/${tag.name}`]
    owners.set(tag.name, names)
    if (new Set(names).size < names.length)
      for (const name of [tag.name, names.at(-1)!]) unclear.set(name, 'two tags have that name; rename one')
    else if (names.length > 1)
      unclear.set(tag.name, `there are several; ask for one of [${names.join(', ')}]`)
    for (const name of several ? [tag.name, names.at(-1)!] : [tag.name]) add(name, ...sequence(tag, places))
  }
  const sheet = createSheet(frames, new Map([...numbers].map(([name, i]) => [name, frames[i]])), animations)
  return {
    ...sheet,
    animation(name) {
      if (unclear.has(name)) throw new Error(`animation "${name}": ${unclear.get(name)}`)
      return sheet.animation(name)
    },
    slice(name, frame) {
      if (!packs[0].slices.length) return sheet.slice(name)
      if (frame === undefined) return slices.part(name, frames)
      const place = placeOf.get(typeof frame === 'object' ? frame : sheet.frame(frame))
      return slices.part(name, frames, place ?? fail(`slice "${name}"`, 'a frame of its own sheet', frame))
    },
  }
}

async function readAtlas(url: string): Promise<AtlasFile> {
  const text = await readText(url)
  return /^\s*</.test(text) ? parseXmlAtlas(text) : parseAtlas(text)
}

/**
 * The picture of an XML atlas. Kenney's packs call it "sheet.png" whatever its name is, and another pack's picture
 * may really have that name. So the one that is named like the atlas comes first.
 */
async function xmlPicture(url: string, name: string | undefined, host: Host): Promise<Sprite> {
  const extension = /\.(jpe?g|webp|avif|gif|svg)$/i.exec(name ?? '')?.[0] ?? '.png'
  const named = beside(url, name ?? extension, 'atlas')
  if (named.startsWith('data:')) return image(named).load(host)
  const twin = url.replace(/(\.xml)?(\?[^/]*)?$/i, extension)
  try {
    return await image(twin).load(host)
  } catch (first) {
    if (!name || named === twin) throw first
    return image(named)
      .load(host)
      .catch((second) => {
        throw new Error(`${second.message}. ${(first as Error).message}`)
      })
  }
}

/** The file at `url` and the other packs that it leads to, by their addresses. */
async function readPacks(url: string): Promise<Map<string, AtlasFile>> {
  const packs = new Map([[url, await readAtlas(url)]])
  for (const [from, { related }] of packs)
    for (const other of related.map((name) => beside(from, name, 'atlas'))) {
      if (packs.has(other) || other === url.replace(/[?#].*/, '')) continue
      if (packs.size === MOST_PACKS) fail('related_multi_packs', `at most ${MOST_PACKS} files`, 'more')
      packs.set(other, await reading(other, () => readAtlas(other)))
    }
  return packs
}

/**
 * Declares a sprite sheet from the JSON of Aseprite or TexturePacker, or from the XML of Starling and Sparrow. The
 * picture is looked for beside it, unless `image` gives its address (as it must when a bundler renames files).
 */
export function atlas(url: string | URL, settings: AtlasSettings = {}): Asset<Sheet, false> {
  checkSettings('atlas', settings, 'image fps origin')
  const { origin } = settings
  if (origin !== undefined && typeof origin !== 'string') checkOrigin('atlas origin', origin)
  const given = [settings.image].flat()
  return {
    data: false,
    load: (host) =>
      reading(url, async () => {
        const packs = await readPacks(`${url}`)
        const pictures = [...packs]
          .flatMap(([from, { pages, xml }]) => pages.map((page) => ({ from, xml, name: page.image })))
          .map(async ({ from, xml, name }, i) => {
            if (xml && !given[i]) return xmlPicture(from, name, host)
            const address =
              given[i] ?? beside(from, name ?? fail('meta.image', "the picture's name", undefined), 'atlas')
            return image(address).load(host)
          })
        return assemble([...packs.values()], await Promise.all(pictures), settings)
      }),
  }
}
