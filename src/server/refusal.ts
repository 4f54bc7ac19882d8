import type { RefusalCode } from '../online/protocol.ts'
import { ReplayError } from '../replay/error.ts'
import { JudgeError } from './judge/error.ts'
import { StoreUnavailable } from './store/engine.ts'

/** A request that the server will not grant. Its message can be shown to a player. */
export class Refused<Code = RefusalCode> extends Error {
  readonly code: Code
  /** Seconds after which the same request may pass. */
  readonly retryAfter?: number

  constructor(code: NoInfer<Code>, message: string, retryAfter?: number) {
    super(message)
    this.code = code
    this.retryAfter = retryAfter
  }
}

/** The refusal that an error stands for, unless it is a fault in the server. */
export function refusalOf(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error
  if (error instanceof ReplayError) return new Refused(error.code, error.message)
  if (error instanceof StoreUnavailable)
    return new Refused('busy', 'The server cannot reach its database.', 2)
  if (!(error instanceof JudgeError)) return
  const code = error.code === 'busy' ? 'rate' : error.code === 'unavailable' ? 'busy' : 'costly'
  return new Refused(code, error.message, error.retryAfter)
}
