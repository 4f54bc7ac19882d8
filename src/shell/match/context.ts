import type { Match } from '../../online/match/types.ts'
import type { Server } from '../../online/types.ts'
import type { Session } from '../session.ts'
import type { Panel } from '../view.ts'
import type { MatchWords } from './words.ts'

/** What the parts of online play share. */
export interface Context {
  session: Session
  server: Server
  words: MatchWords
  /** Gives up the last try at entering a room, if that is still under way. */
  joining?: AbortController
}

/** What the panels of a room share. */
export interface Stay extends Context {
  match: Match
  /** Whether the room is one of strangers. */
  quick: boolean
  /** Whether this page has a bot to play seats with. */
  hasBot: boolean
  /** Whether the player has chosen to watch, and was not left with no seat. */
  watches: boolean
  /** Whether the server has declined to verify the match that has ended. */
  unverified: boolean
  /** Goes from the end of a match to the lobby. */
  toLobby(): void
  leave(): void
}

/** A panel that follows its room. It changes in place, so that typing, the focus and a click in progress are safe. */
export interface RoomPanel extends Panel {
  update?(): void
}
