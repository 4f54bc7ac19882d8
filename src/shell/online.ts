// All that a shell without a server knows of leaderboards and rooms. The rest is in `board/` and `match/`, which it never downloads.
import type { Options } from '../core/types/options.ts'
import type { Server } from '../online/types.ts'
import { h } from './dom.ts'
import type { Panel } from './view.ts'

/** What a score server adds to a shell. */
export interface Online {
  readonly server: Server
  /** Whether the round at the prompt is being swapped for one that differs only in its seed. */
  readonly dealing: boolean
  /** The seed that would make a round with these options a ranked one, if an attempt is in hand. */
  seedFor(options: Partial<Options> | undefined, ownProgress: boolean): number | undefined
  /** Fills the room that a screen has left for the board. */
  fill(room: HTMLElement): void
  /** Opens the whole board. */
  open(): void
  /** Leaves a replay with the server, and gives its id. */
  shorten(bytes: Uint8Array<ArrayBuffer>): Promise<string>
  /** The replay that was left under an id. */
  expand(id: string): Promise<Uint8Array<ArrayBuffer>>
}

/** A stay in an online room. While it lasts, it decides the screen, and no round is saved, ranked or taken for a best. */
export interface Visit {
  /** `room` is any panel of its own that is neither the menu nor the end. */
  readonly screen: 'room' | 'play' | 'pause' | 'over'
  /** The panel of its screen. */
  panel(): Panel | undefined
  /** The match so far, with no guessed tick. */
  replay(): Promise<Uint8Array<ArrayBuffer>>
  /** Puts the match on show again, after a replay. */
  show(): void
}

/** Room for a few rows of the board. It has its size from the start, so nothing moves when they arrive. */
export function boardRoom(session: { ranks: boolean; online?: Online }): HTMLElement | undefined {
  if (!session.ranks) return
  const room = h('div', { class: 'board' })
  session.online?.fill(room)
  return room
}
