import type { MountSettings } from '../browser/player.ts'
import type { Bot } from '../core/run/bot.ts'
import type { Tables } from '../core/types/game.ts'
import type { ShellWords } from './words.ts'

/** What the shell shows with a game, or with one of its modes. */
// biome-ignore lint/suspicious/noExplicitAny: each mode has a state of its own
export interface ModeNotes<State = any> {
  /** A sentence for the start prompt. */
  goal?: string
  /** Whether the bar shows the time that a frame takes. */
  frameTime?: boolean
  /** `'automatic'` offers Continue, and `'slots'` named saves too. Unless given, a game with `progress` has slots. */
  saves?: 'off' | 'automatic' | 'slots'
  /** The shell's screens that show, in a game with menus of its own: all three unless given. */
  screens?: readonly ('prompt' | 'pause' | 'end')[]
  /** Whether a round is under way, and not in the game's own menus. Only then does the shell save or pause. */
  playing?(state: State): boolean
  /** Plays the empty seats that a round needs, and those that an online room's host gives to bots. */
  bot?: Bot<State>
}

/** How `shell` shows a game. A `seed` is that of every round but challenges. */
// biome-ignore lint/suspicious/noExplicitAny: `ShellSettings` alone suits any game
export interface ShellSettings<T extends Tables = Tables, State = any>
  extends Omit<MountSettings<T>, 'interactive' | 'words'>,
    ModeNotes<State> {
  /** The game's name. Unless given, its `title` or, for a game of several modes, its `id`. */
  title?: string
  /** Words in place of the shell's English ones. */
  words?: Partial<ShellWords>
  /** Notes by mode. */
  modes?: Readonly<Record<string, ModeNotes>>
  /** A link in the bar, back to the rest of the site. */
  exit?: { label: string; href: string }
  /** Where challenge links lead: this page unless given. In a frame, as on itch.io, give the game's public page. */
  address?: string
  /** The address of a score server, which adds leaderboards and makes challenge links short. */
  server?: string
  /** The site's other games, by id. A replay or a challenge of one of them gets a link to its page. */
  games?: Readonly<Record<string, { title: string; href: string }>>
}
