import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { BOX, SLACK, writeBox } from './boxes.ts'
import { checkPoint, contains, distanceTo } from './measure.ts'
import { overlaps } from './overlaps.ts'
import type { Rect, Shape } from './shapes.ts'
import {
  around,
  gather,
  type IndexedShapes,
  isIndex,
  isList,
  isShape,
  type ShapeOf,
  type Targets,
} from './targets.ts'

/** The targets that overlap `area`, which is any shape, in their order. `area` itself is left out. */
export function shapesIn<const T extends Targets>(area: Shape, targets: T): ShapeOf<T>[] {
  const found = isIndex(targets)
    ? indexedIn(area, targets)
    : gather(targets, around(area, 0)).filter((shape) => shape !== area && overlaps(area, shape))
  return found as ShapeOf<T>[]
}

const box = /* @__PURE__ */ new Float64Array(BOX)

function indexedIn(area: Shape, index: IndexedShapes): Shape[] {
  const { shapes, boxes, inset } = index
  writeBox(box, 0, area, SLACK)
  const { items, length } = index.idsIn(box)
  // Against an upright rect, most shapes are settled by their bounds, with no trip to the shape's own memory.
  const upright = area.shape === 'rect' && !area.angle
  const spare = (Math.abs(box[0]) + Math.abs(box[1]) + box[2] - box[0] + box[3] - box[1] + 1) * 8 * SLACK
  const left = box[0] + spare
  const top = box[1] + spare
  const right = upright ? box[2] - spare : -Infinity
  const bottom = box[3] - spare
  const found = new Array<Shape>(length)
  let count = 0
  for (let i = 0; i < length; i++) {
    const at = items[i] << 2
    const x = boxes[at]
    const y = boxes[at | 1]
    const farX = boxes[at | 2]
    const farY = boxes[at | 3]
    const insetX = (farX - x) * inset
    const insetY = (farY - y) * inset
    // A shape touches each side of its bounds, somewhere between the two insets.
    const withinX = Math.min(x + insetX - left, right - farX + insetX)
    const withinY = Math.min(y + insetY - top, bottom - farY + insetY)
    const sure = Math.min(Math.max(withinX, withinY), farX - left, right - x, farY - top, bottom - y)
    const shape = shapes[items[i]]
    if (sure > (farX - x + farY - y) * 8 * SLACK || overlaps(area, shape)) found[count++] = shape
  }
  for (; count < length; count++) found.pop()
  // Unlike `===`, this compares addresses without reading the shapes.
  return found.includes(area) ? found.filter((shape) => shape !== area) : found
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
