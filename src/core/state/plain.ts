import { fail } from '../../math/check.ts'

// What a state may hold, besides primitives. The hash mixes these numbers in, so stored replays depend on them.
export const OBJECT = 0
export const ARRAY = 1
export const MAP = 2
export const SET = 3
export const TYPED = 4

/** One of the kinds of plain data. */
type Kind = typeof OBJECT | typeof ARRAY | typeof MAP | typeof SET | typeof TYPED

/** Any of the typed arrays. */
export type TypedArray = Float64Array | Int32Array | BigInt64Array

/** A hash visits every empty place of an array, though they take no memory. */
const MOST_HOLES = 4_194_304

/** Which kind of plain data `value` is. Anything else is an error that names its path from `root`. */
export function kindOf(value: unknown, root: unknown): Kind {
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Object.prototype || !prototype) return OBJECT
  if (prototype === Array.prototype) {
    const list = value as unknown[]
    if (
      list.length > MOST_HOLES &&
      list.includes(undefined) &&
      list.length - Object.values(list).length > MOST_HOLES
    )
      fail(pathTo(list, root), `at most ${MOST_HOLES} empty places in a list (use a Map)`, list.length)
    return ARRAY
  }
  if (prototype === Map.prototype) return MAP
  if (prototype === Set.prototype) return SET
  if (ArrayBuffer.isView(value) && 'length' in value) return TYPED
  return fail(pathTo(value, root), 'plain data (object, array, Map or Set)', value)
}

/** The part of a path that leads to a field. */
export function stepTo(key: string | symbol): string {
  return typeof key === 'string' && Number.isNaN(+key) ? `.${key}` : `[${String(key)}]`
}

/** The shortest path from `root` to a value in it, such as `state.bats[2].brain`. */
export function pathTo(value: unknown, root: unknown): string {
  // A Map can be added to while it is walked, which makes this a breadth-first search.
  const paths = new Map<unknown, string>([[root, 'state']])
  for (const [parent, path] of paths) {
    if (paths.has(value)) break
    if (ArrayBuffer.isView(parent)) continue
    const children = parent instanceof Map || parent instanceof Set ? [...parent] : parent
    // Through descriptors, because a getter could make new objects without end.
    for (const [key, { value: child }] of Object.entries(Object.getOwnPropertyDescriptors(children)))
      if (isReference(child) && !paths.has(child)) paths.set(child, path + stepTo(key))
  }
  return paths.get(value)!
}

/** Whether a value has to pass {@link kindOf}: everything but the primitives that a state may hold. */
export function isReference(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function' || typeof value === 'symbol'
}

/** Whether an object has just these keys, in this order. It makes no list to find out. */
export function hasKeys(value: object, keys: readonly string[]): boolean {
  let count = 0
  for (const key in value) if (key !== keys[count++]) return false
  return count === keys.length
}
