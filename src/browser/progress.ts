import { resolveProgress } from '../core/definition/progress.ts'
import type { Game } from '../core/types/game.ts'
import type { Progress } from '../core/types/progress.ts'

/** What the browser has refused to store, by key. It lasts as long as the page. */
const refused = /* @__PURE__ */ new Map<string, string>()

/** Each field has a key of its own. So tabs and versions of a game never touch the fields that they do not change. */
function keyOf({ id }: Game, name: string): string {
  return `tickwright:1:${encodeURIComponent(id)}:progress:${name}`
}

/** A mode's progress as it is stored now. A field that is missing or cannot be read has its default. */
export function readProgress(game: Game): Progress {
  const progress = resolveProgress(game.progress)
  for (const name in progress) {
    const key = keyOf(game, name)
    try {
      const stored = JSON.parse(refused.get(key) ?? localStorage.getItem(key) ?? '')
      Object.assign(progress, resolveProgress({ [name]: progress[name] }, { [name]: stored }))
    } catch {}
  }
  return progress
}

/** Stores some fields of a game's progress. Returns whether all of them will outlive the page. */
export function writeProgress(game: Game, fields: Progress): boolean {
  for (const name in fields) refused.set(keyOf(game, name), JSON.stringify(fields[name]))
  for (const [key, text] of refused)
    try {
      localStorage.setItem(key, text)
      refused.delete(key)
    } catch {}
  return !refused.size
}
