// Finds the frames of Aseprite's tags. A tag counts frames in its own source file, and the sheet lists every tag
// of every file, exported or not, with no word on whose it is. The frames' names tell the rest: by default they
// are "title (layer) #tag number.aseprite".
import { fail } from '../../math/check.ts'
import { type AtlasFile, type AtlasFrame, type AtlasTag, seriesOf, stemOf } from './atlas-file.ts'

/** A tag with its frames, as places in the sheet. */
export interface FoundTag {
  tag: AtlasTag
  /** The title of its file, with its layer if layers were split. */
  owner: string
  places: number[]
}

/** Frames that are named alike but for their numbers, in the order of those. */
interface Strip {
  name: string
  /** Its name without a tag. */
  owner: string
  /** Its name without a tag or a layer. */
  title: string
  frames: { number: number; place: number }[]
}

function stripsOf(frames: readonly AtlasFrame[]): Strip[] {
  const strips = new Map<string, Strip>()
  frames.forEach(({ filename }, place) => {
    const { name, number } = seriesOf(filename) ?? { name: stemOf(filename), number: 0 }
    const owner = name.replace(/ #.*/, '')
    if (!strips.has(name)) strips.set(name, { name, owner, title: owner.replace(/ \(.*\)$/, ''), frames: [] })
    strips.get(name)!.frames.push({ number, place })
  })
  for (const strip of strips.values()) strip.frames.sort((a, b) => a.number - b.number)
  return [...strips.values()]
}

const lengthOf = ({ from, to }: AtlasTag): number => to - from + 1
const placesOf = (frames: Strip['frames']): number[] => frames.map(({ place }) => place)
/** How many frames a strip's file has at least. Empty ones may have been left out. */
const spanOf = ({ frames }: Strip): number => Math.max(frames.length, frames.at(-1)!.number + 1)

/** The tags that strips are named after. Of several tags with one name, the first is the first file's. */
function byName(
  tags: readonly AtlasTag[],
  strips: Strip[],
  bears: (strip: Strip, tag: AtlasTag) => boolean,
): FoundTag[] {
  const taken = new Set<Strip>()
  return tags.flatMap((tag) => {
    const named = strips.filter((strip) => !taken.has(strip) && bears(strip, tag))
    const { title } = named.find(({ frames }) => frames.length === lengthOf(tag)) ?? named[0] ?? {}
    const own = named.filter((strip) => strip.title === title)
    for (const strip of own) taken.add(strip)
    return own.map(({ owner, frames }) => ({ tag, owner, places: placesOf(frames) }))
  })
}

/** The tags of one file, in a strip that holds all of the file or a part. */
function inStrip(tags: readonly AtlasTag[], { owner, frames }: Strip, numbersHold: boolean): FoundTag[] {
  const found = (pick: (tag: AtlasTag) => Strip['frames']): FoundTag[] =>
    tags.map((tag) => ({ tag, owner, places: placesOf(pick(tag)) })).filter(({ places }) => places.length)
  const first = frames[0].number
  const gaps = frames.at(-1)!.number - first >= frames.length
  if (!(gaps && numbersHold) && tags.every(({ to }) => to < frames.length))
    return found(({ from, to }) => frames.slice(from, to + 1))
  if (gaps || first)
    return found(({ from, to }) => frames.filter(({ number }) => number >= from && number <= to))
  // One tag was exported, and numbered from 0.
  const whole = found((tag) => (lengthOf(tag) === frames.length ? frames : []))
  const beyond = tags.find(({ to }) => to >= frames.length)!
  return whole.length ? whole : outside(beyond, frames.length)
}

function outside({ name, from, to }: AtlasTag, count: number): never {
  return fail(`tag "${name}"`, `frames from 0 to ${count - 1}`, [from, to])
}

/** One way to share out the tags so far, how odd it is, and whether another is no more so. */
interface Sharing {
  oddness: number
  tied: boolean
  shares: AtlasTag[][]
}

/**
 * Shares out the tags among files of so many frames, if they fit. Both come in the order of the files, and a
 * file's tags in the order of their frames. It is odd for a file to have no tags, or none at one of its ends.
 */
function share(tags: readonly AtlasTag[], spans: number[]): Sharing | undefined {
  // By the number of tags that are shared out.
  let ways = new Map<number, Sharing>([[0, { oddness: 0, tied: false, shares: [] }]])
  for (const span of spans) {
    const next = new Map<number, Sharing>()
    for (const [start, way] of ways) {
      const offer = (end: number, more: number): void => {
        const oddness = way.oddness + more
        const rival = next.get(end)
        if (rival?.oddness === oddness) rival.tied = true
        else if (!rival || oddness < rival.oddness)
          next.set(end, { oddness, tied: way.tied, shares: [...way.shares, tags.slice(start, end)] })
      }
      offer(start, 2)
      const names = new Set<string>()
      let [disorder, reach] = [0, 0]
      for (let i = start; i < tags.length && tags[i].to < span && disorder < 10; i++) {
        const { name, from, to } = tags[i]
        if (names.has(name) || (i > start && (from - tags[i - 1].from || tags[i - 1].to - to) <= 0))
          disorder += 3
        names.add(name)
        reach = Math.max(reach, to + 1)
        offer(i + 1, disorder + (tags[start].from ? 2 : +(reach < span)))
      }
    }
    ways = next
  }
  return ways.get(tags.length)
}

/** The tags of each file, if all of them start with its title, as `--tagname-format` can have them. */
function byTitle(tags: readonly AtlasTag[], titles: string[]): AtlasTag[][] | undefined {
  const longestFirst = titles.toSorted((a, b) => b.length - a.length)
  const owners = tags.map(({ name }) =>
    longestFirst.find((title) => name.startsWith(title) && /[\W_]/.test(name.charAt(title.length))),
  )
  if (owners.every(Boolean)) return titles.map((title) => tags.filter((_, i) => owners[i] === title))
}

/** Puts strips back in the order in which they were laid out, in rows or in columns. False if they were packed otherwise. */
function restoreOrder(strips: Strip[], frames: readonly AtlasFrame[]): boolean {
  return (['y', 'x'] as const).some((major) => {
    const minor = major === 'y' ? 'x' : 'y'
    const compare = (a: number, b: number): number =>
      frames[a].frame[major] - frames[b].frame[major] || frames[a].frame[minor] - frames[b].frame[minor]
    strips.sort((a, b) => compare(a.frames[0].place, b.frames[0].place))
    const places = strips.flatMap((strip) => placesOf(strip.frames))
    return places.every((place, i) => !i || compare(places[i - 1], place) < 0)
  })
}

/** What a sheet tells of the files that its frames come from. */
export interface Sources {
  /** For each frame, its number in its own file. */
  numbers: number[]
  /** Whether there is more than one file. */
  several: boolean
}

/** Works out where frames come from by their tags and, for the rest, their names. */
export function sourcesOf(frames: readonly AtlasFrame[], found: readonly FoundTag[]): Sources {
  const strips = stripsOf(frames)
  const numbers: number[] = []
  for (const { frames } of strips) {
    const gaps = frames.at(-1)!.number - frames[0].number >= frames.length
    for (const [i, { number, place }] of frames.entries()) numbers[place] = gaps ? number : i
  }
  for (const { tag, places } of found)
    if (places.length === lengthOf(tag))
      for (const [i, place] of places.entries()) numbers[place] = tag.from + i
  return { numbers, several: new Set(strips.map(({ title }) => title)).size > 1 }
}

/** The tags that have frames in a sheet; nothing if it cannot be told which file they belong to. */
export function findTags(
  { tags, aseprite, sorted }: AtlasFile,
  frames: readonly AtlasFrame[],
): FoundTag[] | undefined {
  if (!tags.length) return []
  for (const tag of tags) if (tag.from > tag.to) outside(tag, frames.length)
  const strips = stripsOf(frames)
  const inOrder = !sorted || restoreOrder(strips, frames)
  const marked = byName(tags, strips, (strip, { name }) =>
    // The number at the end of a lone frame's tag has been taken for the frame's own.
    strip.frames.length > 1
      ? strip.name.endsWith(` #${name}`)
      : [strip.name, stemOf(frames[strip.frames[0].place].filename)].some((own) => own.endsWith(` #${name}`)),
  )
  if (marked.length) return marked
  // Before 1.3, tags were moved up when empty frames were left out.
  const numbersHold = aseprite !== undefined && !/^1\.[0-2]\b/.test(aseprite)
  if (strips.length === 1) return inStrip(tags, strips[0], numbersHold)

  const named = byName(
    tags,
    strips,
    ({ name, frames }, tag) =>
      frames.length === lengthOf(tag) &&
      name.endsWith(tag.name) &&
      /^$|[\W_]$/.test(name.slice(0, -tag.name.length)),
  )
  if (named.length === tags.length) return named

  if (aseprite !== undefined) {
    const titles = [...new Set(strips.map(({ title }) => title))]
    const files = titles.map((title) => strips.filter((strip) => strip.title === title))
    const sure = titles.length === 1 ? [tags] : byTitle(tags, titles)
    const spans = files.map((layers) => Math.max(...layers.map(spanOf)))
    const { shares, tied } = sure ? { shares: sure, tied: false } : (share(tags, spans) ?? {})
    if (tied || !(sure || inOrder)) return undefined
    if (shares)
      return files.flatMap((layers, i) => layers.flatMap((strip) => inStrip(shares[i], strip, numbersHold)))
  }
  // Other tools count through the whole sheet.
  return tags.map((tag) => ({
    tag,
    owner: '',
    places:
      tag.to < frames.length
        ? Array.from({ length: lengthOf(tag) }, (_, i) => tag.from + i)
        : outside(tag, frames.length),
  }))
}
