// What the writer and the reader of a save agree on. docs/replay-format.md describes it.
import { ReplayError } from '../error.ts'
import { checkLimit } from '../limits.ts'
import type { Kind } from '../seal.ts'

/** The file of a save. */
export const SAVE: Kind = {
  name: 'save',
  magic: [0x89, 0x54, 0x57, 0x53],
  formats: [1],
  maxBytes: 0x800_0000,
  sections: ['Seats', 'Commands', 'Progress', 'Run', 'State'],
}

export const MAX_STATE_BYTES = 0x400_0000
export const MAX_RUN_BYTES = 0x100_0000
const MAX_OBJECTS = 2_000_000
const MAX_VALUES = 16_000_000

/** Refuses a state with more objects, or more fields and items in them, than a save may hold. */
export function checkCounts(objects: number, values: number): void {
  checkLimit('objects in its state', objects, MAX_OBJECTS)
  checkLimit('values in its state', values, MAX_VALUES)
}

/** An object with no prototype. The other kinds are those of core/state/plain.ts. */
export const BARE = 5
/** An object's kind and its lock are one number: the kind, plus this many times the lock. */
export const KINDS = 8

// A value is one number: four times some `n`, plus one of these.
export const REFERENCE = 0
export const INTEGER = 1
export const TEXT = 2
export const OTHER = 3

/** The first of the `OTHER` values. */
export const SIMPLE: readonly unknown[] = [undefined, null, false, true]
// The rest of them, each of which is followed by more.
export const FLOAT = 4
export const BIGINT = 5
export const HOLES = 6

/** Throws an error again. The refusals that a save shares with a replay then speak of a save. */
export function refuseSave(error: unknown): never {
  if (!(error instanceof ReplayError)) throw error
  const { code, message, cause } = error
  throw new ReplayError(code, message.replace(/^The replay/, 'The save'), { cause })
}
