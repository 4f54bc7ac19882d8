// How an entity's tile fills its box, in each of LDtk's render modes.
import { type Rect, rect } from '../../geometry/shapes.ts'
import { clamp } from '../../math/scalar.ts'
import type { EntityDef, RawPart } from './schema.ts'

/** The most pieces in which one entity's tile may be laid. */
const MOST_PIECES = 100_000

/** Along one axis: where a piece starts in the tile and its length there, then the same in the box. */
type Span = [from: number, length: number, to: number, shown: number]

/** Fills `room` with copies of a stretch of the tile; the last is cut short. */
function repeated(from: number, length: number, to: number, room: number): Span[] {
  const count = length > 0 ? clamp(Math.ceil(room / length), 0, MOST_PIECES + 1) : 0
  return Array.from({ length: count }, (_, i) => {
    const shown = Math.min(length, room - i * length)
    return [from, shown, to + i * length, shown]
  })
}

/** The pieces along one axis, on which the tile has a `length`, the box has `room` and nine slices have `borders`. */
function spansOf(
  mode: string,
  length: number,
  room: number,
  scale: number,
  pivot: number,
  borders: number[],
): Span[] {
  if (mode === 'Stretch') return [[0, length, 0, room]]
  if (mode === 'Repeat') return repeated(0, length, 0, room)
  if (mode === 'NineSlice') {
    const [before, after] = borders
    const middle = repeated(before, length - before - after, before, room - before - after)
    return [[0, before, 0, before], ...middle, [length - after, after, room - after, after]]
  }
  const shown = mode === 'FullSizeUncropped' ? length : Math.min(length * scale, room)
  const kept = Math.round(shown / scale)
  return [[Math.round((length - kept) * pivot), kept, (room - shown) * pivot, shown]]
}

/** The parts of a picture that show an entity, each with where it lies. */
export function fit(part: RawPart, box: Rect, def: EntityDef): [RawPart, Rect][] {
  const {
    tileRenderMode: mode,
    nineSliceBorders: [top = 0, right = 0, bottom = 0, left = 0],
  } = def
  const scales = [box.w / part.w, box.h / part.h]
  const scale = mode === 'FitInside' ? Math.min(...scales) : mode === 'Cover' ? Math.max(...scales) : 1
  const shows = ([, length, , shown]: Span): boolean => length > 0 && shown > 0
  const across = spansOf(mode, part.w, box.w, scale, def.pivotX, [left, right]).filter(shows)
  const down = spansOf(mode, part.h, box.h, scale, def.pivotY, [top, bottom]).filter(shows)
  if (across.length * down.length > MOST_PIECES)
    throw new Error(`its tile repeats more than ${MOST_PIECES} times`)
  return down.flatMap(([y, h, toY, height]) =>
    across.map(([x, w, toX, width]): [RawPart, Rect] => [
      { tilesetUid: part.tilesetUid, x: part.x + x, y: part.y + y, w, h },
      rect(box.x + toX, box.y + toY, width, height),
    ]),
  )
}
