import { wrap } from '../math/scalar.ts'
import { BOX, SLACK } from './boxes.ts'
import type { Grids } from './grids.ts'
import { Ids } from './ids.ts'
import { findPairs, firsts, seconds, visitPairs } from './pairs.ts'
import type { Shape } from './shapes.ts'
import type { Size } from './shifts.ts'
import { checkSize, overlapsWrapped } from './wrapping.ts'

/** The shape that each box of the first list, and of the second, belongs to. */
const firstOwners = /* @__PURE__ */ new Ids()
const secondOwners = /* @__PURE__ */ new Ids()

/** {@link forEachPair} in a wrapping world. Shapes that meet at several edges are still one pair. */
export function forEachPairWrapped<S extends Shape>(
  shapes: readonly S[],
  size: Size,
  visit: (a: S, b: S) => void,
): void {
  fold(firsts.measure(shapes), size, firstOwners)
  visitWrapped(shapes, shapes, firsts, size, visit)
}

/** {@link forEachPairBetween} in a wrapping world. */
export function forEachPairBetweenWrapped<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  size: Size,
  visit: (a: A, b: B) => void,
): void {
  fold(firsts.measure(these), size, firstOwners)
  fold(seconds.measure(those), size, secondOwners)
  visitWrapped(these, those, seconds, size, visit)
}

function visitWrapped<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  other: Grids,
  size: Size,
  visit: (a: A, b: B) => void,
): void {
  const { items, length } = findPairs(other)
  const owners = other === firsts ? firstOwners : secondOwners
  for (let i = 0; i < length; i += 2) {
    items[i] = firstOwners.items[items[i]]
    items[i + 1] = owners.items[items[i + 1]]
  }
  visitPairs(these, those, other, (a, b) => overlapsWrapped(a, b, size), visit)
}

/** Moves each box to start inside the world, and gives one that sticks out a copy at the opposite edge. */
function fold(filed: Grids, size: Size, owners: Ids): void {
  checkSize(size)
  owners.length = 0
  // A shape has at most four boxes.
  const ids = owners.reserve(filed.count * 4)
  for (let id = 0; id < filed.count; id++) ids[id] = id
  for (let axis = 0; axis < 2; axis++) {
    const side = size[axis]
    for (let id = 0, { count } = filed; id < count; id++) {
      const at = id * BOX + axis
      let { boxes } = filed
      if (boxes[at] > 0 && boxes[at + 2] < side) continue
      const start = wrap(boxes[at] - side * SLACK, side)
      boxes[at + 2] = start + Math.min(boxes[at + 2] - boxes[at], side) + 2 * side * SLACK
      boxes[at] = start
      if (boxes[at + 2] < side) continue
      boxes = filed.reserve(1)
      const copy = filed.count * BOX
      for (let i = 0; i < BOX; i++) boxes[copy + i] = boxes[id * BOX + i]
      boxes[copy + axis] -= side
      boxes[copy + axis + 2] -= side
      ids[filed.count++] = ids[id]
    }
  }
}
