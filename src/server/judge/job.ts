// What passes between a server and whoever plays a replay for it.
import type { Options } from '../../core/types/options.ts'
import type { Progress } from '../../core/types/progress.ts'
import { ReplayError, type ReplayFault } from '../../replay/error.ts'
import { JudgeError, type JudgeFault } from './error.ts'

/** A replay whose header has been accepted. */
export interface Job {
  readonly bytes: Uint8Array
  readonly game: string
  /** The name of its mode; empty in a game that has none. */
  readonly mode: string
  readonly ticks: number
  readonly anyProgress: boolean
  /** If its bytes are a room's log, what the match started from. */
  readonly log?: { seed: number; options: Options; progress?: Progress }
  /** Whose turn it takes. */
  readonly player: string
  readonly address: string
}

/** What only playing a replay can tell. */
export interface Proof {
  score: number
  /** Whether the round was played to its end. */
  over: boolean
  /** The most players who took part at once. */
  players: number
  /** Names the input, whatever the seed. None if there is so little that honest players could share it. */
  fingerprint: string | undefined
  /** Of a log. */
  ending?: Ending
}

/** Where a room's log leads: to the round's end, or else to the tick that was asked for. */
export interface Ending {
  ticks: number
  score: number
  hash: number
  over: boolean
  /** The round as a replay that verifies, in base64. */
  replay: string
}

/** The end of a job, as plain data. */
export type Outcome = { proof: Proof } | { refused: ReplayFault; message: string } | { fault: JudgeFault }

/** The proof in an outcome. Throws if it has none. */
export function proofOf(outcome: Outcome): Proof {
  if ('proof' in outcome) return outcome.proof
  throw 'fault' in outcome ? new JudgeError(outcome.fault) : new ReplayError(outcome.refused, outcome.message)
}
