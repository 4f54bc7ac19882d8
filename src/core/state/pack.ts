// Copying many small objects costs most in the garbage collector, which has to move each of them and each of their
// fractions. So a copy that is put by holds those in one typed array.
import { lengthen } from '../../math/lengthen.ts'
import { checkExact, isConstant } from './exact.ts'
import { ARRAY, hasKeys, isReference, kindOf, MAP, OBJECT, SET } from './plain.ts'
import { type Buffers, shallowCopy } from './shallow.ts'

/** Plain data, put by. An object's place is its position in `forms`; the first is a list of the root alone. */
export interface Packed {
  /** For each object, the keys of its fields or else a shallow copy. */
  forms: (string[] | Shell)[]
  /** The values of those fields in turn. NaN stands for the next of `others`. */
  numbers: Float64Array
  /** Here, any number but NaN is the place of an object. */
  others: unknown[]
  /** What to do to the object at a place, once all are filled in. */
  locks: [place: number, lock: (value: object) => unknown][]
}

/** A shallow copy that refers to nothing that can change. */
export interface Shell {
  // biome-ignore lint/suspicious/noExplicitAny: any kind of plain data
  copy: any
  /** Each key that it has had emptied, and the place of what was there. A Map or Set has the place of a list of its contents. */
  links: (string | number)[]
}

/** An object that is given more fields than this, one by one, becomes a slow dictionary in V8. */
const MOST_FIELDS = 16

/** Scratch space, written before it is read. */
let cells = /* @__PURE__ */ new Float64Array(1024)

function lockOf(value: object): (value: object) => unknown {
  if (Object.isFrozen(value)) return Object.freeze
  return Object.isSealed(value) ? Object.seal : Object.preventExtensions
}

class Packer implements Omit<Packed, 'numbers'> {
  readonly forms: Packed['forms'] = []
  readonly others: unknown[] = []
  readonly locks: Packed['locks'] = []
  /** How many of the cells are in use. */
  count = 0
  /** A Map can be added to while it is walked, so this is also the queue of what is yet to be packed. */
  readonly #places = new Map<object, number>()
  readonly #buffers: Buffers = new Map()
  readonly #root: unknown
  /** Neighbouring objects mostly have the same keys, and then share this list. */
  #keys: string[] = []

  constructor(root: unknown, checks: number) {
    this.#root = root
    this.#placeOf([root])
    this.#places.forEach((place, value) => {
      if (place <= checks) checkExact(value, root)
      const keys = Object.getPrototypeOf(value) === Object.prototype && this.#keysOf(value)
      if (keys) this.#addFields(value as Record<string, unknown>)
      this.forms.push(keys || this.#shellOf(value))
    })
  }

  /** A constant has no place. */
  #placeOf(value: object): number | undefined {
    const places = this.#places
    let place = places.get(value)
    if (place !== undefined) return place
    place = places.size
    if (!Object.isExtensible(value)) {
      if (isConstant(value, this.#root)) return undefined
      this.locks.push([place, lockOf(value)])
    }
    places.set(value, place)
    return place
  }

  /** An object's keys, if it can be made again by setting each. */
  #keysOf(value: object): string[] | undefined {
    if (hasKeys(value, this.#keys)) return this.#keys
    const keys = Object.keys(value)
    if (keys.length > MOST_FIELDS || keys.includes('__proto__')) return undefined
    this.#keys = keys
    return keys
  }

  #addFields(fields: Record<string, unknown>): void {
    if (this.count + MOST_FIELDS > cells.length) cells = lengthen(cells, cells.length * 2)
    for (const key in fields) {
      const field = fields[key]
      if (typeof field === 'number' && !Number.isNaN(field)) cells[this.count++] = field
      else {
        cells[this.count++] = Number.NaN
        this.others.push(isReference(field) ? (this.#placeOf(field) ?? field) : field)
      }
    }
  }

  #shellOf(value: object): Shell {
    const kind = kindOf(value, this.#root)
    const shell: Shell = { copy: shallowCopy(value, this.#buffers), links: [] }
    const { copy } = shell
    if (kind === ARRAY) {
      for (let i = 0; i < copy.length; i++) if (isReference(copy[i])) this.#link(shell, i)
    } else if (kind === OBJECT) {
      for (const key in copy) if (isReference(copy[key])) this.#link(shell, key)
    } else if (kind === MAP || kind === SET) {
      const contents = [...(value as Set<unknown>)]
      shell.links.push(this.#placeOf(kind === MAP ? contents.flat() : contents)!)
    }
    return shell
  }

  #link({ copy, links }: Shell, key: string | number): void {
    const place = this.#placeOf(copy[key])
    if (place === undefined) return
    links.push(key, place)
    copy[key] = null
  }
}

/** Puts a copy of plain data by, for `unpack`. The `checks` objects nearest to the root must pass `checkExact`. */
export function pack(root: unknown, checks: number): Packed {
  const { forms, others, locks, count } = new Packer(root, checks)
  return { forms, numbers: cells.slice(0, count), others, locks }
}
