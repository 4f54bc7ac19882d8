import * as v from 'valibot'
import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import type { Game } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import { rulesVersion } from '../replay/replay.ts'
import { Store } from './store.ts'

const BEST = v.object({ score: v.number(), replay: v.optional(v.string()) })

/** A score, and its replay as text if there was room for that. */
export type Best = v.InferOutput<typeof BEST>

/** Whether score `a` is better than score `b` in a game. */
export function beats(game: Game, a: number, b: number): boolean {
  return game.better === 'lower' ? a < b : a > b
}

/**
 * The best score of one mode, with one set of options, under one version of the rules. Each score has a
 * key of its own and only worse ones are ever removed, so no timing lets one tab undo another's best.
 */
export class Bests {
  readonly #store: Store
  readonly #mode: Game
  readonly #kind: string
  readonly #slot: string

  /** With a `day`, it is the best of that daily challenge. Each number of `players` has its own. */
  constructor(store: Store, mode: Game, options: Options, day?: string, players = 1) {
    const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, `${value}`]))
    query.sort()
    this.#store = store
    this.#mode = mode
    this.#kind = `${day ? 'daily' : 'best'}${players > 1 ? players : ''}:${query}:${rulesVersion(mode, options)}:`
    this.#slot = day ? `${this.#kind}${day}:` : this.#kind
  }

  get best(): Best | undefined {
    let best: Best | undefined
    for (const name of this.#store.names(this.#slot)) {
      const entry = this.#store.read(name, BEST)
      if (entry && (!best || beats(this.#mode, entry.score, best.score))) best = entry
    }
    return best
  }

  /** Keeps a score if it is the best, and its replay when that comes. Returns false if the browser refused it. */
  offer(score: number, replay?: () => Promise<string>): boolean {
    const store = this.#store
    const { best } = this
    if (!Number.isFinite(score) || (best && !beats(this.#mode, score, best.score))) return true
    const name = this.#slot + score
    const kept = store.write(name, BEST, { score })
    if (kept)
      for (const other of store.names(this.#kind)) {
        const entry = store.read(other, BEST)
        // Names of other slots are other days', which sort by date.
        if (entry && (other.startsWith(this.#slot) ? beats(this.#mode, score, entry.score) : other < name))
          store.remove(other)
      }
    replay?.().then((text) => this.best?.score === score && store.write(name, BEST, { score, replay: text }))
    return kept
  }
}

/** The best score that the shell has stored in this browser for a game, with these options or the defaults, and this many players. */
export function personalBest(game: Game, options?: Partial<Options>, players = 1): number | undefined {
  const mode = modeOf(game, options)
  return new Bests(new Store(game.id), mode, resolveOptions(mode.options, options), undefined, players).best
    ?.score
}
