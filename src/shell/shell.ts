import { mount } from '../browser/mount.ts'
import type { MountSettings, Player } from '../browser/player.ts'
import { checkSettings } from '../core/definition/settings.ts'
import type { Game, Tables } from '../core/types/game.ts'
import { fail, oneOf } from '../math/check.ts'
import { followLinks } from './challenge.ts'
import { obeyPresses } from './commands.ts'
import { announceScore } from './commentary.ts'
import { acceptDrops, watchFile } from './files.ts'
import { followRooms, joinServer } from './join.ts'
import { withChoices } from './options.ts'
import { present } from './present.ts'
import { hostLobby } from './roster.ts'
import type { Saves } from './saves/index.ts'
import { serveRules } from './serve.ts'
import { Session } from './session.ts'
import type { ModeNotes, ShellSettings } from './settings.ts'
import { preference, Store } from './store.ts'
import { ShellView } from './view.ts'
import { resolveWords } from './words.ts'

/** A game on show inside the shell. Its `destroy` removes the shell too. */
// biome-ignore lint/suspicious/noExplicitAny: `Shell` alone shows any game
export interface Shell<State = any, T extends Tables = any> extends Player<State, T> {
  /** Plays a replay file in the viewer, or shows why it cannot. */
  watch(file: Blob): Promise<void>
  /** The game's saves in this browser. */
  readonly saves: Saves
}

function checkNotes(where: string, { saves = 'off', screens = [], playing, bot }: ModeNotes): void {
  oneOf(`${where} saves`, saves, ['off', 'automatic', 'slots'])
  if (!Array.isArray(screens)) fail(`${where} screens`, 'a list', screens)
  for (const screen of screens) oneOf(`${where} screens`, screen, ['prompt', 'pause', 'end'])
  if (playing !== undefined && typeof playing !== 'function')
    fail(`${where} playing`, 'a function of the state', playing)
  if (bot !== undefined && typeof bot !== 'function') fail(`${where} bot`, 'a function of the state', bot)
}

/**
 * Mounts a game with all that goes around it: a start prompt, pause, an end screen, personal bests,
 * rebinding, mute, full screen, a replay viewer, challenge links, ghosts and a daily challenge.
 */
export function shell<State, T extends Tables>(
  game: Game<State, T>,
  element: Element | null,
  settings: ShellSettings<NoInfer<T>, NoInfer<State>> = {},
): Shell<State, T> {
  checkSettings(
    'shell',
    settings,
    'seed options progress renderer touch title goal frameTime modes exit address server games words saves screens playing bot',
    'open',
  )
  checkNotes('shell', settings)
  for (const [mode, notes] of Object.entries(settings.modes ?? {})) {
    checkSettings(`shell modes.${mode}`, notes, 'goal frameTime saves screens playing bot', 'open')
    checkNotes(`shell modes.${mode}`, notes)
  }
  checkSettings('shell exit', settings.exit, 'label href', 'open')
  const { server = '' } = settings
  if (typeof server !== 'string') fail('shell server', 'the address of a score server', server)
  if (!element?.append) return fail('shell', 'an element to show the game in', element)
  const words = resolveWords(settings.words)
  const view = new ShellView(element, words)
  let player: Player
  try {
    const options = withChoices(
      new Store(game.id),
      game as Game,
      settings.options as MountSettings['options'],
    )
    player = mount(game as Game, view.host, { ...settings, options })
  } catch (error) {
    view.host.remove()
    throw error
  }
  if (settings.words) player.root.lang = words.lang
  const session = new Session(player, view, settings as ShellSettings, words)
  session.hold()
  const life = new AbortController()
  const { signal } = life
  player.on('destroy', () => {
    session.ended = true
    life.abort()
    view.host.remove()
  })
  const touch = preference(session.store, 'touch')
  if (touch !== undefined) player.touch = touch

  joinServer(session, signal)
  hostLobby(session)
  present(session, signal)
  serveRules(session, signal)
  obeyPresses(session)
  announceScore(session)
  acceptDrops(session)
  followLinks(session, signal)
  followRooms(session, signal)
  const pauseIfHidden = (): unknown => document.hidden && session.pausable && !session.visit && player.pause()
  document.addEventListener('visibilitychange', pauseIfHidden, { signal })
  return Object.assign(player, {
    watch: (file: Blob) => watchFile(session, file),
    saves: session.saves,
  }) as Shell<State, T>
}
