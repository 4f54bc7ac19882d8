import { ARRAY, isReference, kindOf, MAP, OBJECT, SET, TYPED, type TypedArray } from './plain.ts'

/** A deep copy of plain data that keeps shared references and cycles, at any depth. */
export function clone<T>(root: T): T {
  const copies = new Map<unknown, unknown>()
  // Shallow copies whose children are still the originals, each after its kind.
  const shallow: unknown[] = []

  const copy = (value: unknown): unknown => {
    if (!isReference(value)) return value
    let made = copies.get(value)
    if (!made) {
      const kind = kindOf(value, root)
      if (kind === OBJECT)
        made = Object.getPrototypeOf(value) ? { ...value } : Object.assign(Object.create(null), value)
      else if (kind === ARRAY || kind === TYPED) made = (value as TypedArray).slice()
      else made = kind === MAP ? new Map() : new Set()
      copies.set(value, made)
      shallow.push(kind, value, made)
    }
    return made
  }

  const result = copy(root)
  while (shallow.length) {
    // biome-ignore lint/suspicious/noExplicitAny: `kind` tells what it is
    const made = shallow.pop() as any
    const value = shallow.pop()
    const kind = shallow.pop()
    if (kind === OBJECT) {
      for (const key in made) if (isReference(made[key])) made[key] = copy(made[key])
    } else if (kind === ARRAY) {
      for (let i = 0; i < made.length; i++) if (isReference(made[i])) made[i] = copy(made[i])
    } else if (kind === MAP) {
      for (const [key, item] of value as Map<unknown, unknown>) made.set(copy(key), copy(item))
    } else if (kind === SET) {
      for (const item of value as Set<unknown>) made.add(copy(item))
    }
  }
  return result as T
}
