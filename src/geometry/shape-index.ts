import { BOX, TURNED, writeBox } from './boxes.ts'
import type { Spacing } from './grid.ts'
import { Grids } from './grids.ts'
import { Ids, sortIds } from './ids.ts'
import type { Rect, Shape } from './shapes.ts'
import type { IndexedShapes, ShapeSource } from './targets.ts'

/** A list of shapes filed by place, which any query or move takes as its targets. */
export interface ShapeIndex<S extends Shape = Shape> extends ShapeSource<S> {
  /** Files `shapes` as they are now, in place of those before. It reuses the index's memory. */
  refill(shapes: readonly S[]): this
}

/** An index is only searched, so deep rows pay. */
const SPACING: Spacing = { slots: 3, depth: 3 }

const area = /* @__PURE__ */ new Float64Array(BOX)
const found = /* @__PURE__ */ new Ids()

class Index<S extends Shape> implements ShapeIndex<S>, IndexedShapes {
  cellSize = 0.5
  shapes: readonly S[] = []
  boxes: Float64Array = area
  inset = 0.5
  private readonly filed = new Grids()

  refill(shapes: readonly S[]): this {
    const { grids, used, boxes, forms } = this.filed.measure(shapes).file(SPACING)
    this.shapes = shapes.slice()
    this.boxes = boxes
    this.inset = forms & TURNED ? 0 : 0.5
    this.cellSize = used ? Math.max(grids[0].width, grids[0].height, 1 / 64) : 16
    return this
  }

  idsIn(box: Float64Array): Ids {
    const { grids, used } = this.filed
    found.length = 0
    for (let i = 0; i < used; i++) grids[i].search(box, 0, found)
    sortIds(found, this.shapes.length)
    return found
  }

  solidsIn(rect: Rect): S[] {
    writeBox(area, 0, rect, 0)
    const { items, length } = this.idsIn(area)
    const shapes: S[] = []
    for (let i = 0; i < length; i++) shapes.push(this.shapes[items[i]])
    return shapes
  }
}

/**
 * Files `shapes` by where they are now, so that each query looks only at those nearby. The answers are the
 * list's own for as long as no shape moves: index things that move after moving them, in every tick. An index
 * is not plain data, so it stays out of the state.
 */
export function indexShapes<S extends Shape>(shapes: readonly S[]): ShapeIndex<S> {
  return new Index<S>().refill(shapes)
}
