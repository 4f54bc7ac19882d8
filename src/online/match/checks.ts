import type { Game } from '../../core/types/game.ts'
import { whole } from '../../math/check.ts'

/** Returns a number of seats if the mode has so many; otherwise fails. */
export function checkCount(where: string, mode: Game, count: number, least = 0): number {
  return whole(where, count, least, mode.players?.[1] ?? 1)
}
