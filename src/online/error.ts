import type { RoomFault } from './room-protocol.ts'

/** Why a call to a server failed: the code of its refusal, or one of these. */
export type OnlineFault =
  | RoomFault
  /** The server could not be reached. In a page, so it seems when the server does not allow the page's origin. */
  | 'offline'
  /** The answer did not come in time. */
  | 'timeout'
  /** Something else answered, such as a proxy or a network's sign-in page. */
  | 'unexpected'
  /** The round could not be sent, and the outbox has no room for it. */
  | 'full'
  /** The text given to `adopt` is no player's code. */
  | 'code'

/** A server refused, or could not be asked. The message names the cause for people, and `code` for programs. */
export class OnlineError extends Error {
  override name = 'OnlineError'
  readonly code: OnlineFault
  /** Whether the same call may pass later. If so, a submitted round waits in the outbox and is sent by itself. */
  later: boolean
  /** How many seconds the server asked to be left alone for, if it did. */
  readonly retryAfter: number | undefined
  /** Whether a round that waits is in the storage, and so will outlive the page. */
  kept = false

  constructor(
    code: OnlineFault,
    message: string,
    details: { later?: boolean; retryAfter?: number; cause?: unknown } = {},
  ) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined)
    this.code = code
    this.later = details.later ?? false
    this.retryAfter = details.retryAfter
  }
}
