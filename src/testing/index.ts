/**
 * Testing games with no screen, under any test runner.
 * @module tickwright/testing
 */
export { checkRun } from './checker.ts'
export { DeterminismError } from './guards.ts'
export { type PlaySettings, play, type Round } from './play.ts'
