import type { Run } from '../../core/types/game.ts'
import type { Options } from '../../core/types/options.ts'
import type { SaveError } from './error.ts'

/** A save, as a list shows it. */
export interface Saved {
  readonly id: string
  /** The slot's name. An automatic save has none. */
  readonly name?: string
  /** The options of its round, the mode included. */
  readonly options: Options
  /** The version of the rules that it was played by. */
  readonly version: number
  readonly tick: number
  /** Ticks a second. */
  readonly rate: number
  readonly score: number
  /** When it was made, in milliseconds since 1970. */
  readonly date: number
}

/** How `createSaves` works with a game. */
// biome-ignore lint/suspicious/noExplicitAny: the settings for any game
export interface SavesSettings<State = any> {
  /** Whether this moment is worth saving, as a title menu is not. Unless given, all are. */
  when?(run: Run<State>): boolean
  /** Whether a round that started from borrowed progress is saved. Continued, it still stores none. @internal */
  borrowed?(run: Run<State>): boolean
  /** Hears that `list` has changed, here or in another tab, and that it has been read for the first time. */
  changed?(): void
  /** Hears that an automatic save has failed, once until one succeeds. Unless given, the console does. */
  failed?(error: SaveError): void
}

/** How to import a file. */
export interface ImportSettings {
  /** Whose progress stays where this device and the file differ. Unless given, that is refused as a `conflict`. */
  progress?: 'mine' | 'theirs'
}

/** What an import has brought. */
export interface Imported {
  /** The number of saves that were not here before. */
  added: number
  /** Whether progress has changed. The rules see it from the next round on. */
  progress: boolean
}

/** A game's saves in this browser. Its promises reject with a {@link SaveError}. */
export interface Saves {
  /** Resolves once `list` has been read, or has failed to be. It never rejects. */
  readonly ready: Promise<void>
  /** The slots and the automatic saves of every mode, the newest first. */
  readonly list: readonly Saved[]
  /** Whether the round on show can be saved now. */
  readonly possible: boolean
  /** What Continue loads, for the mode of these options or the one on show. Never the round on show itself. */
  latest(options?: Partial<Options>): Saved | undefined
  /** Saves the round on show in a slot, in place of one of that name. With no name, makes its automatic save now. */
  save(name?: string): Promise<Saved>
  /** Puts a save on show, and gives the one that it loaded: if that is damaged, the one before it. */
  load(saved: Saved): Promise<Saved>
  /** Deletes a save. */
  remove(saved: Saved): Promise<void>
  /** Drops the automatic save of the round on show, which is decided or given up. */
  discard(): void
  /** Every save and the player's progress, as a file. */
  export(): Promise<File>
  /** Takes in what `export` gave. It adds saves, and replaces progress only if there is none or it is told to. */
  import(file: Blob, settings?: ImportSettings): Promise<Imported>
}
