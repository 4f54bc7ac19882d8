import { fail } from '../math/check.ts'
import { BOX, rectOf, SLACK, writeBox } from './boxes.ts'
import { meet } from './grid.ts'
import type { Ids } from './ids.ts'
import type { Rect, Shape } from './shapes.ts'

/** Many shapes that can be looked up by place: a tile map, or what `indexShapes` returns. */
export interface ShapeSource<S extends Shape = Shape> {
  /** At least every shape that overlaps or touches `area`, always in the same order. `area` may be huge. */
  solidsIn(area: Rect): readonly S[]
  /** About how large the shapes are: 16 unless given. It affects only speed. */
  readonly cellSize?: number
  /** For shapes that never move, such as tiles: a rect that holds them all. A cast looks no further. */
  readonly fixedWithin?: Rect
}

/** What an index offers beyond a source, so that queries need not make a list of the shapes nearby. */
export interface IndexedShapes {
  readonly shapes: readonly Shape[]
  /** The bounds of each shape. */
  readonly boxes: Float64Array
  /** 0.5 if every shape touches the middle of each side of its bounds, as circles and upright rects do; else 0. */
  readonly inset: number
  /** The places in `shapes` of those that may meet `box`, in order. The result is reused. */
  idsIn(box: Float64Array): Ids
}

/** Tells an index from other targets. */
export function isIndex(targets: Targets): targets is ShapeSource & IndexedShapes {
  return (targets as Partial<IndexedShapes>)?.idsIn !== undefined
}

/** What a query or a move is tested against: a shape, a source of shapes, or a list of either. */
export type Targets<S extends Shape = Shape> = S | ShapeSource<S> | readonly Targets<S>[]

/** The type of the shapes in some {@link Targets}. */
export type ShapeOf<T> = T extends Shape
  ? T
  : T extends ShapeSource<infer S>
    ? S
    : T extends readonly (infer Item)[]
      ? Targets extends Item
        ? Shape
        : ShapeOf<Item>
      : never

/** Tells a shape from a source, and fails on anything else. */
export function isShape(target: Shape | ShapeSource): target is Shape {
  if ((target as Shape)?.shape !== undefined) return true
  if (typeof (target as ShapeSource)?.solidsIn === 'function') return false
  return fail('targets', 'a shape, a tile map, an index or an array of them', target)
}

/** Tells a list from a single target. */
export function isList(targets: Targets): targets is readonly Targets[] {
  return Array.isArray(targets)
}

const boxes = /* @__PURE__ */ new Float64Array(2 * BOX)

/** An upright rect that holds `shape` with `margin`, and a little for rounding, to spare: `into`, or a new one. */
export function around(shape: Shape, margin: number, into?: Rect): Rect {
  writeBox(boxes, 0, shape, SLACK)
  return rectOf(boxes, margin, into)
}

/** The shapes of `targets` that may overlap or touch `area`, in their order. */
export function gather(targets: Targets, area: Rect): readonly Shape[] {
  if (!isList(targets) && !isShape(targets)) return targets.solidsIn(area)
  const found: Shape[] = []
  writeBox(boxes, BOX, area, 0)
  for (const target of isList(targets) ? targets : [targets])
    if (isList(target) || !isShape(target)) {
      for (const shape of gather(target, area)) found.push(shape)
      writeBox(boxes, BOX, area, 0)
    } else {
      writeBox(boxes, 0, target, SLACK)
      if (meet(boxes, 0, boxes, BOX)) found.push(target)
    }
  return found
}
