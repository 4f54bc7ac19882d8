// What a replay file may hold. The writer and the reader ask the same questions, so what is written can be read.
import { ReplayError } from './error.ts'

/** Over 92 hours at 60 ticks a second. */
export const MAX_TICKS = 20_000_000
export const MAX_ACTIONS = 1024
export const MAX_TEXT = 0xffff
export const MAX_SECTIONS = 64
export const MIB = 1024 * 1024
export const MAX_BYTES = 16 * MIB
export const MAX_PROGRESS_BYTES = 4 * MIB
/** A tick cannot be interrupted, so this bounds how long a stranger's input can hold a page. */
const MAX_TICK_ENTRIES = 4096

/** Refuses a replay in which something is over its limit. */
export function checkLimit(what: string, count: number, limit: number): void {
  if (count > limit)
    throw new ReplayError('limit', `The replay is too large: ${count} ${what}, and the limit is ${limit}.`)
}

/** Refuses a file that is too large to be a replay, before it is read. */
export function checkSize(size: number): void {
  checkLimit('bytes', size, MAX_BYTES)
}

/** Refuses a run of more than `limit` ticks. */
export function checkTicks(ticks: number, limit: number): void {
  if (ticks > limit)
    throw new ReplayError('limit', `The replay is too long: ${ticks} ticks, and the limit is ${limit}.`)
}

/** The most changes of input in a run of this length. Ten fingers at 240 Hz make 40 a tick. */
export function maxEntries(ticks: number): number {
  return Math.min(16_384 + ticks * 256, 4_194_304)
}

/** The most bytes that the input of a run may unpack to. No change takes more than 16, and most take four. */
export function maxTrackBytes(ticks: number): number {
  return Math.min(maxEntries(ticks) * 16, 2 * MAX_BYTES)
}

/** The most bytes that the commands of a run may unpack to. */
export function maxCommandBytes(ticks: number): number {
  return Math.min(2 * MIB + ticks * 1024, 8 * MIB)
}

/** A check to call with the tick of each entry of a track, in order. It refuses a tick that has too many. */
export function crowdCheck(): (tick: number) => void {
  let last = -1
  let count = 0
  return (tick) => {
    count = tick === last ? count + 1 : 1
    last = tick
    if (count > MAX_TICK_ENTRIES)
      throw new ReplayError(
        'limit',
        `The replay is too large: tick ${tick} has over ${MAX_TICK_ENTRIES} presses or pointer events.`,
      )
  }
}
