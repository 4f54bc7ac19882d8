import { fail, oneOf } from '../math/check.ts'
import type { Game } from './game.ts'

/** The value of one option. */
export type OptionValue = string | number | boolean

/** Each option's choices, of which the first is the default, or its range of whole numbers. */
export type OptionTable = Readonly<
  Record<
    string,
    readonly OptionValue[] | { readonly min: number; readonly max: number; readonly default: number }
  >
>

/** The values of the options that a table declares. */
export type Options<O = OptionTable> = {
  readonly [K in keyof O]: O[K] extends readonly (infer Choice)[]
    ? Choice
    : O[K] extends { min: number }
      ? number
      : OptionValue
}

/** The game itself or, for one made by `defineModes`, the mode that `options` choose. */
export function modeOf(game: Game, options?: Partial<Options>): Game {
  if (!game.modes) return game
  const names = Object.keys(game.modes)
  return game.modes[names[oneOf('option mode', options?.mode ?? names[0], names)]]
}

/** Checks `given` against the declared options, and fills in the defaults. */
export function resolveOptions(table: OptionTable = {}, given: Partial<Options> = {}): Options {
  const options: Record<string, OptionValue> = {}
  for (const name in given) oneOf('option name', name, Object.keys(table))
  for (const name in table) {
    const allowed = table[name]
    const value = given[name] ?? ('min' in allowed ? allowed.default : allowed[0])
    if (!('min' in allowed)) oneOf(`option ${name}`, value, allowed)
    else if (!(Number.isInteger(value) && +value >= allowed.min && +value <= allowed.max))
      fail(`option ${name}`, `a whole number from ${allowed.min} to ${allowed.max}`, value)
    options[name] = value
  }
  return Object.freeze(options)
}
