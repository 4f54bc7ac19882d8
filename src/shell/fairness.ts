// What makes two rounds comparable, beside their seed and options.
import { resolveProgress } from '../core/definition/progress.ts'
import type { Game } from '../core/types/game.ts'
import type { Progress } from '../core/types/progress.ts'

/** Whether a mode starts alike from each of two players' progress. */
export function sameProgress(mode: Game, a: Progress | undefined, b: Progress | undefined): boolean {
  const text = (given?: Progress): string => JSON.stringify(resolveProgress(mode.progress, given))
  return text(a) === text(b)
}
