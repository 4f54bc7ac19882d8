/**
 * All that goes around a game in a page: prompt, pause, end screen, bests, rebinding, replays and challenges.
 * @module tickwright/shell
 */
export { personalBest } from './bests.ts'
export type { BoardWords } from './board/words.ts'
export { english } from './english.ts'
export type { MatchWords } from './match/words.ts'
export { navigateByPad } from './pad.ts'
export {
  createSaves,
  type Imported,
  type ImportSettings,
  type SaveDetails,
  type Saved,
  SaveError,
  type SaveFault,
  type Saves,
  type SavesSettings,
} from './saves/index.ts'
export { ask, type Service, type ShellNews, type ShellRequest, services, shellNews } from './services.ts'
export type { ModeNotes, ShellSettings } from './settings.ts'
export { type Shell, shell } from './shell.ts'
export type { ShellWords } from './words.ts'
