// Aseprite's slices. Each key holds from its frame of the source file to the next key, and is measured in the
// untrimmed frame. The sheet lists the slices of every source file, with no word on whose they are.
import { crop, sprite } from '../../core/assets/sprite.ts'
import type { Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import type { AtlasSlice, SliceKey } from './atlas-file.ts'
import type { Sources } from './atlas-tags.ts'
import { bordersAbout, setBorders } from './borders.ts'
import { withOrigin } from './origin.ts'
import { among, find } from './sheet.ts'

/** Aseprite shows the first key also in the frames before it. */
function keyAt({ keys }: AtlasSlice, number: number): SliceKey {
  return keys.findLast(({ frame }) => frame <= number) ?? keys[0]
}

/** The part of a frame, of `scale` pixels to a unit, that a key covers. A slice that is hidden shows nothing. */
function cut(frame: Sprite, scale: number, { bounds, center, pivot }: SliceKey): Sprite {
  const x = Math.max(bounds.x, 0)
  const y = Math.max(bounds.y, 0)
  const width = Math.min((bounds.x + bounds.w) / scale, frame.width) - x / scale
  const height = Math.min((bounds.y + bounds.h) / scale, frame.height) - y / scale
  if (!(width > 0 && height > 0)) return sprite(1, 1, () => {})
  const size = { w: width * scale, h: height * scale }
  const inPart = (point: Point): Point => ({ x: bounds.x + point.x - x, y: bounds.y + point.y - y })
  let part = crop(frame, x / scale, y / scale, width, height)
  if (pivot) part = withOrigin(part, { x: inPart(pivot).x / size.w, y: inPart(pivot).y / size.h })
  if (center) setBorders(part, bordersAbout({ ...center, ...inPart(center) }, size), scale)
  return part
}

/** The slices of a sheet. A frame is given by its place in the sheet. */
export class Slices {
  readonly #named = new Map<string, AtlasSlice[]>()
  readonly #sources: Sources
  readonly #scale: number
  /** What has been cut for each slice, by its frame's place. */
  readonly #parts = new Map<AtlasSlice, Sprite[]>()

  constructor(slices: readonly AtlasSlice[], sources: Sources, scale: number) {
    this.#sources = sources
    this.#scale = scale
    for (const slice of slices.filter(({ keys }) => keys.length)) {
      this.#named.set(slice.name, [...(this.#named.get(slice.name) ?? []), slice])
      this.#parts.set(slice, [])
    }
  }

  /** The name of the one slice with a pivot, if there is just one and it belongs to all the frames. */
  onlyPivot(): string | undefined {
    const [first, second] = [...this.#parts.keys()].filter(({ keys }) => keys.some(({ pivot }) => pivot))
    return first && !second && !this.#sources.several && this.#named.get(first.name)!.length === 1
      ? first.name
      : undefined
  }

  /** A slice's pivot, or else its middle, as an origin for the whole frame. A hidden slice keeps its last. */
  origin(name: string, frame: Sprite, place: number): Point {
    const slice = this.#get(name)
    const keys = slice.keys.filter(({ bounds }) => bounds.w > 0 && bounds.h > 0)
    const key = keyAt(keys.length ? { name, keys } : slice, this.#sources.numbers[place])
    const { bounds, pivot = { x: bounds.w / 2, y: bounds.h / 2 } } = key
    return {
      x: (bounds.x + pivot.x) / this.#scale / frame.width,
      y: (bounds.y + pivot.y) / this.#scale / frame.height,
    }
  }

  /** A slice of the frame at `place`, or of the first. */
  part(name: string, frames: readonly Sprite[], place?: number): Sprite {
    const slice = this.#get(name)
    if (place === undefined && this.#sources.several)
      throw new Error(
        `slice "${name}": the sheet has several source files; give a frame of the one that has it`,
      )
    const parts = this.#parts.get(slice)!
    const i = place ?? 0
    parts[i] ??= cut(frames[i], this.#scale, keyAt(slice, this.#sources.numbers[i]))
    return parts[i]
  }

  #get(name: string): AtlasSlice {
    const slices = find(this.#named, name) ?? fail('slice', among(this.#named), name)
    if (slices.length > 1) throw new Error(`slice "${name}": two slices have that name; rename one`)
    return slices[0]
  }
}
