import { BOX } from './boxes.ts'
import { Ids } from './ids.ts'

// A grid measures in steps of 1/64 cell, and keeps a corner as the last 16 bits of its y and of its x in one
// word. Two subtractions then compare two boxes on both axes. Boxes 1,024 cells apart may seem to meet, which
// costs one exact test, but boxes that do meet are never missed.
const STEP_BITS = 6
const SIGNS = 0x80008000 | 0
/** Those comparisons hold for areas of up to this many cells across. */
const WIDEST = 500

/** Words per entry: the top left corner, the bottom right one, the id, and the slot of the table. */
const ENTRY = 4

/** How a grid spreads its boxes. It affects only speed. */
export interface Spacing {
  /** The least slots of the table for each box. A sparse table keeps strangers apart. */
  slots: number
  /** The height of a row, in boxes. A search pays more for each row that it starts than for each box in one. */
  depth: number
}

const unsorted = /* @__PURE__ */ new Ids()

/**
 * Boxes of similar size, each filed under the cell of its top left corner. No box is larger than a cell, so
 * whatever meets it is filed next door. The endless grid is folded row after row onto a table a few times as
 * long as the list: empty space costs nothing, and cells side by side stay side by side in memory.
 */
export class Grid {
  count = 0
  /** The greatest width and height of its boxes. */
  width = 0.5
  height = 0.5
  /** The boxes by id. */
  boxes: Float64Array = new Float64Array(0)
  /** The entries in the order of their slots. */
  private readonly entries = new Ids()
  /** Where each slot of the table starts in `entries`. */
  private readonly starts = new Ids()
  private mask = 0
  /** How far along the table the next row lies. */
  private stride = 0
  /** The steps in a unit of length. */
  private stepsX = 0.5
  private stepsY = 0.5
  /** The most steps from a box's top left corner to its other one. */
  private reachX = 0
  private reachY = 0

  /** Files those of `boxes` whose ids are the first `count` of `members`. Their greatest size must be set. */
  fill(boxes: Float64Array, members: Int32Array, count: number, { slots, depth }: Spacing): void {
    const { width, height } = this
    const size = Math.max(16, 1 << (32 - Math.clz32(count * slots)))
    const end = count * ENTRY
    const starts = this.starts.reserve(size + 3).fill(0, 0, size + 1)
    const entries = this.entries.reserve(end * 2)
    const made = unsorted.reserve(end)
    const mask = size - 1
    // The golden ratio spreads any run of rows most evenly over the table.
    const stride = (size * 0.381966) | 1
    // Cells as slender as their boxes would make whatever crosses them look through many.
    const stepsX = ((1 << STEP_BITS) - 2) / Math.max(width, Math.min(width * 8, height / 4))
    const stepsY = ((1 << STEP_BITS) - 2) / Math.max(height, Math.min(height * 8, width / 4)) / depth
    for (let i = 0; i < count; i++) {
      const at = members[i] << 2
      const x = (boxes[at] * stepsX) | 0
      const y = (boxes[at | 1] * stepsY) | 0
      const slot = (Math.imul(y >> STEP_BITS, stride) + (x >> STEP_BITS)) & mask
      made[i << 2] = corner(x, y)
      made[(i << 2) | 1] = farCorner((boxes[at | 2] * stepsX) | 0, (boxes[at | 3] * stepsY) | 0)
      made[(i << 2) | 2] = slot
      starts[slot] = (starts[slot] + ENTRY) | 0
    }
    for (let slot = 0, sum = 0; slot <= size; slot++) starts[slot] = sum = (sum + starts[slot]) | 0
    for (let i = 0; i < count; i++) {
      const slot = made[(i << 2) | 2]
      const at = (starts[slot] - ENTRY) | 0
      starts[slot] = at
      entries[at] = made[i << 2]
      entries[at | 1] = made[(i << 2) | 1]
      entries[at | 2] = members[i]
      entries[at | 3] = slot
    }
    // A stretch that runs over the end of the table goes on at its start, whose entries are repeated.
    starts[size + 1] = end + starts[1]
    starts[size + 2] = end + starts[2]
    for (let i = 0; i < starts[2]; i++) entries[end + i] = entries[i]
    this.boxes = boxes
    this.count = count
    this.mask = mask
    this.stride = stride
    this.stepsX = stepsX
    this.stepsY = stepsY
    this.reachX = (width * stepsX + 2) | 0
    this.reachY = (height * stepsY + 2) | 0
  }

  /** The id of the box at some place in the grid's own order. */
  idAt(place: number): number {
    return this.entries.items[place * ENTRY + 2]
  }

  /** Adds to `pairs` the two ids of each pair of boxes that may meet, once. */
  pairUp(pairs: Ids): void {
    const { mask, stride } = this
    const entries = this.entries.items
    const starts = this.starts.items
    const end = this.count * ENTRY
    let { items, length } = pairs
    for (let i = 0; i < end; i = (i + ENTRY) | 0) {
      // Each box looks at the rest of its cell and the next, then at the three below: two stretches, one loop.
      const near = entries[i]
      const beyond = entries[i | 1]
      const slot = entries[i | 3]
      const below = (slot + stride - 1) & mask
      const turn = starts[(slot + 2) | 0]
      const jump = (starts[below] - turn) | 0
      const stop = (starts[(below + 3) | 0] - jump) | 0
      const id = entries[i | 2]
      if (length + (stop >> 1) > items.length) {
        pairs.length = length
        items = pairs.reserve(stop >> 1)
      }
      for (let k = (i + ENTRY) | 0; k < stop; k = (k + ENTRY) | 0) {
        const j = (k + (jump & ~((k - turn) >> 31))) | 0
        const miss = ((beyond - entries[j]) | (entries[j | 1] - near)) & SIGNS
        items[length] = id
        items[length | 1] = entries[j | 2]
        length = (length + ((Math.clz32(miss) >> 5) << 1)) | 0
      }
    }
    pairs.length = length
  }

  /** Adds to `found`, once, the id of each box that may meet the one at `at` in `areas`. */
  search(areas: Float64Array, at: number, found: Ids): void {
    const { count, mask, stride, stepsX, stepsY } = this
    const entries = this.entries.items
    const starts = this.starts.items
    const items = found.reserve(count + 1)
    const end = count * ENTRY
    let length = found.length
    const across = ((areas[at + 2] - areas[at]) * stepsX) / (1 << STEP_BITS) + 3
    const down = ((areas[at + 3] - areas[at + 1]) * stepsY) / (1 << STEP_BITS) + 3
    const far = Math.abs(areas[at] * stepsX) + Math.abs(areas[at + 1] * stepsY)
    if (across < WIDEST && down < WIDEST && down * (across + 8) < count * 4 && across < mask && far < 1e15) {
      const x = (areas[at] * stepsX) | 0
      const y = (areas[at + 1] * stepsY) | 0
      const right = (areas[at + 2] * stepsX) | 0
      const bottom = (areas[at + 3] * stepsY) | 0
      const near = corner(x, y)
      const beyond = farCorner(right, bottom)
      // A box that starts before the area may reach into it.
      const left = ((x - this.reachX) >> STEP_BITS) << STEP_BITS
      const top = ((y - this.reachY) >> STEP_BITS) << STEP_BITS
      const columns = (((right - left) | 0) >> STEP_BITS) + 1
      const last = (top >> STEP_BITS) + (((bottom - top) | 0) >> STEP_BITS)
      for (let row = top >> STEP_BITS; row <= last; row++) {
        const slot = (Math.imul(row, stride) + (left >> STEP_BITS)) & mask
        const past = slot + columns
        const to = past > mask ? end + starts[past & mask] : starts[past]
        const band = row << (16 + STEP_BITS)
        for (let k = starts[slot]; k < to; k = (k + ENTRY) | 0) {
          const j = k < end ? k : (k - end) | 0
          const start = entries[j]
          // Other rows are folded onto this stretch of the table too, and those have their own turn.
          const miss =
            (((beyond - start) | (entries[j | 1] - near)) & SIGNS) | ((start ^ band) >>> (16 + STEP_BITS))
          items[length] = entries[j | 2]
          length = (length + (Math.clz32(miss) >> 5)) | 0
        }
      }
    } else
      for (let j = 2; j < end; j += ENTRY)
        if (meet(areas, at, this.boxes, entries[j] * BOX)) items[length++] = entries[j]
    found.length = length
  }

  /** About how many steps it takes to search `other` for each of these boxes. */
  costOfSearching(other: Grid): number {
    const cells = (other.stepsY / this.stepsY / 2 + 2) * (other.stepsX / this.stepsX / 2 + 10)
    return this.count * (40 + Math.min(cells, other.count * 4))
  }
}

function corner(x: number, y: number): number {
  return (y << 16) | (x & 0xffff)
}

/** A bottom right corner is a step lower than it need be, as subtracting from its x may borrow from its y. */
function farCorner(x: number, y: number): number {
  return ((y + 1) << 16) | (x & 0xffff)
}

/** Whether two boxes overlap or touch. */
export function meet(a: Float64Array, i: number, b: Float64Array, j: number): boolean {
  return a[i] <= b[j + 2] && b[j] <= a[i + 2] && a[i + 1] <= b[j + 3] && b[j + 1] <= a[i + 3]
}
