// From a game and a caller's settings to the words in which a server names a board.
import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import { checkSettings } from '../core/definition/settings.ts'
import type { Game } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import { fail, oneOf, whole } from '../math/check.ts'
import { writeOptions } from '../replay/options.ts'
import { assetDigest, rulesVersion } from '../replay/replay.ts'
import { type BoardQuery, MAX_ROWS, PERIODS, type StartRequest } from './protocol.ts'
import type { AttemptSettings, BoardSettings } from './types.ts'

export function idOf(where: string, game: Game): string {
  return typeof game?.id === 'string' ? game.id : fail(where, 'a game', game)
}

function rulesOf(game: Game, given?: Partial<Options>): { mode: Game; options: Options; version: number } {
  const mode = modeOf(game, given)
  const options = resolveOptions(mode.options, given)
  return { mode, options, version: rulesVersion(mode, options) }
}

/** A `StartRequest` as JSON. Attempts that were asked for in the same words can stand in for each other. */
export function startRequest(where: string, game: Game, settings: AttemptSettings = {}): string {
  checkSettings(where, settings, 'options daily assets')
  const id = idOf(where, game)
  const { mode, options, version } = rulesOf(game, settings.options)
  const rest: Omit<StartRequest, 'options'> = {
    game: id,
    version,
    assets: settings.assets && assetDigest(mode, settings.assets),
    daily: settings.daily ? true : undefined,
  }
  // An option can be Infinity, which `JSON.stringify` would lose.
  return `{"options":{${writeOptions(options)}},${JSON.stringify(rest).slice(1)}`
}

/** A board's options and version. Those of older rules need not be any that the game has today. */
function boardRules(game: Game, settings: BoardSettings): { options: Options; version: number } {
  const { options = {}, version } = settings
  if (version === undefined) return rulesOf(game, options)
  try {
    if (!('game' in settings)) return { options: rulesOf(game, options).options, version }
  } catch {}
  return { options: options as Options, version }
}

export function boardQuery(where: string, game: Game, settings: BoardSettings = {}): BoardQuery {
  const { game: _, better: __, ...own } = settings as BoardSettings & { game?: string; better?: string }
  checkSettings(where, own, 'options period date players version assets limit')
  const { period, date, players, assets, limit } = own
  const id = idOf(where, game)
  if (period !== undefined) oneOf(`${where} period`, period, PERIODS)
  if (date !== undefined && !/^\d{4}-\d\d-\d\d$/.test(date))
    fail(`${where} date`, 'text such as "2027-01-04"', date)
  if (limit !== undefined) whole(`${where} limit`, limit, 1, MAX_ROWS)
  const { options, version } = boardRules(game, settings)
  return { game: id, options: `{${writeOptions(options)}}`, version, assets, players, period, date, limit }
}
