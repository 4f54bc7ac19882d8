import { fail, finite } from '../../math/check.ts'
import type { AssetTable } from '../types/assets.ts'
import type { Controls, EffectTable, Game, Rules, Tables } from '../types/game.ts'
import type { OptionTable } from '../types/options.ts'
import type { Progress } from '../types/progress.ts'
import { checkSettings } from './settings.ts'

/** The most players of a game. */
export const MOST_SEATS = 8

/**
 * Checks a game and gives it its types: the state's from `init`, and the names of actions, options, assets,
 * effects and progress from their tables.
 */
export function defineGame<
  State,
  C extends Controls = Record<never, never>,
  const O extends OptionTable = Record<never, never>,
  A extends AssetTable = Record<never, never>,
  E extends EffectTable = Record<never, never>,
  P extends Progress = Record<never, never>,
>(
  game: { controls?: C; options?: O; assets?: A; effects?: E; progress?: P } & Rules<
    State,
    NoInfer<{ controls: C; options: O; assets: A; effects: E; progress: P }>
  >,
): Game<State, { controls: C; options: O; assets: A; effects: E; progress: P }> {
  checkSettings(
    'defineGame',
    game as Rules<State, Tables> & Tables,
    'id size title rate version controls options assets effects init update draw drawGhost score over better formatScore summary background cursor pixelArt smooth touch won pointer unused players keyboards progress migrate constants',
    'open',
  )
  checkSettings('game touch', game.touch, 'stick labels')
  checkSettings('game touch.stick', game.touch?.stick, 'left right up down')
  const { id, size, rate = 60, players = [1, 1] } = game
  if (!id || typeof id !== 'string') fail('game id', 'a name', id)
  if (size?.length !== 2 || !size.every((side) => Number.isFinite(side) && side > 0))
    fail('game size', '[width, height], both above 0', size)
  const [least = 0, most = 0] = Array.isArray(players) ? players : []
  if (
    !(Number.isInteger(least) && Number.isInteger(most) && least >= 1 && most >= least && most <= MOST_SEATS)
  )
    fail('game players', `[least, most], from 1 to ${MOST_SEATS}`, players)
  finite('game rate', rate, 1)
  for (const name of ['init', 'update', 'draw'] as const)
    if (typeof game[name] !== 'function') fail(`game ${name}`, 'a function', game[name])
  for (const [action, codes] of [game.controls ?? {}, ...(game.keyboards ?? [])].flatMap(Object.entries))
    if (!Array.isArray(codes) || !codes.every((code) => /^[A-Z]\w+$/.test(code)))
      fail(`controls.${action}`, 'key codes such as ["ArrowLeft","KeyA","Space"]', codes)
  return game as Game
}
