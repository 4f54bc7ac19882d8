// What a client keeps for one server, as JSON under these names:
//
//   secret        the guest's secret
//   held:<id>     an attempt that a closed page had not used
//   outbox:<id>   a finished round that the server has not answered
//   pause         the time before which the server wants no rounds
import * as v from 'valibot'
import type { TextStorage } from './types.ts'

/** The 1 is the format's version. No game's keys begin so, as an @ in its id is escaped. */
const ROOT = 'tickwright:1:@online:'

/** One server's part of a storage. What the storage refuses is kept in memory for as long as the client lives. */
export class Shelf {
  readonly prefix: string
  readonly #given: TextStorage | undefined
  readonly #memory = new Map<string, string>()

  constructor(address: string, storage?: TextStorage) {
    this.prefix = `${ROOT}${encodeURIComponent(address)}:`
    this.#given = storage
  }

  /** The value under `name`, or undefined if there is none or it is junk. */
  read<Value>(name: string, form: v.GenericSchema<unknown, Value>): Value | undefined {
    try {
      return v.parse(form, JSON.parse(this.#memory.get(name) ?? this.#stored(name)))
    } catch {
      return undefined
    }
  }

  /** Stores a value if `spare` more characters would fit as well, and else remembers it. Says if it was stored. */
  write(name: string, value: unknown, spare = 0): boolean {
    const text = JSON.stringify(value)
    const stored = this.#use((storage) => {
      // A storage tells how much room it has only by refusing. JSON may end in spaces.
      if (spare) storage.setItem(this.prefix + name, text + ' '.repeat(spare))
      storage.setItem(this.prefix + name, text)
      return true
    })
    if (stored) this.#memory.delete(name)
    else this.remember(name, value)
    return !!stored
  }

  /** Keeps a value in memory alone. */
  remember(name: string, value: unknown): void {
    this.#memory.set(name, JSON.stringify(value))
  }

  remove(name: string): void {
    this.#memory.delete(name)
    this.#use((storage) => storage.removeItem(this.prefix + name))
  }

  /** How many characters the storage has under `name`. */
  size(name: string): number {
    return this.#stored(name).length
  }

  /** The names that begin with `start`. */
  names(start: string): string[] {
    const keys = this.#use((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    )
    const stored = (keys ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length))
    return [...new Set([...stored, ...this.#memory.keys()])].filter((name) => name.startsWith(start))
  }

  #stored(name: string): string {
    return this.#use((storage) => storage.getItem(this.prefix + name)) ?? ''
  }

  /** Runs a call to the storage, if there is one. It throws when it is blocked or full. */
  #use<Result>(call: (storage: TextStorage) => Result): Result | undefined {
    try {
      const storage = this.#given ?? (globalThis.document && localStorage)
      return storage && call(storage)
    } catch {
      return undefined
    }
  }
}
