import { lengthen } from '../math/lengthen.ts'

/** A list of whole numbers that keeps its memory from call to call. */
export class Ids {
  items: Int32Array = new Int32Array(256)
  length = 0

  /** Makes room for `more` items after those that it has. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.items.length) this.grow(more)
    return this.items
  }

  private grow(more: number): void {
    this.items = lengthen(this.items, Math.ceil((this.length + more) * 1.5))
  }

  /** Adds one item. */
  add(item: number): void {
    this.reserve(1)[this.length++] = item
  }

  /** Adds two items. */
  addPair(first: number, second: number): void {
    const items = this.reserve(2)
    items[this.length] = first
    items[this.length + 1] = second
    this.length += 2
  }
}

const spare = /* @__PURE__ */ new Ids()
const tally = /* @__PURE__ */ new Ids()

/** Sorts pairs of ids, which are below `firsts` and `seconds`, by the first id and then by the second. */
export function sortPairs({ items, length }: Ids, firsts: number, seconds: number): void {
  const ends = tally.reserve(firsts + seconds).fill(0, 0, firsts + seconds)
  for (let i = 0; i < length; i += 2) {
    ends[items[i]] += 2
    ends[firsts + items[i + 1]] += 2
  }
  deal(1, items, spare.reserve(length), length, firsts, firsts + seconds)
  deal(0, spare.items, items, length, 0, firsts)
}

/** One stable pass of a counting sort, by the tally from `start` to `end`. */
function deal(
  side: number,
  from: Int32Array,
  to: Int32Array,
  length: number,
  start: number,
  end: number,
): void {
  const ends = tally.items
  for (let id = start, sum = 0; id < end; id++) ends[id] = sum = (sum + ends[id]) | 0
  for (let i = length - 2; i >= 0; i -= 2) {
    const key = start + from[i + side]
    const place = ends[key] - 2
    ends[key] = place
    to[place] = from[i]
    to[place + 1] = from[i + 1]
  }
}

/** One bit for each id, and one for each word of those. They are all 0 between calls. */
const bits = /* @__PURE__ */ new Ids()
const words = /* @__PURE__ */ new Ids()

/** Sorts different ids, which are below `limit`. */
export function sortIds({ items, length }: Ids, limit: number): void {
  if (length * length < 36 + (limit >> 9)) {
    for (let i = 1; i < length; i++) {
      const id = items[i]
      let place = i
      for (; place > 0 && items[place - 1] > id; place--) items[place] = items[place - 1]
      items[place] = id
    }
    return
  }
  const low = bits.reserve((limit >> 5) + 1)
  const high = words.reserve((limit >> 10) + 1)
  for (let i = 0; i < length; i++) {
    const id = items[i]
    low[id >> 5] |= 1 << id
    high[id >> 10] |= 1 << (id >> 5)
  }
  for (let top = limit >> 10, place = length; place > 0; top--) {
    for (let marks = high[top]; marks; ) {
      const word = (top << 5) | (31 - Math.clz32(marks))
      marks ^= 1 << word
      let set = low[word]
      low[word] = 0
      do {
        const id = (word << 5) | (31 - Math.clz32(set))
        set ^= 1 << id
        items[--place] = id
      } while (set)
    }
    high[top] = 0
  }
}
