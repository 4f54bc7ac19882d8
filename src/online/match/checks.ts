import type { Game } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'

/** Returns a number of seats if the mode has so many; otherwise fails. */
export function checkCount(where: string, mode: Game, count: number, least = 0): number {
  const most = mode.players?.[1] ?? 1
  const fits = Number.isInteger(count) && count >= least && count <= most
  return fits ? count : fail(where, `a whole number from ${least} to ${most}`, count)
}

export function checkName(where: string, name: string): string {
  return typeof name === 'string' ? name : fail(where, 'text', name)
}
