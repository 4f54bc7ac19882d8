import type { SourceProblem } from '../testing/source.ts'

/** What the inspector knows of a moment that is to become a test. */
export interface TestRequest {
  /** The module that exports the game. */
  file: string
  /** The name of that export. */
  name: string
  /** The replay file, in Base64 for URLs. */
  replay: string
  tick: number
  /** What the run came to; nothing if it threw. */
  result?: { score: number; hash: number }
}

declare module 'vite/types/customEvent.d.ts' {
  /** What the page and the plug-in say to each other. */
  interface CustomEventMap {
    'tickwright:check': undefined
    'tickwright:problems': SourceProblem[]
    'tickwright:asset': undefined
    'tickwright:save': TestRequest
    'tickwright:saved': string
  }
}
