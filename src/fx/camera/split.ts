import { checkSettings } from '../../core/definition/settings.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail, finite, whole } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import type { Point } from '../../math/vector.ts'
import { areaOf, type Camera } from './lens.ts'

/** How a screen is split. */
export interface SplitSettings {
  /** The room between two parts: 4 unless given. */
  gap?: number
  /** The parts in a row: 1 stacks them. Unless given, as many as suit the screen's shape. */
  columns?: number
}

const MOST_PARTS = 16

/** The start and the length of one of `count` parts of a side, on whole units. */
function share(side: number, count: number, index: number, gap: number): [number, number] {
  const edge = (i: number): number => (i < count ? Math.round(((side + gap) * i) / count) : side + gap)
  const length = edge(index + 1) - gap - edge(index)
  return [
    edge(index),
    length > 0 ? length : fail('splitScreen gap', 'one that leaves room for each part', gap),
  ]
}

function checkParts(name: string, value: number): void {
  whole(`splitScreen ${name}`, value, 1, MOST_PARTS)
}

/** Splits a screen of `size` into `count` areas for cameras, row by row. Those in a short last row are wider. */
export function splitScreen(
  size: readonly [number, number],
  count: number,
  settings: SplitSettings = {},
): Rect[] {
  checkSettings('splitScreen', settings, 'gap columns')
  const width = finite('splitScreen width', size?.[0], 1)
  const height = finite('splitScreen height', size[1], 1)
  checkParts('count', count)
  // The longer side is cut first, and the shorter one only for three or more.
  const short = count > 8 ? Math.floor(Math.sqrt(count)) : count > 2 ? 2 : 1
  const { gap = 4, columns = width >= height ? Math.ceil(count / short) : short } = settings
  finite('splitScreen gap', gap, 0)
  checkParts('columns', columns)
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns)
    const [x, w] = share(width, Math.min(columns, count - row * columns), i % columns, gap)
    const [y, h] = share(height, Math.ceil(count / columns), row, gap)
    return rect(x, y, w, h)
  })
}

/** The camera that shows at a place on the screen, such as the pointer: the last one there, or else the nearest. */
export function cameraAt<Own extends Camera>(cameras: readonly Own[], place: Point): Own {
  let found = cameras?.[0] ?? fail('cameraAt', 'a list of one camera or more', cameras)
  let least = Infinity
  for (const camera of cameras) {
    const { x, y, w, h } = areaOf(camera)
    const dx = finite('cameraAt x', place.x) - clamp(place.x, x, x + w)
    const dy = finite('cameraAt y', place.y) - clamp(place.y, y, y + h)
    if (dx * dx + dy * dy > least) continue
    least = dx * dx + dy * dy
    found = camera
  }
  return found
}
