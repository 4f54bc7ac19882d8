const DIGIT = 11
const BASE = 1 << DIGIT
const MASK = BASE - 1

/** Sorts numbers in time that grows only with their count. It keeps its buffers from one sort to the next. */
export class Sorter {
  #keys = new Float32Array(0)
  #order = new Int32Array(0)
  #spare = new Int32Array(0)
  /** For each of a key's three digits, how many keys have each value there. */
  readonly #counts = new Int32Array(BASE * 3)

  /** The places of the first `count` values, from the lowest value up, with equal ones in their own order. */
  sort(values: Float64Array, count: number): Int32Array {
    if (this.#keys.length < count) {
      this.#keys = new Float32Array(values.length)
      this.#order = new Int32Array(values.length)
      this.#spare = new Int32Array(values.length)
    }
    const keys = this.#keys
    const bits = new Int32Array(keys.buffer)
    const order = this.#order
    const counts = this.#counts.fill(0)
    for (let i = 0; i < count; i++) {
      // Adding 0 makes one key of -0 and 0.
      keys[i] = Math.fround(values[i]) + 0
      // Changed so, the bits of floats are in the same order as the floats.
      const key = bits[i] ^ ((bits[i] >> 31) | 0x80000000)
      bits[i] = key
      order[i] = i
      counts[key & MASK]++
      counts[BASE + ((key >>> DIGIT) & MASK)]++
      counts[BASE * 2 + (key >>> (DIGIT * 2))]++
    }
    for (let digit = 0; digit < 3; digit++)
      this.#sortDigit(bits, count, digit * DIGIT, counts.subarray(digit * BASE))
    this.#settleTies(values, bits, count)
    return this.#order
  }

  /** `starts` comes as the count of each of the digit's values. */
  #sortDigit(bits: Int32Array, count: number, shift: number, starts: Int32Array): void {
    const from = this.#order
    const to = this.#spare
    for (let value = 0, start = 0; start < count; value++) {
      const many = starts[value]
      starts[value] = start
      start += many
    }
    for (let i = 0; i < count; i++) {
      const place = from[i]
      to[starts[(bits[place] >>> shift) & MASK]++] = place
    }
    this.#order = to
    this.#spare = from
  }

  /** Puts in order the values that differ by too little for 32 bits. */
  #settleTies(values: Float64Array, bits: Int32Array, count: number): void {
    const order = this.#order
    for (let i = 1; i < count; i++) {
      if (values[order[i]] >= values[order[i - 1]]) continue
      const key = bits[order[i]]
      let start = i
      while (start && bits[order[start - 1]] === key) start--
      while (i + 1 < count && bits[order[i + 1]] === key) i++
      order.subarray(start, i + 1).sort((a, b) => values[a] - values[b] || a - b)
    }
  }
}
