// What the server's own process knows of the games. It is plain data, so that no game's code runs there.
import { modeOf } from '../../core/definition/modes.ts'
import { resolveOptions } from '../../core/definition/options.ts'
import type { Game } from '../../core/types/game.ts'
import type { Options } from '../../core/types/options.ts'
import { shapeOf } from '../../online/play/wire.ts'
import { MAX_REPLAY_BYTES } from '../../online/protocol.ts'
import { quote, ReplayError } from '../../replay/error.ts'
import { readHeader } from '../../replay/file.ts'
import { checkLimit } from '../../replay/limits.ts'
import { matchDigest, matchRules, matchStart } from '../../replay/match.ts'
import { rulesVersion } from '../../replay/replay.ts'

/** A game or a mode, less its functions. It is all that choosing a mode and matching a header read. */
export interface Outline
  extends Pick<Game, 'id' | 'title' | 'rate' | 'version' | 'options' | 'players' | 'better'> {
  digest: number
  ranked: boolean
  actions: number
  modes?: Record<string, Outline>
}

/** A mode of a served game, with one choice of its options. */
export interface Rules {
  game: string
  title: string
  /** Every option's value, the mode included. */
  options: Options
  version: number
  /** The digest of the data assets. */
  assets: number
  rate: number
  better: 'higher' | 'lower'
  /** The most players that it takes. */
  seats: number
  /** The fewest. */
  least: number
  /** How many actions it has. */
  actions: number
  /** Whether it has both `over` and `score`, and so can have a board. */
  ranked: boolean
}

/** What a replay must be. Whatever is left out may be anything. */
export interface Terms {
  game?: string
  seed?: number
  options?: Partial<Options>
  maxTicks?: number
}

/** What a replay's header claims, once it fits a served game. */
export interface Inspected extends Rules {
  seed: number
  ticks: number
}

/** The outline of a mode, or of a game that has none. */
export function outlineOf(mode: Game, digest: number): Outline {
  const { id, title, rate, version, options, players, better } = mode
  const ranked = !!(mode.over && mode.score)
  const { actions } = shapeOf(mode)
  return { id, title, rate, version, options, players, better, digest, ranked, actions }
}

function rulesOf(mode: Game, options: Options): Rules {
  const {
    id,
    title = id,
    rate = 60,
    better = 'higher',
    players = [1, 1],
    ...outline
  } = mode as Game & Outline
  const version = rulesVersion(mode, options)
  const { digest: assets, ranked, actions } = outline
  const [least, seats] = players
  return { game: id, title, options, version, assets, rate, better, seats, least, actions, ranked }
}

/** The served games. */
export class Catalogue {
  readonly #games: Map<string, Outline>

  constructor(outlines: readonly Outline[]) {
    this.#games = new Map(outlines.map((outline) => [outline.id, outline]))
  }

  rules(id: string, given: Partial<Options> = {}): Rules {
    const game = this.#game(id)
    try {
      const mode = modeOf(game, given)
      return rulesOf(mode, resolveOptions(mode.options, given))
    } catch (cause) {
      throw new ReplayError('options', `These options are not this game's: ${quote(given)}.`, { cause })
    }
  }

  inspect(bytes: Uint8Array, terms: Terms = {}): Inspected {
    checkLimit('bytes', bytes.length, MAX_REPLAY_BYTES)
    const header = readHeader(bytes, terms)
    const mode = matchRules(this.#game(terms.game ?? header.game), header)
    const rules = rulesOf(mode, matchStart(mode, header, terms))
    matchDigest(header, rules.assets)
    return { ...rules, seed: header.seed, ticks: header.ticks }
  }

  /** The name of the mode that some rules are of; empty in a game that has none. */
  modeName({ game, options }: Rules): string {
    return this.#game(game).modes ? `${options.mode}` : ''
  }

  #game(id: string): Game {
    const outline = this.#games.get(id)
    if (!outline) throw new ReplayError('game', `This server does not have the game ${quote(id)}.`)
    return outline as Game & Outline
  }
}
