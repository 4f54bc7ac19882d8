import { BOX } from './measure.ts'

/** A list of whole numbers that keeps its memory from call to call. */
export class Ids {
  items = new Int32Array(256)
  length = 0

  /** Makes room for `more` items after those that it has. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.items.length) {
      const grown = new Int32Array((this.length + more) * 2)
      grown.set(this.items)
      this.items = grown
    }
    return this.items
  }
}

/**
 * Boxes of similar size, each filed under the cell of its top left corner. No box is larger than a cell, so
 * whatever meets it is filed next door. The endless grid is folded row after row onto a table about twice as
 * long as the list: empty space costs nothing, and cells side by side stay side by side in memory.
 */
export class Grid {
  count = 0
  /** The boxes in the order of their cells, and the id of each. */
  boxes = new Float64Array(0)
  ids = new Int32Array(0)
  /** The size of the largest box, and of the average one. */
  width = 0.5
  height = 0.5
  meanWidth = 0.5
  meanHeight = 0.5
  /** Where each slot of the table starts among the boxes. */
  private starts = new Int32Array(0)
  private slots = new Int32Array(0)
  private mask = 0
  /** How far along the table the next row lies. */
  private stride = 0
  private perX = 0.5
  private perY = 0.5

  /** Files those of `boxes` whose ids are the first `count` of `members`. The four sizes must be set. */
  fill(boxes: Float64Array, members: Int32Array, count: number): void {
    const size = Math.max(16, 2 << (32 - Math.clz32(count)))
    if (this.ids.length < count) {
      this.boxes = new Float64Array((size / 2) * BOX)
      this.ids = new Int32Array(size / 2)
      this.slots = new Int32Array(size / 2)
    }
    if (this.starts.length <= size) this.starts = new Int32Array(size + 1)
    const { starts, slots, ids, boxes: sorted } = this
    const mask = size - 1
    // The golden ratio spreads any run of rows most evenly over the table.
    const stride = Math.floor(size * 0.381966) | 1
    const perX = 0.999 / this.width
    const perY = 0.999 / this.height
    starts.fill(0, 0, size + 1)
    for (let i = 0; i < count; i++) {
      const at = members[i] * BOX
      const slot =
        (Math.imul(Math.floor(boxes[at + 1] * perY), stride) + (Math.floor(boxes[at] * perX) | 0)) & mask
      slots[i] = slot
      starts[slot]++
    }
    for (let slot = 0, sum = 0; slot <= size; slot++) starts[slot] = sum = (sum + starts[slot]) | 0
    for (let i = count - 1; i >= 0; i--) {
      const id = members[i]
      const place = --starts[slots[i]]
      ids[place] = id
      sorted[place * BOX] = boxes[id * BOX]
      sorted[place * BOX + 1] = boxes[id * BOX + 1]
      sorted[place * BOX + 2] = boxes[id * BOX + 2]
      sorted[place * BOX + 3] = boxes[id * BOX + 3]
    }
    this.count = count
    this.mask = mask
    this.stride = stride
    this.perX = perX
    this.perY = perY
  }

  /** Adds to `pairs` the two ids of each pair of boxes that meet, once. */
  pairUp(pairs: Ids): void {
    const { boxes, starts, count, mask, stride, perX, perY } = this
    for (let i = 0; i < count; i++) {
      const at = i * BOX
      const slot =
        (Math.imul(Math.floor(boxes[at + 1] * perY), stride) + (Math.floor(boxes[at] * perX) | 0)) & mask
      const below = (slot + stride - 1) & mask
      this.pairWith(i, i + 1, starts[Math.min(slot + 2, mask + 1)], pairs)
      this.pairWith(i, starts[below], starts[Math.min(below + 3, mask + 1)], pairs)
      if (slot === mask) this.pairWith(i, 0, starts[1], pairs)
      if (below + 2 > mask) this.pairWith(i, 0, starts[below + 2 - mask], pairs)
    }
  }

  private pairWith(i: number, from: number, to: number, pairs: Ids): void {
    const { boxes, ids } = this
    const items = pairs.reserve((to - from) * 2)
    for (let j = from; j < to; j++)
      if (meet(boxes, i * BOX, boxes, j * BOX)) {
        items[pairs.length++] = ids[i]
        items[pairs.length++] = ids[j]
      }
  }

  /** Adds to `found` the id of each box that meets the one at `at` in `areas`. */
  search(areas: Float64Array, at: number, found: Ids): void {
    const { boxes, ids, starts, count, mask, stride, perX, perY } = this
    const left = Math.floor((areas[at] - this.width) * perX)
    const top = Math.floor((areas[at + 1] - this.height) * perY)
    const columns = Math.floor(areas[at + 2] * perX) - left + 1
    const rows = Math.floor(areas[at + 3] * perY) - top + 1
    const items = found.reserve(count + 1)
    let length = found.length
    if (rows * (columns + 8) < count * 2)
      for (let down = 0; down < rows; down++) {
        const row = top + down
        const slot = (Math.imul(row, stride) + (left | 0)) & mask
        const past = slot + (columns | 0)
        const to = past > mask ? count + starts[past & mask] : starts[past]
        for (let k = starts[slot]; k < to; k++) {
          const j = k < count ? k : k - count
          items[length] = ids[j]
          // Other rows are folded onto this stretch of the table, and those have their own turn.
          length += meet(areas, at, boxes, j * BOX) & +(Math.floor(boxes[j * BOX + 1] * perY) === row)
        }
      }
    else
      for (let j = 0; j < count; j++) {
        items[length] = ids[j]
        length += meet(areas, at, boxes, j * BOX)
      }
    found.length = length
  }

  /** About how many steps it takes to search `other` for each of these boxes. */
  costOfSearching(other: Grid): number {
    const cells = (this.meanHeight / other.height + 2) * (this.meanWidth / other.width + 10)
    return this.count * (20 + Math.min(cells, other.count * 2))
  }
}

/** 1 if two boxes overlap or touch, else 0. It has no branches, which would be mispredicted. */
export function meet(a: Float64Array, i: number, b: Float64Array, j: number): number {
  return +(a[i] <= b[j + 2]) & +(b[j] <= a[i + 2]) & +(a[i + 1] <= b[j + 3]) & +(b[j + 1] <= a[i + 3])
}
