// Where two slanted edges share a pixel, each covers a part of it, and some of what lies behind shows through
// both. So tiles that cannot be laid pixel for pixel are drawn a little larger than they are.
import type { Graphics } from '../../core/types/game.ts'
import type { Rect } from '../../geometry/shapes.ts'
import type { Visitor } from './drawer.ts'

/** A CSS colour that states an alpha below 1. */
const SEE_THROUGH = /^#(...[^f]|.{6}(?!ff)..)$|(\/|,.*,.*,)(?!\s*(1|100%)\s*\))/i

/** An overlap of about one of the game's units. Pixel art is painted in the map's, so there is a least one. */
export function overlapFor(g: Graphics, view: Rect, cellSize: number): number {
  // In doublings, so that a zoom seldom paints anew.
  const unit = 2 ** Math.round(Math.log2(Math.max(view.w / g.width, view.h / g.height)))
  return Math.max(unit, Math.min(1, cellSize / 16))
}

/** The overlap that upright tiles and chunks need under a view that is turned; otherwise 0. */
export function turnedOverlap(g: Graphics): number {
  return Math.abs(Math.sin(g.angle * 2)) > 1e-6 ? g.pixel / 2 : 0
}

/** Draws each tile so much larger on every side, unless it is known to be see-through: there an overlap would show. */
export function overlapping(across: number, down: number): Visitor {
  return (drawer, picture, kind) => {
    const { look } = kind.frames[drawer.frameOf(kind)]
    const { alpha, tint = '', placement } = drawer
    if (alpha === 1 && !SEE_THROUGH.test(tint) && !(typeof look === 'string' && SEE_THROUGH.test(look))) {
      const { box } = placement
      box.x -= across
      box.y -= down
      box.w += across * 2
      box.h += down * 2
    }
    drawer.put(picture)
  }
}
