import { fail } from '../math/check.ts'
import { Grids } from './grids.ts'
import { Ids, sortPairs } from './ids.ts'
import { overlaps } from './overlaps.ts'
import type { Shape } from './shapes.ts'

/** Scratch space for the first list of a search for pairs. */
export const firsts = /* @__PURE__ */ new Grids()
/** Scratch space for the second list. */
export const seconds = /* @__PURE__ */ new Grids()
const pairs = /* @__PURE__ */ new Ids()

/** The pairs that are still to be visited. A search inside a callback stacks its own on top. */
const queue: (Shape | undefined)[] = []
let queued = 0

/**
 * Calls `visit` once for each two shapes that overlapped when it was called, in the order of two nested loops
 * over the list. `visit` may move, add and remove shapes, and search again.
 */
export function forEachPair<S extends Shape>(shapes: readonly S[], visit: (a: S, b: S) => void): void {
  firsts.measure(shapes)
  visitPairs(shapes, shapes, findPairs(false), overlaps, visit)
}

/**
 * Calls `visit` for each shape of `these` and each of `those` that overlapped when it was called, in the order
 * of a loop over `these` around a loop over `those`. A shape in both lists is not paired with itself.
 */
export function forEachPairBetween<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  visit: (a: A, b: B) => void,
): void {
  firsts.measure(these)
  seconds.measure(those)
  visitPairs(these, those, findPairs(true), overlaps, visit)
}

/**
 * The ids of the boxes that meet, within {@link firsts} or between it and {@link seconds}, in the order of two
 * nested loops. Where a shape has several boxes, the two lists of owners turn their ids into the shape's.
 */
export function findPairs(between: boolean, firstOwners?: Int32Array, secondOwners?: Int32Array): Ids {
  pairs.length = 0
  if (between) firsts.file().pairWith(seconds.file(), pairs)
  else firsts.file().pairUp(pairs)
  const { items, length } = pairs
  if (firstOwners && secondOwners)
    for (let i = 0; i < length; i += 2) {
      items[i] = firstOwners[items[i]]
      items[i + 1] = secondOwners[items[i + 1]]
    }
  if (!between)
    for (let i = 0; i < length; i += 2) {
      const gap = items[i + 1] - items[i]
      const swap = gap & (gap >> 31)
      items[i] += swap
      items[i + 1] -= swap
    }
  sortPairs(pairs, firsts.count, between ? seconds.count : firsts.count)
  return pairs
}

/** Tests every one of the sorted `candidates`, and only then visits those that passed. */
export function visitPairs<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  { items, length }: Ids,
  test: (a: Shape, b: Shape) => boolean,
  visit: (a: A, b: B) => void,
): void {
  if (typeof visit !== 'function') fail('pair callback', 'a function', visit)
  const start = queued
  let end = start
  try {
    for (let i = 0; i < length; i += 2) {
      if (i > 0 && items[i] === items[i - 2] && items[i + 1] === items[i - 1]) continue
      const a: Shape = these[items[i]]
      const b: Shape = those[items[i + 1]]
      if (a === b || !test(a, b)) continue
      queue[end++] = a
      queue[end++] = b
    }
    queued = end
    for (let i = start; i < end; i += 2) visit(queue[i] as A, queue[i + 1] as B)
  } finally {
    for (let i = start; i < end; i++) queue[i] = undefined
    queued = start
  }
}
