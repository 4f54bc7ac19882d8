import type { Server } from '../../online/index.ts'
import type { Session } from '../session.ts'
import type { BoardWords } from './words.ts'

/** What the parts of the leaderboards share. */
export interface Context {
  session: Session
  server: Server
  words: BoardWords
  /** Tells the screen that something it shows has changed: `scores` if the rows have, `player` if who plays has. */
  changed(what?: 'scores' | 'player'): void
}
