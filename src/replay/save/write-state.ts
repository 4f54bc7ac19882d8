import { checkExact } from '../../core/state/exact.ts'
import {
  ARRAY,
  isReference,
  kindOf,
  MAP,
  OBJECT,
  SET,
  TYPED,
  type TypedArray,
} from '../../core/state/plain.ts'
import { Writer, writeJson } from '../bytes.ts'
import { checkLimit } from '../limits.ts'
import {
  BARE,
  BIGINT,
  checkCounts,
  FLOAT,
  HOLES,
  INTEGER,
  KINDS,
  MAX_STATE_BYTES,
  OTHER,
  REFERENCE,
  SIMPLE,
  TEXT,
} from './layout.ts'

/** Numbers things in the order in which they are first met. */
class Table<Item> extends Map<Item, number> {
  place(item: Item): number {
    let place = this.get(item)
    if (place === undefined) {
      place = this.size
      this.set(item, place)
    }
    return place
  }
}

/** A list of keys. Each leads on to those that have one more, so an object's is found with no text made. */
interface Shape {
  /** The number of its last key's text, and the list without that key. */
  readonly key?: number
  readonly shorter?: Shape
  longer?: Map<string, Shape>
}

/** The numbers of a shape's texts, in order. */
function keysOf(shape: Shape): number[] {
  const keys: number[] = []
  for (let at = shape; at.shorter; at = at.shorter) keys.push(at.key!)
  return keys.reverse()
}

/** 0 for an open object; then 1 if it cannot be extended, 2 if it is sealed and 3 if it is frozen. */
function lockOf(value: object): number {
  if (Object.isExtensible(value)) return 0
  // Engines disagree on whether a typed array can be sealed.
  return ArrayBuffer.isView(value) ? 1 : 1 + +Object.isSealed(value) + +Object.isFrozen(value)
}

class StateWriter {
  /** A Map can be added to while it is walked, so this is also the queue: no depth overflows the stack. */
  readonly objects = new Table<object>()
  readonly #texts = new Table<string>()
  readonly #shapes = new Table<Shape>()
  readonly #noKeys: Shape = {}
  readonly #buffers = new Table<ArrayBufferLike>()
  readonly #heads = new Writer()
  readonly #values = new Writer()
  #count = 0

  constructor(root: object) {
    this.objects.place(root)
    for (const object of this.objects.keys()) {
      checkExact(object, root)
      this.#object(object, kindOf(object, root))
      checkCounts(this.objects.size, this.#count)
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    const out = new Writer()
    // JSON keeps half of a surrogate pair, which UTF-8 alone does not.
    out.block(writeJson([...this.#texts.keys()].join('')))
    out.uint(this.#texts.size)
    for (const text of this.#texts.keys()) out.uint(text.length)
    out.uint(this.#shapes.size)
    for (const shape of this.#shapes.keys()) {
      const keys = keysOf(shape)
      out.uint(keys.length)
      for (const key of keys) out.uint(key)
    }
    out.uint(this.#buffers.size)
    for (const buffer of this.#buffers.keys()) out.block(new Uint8Array(buffer))
    out.uint(this.objects.size)
    out.put(this.#heads.bytes)
    out.put(this.#values.bytes)
    checkLimit('bytes of state', out.length, MAX_STATE_BYTES)
    return out.bytes
  }

  #object(object: object, kind: number): void {
    const heads = this.#heads
    heads.uint((Object.getPrototypeOf(object) ? kind : BARE) + KINDS * lockOf(object))
    if (kind === OBJECT) {
      const keys = Object.keys(object)
      heads.uint(this.#shapes.place(this.#shapeOf(keys)))
      for (const key of keys) this.#value(object[key as never])
    } else if (kind === ARRAY) {
      heads.uint((object as unknown[]).length)
      this.#list(object as unknown[])
    } else if (kind === MAP || kind === SET) {
      const items = object as Map<unknown, unknown>
      heads.uint(items.size)
      items.forEach((item, key) => {
        if (kind === MAP) this.#value(key)
        this.#value(item)
      })
    } else if (kind === TYPED) {
      const view = object as TypedArray
      heads.uint(this.#texts.place(view[Symbol.toStringTag]))
      heads.uint(this.#buffers.place(view.buffer))
      heads.uint(view.byteOffset)
      heads.uint(view.length)
    }
  }

  #shapeOf(keys: readonly string[]): Shape {
    let shape = this.#noKeys
    for (const key of keys) {
      shape.longer ??= new Map()
      let next = shape.longer.get(key)
      if (!next) {
        next = { key: this.#texts.place(key), shorter: shape, longer: undefined }
        shape.longer.set(key, next)
      }
      shape = next
    }
    return shape
  }

  #list(list: unknown[]): void {
    for (let i = 0; i < list.length; ) {
      const first = i
      while (i < list.length && !(i in list)) i++
      if (i === first) this.#value(list[i++])
      else {
        this.#count += i - first
        this.#values.uint(HOLES * 4 + OTHER)
        this.#values.uint(i - first)
      }
    }
  }

  #value(value: unknown): void {
    const out = this.#values
    this.#count++
    if (typeof value === 'number') {
      if (Object.is(value, value | 0)) out.uint((value < 0 ? -2 * value - 1 : 2 * value) * 4 + INTEGER)
      else {
        out.uint(FLOAT * 4 + OTHER)
        out.float(value)
      }
    } else if (isReference(value)) out.uint(this.objects.place(value) * 4 + REFERENCE)
    else if (typeof value === 'string') out.uint(this.#texts.place(value) * 4 + TEXT)
    else if (typeof value === 'bigint') {
      out.uint(BIGINT * 4 + OTHER)
      out.uint(this.#texts.place(value.toString(16)))
    } else out.uint(SIMPLE.indexOf(value) * 4 + OTHER)
  }
}

/** Plain data as bytes, and the number that each of its objects has there. Fails, naming the path, for any other data. */
export function writeState(root: object): {
  bytes: Uint8Array<ArrayBuffer>
  objects: ReadonlyMap<object, number>
} {
  const writer = new StateWriter(root)
  return { bytes: writer.finish(), objects: writer.objects }
}
