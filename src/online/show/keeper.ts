import { readProgress, writeProgress } from '../../browser/progress.ts'
import { applyKept } from '../../core/definition/progress.ts'
import type { Run } from '../../core/types/game.ts'
import type { Progress } from '../../core/types/progress.ts'
import type { Match } from '../match/types.ts'

/** How far a match has been stored: its room and seed, the last tick, and the fields that hold its plain values. */
type Mark = [match: string, tick: number, fields: string[]]

/**
 * Stores what the confirmed ticks of a match keep. The match did not start from this player's progress. So functions
 * are given the player's own, and a plain value is stored only where it replaces nothing that the player has earned.
 */
export class Keeper {
  readonly #match: Match
  readonly #key: string
  #mark: Mark = ['', 0, []]
  /** The fields for which a function has been called in this tick, once for each call. */
  #asked: string[] = []

  constructor(match: Match) {
    this.#match = match
    this.#key = `tickwright:1:${encodeURIComponent(match.game.id)}:kept`
    // A tab that was reloaded may play some ticks again.
    try {
      const [name, tick, fields] = JSON.parse(sessionStorage.getItem(this.#key) ?? '')
      this.#mark = [name, +tick, [...fields]]
    } catch {}
  }

  /** The progress for a function that was given to `keep`. */
  stored(field: string): Progress {
    this.#asked.push(field)
    return readProgress(this.#match.game)
  }

  /** Stores what a confirmed tick has kept. Returns false if that will not outlive the page. */
  store({ game, seed, tick, kept, progress }: Run): boolean {
    const { room, seat, phase } = this.#match
    const asked = this.#asked.splice(0)
    if (!game.progress || seat === undefined) return true
    const name = `${room} ${seed}`
    if (this.#mark[0] !== name) {
      // What was earned before a player came is not that player's.
      if (phase === 'loading') return true
      this.#note([name, tick - 1, []])
    }
    const [, last, fields] = this.#mark
    if (!kept.length || tick <= last) return true
    const own = readProgress(game)
    const values = applyKept({}, kept)
    for (const field in values) {
      const plain =
        asked.filter((name) => name === field).length < kept.filter((each) => field in each).length
      if (!plain || fields.includes(field)) continue
      if (JSON.stringify(own[field]) === JSON.stringify(progress[field])) fields.push(field)
      else delete values[field]
    }
    this.#note([name, tick, fields])
    return writeProgress(game, values)
  }

  #note(mark: Mark): void {
    this.#mark = mark
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(mark))
    } catch {}
  }
}
