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
    if (this.#end === this.#items.length) {
      const more = new Float64Array(this.#end * 2)
      more.set(this.#items)
      this.#items = more
    }
    const items = this.#items
    let at = this.#end
    items[at] = guess
    items[at + 1] = spent
    items[at + 2] = first
    items[at + 3] = second
    this.#end += 4
    while (at && this.#lift(at, ((at - 4) >> 3) << 2)) at = ((at - 4) >> 3) << 2
  }

  /** Takes the best entry, if there is one. */
  pop(): boolean {
    if (!this.#end) return false
    const items = this.#items
    this.spent = items[1]
    this.first = items[2]
    this.second = items[3]
    this.#end -= 4
    for (let i = 0; i < 4; i++) items[i] = items[this.#end + i]
    for (let at = 0, child = 4; child < this.#end; at = child, child = at * 2 + 4) {
      if (child + 4 < this.#end && this.#before(child + 4, child)) child += 4
      if (!this.#lift(child, at)) break
    }
    return true
  }

  /** A total order, so that which path is found does not depend on how the heap is built. */
  #before(a: number, b: number): boolean {
    const items = this.#items
    return (
      (items[a] - items[b] ||
        items[b + 1] - items[a + 1] ||
        items[a + 3] - items[b + 3] ||
        items[a + 2] - items[b + 2]) < 0
    )
  }

  /** Swaps a child with its parent if it comes first. */
  #lift(child: number, parent: number): boolean {
    if (!this.#before(child, parent)) return false
    const items = this.#items
    for (let i = 0; i < 4; i++) {
      const kept = items[child + i]
      items[child + i] = items[parent + i]
      items[parent + i] = kept
    }
    return true
  }
}
