// A stored save is never changed. A new one names the one that it follows, which is then kept out of the list
// as its spare. So a write needs no read before it, and no tab can write over what another has stored.
import * as v from 'valibot'
import { readSaveHeader } from '../../replay/save/header.ts'
import { SAVE } from '../../replay/save/layout.ts'
import { SaveError } from './error.ts'
import type { Saved } from './types.ts'

/** The most characters in a slot's name. */
export const SLOT_NAME_LENGTH = 40

/** Of the automatic saves of a mode, this many of the latest stay, and this many of the longest. */
const KEPT = 4

/** What is known of a save, besides what its bytes tell. */
export interface Label {
  id: string
  name?: string
  date: number
  /** The same for all the automatic saves of a round, however often it is continued. */
  round: string
  /** Whether the player had pressed anything. */
  played: boolean
  /** The save as which this round last came from another device. */
  origin?: string
  /** Whether the round started from other progress than the player's, and so stores none. */
  borrowed?: true
}

/** What is stored beside a save's bytes. */
export interface Entry extends Label, Omit<Saved, keyof Label> {
  /** The id of the save that this one takes the place of. */
  before?: string
}

/** A save with its bytes. */
export interface Whole {
  entry: Entry
  bytes: Uint8Array<ArrayBuffer>
}

const ID = v.pipe(v.string(), v.maxLength(64))

export const LABEL: v.GenericSchema<Label> = v.object({
  id: ID,
  name: v.optional(v.pipe(v.string(), v.check<string>(isName))),
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  round: ID,
  played: v.boolean(),
  origin: v.optional(ID),
  borrowed: v.optional(v.literal(true)),
})

const SUMMARY = v.object({
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  version: v.number(),
  tick: v.number(),
  rate: v.number(),
  score: v.union([v.number(), v.nan()]),
  before: v.optional(ID),
})

export function isEntry(value: unknown): value is Entry {
  return v.is(LABEL, value) && v.is(SUMMARY, value)
}

export function isName(name: unknown): boolean {
  return typeof name === 'string' && !!name.trim() && [...name].length <= SLOT_NAME_LENGTH
}

/** An id that no other tab or device gives. */
export function newId(): string {
  // `randomUUID` is missing from pages that are served without HTTPS.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)
}

/** Labels the bytes of a save. Throws if they are damaged. */
export function labelled(label: Label, bytes: Uint8Array<ArrayBuffer>): Whole {
  // These were a save once, so only a newer engine's is in another format.
  if (SAVE.magic.some((byte, at) => bytes[at] !== byte))
    throw new SaveError('damaged', 'The save is damaged.')
  const { options, version, tick, rate, score } = readSaveHeader(bytes)
  return { entry: { ...label, options, version, tick, rate, score }, bytes }
}

/** The saves that no other has taken the place of, the newest first. */
export function listed(entries: readonly Entry[]): Entry[] {
  const spares = new Set(entries.map(({ before }) => before))
  return entries.filter(({ id }) => !spares.has(id)).sort((a, b) => b.date - a.date)
}

/** The ids of a save and of its spare. */
export function withSpare({ id, before }: Entry): string[] {
  return before ? [id, before] : [id]
}

/** The automatic saves of a mode in a list. A round that was only left running comes after all that were played. */
export function automatic(list: readonly Entry[], mode: unknown): Entry[] {
  return list
    .filter(({ name, options }) => name === undefined && options.mode === mode)
    .sort((a, b) => +b.played - +a.played)
}

/** The automatic saves that make way for a new round's. Those of other rules never do. */
export function surplus(list: readonly Entry[], fresh: Entry): Entry[] {
  const others = automatic(list, fresh.options.mode).filter(
    ({ round, version }) => round !== fresh.round && version === fresh.version,
  )
  const longest = [...others].sort((a, b) => +b.played - +a.played || b.tick - a.tick).slice(0, KEPT)
  return others.slice(KEPT).filter((entry) => !longest.includes(entry))
}
