import { type Rect, rect } from '../../geometry/shapes.ts'

/** A copy of an upright rect with a margin on every side. */
export function grown({ x, y, w, h }: Rect, across: number, down = across): Rect {
  return rect(x - across, y - down, w + across * 2, h + down * 2)
}
