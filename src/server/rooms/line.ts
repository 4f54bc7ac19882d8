// A client and a room, as each sees the other. Neither knows whether a socket or a database lies between them.
import type { Hello, RoomFault, ServerMessage } from '../../online/room-protocol.ts'
import type { Guest } from '../parts.ts'
import { Refused, refusalOf } from '../refusal.ts'

/** Text is JSON, and bytes are play. */
export type Data = string | Uint8Array

/** One end of a connection. Nothing happens when either is called after `close`. */
export interface Line {
  send(data: Data): void
  close(): void
  /** Of a client: whether it has gone. */
  readonly closed?: boolean
}

/** A client that has been let in, and its hello. */
export interface Visitor extends Guest, Omit<Hello, 'secret'> {}

/** A client that a room will not have, or a message that it will not act on. */
export class RoomRefused extends Refused<RoomFault> {}

/** What an operator is told. */
export interface Notes {
  refused(code: RoomFault): void
  fault(error: unknown): void
  match(event: 'started' | 'verified' | 'failed' | 'desync', details: object): void
}

/** The refusals after which the same hello may pass. */
const PASSING: readonly RoomFault[] = ['busy', 'rate', 'unread']

export function tell(line: Line | undefined, message: ServerMessage): void {
  line?.send(JSON.stringify(message))
}

/** An error as a client is told of it. */
export function explain(error: unknown, notes: Notes): { code: RoomFault; message: string } {
  const known = refusalOf(error)
  if (!known) notes.fault(error)
  return { code: known?.code ?? 'internal', message: known?.message ?? 'The server has a fault.' }
}

/** Tells a client of a refusal, and closes its line unless told not to. */
export function refuse(line: Line, error: unknown, notes: Notes, closed = true): void {
  const { code, message } = explain(error, notes)
  notes.refused(code)
  tell(line, { type: 'refused', code, message, closed, again: closed && PASSING.includes(code) })
  if (closed) line.close()
}
