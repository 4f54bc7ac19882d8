import type { InitContext } from 'tickwright'
import { scenes, transition } from 'tickwright/fx'
import type { ShellNews } from 'tickwright/shell'
import type { Menu } from 'tickwright/ui'
import { INK } from './art/pixels.ts'
import type { Night } from './night/state.ts'
import type { Progress, Ware } from './setup.ts'

export const TEXT_SIZE = 10
export const fade = () => transition('fade', { color: INK, ticks: 24 })

/** A round is one visit to the title and what lies behind it, and one night. */
export function init({ progress }: InitContext<{ progress: Progress }>) {
  return {
    scene: scenes('title', 'options', 'shop', 'welcome', 'night', 'result', 'done'),
    menu: undefined as Menu | undefined,
    night: undefined as Night | undefined,
    /** The progress as this round has changed it. */
    mine: progress,
    /** What the page has told us. With no page, this is all there is. */
    page: { music: 1, sounds: 1, saved: false } as Pick<
      ShellNews,
      'music' | 'sounds' | 'saved' | 'board' | 'ranked'
    >,
    /** The ware that the keeper is telling of. */
    shown: undefined as Ware | undefined,
    /** Whether a second player has joined. */
    friend: false,
    /** Ticks since the night was decided. */
    after: 0,
  }
}

export type Horde = ReturnType<typeof init> & {
  /** A ranked round is one night and no menus, so that its score is sent as soon as it is known. */
  ranked?: true
}
