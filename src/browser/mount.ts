import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import { checkSettings } from '../core/definition/settings.ts'
import type { Game, Tables } from '../core/types/game.ts'
import { fail, oneOf } from '../math/check.ts'
import { watchDevices } from './input/devices.ts'
import { Input } from './input/input.ts'
import { startLoop } from './loop.ts'
import { PagePlayer } from './page-player.ts'
import type { MountSettings, Player } from './player.ts'
import { Screen } from './screen.ts'
import { waitForPlayers } from './waiting.ts'

/** Shows a game in an element of the page, and starts it as soon as its assets have loaded. */
export function mount<State, T extends Tables>(
  game: Game<State, T>,
  host: Element | null,
  settings?: MountSettings<NoInfer<T>>,
): Player<State, T>
export function mount(game: Game, host: Element | null, settings: MountSettings = {}): Player {
  checkSettings('mount', settings, 'seed options progress renderer touch interactive words', 'open')
  if (!host?.append) return fail('mount', 'an element', host)
  const { options, renderer, touch, interactive } = settings
  const mode = modeOf(game, options)
  resolveOptions(mode.options, options)
  oneOf('renderer', renderer ?? 'canvas', ['webgl2', 'canvas'])

  const screen = new Screen(host, mode, renderer)
  screen.words = settings.words ?? {}
  const input = new Input(screen, touch)
  const player = new PagePlayer(game, screen, input)
  screen.stage.silent = interactive === false
  if (interactive !== false) watchDevices(input)
  waitForPlayers(player)
  startLoop(player, screen)
  player.restart(settings)
  return player
}
