/**
 * Recording and saving runs, proving their scores, and playing them back. It has no DOM.
 * @module tickwright/replay
 */
export { ReplayError, type ReplayFault } from './error.ts'
export { openReplay, type ReplayLimits } from './file.ts'
export { framesOf } from './frames.ts'
export { createPlayback, type Playback, type PlaybackSettings } from './playback.ts'
export { canRecord, type Recording, record } from './record.ts'
export type { Replay } from './replay.ts'
export { type LoadSettings, loadRun } from './save/load.ts'
export { saveRun } from './save/save.ts'
export { type Verified, type VerifySettings, verify } from './verify.ts'
