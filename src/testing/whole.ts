import { fail } from '../math/check.ts'

/** Returns `value` if it is a whole number from `min` to `max`; otherwise fails. */
export function whole(where: string, value: number, min = 0, max = Infinity): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value
  return fail(
    where,
    `a whole number ${max < Infinity ? `from ${min} to ${max}` : `of at least ${min}`}`,
    value,
  )
}
