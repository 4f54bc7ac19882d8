import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { Ids } from './grid.ts'
import { Grids } from './grids.ts'
import { BOX, checkPoint, contains, distanceTo, writeBox } from './measure.ts'
import { overlaps } from './overlaps.ts'
import type { Rect, Shape } from './shapes.ts'
import { around, gather, isList, isShape, type ShapeOf, type ShapeSource, type Targets } from './targets.ts'

/** The targets that overlap `area`, which is any shape, in their order. `area` itself is left out. */
export function shapesIn<const T extends Targets>(area: Shape, targets: T): ShapeOf<T>[] {
  const near = gather(targets, around(area, 0))
  const found: Shape[] = []
  for (let i = 0; i < near.length; i++) if (near[i] !== area && overlaps(area, near[i])) found.push(near[i])
  return found as ShapeOf<T>[]
}

/** The targets that contain `point`, in their order: the last is the one drawn on top. */
export function shapesAt<const T extends Targets>(point: Point, targets: T): ShapeOf<T>[] {
  return gather(targets, squareAround(point, 0)).filter((shape) => contains(shape, point)) as ShapeOf<T>[]
}

function squareAround(point: Point, reach: number): Rect {
  checkPoint('point', point)
  return around({ shape: 'circle', x: point.x, y: point.y, r: reach }, 0)
}

/** A source is searched no further than this. */
const HORIZON = 1e15

/**
 * The target whose nearest part is closest to `point`, and no further than `maxDistance`; of equally near
 * ones, the first. If `point` is itself a target, it is left out.
 */
export function nearest<const T extends Targets>(
  point: Point,
  targets: T,
  maxDistance = Infinity,
): ShapeOf<T> | undefined {
  checkPoint('point', point)
  if (!(maxDistance >= 0)) fail('maxDistance', 'a number of at least 0', maxDistance)
  let best: Shape | undefined
  let least = maxDistance
  const consider = (shape: Shape, reach: number): void => {
    const far = shape === point ? NaN : distanceTo(shape, point)
    if (far > reach || !(best ? far < least : far <= least)) return
    best = shape
    least = far
  }
  const search = (target: Targets): void => {
    if (isList(target)) target.forEach(search)
    else if (isShape(target)) consider(target, Infinity)
    else
      for (let reach = target.cellSize || 16; reach < HORIZON; reach *= 2) {
        for (const shape of target.solidsIn(squareAround(point, Math.min(reach, least))))
          consider(shape, reach)
        if (least <= reach) break
      }
  }
  search(targets)
  return best as ShapeOf<T> | undefined
}

/** A list of shapes filed by place, which any query or move takes as its targets. */
export interface ShapeIndex<S extends Shape = Shape> extends ShapeSource<S> {
  /** Files `shapes` as they are now, in place of those before. It reuses the index's memory. */
  refill(shapes: readonly S[]): this
}

const area = /* @__PURE__ */ new Float64Array(BOX)
const found = /* @__PURE__ */ new Ids()

class Index<S extends Shape> implements ShapeIndex<S> {
  cellSize = 0.5
  private shapes: readonly S[] = []
  private readonly filed = new Grids()

  refill(shapes: readonly S[]): this {
    const { grids, used } = this.filed.measure(shapes).file()
    this.shapes = shapes.slice()
    this.cellSize = used ? Math.max(grids[0].width, grids[0].height, 1 / 64) : 16
    return this
  }

  solidsIn(rect: Rect): S[] {
    const { grids, used } = this.filed
    writeBox(area, 0, rect, 0)
    found.length = 0
    for (let i = 0; i < used; i++) grids[i].search(area, 0, found)
    const { items, length } = found
    if (length > 32) items.subarray(0, length).sort()
    else
      for (let i = 1; i < length; i++) {
        const id = items[i]
        let place = i
        for (; place > 0 && items[place - 1] > id; place--) items[place] = items[place - 1]
        items[place] = id
      }
    const shapes = new Array<S>(length)
    for (let i = 0; i < length; i++) shapes[i] = this.shapes[items[i]]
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
