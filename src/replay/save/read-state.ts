import { ARRAY, MAP, OBJECT, SET, TYPED } from '../../core/state/plain.ts'
import { Reader, readJson } from '../bytes.ts'
import { malformed, ReplayError } from '../error.ts'
import {
  BARE,
  BIGINT,
  checkCounts,
  FLOAT,
  HOLES,
  INTEGER,
  KINDS,
  OTHER,
  REFERENCE,
  SIMPLE,
  TEXT,
} from './layout.ts'

const TYPED_ARRAY = /^(?:(?:Int|Uint|Float)(?:8|16|32|64)|Uint8Clamped|Big(?:Int|Uint)64)Array$/
const QUOTE = 0x22

interface Shape {
  readonly keys: string[]
  /** An object with those keys. A copy has each as its own, `__proto__` too, so setting it reaches no prototype. */
  readonly blank: object
}

function pick<Item>(list: readonly Item[], place: number): Item {
  return place < list.length ? list[place] : malformed('its state points to something that it does not hold')
}

class StateReader {
  readonly #input: Reader
  readonly #texts: string[]
  readonly #shapes: Shape[]
  readonly #buffers: ArrayBuffer[]
  readonly #bigints = new Map<string, bigint>()
  /** For each object, its keys or else how many items it has. */
  readonly #sizes: (string[] | number)[] = []
  readonly #locks: number[] = []
  /** What the number of each object stands for. */
  #objects: object[] = []
  #values = 0

  constructor(bytes: Uint8Array) {
    const input = new Reader(bytes)
    this.#input = input
    const json = input.block()
    if (json[0] !== QUOTE) malformed('its texts cannot be read')
    const joined = readJson(json, 'its texts') as string
    let at = 0
    this.#texts = this.#several(() => {
      const start = at
      at += input.uint(joined.length - at)
      return joined.slice(start, at)
    }, 'values')
    let allKeys = 0
    this.#shapes = this.#several(() => {
      const keys = this.#several(() => pick(this.#texts, input.uint()), 'values')
      allKeys += keys.length
      checkCounts(0, allKeys)
      const blank = Object.fromEntries([...new Set(keys)].map((key) => [key, 0]))
      return { keys, blank }
    })
    this.#buffers = this.#several(() => new Uint8Array(input.block()).buffer)
  }

  read(replaced: ReadonlyMap<number, object>): object {
    const made = this.#several(() => this.#head())
    this.#objects = made.map((object, i) => replaced.get(i) ?? object)
    for (let i = 0; i < made.length; i++) {
      this.#fill(made[i], this.#sizes[i])
      const lock = this.#locks[i]
      if (lock) [Object.preventExtensions, Object.seal, Object.freeze][lock - 1](made[i])
    }
    if (this.#input.left) malformed('something follows its state')
    return pick(this.#objects, 0)
  }

  /** A count, and that many items. */
  #several<Item>(read: () => Item, limit: 'objects' | 'values' = 'objects'): Item[] {
    const count = this.#input.uint(this.#input.left)
    checkCounts(limit === 'objects' ? count : 0, count)
    const items: Item[] = []
    while (items.length < count) items.push(read())
    return items
  }

  /** An object that is yet to be filled. */
  #head(): object {
    const input = this.#input
    const head = input.uint(KINDS * 4 - 1)
    const kind = head % KINDS
    const number = input.uint()
    const shape = kind === OBJECT || kind === BARE ? pick(this.#shapes, number) : undefined
    const size = kind === TYPED ? 0 : (shape?.keys.length ?? number)
    this.#values += kind === MAP ? 2 * size : size
    checkCounts(0, this.#values)
    this.#locks.push(Math.floor(head / KINDS))
    this.#sizes.push(shape?.keys ?? size)
    if (shape) return kind === BARE ? { __proto__: null, ...shape.blank } : { ...shape.blank }
    if (kind === ARRAY) return []
    if (kind === MAP) return new Map()
    if (kind === SET) return new Set()
    const name = kind === TYPED ? pick(this.#texts, number) : ''
    if (!TYPED_ARRAY.test(name)) malformed('its state holds an unknown kind of object')
    const place = [pick(this.#buffers, input.uint()), input.uint(), input.uint()]
    return Reflect.construct(globalThis[name as 'Int8Array'], place)
  }

  #fill(object: object, size: string[] | number): void {
    if (typeof size !== 'number')
      for (const key of size) (object as Record<string, unknown>)[key] = this.#value()
    else if (object instanceof Map) for (let i = 0; i < size; i++) object.set(this.#value(), this.#value())
    else if (object instanceof Set) for (let i = 0; i < size; i++) object.add(this.#value())
    else if (Array.isArray(object))
      while (object.length < size) {
        const code = this.#input.uint()
        if (code === HOLES * 4 + OTHER) object.length += this.#input.uint(size - object.length)
        else object.push(this.#value(code))
      }
  }

  #value(code = this.#input.uint()): unknown {
    const type = code % 4
    const n = (code - type) / 4
    if (type === REFERENCE) return pick(this.#objects, n)
    if (type === INTEGER) return (n % 2 ? -(n + 1) / 2 : n / 2) | 0
    if (type === TEXT) return pick(this.#texts, n)
    if (n === FLOAT) return this.#input.float()
    if (n !== BIGINT) return pick(SIMPLE, n)
    const digits = pick(this.#texts, this.#input.uint())
    if (!this.#bigints.has(digits))
      this.#bigints.set(digits, digits[0] === '-' ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`))
    return this.#bigints.get(digits)
  }
}

/** The data that `writeState` wrote, with other objects in place of those whose numbers are in `replaced`. */
export function readState(bytes: Uint8Array, replaced: ReadonlyMap<number, object> = new Map()): object {
  try {
    return new StateReader(bytes).read(replaced)
  } catch (error) {
    // The platform refuses such things as a view that lies outside its buffer.
    if (error instanceof ReplayError) throw error
    return malformed('its state cannot be read')
  }
}
