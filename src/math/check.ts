/** A short, readable form of any value, for error messages. */
export function describe(value: unknown): string {
  if (Array.isArray(value) && value.length < 9)
    return `[${value.map((item) => (item?.map ? '[]' : describe(item)))}]`
  if (typeof value === 'string') return `"${value}"`
  if (Object(value) !== value) return String(value)
  const kind = (value as object).constructor?.name ?? 'Object'
  return kind === 'Object' ? `{${Object.keys(value as object).slice(0, 8)}}` : kind
}

/** Throws the engine's one form of error for wrong use: where, what was expected, and what came. */
export function fail(where: string, expected: string, got?: unknown): never {
  throw new Error(`${where}: expected ${expected}, got ${describe(got)}`)
}

/** Returns `value` if it is a finite number of at least `min`; otherwise fails. */
export function finite(where: string, value: number, min = -Infinity): number {
  if (!(Number.isFinite(value) && value >= min))
    fail(where, min > -Infinity ? `a finite number of at least ${min}` : 'a finite number', value)
  return value
}

/** Returns `value` if it is a whole number from `min` to `max`; otherwise fails. */
export function whole(where: string, value: number, min = 0, max = Infinity): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value
  return fail(
    where,
    `a whole number ${max < Infinity ? `from ${min} to ${max}` : `of at least ${min}`}`,
    value,
  )
}

/** Returns `value` if it is a string; otherwise fails. */
export function checkText(where: string, value: unknown): string {
  return typeof value === 'string' ? value : fail(where, 'text', value)
}

/** Returns the place of `value` in `list`; otherwise fails with the choices. */
export function oneOf<T>(where: string, value: T, list: readonly T[]): number {
  // For the few items that callers have, this loop is several times faster than `indexOf`.
  for (let i = 0; i < list.length; i++) if (list[i] === value) return i
  return fail(where, `one of [${list.map(describe)}]`, value)
}
