import { oneOf } from '../../math/check.ts'
import { toJson } from '../state/json.ts'
import type { Changes, Progress } from '../types/progress.ts'

/** The most characters in the JSON of one field of progress. */
const FIELD_LENGTH = 262_144

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value

function copyOf(name: string, value: unknown): unknown {
  return JSON.parse(toJson(`progress.${name}`, value, FIELD_LENGTH))
}

/** A value with whatever it lacks taken from its default. One of another kind gives way, unless the default is null or undefined. */
function filled(standard: unknown, value: unknown): unknown {
  if (value === undefined || (standard != null && kindOf(value) !== kindOf(standard))) return standard
  if (kindOf(standard) !== 'object') return value
  const fields = Object.entries(standard as Progress).map(([key, each]) => [
    key,
    filled(each, (value as Progress)[key]),
  ])
  return { ...(value as Progress), ...Object.fromEntries(fields) }
}

/** Fails for a value that would be stored, and then give way in whole or in part to its default. */
function checkKind(path: string, standard: unknown, value: unknown): void {
  if (standard == null) return
  oneOf(`the kind of ${path}`, kindOf(value), [kindOf(standard)])
  if (kindOf(standard) === 'object')
    for (const [key, each] of Object.entries(standard))
      checkKind(`${path}.${key}`, each, (value as Progress)[key])
}

/** A fresh copy of the fields that a game declares: from `given`, or else their defaults. */
export function resolveProgress(declared: Progress = {}, given: Progress = {}): Progress {
  return Object.fromEntries(
    Object.keys(declared).map((name) => [name, copyOf(name, filled(declared[name], given[name]))]),
  )
}

/** The new values that a call of `keep` asks for. `latest` gives a copy of the progress, for functions to change. */
export function resolveChanges(
  declared: Progress = {},
  changes: Changes,
  latest: (field: string) => Progress,
): Progress {
  const values: Progress = {}
  for (const [name, change] of Object.entries(changes)) {
    oneOf('keep', name, Object.keys(declared))
    const value = typeof change === 'function' ? change(latest(name)[name]) : change
    values[name] = copyOf(name, value)
    checkKind(`progress.${name}`, declared[name], value)
  }
  return values
}

/** Progress after some changes from `run.kept`. */
export function applyKept(progress: Progress, changes: Progress | readonly Progress[]): Progress {
  return Object.assign({}, progress, ...[changes].flat())
}
