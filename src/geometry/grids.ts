import { fail } from '../math/check.ts'
import { Grid, Ids } from './grid.ts'
import { BOX, SLACK, writeBox } from './measure.ts'
import type { Shape } from './shapes.ts'

// A grid takes the boxes whose sides are within these multiples of a typical box's.
const SMALLEST = 1 / 8
const LARGEST = 4

const waiting = /* @__PURE__ */ new Ids()
const members = /* @__PURE__ */ new Ids()
const found = /* @__PURE__ */ new Ids()

/** The broad phase: boxes of any sizes, in one {@link Grid} for each class of size and slenderness. */
export class Grids {
  /** The boxes by id, which is the order that they were added in. */
  boxes: Float64Array = new Float64Array(0)
  count = 0
  readonly grids: Grid[] = []
  used = 0

  /** Starts again with the bounds of `shapes`. */
  measure(shapes: readonly Shape[]): this {
    if (!Array.isArray(shapes)) fail('shapes', 'an array', shapes)
    this.count = 0
    const boxes = this.reserve(shapes.length)
    for (let i = 0; i < shapes.length; i++) writeBox(boxes, i * BOX, shapes[i], SLACK)
    this.count = shapes.length
    return this
  }

  /** Makes room for `more` boxes. */
  reserve(more: number): Float64Array {
    if (this.boxes.length < (this.count + more) * BOX) {
      const grown = new Float64Array(Math.ceil((this.count + more) * 1.5) * BOX)
      grown.set(this.boxes)
      this.boxes = grown
    }
    return this.boxes
  }

  /** Files every box in a grid. */
  file(): this {
    const { boxes, count } = this
    const rest = waiting.reserve(count)
    const taken = members.reserve(count)
    for (let i = 0; i < count; i++) rest[i] = i
    this.used = 0
    for (let left = count; left > 0; ) {
      // So few that testing each against each is cheap share a grid, whatever their sizes.
      const few = left * left <= count + 64
      const model = typical(boxes, rest, left) * BOX
      const modelWidth = boxes[model + 2] - boxes[model]
      const modelHeight = boxes[model + 3] - boxes[model + 1]
      let width = 0
      let height = 0
      let widths = 0
      let heights = 0
      let size = 0
      let kept = 0
      for (let i = 0; i < left; i++) {
        const id = rest[i]
        const w = boxes[id * BOX + 2] - boxes[id * BOX]
        const h = boxes[id * BOX + 3] - boxes[id * BOX + 1]
        const unlike =
          w > modelWidth * LARGEST ||
          h > modelHeight * LARGEST ||
          w < modelWidth * SMALLEST ||
          h < modelHeight * SMALLEST
        if (unlike && !few) rest[kept++] = id
        else {
          taken[size++] = id
          if (w > width) width = w
          if (h > height) height = h
          widths += w
          heights += h
        }
      }
      left = kept
      this.grids[this.used] ??= new Grid()
      const grid = this.grids[this.used++]
      grid.width = width
      grid.height = height
      grid.meanWidth = widths / size
      grid.meanHeight = heights / size
      grid.fill(boxes, taken, size)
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

/** The id of a box of middling size: the median of a few that are spread over the list. */
function typical(boxes: Float64Array, ids: Int32Array, count: number): number {
  const sample = members.items
  const size = Math.min(count, 7)
  for (let i = 0; i < size; i++) {
    const id = ids[Math.floor(((i * 0.618034) % 1) * count)]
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
    asked.search(asking.boxes, i * BOX, found)
    const items = pairs.reserve(found.length * 2)
    for (let k = 0; k < found.length; k++, pairs.length += 2) {
      items[pairs.length + side] = asking.ids[i]
      items[pairs.length + 1 - side] = found.items[k]
    }
  }
}
