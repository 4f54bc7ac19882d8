/**
 * Testing games with no screen, under any test runner: scripted play, a monkey, and tournaments of bots.
 * @module tickwright/testing
 */
export { checkRun } from './checker.ts'
export { checkDraw } from './drawing.ts'
export { DeterminismError } from './guards.ts'
export type { Invariant } from './hunt.ts'
export { MonkeyError, type MonkeySettings, monkey } from './monkey.ts'
export { type OnlineResult, type OnlineSettings, playOnline } from './online.ts'
export { type PlaySettings, play, type Round } from './play.ts'
export { DesyncError } from './referee.ts'
export { standingsPlot, standingsTable } from './report.ts'
export { checkSource, type SourceProblem } from './source.ts'
export type { Estimate } from './statistics.ts'
export {
  type Difference,
  type Standing,
  type Standings,
  type TournamentSettings,
  tournament,
} from './tournament.ts'
export type { Samples } from './troop.ts'
