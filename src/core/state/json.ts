import { fail } from '../../math/check.ts'

const DEEPEST = 64

/** Fails for what JSON would change or lose. A field that is `undefined` counts as left out. */
function check(where: string, value: unknown, depth: number): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return
  if (depth > DEEPEST) fail(where, `data that is at most ${DEEPEST} levels deep`, 'more')
  if (Array.isArray(value)) for (const item of value) check(where, item, depth + 1)
  else if (typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    for (const item of Object.values(value)) if (item !== undefined) check(where, item, depth + 1)
  } else fail(where, 'text, finite numbers, true, false, null, lists and plain objects', value)
}

/** The JSON of a value that is to be recorded or stored. Fails unless it reads back the same and has at most `most` characters. */
export function toJson(where: string, value: unknown, most: number): string {
  check(where, value, 0)
  const text = JSON.stringify(value)
  return text.length <= most ? text : fail(where, `at most ${most} characters as JSON`, text.length)
}

/** Reads JSON as a value that nothing can change. */
export function parseFrozen(text: string): unknown {
  return JSON.parse(text, (_, value) => Object.freeze(value))
}
