import type { Options } from '../../core/types/options.ts'
import { readHeader } from '../file.ts'
import { refuseSave, SAVE } from './layout.ts'

/** What a save says of itself. */
export interface SaveHeader {
  /** The game's `id`. */
  readonly game: string
  /** The mode, for a game that has modes. */
  readonly mode: string | undefined
  readonly options: Options
  /** The version of the rules that it was played by. */
  readonly version: number
  readonly seed: number
  readonly tick: number
  /** Ticks a second. */
  readonly rate: number
  readonly score: number
}

/** Reads the start of a save, and unpacks nothing. Throws a `ReplayError` for one that is damaged or cut short. */
export function readSaveHeader(bytes: Uint8Array | ArrayBuffer): SaveHeader {
  try {
    const { game, options, version, seed, ticks, rate, score } = readHeader(bytes, {}, SAVE)
    return { game, mode: options.mode?.toString(), options, version, seed, tick: ticks, rate, score }
  } catch (error) {
    return refuseSave(error)
  }
}
