// What the schemas of the editors' formats share.
import * as v from 'valibot'
import { describe } from '../../math/check.ts'

function fromText(value: unknown): unknown {
  return typeof value === 'string' && value.trim() && !Number.isNaN(+value) ? +value : value
}

/** A number within limits, which may come as text. */
export function ranged(min: number, max: number, whole: boolean): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    v.transform(fromText),
    v.custom<number>(
      (n) => typeof n === 'number' && n >= min && n <= max && (!whole || Number.isInteger(n)),
      `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    ),
  )
}

/** A list that is empty if it is left out. */
export function list<T extends v.GenericSchema>(item: T): v.OptionalSchema<v.ArraySchema<T, undefined>, []> {
  return v.optional(v.array(item), [])
}

/** A checked copy of `contents`, with defaults filled in. An error names the first wrong field, and ends in `advice`. */
export function conform<T extends v.GenericSchema>(
  schema: T,
  contents: unknown,
  name: string,
  advice = '',
): v.InferOutput<T> {
  const { issues, output } = v.safeParse(schema, contents, { abortEarly: true })
  if (!issues) return output as v.InferOutput<T>
  const [issue] = issues
  const path = v.getDotPath(issue)?.replace(/^(.{60}).+(.{40})$/, '$1…$2') ?? name
  const expected = issue.message.startsWith('Invalid') ? issue.expected : issue.message
  const problem =
    issue.input === undefined ? 'is missing' : `must be ${expected}, not ${describe(issue.input)}`
  throw new Error(`${path} ${problem}${advice}`)
}
