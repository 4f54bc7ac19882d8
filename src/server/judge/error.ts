const MESSAGES = {
  slow: 'The replay took too long to play.',
  memory: 'The replay took too much memory to play.',
  crashed: 'The game crashed while playing the replay.',
  busy: 'Too many of your rounds are waiting to be verified.',
  unavailable: 'The server cannot verify a round just now.',
}

/** Why a replay has no verdict. */
export type JudgeFault = keyof typeof MESSAGES

/** A replay could not be played to its end, or not yet. The message can be shown to a player. */
export class JudgeError extends Error {
  override name = 'JudgeError'
  readonly code: JudgeFault
  /** The seconds after which the same replay may pass. None if it never will. */
  readonly retryAfter: number | undefined

  constructor(code: JudgeFault) {
    super(MESSAGES[code])
    this.code = code
    this.retryAfter = code === 'busy' || code === 'unavailable' ? 2 : undefined
  }
}
