import type { Context, Game } from '../core/types/game.ts'
import type { Changes } from '../core/types/progress.ts'

/** A value of the same shape that another tab might have stored. */
function another(value: unknown): unknown {
  if (typeof value === 'number') return value + 1
  if (typeof value === 'string') return `${value}?`
  if (typeof value === 'boolean') return !value
  if (Array.isArray(value)) return value.length ? value.slice(1) : ['?']
  return value && Object.fromEntries(Object.entries(value).map(([key, item]) => [key, another(item)]))
}

/** Calls a function on another value too. Only what it does besides returning can show. */
function twice(change: (stored: unknown) => unknown): (stored: unknown) => unknown {
  return (stored) => {
    const other = another(structuredClone(stored))
    const result = change(stored)
    try {
      change(other)
    } catch {
      // The game may never store such a value.
    }
    return result
  }
}

/** Puts the functions that rules give to `keep` on trial: one that only returns a value can be called again unseen. */
export class KeepTrial {
  /** Whether `keep` has been given a function since `begin`. */
  used = false
  #trying = false

  /** Starts a stretch in which the functions are tried, or only noticed. */
  begin(trying: boolean): void {
    this.used = false
    this.#trying = trying
  }

  /** The same game, with its calls of `keep` watched. */
  watch(game: Game): Game {
    if (!game.progress) return game
    return {
      ...game,
      update: (state, context) => {
        const keep: Context['keep'] = (changes) => context.keep(this.#wrap(changes))
        game.update(state, { ...context, keep })
      },
    }
  }

  #wrap(changes: Changes): Changes {
    const entries = Object.entries(changes).map(([name, change]) => {
      if (typeof change !== 'function') return [name, change]
      this.used = true
      return [name, this.#trying ? twice(change as (stored: unknown) => unknown) : change]
    })
    return Object.fromEntries(entries)
  }
}
