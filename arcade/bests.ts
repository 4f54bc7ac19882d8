import type { Game } from 'tickwright'
import { personalBest } from 'tickwright/shell'
import { CATALOG } from './catalog.ts'
import { fetchGame } from './games.ts'

/** Whether this browser has a best at any mode of a game. Only then is the game fetched, to read them. */
function hasBests(id: string): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(`tickwright:1:${id}:best:`))
  } catch {
    // Storage is blocked.
    return false
  }
}

function label(game: Game, mode: string): string {
  const { formatScore = String } = game.modes![mode]
  const best = personalBest(game, { mode })
  return best === undefined ? '' : ` best ${formatScore(best)}`
}

/** Writes each mode's best beside its link on the front page. */
export function showBests(): void {
  Object.entries(CATALOG).forEach(async ([id, { modes }]) => {
    const game = hasBests(id) && (await fetchGame(id))
    for (const mode in modes)
      document.querySelector(`[data-best="${id} ${mode}"]`)!.textContent = game ? label(game, mode) : ''
  })
}
