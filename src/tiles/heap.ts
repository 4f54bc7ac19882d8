import { lengthen } from '../math/lengthen.ts'

/** The cells that a path search has yet to visit: the lowest guess first and, of equal ones, the farthest come. */
export class Heap {
  // What `pop` took last.
  spent = 0
  first = 0
  second = 0
  /** Four numbers an entry, as `push` takes them. */
  #items = new Float64Array(256)
  #end = 0

  push(guess: number, spent: number, first: number, second: number): void {
    if (this.#end + 8 > this.#items.length) this.#items = lengthen(this.#items, this.#items.length * 2)
    const items = this.#items
    let hole = this.#end
    this.#end += 4
    // The new entry waits after the end while its parents move down.
    const entry = this.#end
    items[entry] = guess
    items[entry + 1] = spent
    items[entry + 2] = first
    items[entry + 3] = second
    for (; hole && before(items, entry, parentOf(hole)); hole = parentOf(hole))
      copy(items, parentOf(hole), hole)
    copy(items, entry, hole)
  }

  /** Takes the best entry, if there is one. */
  pop(): boolean {
    if (!this.#end) return false
    const items = this.#items
    this.spent = items[1]
    this.first = items[2] | 0
    this.second = items[3] | 0
    this.#end -= 4
    const last = this.#end
    let hole = 0
    for (let child = 4; child < last; hole = child, child = hole * 2 + 4) {
      if (child + 4 < last && before(items, child + 4, child)) child += 4
      if (!before(items, child, last)) break
      copy(items, child, hole)
    }
    copy(items, last, hole)
    return true
  }
}

function parentOf(at: number): number {
  return ((at - 4) >> 3) << 2
}

/** A total order, so that which path is found does not depend on how the heap is built. */
function before(items: Float64Array, a: number, b: number): boolean {
  if (items[a] !== items[b]) return items[a] < items[b]
  return (items[b + 1] - items[a + 1] || items[a + 3] - items[b + 3] || items[a + 2] - items[b + 2]) < 0
}

function copy(items: Float64Array, from: number, to: number): void {
  items[to] = items[from]
  items[to + 1] = items[from + 1]
  items[to + 2] = items[from + 2]
  items[to + 3] = items[from + 3]
}
