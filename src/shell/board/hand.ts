import type { Options } from '../../core/types/options.ts'
import type { Attempt, OnlineError } from '../../online/index.ts'
import type { Context } from './context.ts'
import type { Unranked } from './fate.ts'

/** Which attempts a round can use. */
export interface Kind {
  options: Partial<Options> | undefined
  daily: boolean
}

/** The attempts that are held ahead for a shell's game, and why there is none when there is not. */
export class Hand {
  readonly #context: Context
  readonly #lacks = new Map<string, Unranked>()

  constructor(context: Context) {
    this.#context = context
  }

  /** The seed of the attempt for the next round of a kind, if there is one without asking the server. */
  seed(kind: Kind): number | undefined {
    const { server, session } = this.#context
    return server.peek(session.player.game, kind)
  }

  /** Uses up the attempt, if it is the one for a round on this seed. */
  take(kind: Kind, seed: number): Attempt | undefined {
    const { server, session } = this.#context
    return this.seed(kind) === seed ? server.take(session.player.game, kind) : undefined
  }

  /** Asks the server for an attempt, unless one is held. It never rejects: see `lack`. */
  async fetch(kind: Kind): Promise<void> {
    const { server, session } = this.#context
    const key = JSON.stringify(kind)
    try {
      await server.hold(session.player.game, kind)
      this.#lacks.delete(key)
    } catch (error) {
      const { later, code } = error as OnlineError
      const outdated = ['version', 'assets', 'options'].includes(code)
      this.#lacks.set(key, later ? 'offline' : code === 'banned' ? code : outdated ? 'outdated' : 'notServed')
    }
  }

  /** Why the last `fetch` of a kind brought nothing. */
  lack(kind: Kind): Unranked | undefined {
    return this.#lacks.get(JSON.stringify(kind))
  }
}
