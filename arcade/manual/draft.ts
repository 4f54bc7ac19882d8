/** Where the versions that were set aside are stored, after the key of the code. */
const ASIDE = ':aside'

/**
 * A reader's code for one step or example, kept in the browser's storage and the same in all its tabs. Nothing but typing
 * destroys a version: whatever else would replace one sets it aside.
 */
export class Draft {
  code: string
  /** The versions that were set aside, the next to come back last. */
  aside: string[] = []
  #saved = true
  /** The code that the storage held when this tab last looked. */
  #seen: string
  readonly #key: string
  readonly #original: string

  constructor(key: string, original: string) {
    this.#key = key
    this.code = this.#seen = this.#original = original
    this.pull()
  }

  /** Whether closing the page would lose something, as the storage is blocked or full. */
  get atRisk(): boolean {
    return !this.#saved && (this.code !== this.#original || this.aside.length > 0)
  }

  /** Takes up what other tabs have stored. */
  pull(): void {
    try {
      const code = localStorage.getItem(this.#key)
      const aside = localStorage.getItem(this.#key + ASIDE)
      const mine = this.#saved ? [] : [...this.aside, this.code]
      // A storage that has been cleared has no say.
      if (code === null && aside === null) return
      const theirs = code ?? this.#original
      if (theirs !== this.#seen) this.code = this.#seen = theirs
      this.#setAside([...JSON.parse(aside ?? '[]'), ...mine])
    } catch {
      // With no storage there are no other versions.
    }
  }

  /** Keeps what the reader has typed. */
  type(code: string): void {
    const seen = this.#seen
    this.pull()
    // Another tab may have stored something that this one has not shown yet.
    this.#store(code, this.#seen === seen ? this.aside : [...this.aside, this.code])
  }

  /** Goes back to the manual's code. */
  reset(): void {
    this.pull()
    this.#store(this.#original, [...this.aside, this.code])
  }

  /** Brings back the last version that was set aside. The present one waits behind all the others. */
  bringBack(): void {
    this.pull()
    this.#store(this.aside.at(-1) ?? this.code, [this.code, ...this.aside])
  }

  #setAside(versions: string[]): void {
    this.aside = [...new Set(versions)].filter(
      (version) => version !== this.#original && version !== this.code,
    )
  }

  #store(code: string, aside: string[]): void {
    this.code = code
    this.#setAside(aside)
    try {
      // In this order, a storage that fills up still holds the code that was to be set aside.
      localStorage.setItem(this.#key + ASIDE, JSON.stringify(this.aside))
      if (code === this.#original) localStorage.removeItem(this.#key)
      else localStorage.setItem(this.#key, code)
      this.#seen = code
      this.#saved = true
    } catch {
      this.#saved = false
    }
  }
}
