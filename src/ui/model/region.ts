import { type Rect, rect } from '../../geometry/shapes.ts'

/** A rect that is empty, and no mistake, where a cramped menu leaves it less than no room. */
export function region(x: number, y: number, w: number, h: number): Rect {
  return rect(x, y, Math.max(w, 0), Math.max(h, 0))
}
