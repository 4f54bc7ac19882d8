import type { Guest } from '../parts.ts'

/** How many of something each player and each network has. */
export class Tally {
  readonly #limits: Record<keyof Guest, number>
  readonly #scale: number
  readonly #counts = { player: new Map<string, number>(), network: new Map<string, number>() }

  constructor(limits: Record<keyof Guest, number>, scale: number) {
    this.#limits = limits
    this.#scale = scale
  }

  isFull(kind: keyof Guest, key: string): boolean {
    return (this.#counts[kind].get(key) ?? 0) >= this.#limits[kind] * this.#scale
  }

  /** Counts one more, and says whether there was room for it. */
  add(kind: keyof Guest, key: string): boolean {
    const fits = !this.isFull(kind, key)
    this.#counts[kind].set(key, (this.#counts[kind].get(key) ?? 0) + 1)
    return fits
  }

  remove(kind: keyof Guest, key: string): void {
    const left = this.#counts[kind].get(key)! - 1
    if (left) this.#counts[kind].set(key, left)
    else this.#counts[kind].delete(key)
  }
}
