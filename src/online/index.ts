/**
 * The client of a server: online matches, leaderboards, a guest's identity and short links, in a page or in Node.
 * @module tickwright/online
 */
export { connect } from './connect.ts'
export { OnlineError, type OnlineFault } from './error.ts'
export type { Desync, JoinSettings, Match, MatchEvents, MatchResult, RoomSeat } from './match/types.ts'
export type { Board, Me, Period, Placing, RefusalCode, Row, Started } from './protocol.ts'
export { showMatch } from './show/show.ts'
export type {
  Attempt,
  AttemptSettings,
  BoardSettings,
  ConnectSettings,
  Server,
  ServerEvents,
  TextStorage,
} from './types.ts'
