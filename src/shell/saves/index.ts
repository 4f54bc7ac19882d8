export { type SaveDetails, SaveError, type SaveFault } from './error.ts'
export { isSavesFile } from './file.ts'
export { createSaves } from './saves.ts'
export type { Imported, ImportSettings, Saved, Saves, SavesSettings } from './types.ts'
