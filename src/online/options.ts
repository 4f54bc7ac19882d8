import type { Options } from '../core/types/options.ts'

/** Options that have been through JSON, which writes Infinity as null. */
export function revived(options: Readonly<Record<string, unknown>>): Options {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, value ?? Infinity]),
  ) as Options
}
