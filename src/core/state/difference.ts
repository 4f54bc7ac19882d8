import { describe } from '../../math/check.ts'
import { isReference } from './plain.ts'

/** The fields of plain data, each with the text that leads to it in a path. */
function fields(value: object): Map<string, unknown> {
  if (value instanceof Map)
    return new Map(
      [...value].flatMap(([key, item], i): [string, unknown][] => [
        [`.keys()[${i}]`, key],
        [isReference(key) ? `.values()[${i}]` : `.get(${describe(key)})`, item],
      ]),
    )
  if (value instanceof Set || Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(value as unknown[], (item, i): [string, unknown] => [`[${i}]`, item])
    return new Map([[value instanceof Set ? '.size' : '.length', items.length], ...items])
  }
  return new Map(Object.entries(value).map(([key, item]) => [`.${key}`, item]))
}

/** Walks two states side by side, in the order of their fields, and gives the first pair that `test` accepts. */
function search(
  first: unknown,
  second: unknown,
  test: (a: unknown, b: unknown) => boolean,
): { path: string; a: unknown; b: unknown } | undefined {
  const seen = new Map<object, Set<object>>()
  const stack = [{ path: 'state', a: first, b: second }]
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { path, a, b } = top
    if (!isReference(a) || !isReference(b)) {
      if (test(a, b)) return top
    } else if (!seen.get(a)?.has(b)) {
      seen.set(a, (seen.get(a) ?? new Set<object>()).add(b))
      const [ours, theirs] = [fields(a), fields(b)]
      for (const key of [...new Set([...ours.keys(), ...theirs.keys()])].reverse())
        stack.push({ path: path + key, a: ours.get(key), b: theirs.get(key) })
    }
  }
  return undefined
}

/** The first field in which two states differ, and its two values as text. Which objects are shared is no difference. */
export function firstDifference(
  first: unknown,
  second: unknown,
): { path: string; a: string; b: string } | undefined {
  const found = search(first, second, (a, b) => !Object.is(a, b))
  const show = (value: unknown): string => (Object.is(value, -0) ? '-0' : describe(value))
  return found && { path: found.path, a: show(found.a), b: show(found.b) }
}

/** The path of the first NaN in a state, if it holds one. */
export function findNaN(state: object): string | undefined {
  // This runs after every tick of a monkey, so paths are only made once there is something to name.
  const objects = new Set<object>([state])
  let found = false
  const look = (value: unknown): void => {
    if (isReference(value)) objects.add(value)
    else if (Number.isNaN(value)) found = true
  }
  for (const value of objects) {
    if (value instanceof Map) for (const key of value.keys()) look(key)
    if (Symbol.iterator in value) (value as unknown[]).forEach(look)
    else for (const key in value) look((value as Record<string, unknown>)[key])
  }
  return found ? search(state, state, Number.isNaN)?.path : undefined
}
