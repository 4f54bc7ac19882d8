/**
 * All that goes around a game in a page: prompt, pause, end screen, bests, rebinding, replays and challenges.
 * @module tickwright/shell
 */
export { personalBest } from './bests.ts'
export { navigateByPad } from './pad.ts'
export type { ModeNotes, ShellSettings } from './settings.ts'
export { type Shell, shell } from './shell.ts'
