// The forms that requests must have.
import * as v from 'valibot'
import { revived } from '../../online/options.ts'
import { DEFAULT_ROWS, MAX_ROWS, PERIODS } from '../../online/protocol.ts'
import { dateOf } from '../../replay/daily.ts'
import { Refused } from '../refusal.ts'

/** Text that a database can be asked for: PostgreSQL takes neither a zero nor half of a surrogate pair. */
export const text = v.pipe(v.string(), v.maxLength(1000), v.regex(/^[^\0\p{Cs}]*$/u))
export const options = v.pipe(
  v.record(text, v.nullable(v.union([text, v.number(), v.boolean()]))),
  v.transform((given) => revived(given)),
)
const whole = (min: number, max: number): v.GenericSchema<string, number> =>
  v.pipe(v.string(), v.decimal(), v.transform(Number), v.integer(), v.minValue(min), v.maxValue(max))
const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((given) => Date.parse(given) >= 0 && dateOf(Date.parse(given)) === given),
)

export const START = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    game: text,
    version: v.number(),
    assets: v.optional(v.number()),
    options: v.optional(options, {}),
    daily: v.optional(v.boolean()),
  }),
)

export const RENAME = v.pipe(v.string(), v.parseJson(), v.object({ name: v.string() }))

export const GAME_QUERY = v.object({ game: v.optional(text) })

export const BOARD_QUERY = v.object({
  game: text,
  options: v.optional(v.pipe(v.string(), v.parseJson(), options), '{}'),
  version: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  assets: v.optional(whole(-(2 ** 32), 2 ** 32)),
  players: v.optional(whole(0, 1000), '1'),
  period: v.optional(v.picklist(PERIODS), 'all'),
  date: v.optional(date),
  limit: v.optional(whole(1, MAX_ROWS), `${DEFAULT_ROWS}`),
})

const EXPECTED: Record<string, string> = {
  game: "a game's id",
  options: 'a JSON object of plain values',
  version: 'a whole number',
  assets: 'a whole number',
  players: 'a number of players',
  period: `one of ${PERIODS.join(', ')}`,
  date: 'a date such as 2027-01-04',
  limit: `a whole number from 1 to ${MAX_ROWS}`,
  daily: 'true or false',
  name: 'text',
}

/** Gives `input` in its form, or refuses it by the name of the field that is wrong. */
export function inForm<Form extends v.GenericSchema>(form: Form, input: unknown): v.InferOutput<Form> {
  const result = v.safeParse(form, input, { abortEarly: true })
  if (result.success) return result.output
  const field = result.issues[0].path?.[0].key as string | undefined
  throw new Refused(
    'request',
    field ? `${field} must be ${EXPECTED[field]}.` : 'The body must be a JSON object.',
  )
}
