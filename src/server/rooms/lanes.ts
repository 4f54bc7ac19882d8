// What waits to be sent to other processes, in a lane for each line, so that a long download holds up nobody's play.

/** A lane that holds no more characters than this never waits for its turn. */
const SHORT = 4096
/** The characters that the longer lanes share in one batch. */
const SHARE = 65_536
/** The most characters in one lane, and in all. */
const MOST = { lane: 32 * 1024 * 1024, all: 256 * 1024 * 1024 }

export class Lanes {
  readonly #lanes = new Map<string, { to: string; texts: string[]; size: number }>()
  #size = 0

  get empty(): boolean {
    return !this.#lanes.size
  }

  /** Adds to a lane. If it has no space, it is emptied, and the answer is false. */
  add(key: string, to: string, text: string): boolean {
    const lane = this.#lanes.get(key) ?? { to, texts: [], size: 0 }
    this.#lanes.set(key, lane)
    lane.texts.push(text)
    lane.size += text.length
    this.#size += text.length
    if (lane.size <= SHORT || (lane.size <= MOST.lane && this.#size <= MOST.all)) return true
    this.#size -= lane.size
    this.#lanes.delete(key)
    return false
  }

  /** Takes the next batch, by where it goes. */
  take(): Map<string, string[]> {
    const batch = new Map<string, string[]>()
    let share = SHARE
    for (const [key, lane] of [...this.#lanes]) {
      const short = lane.size <= SHORT
      if (!short && share <= 0) continue
      if (!batch.has(lane.to)) batch.set(lane.to, [])
      while (lane.texts.length && (short || share > 0)) {
        const text = lane.texts.shift()!
        batch.get(lane.to)!.push(text)
        lane.size -= text.length
        this.#size -= text.length
        if (!short) share -= text.length
      }
      // One that has had its turn goes to the back.
      this.#lanes.delete(key)
      if (lane.texts.length) this.#lanes.set(key, lane)
    }
    return batch
  }
}
