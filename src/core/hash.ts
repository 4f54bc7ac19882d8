// Stored replays depend on every bit of this hash.
import { mix } from '../math/mix.ts'
import { MAP, OBJECT, SET } from './kinds.ts'
import { isReference, kindOf, type TypedArray } from './plain.ts'

const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

function hashText(text: string): number {
  let hash = text.length
  for (let i = 0; i < text.length; i++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(i), 0x01000193)
  return hash
}

function hashPrimitive(hash: number, value: unknown): number {
  if (typeof value !== 'number') return mix(hash + (typeof value === 'string' ? 1 : 2), hashText(`${value}`))
  if (Number.isNaN(value)) return mix(hash, 3)
  float.setFloat64(0, value, true)
  return mix(mix(hash, float.getInt32(0, true)), float.getInt32(4, true))
}

/**
 * A 32-bit hash of plain data. It ignores the order of an object's keys and treats all NaNs alike; it sees
 * the order of a Map or Set, and which objects are shared. Anything else is an error that names its path.
 */
export function hashData(root: unknown): number {
  // Objects are numbered as they are met, and hashed in that order, so cycles and depth cost nothing.
  const numbers = new Map<unknown, number>()
  const fold = (hash: number, value: unknown): number => {
    if (!isReference(value)) return hashPrimitive(hash, value)
    return mix(hash + 4, numbers.get(value) ?? numbers.set(value, numbers.size + 1).size)
  }

  // Neighbouring objects mostly have the same keys, so each place keeps its last key's hash.
  const keys: string[] = []
  const keyHashes: number[] = []
  let hash = fold(0, root)
  for (const value of numbers.keys()) {
    const kind = kindOf(value, root)
    hash = mix(hash, kind)
    if (kind === OBJECT) {
      const fields = value as Record<string, unknown>
      let sum = 0
      let place = 0
      let children: string[] | undefined
      for (const key in fields) {
        if (keys[place] !== key) {
          keys[place] = key
          keyHashes[place] = hashText(key) >> 1
        }
        const field = fields[key]
        if (!isReference(field)) sum = (sum + hashPrimitive(keyHashes[place], field)) | 0
        else if (children) children.push(key)
        else children = [key]
        place++
      }
      hash = mix(hash, sum)
      if (children)
        for (const key of children.length > 1 ? children.sort() : children)
          hash = fold(hash ^ hashText(key), fields[key])
    } else {
      const items =
        kind === MAP
          ? [...(value as Map<unknown, unknown>)].flat()
          : kind === SET
            ? [...(value as Set<unknown>)]
            : (value as TypedArray)
      hash = mix(hash, items.length)
      for (let i = 0; i < items.length; i++) hash = fold(hash, items[i])
    }
  }
  return hash >>> 0
}
