import { noteBare } from './exact.ts'
import type { TypedArray } from './plain.ts'

/** The first view that was made of each buffer's copy. */
export type Buffers = Map<ArrayBufferLike, TypedArray>

/** A shallow copy of an object or of any kind of array, or an empty Map or Set. */
export function shallowCopy(value: object, buffers: Buffers): object {
  if (Array.isArray(value)) return value.slice()
  if (ArrayBuffer.isView(value)) return copyView(value as TypedArray, buffers)
  if (value instanceof Map) return new Map()
  if (value instanceof Set) return new Set()
  return value instanceof Object ? { ...value } : { __proto__: null, ...(value as object) }
}

/** The same part of a copy of the buffer. */
function copyView(view: TypedArray, buffers: Buffers): TypedArray {
  const { buffer, byteOffset, length } = view
  const first = buffers.get(buffer)
  const made =
    first || view.byteLength < buffer.byteLength
      ? Reflect.construct(view.constructor, [first?.buffer ?? buffer.slice(0), byteOffset, length])
      : view.slice()
  buffers.set(buffer, made)
  noteBare(made)
  return made
}
