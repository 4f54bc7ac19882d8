// Fetches a game by its id. A file in the game's own folder here stands in for it, where that is a lighter download.
import type { Bot, Game } from 'tickwright'

interface GameModule {
  default: Game
  /** By mode and then by name, the best first. */
  bots: Record<string, Record<string, Bot>>
}

const whole = import.meta.glob<GameModule>('../games/*/index.ts')
const previews = import.meta.glob<GameModule>('./*/preview.ts')
const pages = import.meta.glob<Pick<GameModule, 'default'>>('./*/game.ts')

/** A game with at least the mode that its card plays, and that mode's bots. */
export function fetchPreview(id: string): Promise<GameModule> {
  return (previews[`./${id}/preview.ts`] ?? whole[`../games/${id}/index.ts`])()
}

/** A game with every mode, as its page has it. */
export async function fetchGame(id: string): Promise<Game> {
  return (await (pages[`./${id}/game.ts`] ?? whole[`../games/${id}/index.ts`])()).default
}
