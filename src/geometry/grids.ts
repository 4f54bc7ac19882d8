import { fail } from '../math/check.ts'
import { lengthen } from '../math/lengthen.ts'
import { BOX, SLACK, writeBox } from './boxes.ts'
import { Grid, type Spacing } from './grid.ts'
import { Ids } from './ids.ts'
import type { Shape } from './shapes.ts'

// A grid takes the boxes whose sides are within these multiples of a typical box's.
const SMALLEST = 1 / 8
const LARGEST = 4

// A sparse table pays for as long as it fits the processor's cache.
const SPARSE: Spacing = { slots: 3, depth: 1 }
const DENSE: Spacing = { slots: 1, depth: 1 }

const waiting = /* @__PURE__ */ new Ids()
const members = /* @__PURE__ */ new Ids()
const found = /* @__PURE__ */ new Ids()

/** The broad phase: boxes of any sizes, in one {@link Grid} for each class of size and slenderness. */
export class Grids {
  /** The boxes by id, which is the order that they were added in. */
  boxes: Float64Array = new Float64Array(0)
  count = 0
  /** The ways in which the shapes that were measured fill their boxes, as `writeBox` gives them. */
  forms = 0
  readonly grids: Grid[] = []
  used = 0

  /** Starts again with the bounds of `shapes`. */
  measure(shapes: readonly Shape[]): this {
    if (!Array.isArray(shapes)) fail('shapes', 'an array', shapes)
    this.count = 0
    const boxes = this.reserve(shapes.length)
    let forms = 0
    for (let i = 0; i < shapes.length; i++) forms |= writeBox(boxes, i * BOX, shapes[i], SLACK)
    this.forms = forms
    this.count = shapes.length
    return this
  }

  /** Makes room for `more` boxes. */
  reserve(more: number): Float64Array {
    if (this.boxes.length < (this.count + more) * BOX)
      this.boxes = lengthen(this.boxes, Math.ceil((this.count + more) * 1.5) * BOX)
    return this.boxes
  }

  /** Files every box in a grid. */
  file(spacing = this.count < 16_000 ? SPARSE : DENSE): this {
    const { boxes, count } = this
    const rest = waiting.reserve(count)
    const taken = members.reserve(count)
    this.used = 0
    for (let left = count; left > 0; ) {
      // So few that testing each against each is cheap share a grid, whatever their sizes.
      const few = left * left <= count + 64
      const model = few ? 0 : typical(boxes, left === count ? undefined : rest, left) * BOX
      const modelWidth = boxes[model + 2] - boxes[model]
      const modelHeight = boxes[model + 3] - boxes[model + 1]
      const narrowest = few ? 0 : modelWidth * SMALLEST
      const lowest = few ? 0 : modelHeight * SMALLEST
      const widest = few ? Infinity : modelWidth * LARGEST
      const highest = few ? Infinity : modelHeight * LARGEST
      let width = 0
      let height = 0
      let size = 0
      let kept = 0
      for (let i = 0; i < left; i++) {
        const id = left === count ? i : rest[i]
        const at = id << 2
        const w = boxes[at | 2] - boxes[at]
        const h = boxes[at | 3] - boxes[at | 1]
        if (w > widest || h > highest || w < narrowest || h < lowest) rest[kept++] = id
        else {
          taken[size++] = id
          width = Math.max(width, w)
          height = Math.max(height, h)
        }
      }
      left = kept
      this.grids[this.used] ??= new Grid()
      const grid = this.grids[this.used++]
      grid.width = width
      grid.height = height
      grid.fill(boxes, taken, size, spacing)
    }
    return this
  }

  /** Adds to `pairs` the ids of each two boxes that meet, once, in no set order. */
  pairUp(pairs: Ids): void {
    for (let i = 0; i < this.used; i++) {
      this.grids[i].pairUp(pairs)
      for (let j = 0; j < i; j++) join(this.grids[i], this.grids[j], pairs)
    }
  }

  /** Adds to `pairs` the id of one of these boxes and that of one of `other`'s, wherever they meet. */
  pairWith(other: Grids, pairs: Ids): void {
    for (let i = 0; i < this.used; i++)
      for (let j = 0; j < other.used; j++) join(this.grids[i], other.grids[j], pairs)
  }
}

/** The id of a box of middling size: the median of a few that are spread over `ids`, or over all. */
function typical(boxes: Float64Array, ids: Int32Array | undefined, count: number): number {
  const sample = members.items
  const size = Math.min(count, 7)
  for (let i = 0; i < size; i++) {
    const pick = ((((i * 633) & 1023) * count) / 1024) | 0
    const id = ids ? ids[pick] : pick
    let place = i
    for (; place > 0 && girth(boxes, sample[place - 1]) > girth(boxes, id); place--)
      sample[place] = sample[place - 1]
    sample[place] = id
  }
  return sample[size >> 1]
}

function girth(boxes: Float64Array, id: number): number {
  return boxes[id * BOX + 2] - boxes[id * BOX] + (boxes[id * BOX + 3] - boxes[id * BOX + 1])
}

/** Pairs the boxes of `a` with those of `b`, by looking up whichever side is cheaper in the other. */
function join(a: Grid, b: Grid, pairs: Ids): void {
  const side = a.costOfSearching(b) <= b.costOfSearching(a) ? 0 : 1
  const asking = side ? b : a
  const asked = side ? a : b
  for (let i = 0; i < asking.count; i++) {
    found.length = 0
    const id = asking.idAt(i)
    asked.search(asking.boxes, id * BOX, found)
    const items = pairs.reserve(found.length * 2)
    let end = pairs.length
    for (let k = 0; k < found.length; k++, end += 2) {
      items[end + side] = id
      items[end + 1 - side] = found.items[k]
    }
    pairs.length = end
  }
}
