import { fail } from '../math/check.ts'
import { ROUND, SLACK, UPRIGHT } from './boxes.ts'
import { Grids } from './grids.ts'
import { Ids, sortPairs } from './ids.ts'
import { overlaps } from './overlaps.ts'
import type { Shape } from './shapes.ts'

/** Scratch space for the first list of a search for pairs. */
export const firsts = /* @__PURE__ */ new Grids()
/** Scratch space for the second list. */
export const seconds = /* @__PURE__ */ new Grids()
const pairs = /* @__PURE__ */ new Ids()

/** The shapes of fewer pairs than this are in the processor's cache, where an exact test is the cheapest. */
const MANY = 200

/** The pairs that are still to be visited. A search inside a callback stacks its own on top. */
const queue: (Shape | undefined)[] = []
let queued = 0

/**
 * Calls `visit` once for each two shapes that overlapped when it was called, in the order of two nested loops
 * over the list. `visit` may move, add and remove shapes, and search again.
 */
export function forEachPair<S extends Shape>(shapes: readonly S[], visit: (a: S, b: S) => void): void {
  visitOverlaps(shapes, shapes, firsts.measure(shapes), visit)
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
  visitOverlaps(these, those, seconds.measure(those), visit)
}

function visitOverlaps<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  other: Grids,
  visit: (a: A, b: B) => void,
): void {
  const settled = findPairs(other).length > 2 * MANY && sift(these, those, other)
  visitPairs(these, those, other, settled ? undefined : overlaps, visit)
}

/** The ids of the boxes that may meet, in no set order: one of {@link firsts}, then one of `other`, which may be the same. */
export function findPairs(other: Grids): Ids {
  pairs.length = 0
  if (other === firsts) firsts.file().pairUp(pairs)
  else firsts.file().pairWith(other.file(), pairs)
  return pairs
}

/**
 * Drops the pairs whose boxes show them to be apart, and tells whether all that are left overlap. The boxes of
 * circles, or of upright rects, settle all but the closest calls with no trip to the shapes' own memory.
 */
function sift(these: readonly Shape[], those: readonly Shape[], other: Grids): boolean {
  const { items, length } = pairs
  const one = firsts.boxes
  const two = other.boxes
  const forms = firsts.forms | other.forms
  const round = forms === ROUND
  const settles = round || forms === UPRIGHT
  let end = 0
  for (let i = 0; i < length; i += 2) {
    const a = items[i]
    const b = items[i + 1]
    // How far each box reaches past the near side of the other.
    const right = one[(a << 2) | 2] - two[b << 2]
    const left = two[(b << 2) | 2] - one[a << 2]
    const down = one[(a << 2) | 3] - two[(b << 2) | 1]
    const up = two[(b << 2) | 3] - one[(a << 2) | 1]
    const x = right - left
    const y = down - up
    const depth = round ? right + left - Math.sqrt(x * x + y * y) : Math.min(right, left, down, up)
    const size = Math.abs(one[a << 2]) + Math.abs(one[(a << 2) | 1]) + right + left + down + up + 1
    const doubt = size * 16 * SLACK
    let keep = +!(depth < -doubt)
    // Boxes with one centre may be those of one shape that is listed twice.
    if (settles && !(Math.abs(depth) > doubt && Math.abs(x) + Math.abs(y) > 0))
      keep = +(these[a] !== those[b] && overlaps(these[a], those[b]))
    items[end] = a
    items[end + 1] = b
    end += keep * 2
  }
  pairs.length = end
  return settles
}

/**
 * Puts the pairs that were found in the order of two nested loops, gives each the `test` if there is one, and
 * only then visits those that passed.
 */
export function visitPairs<A extends Shape, B extends Shape>(
  these: readonly A[],
  those: readonly B[],
  other: Grids,
  test: ((a: Shape, b: Shape) => boolean) | undefined,
  visit: (a: A, b: B) => void,
): void {
  if (typeof visit !== 'function') fail('pair callback', 'a function', visit)
  const { items, length } = pairs
  if (other === firsts)
    for (let i = 0; i < length; i += 2) {
      const gap = items[i + 1] - items[i]
      const swap = gap & (gap >> 31)
      items[i] += swap
      items[i + 1] -= swap
    }
  sortPairs(pairs, these.length, those.length)
  const start = queued
  let end = start
  try {
    for (let i = 0; i < length; i += 2) {
      const a: Shape = these[items[i]]
      const b: Shape = those[items[i + 1]]
      const again = test && i > 0 && items[i] === items[i - 2] && items[i + 1] === items[i - 1]
      if (test && (again || a === b || !test(a, b))) continue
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
