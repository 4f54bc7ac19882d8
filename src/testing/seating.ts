import type { Game } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { fail } from '../math/check.ts'

/** The least and the most players of a mode. */
export function seatRange({ players = [1, 1] }: Game): readonly [least: number, most: number] {
  return players
}

/** Returns a number of players if a mode takes that many, or its least if none is given. */
export function playerCount(where: string, mode: Game, count?: number): number {
  const [least, most] = seatRange(mode)
  if (count === undefined) return least
  if (Number.isInteger(count) && count >= least && count <= most) return count
  return fail(
    where,
    `${least === most ? least : `${least} to ${most}`}, as the game's \`players\` says`,
    count,
  )
}

/** One tick's frame from a frame for each taken seat. One that has `players` itself, as a replay's does, stands for all. */
export function frameOfSeats(frames: readonly (Frame | undefined)[]): Frame {
  const whole = frames.length === 1 ? frames[0] : frames.find((frame) => frame?.players)
  return whole ?? { players: frames }
}
