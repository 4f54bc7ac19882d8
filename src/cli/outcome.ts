import { ReplayError } from '../replay/error.ts'

/** The exit status when a replay is refused or a game is at fault. */
export const FAILED = 1
/** The exit status for wrong use, or a file that cannot be read. */
export const CANNOT_RUN = 2

/** The flag that every command has. */
export interface Flags {
  json?: boolean
}

/** How a command ended, for programs and for people. */
export interface Outcome {
  status?: number
  data: object
  text: string
}

/** Prints an outcome, and sets the exit status. */
export function finish({ json }: Flags, { status = 0, data, text }: Outcome): void {
  process.exitCode = status
  if (json) process.stdout.write(`${JSON.stringify({ ok: !status, ...data }, null, 2)}\n`)
  else if (text) (status ? process.stderr : process.stdout).write(`${text}\n`)
}

/** The outcome for a refused replay. Any other error goes on up. */
export function refusal(file: string, error: unknown): Outcome {
  if (!(error instanceof ReplayError)) throw error
  const { code, message } = error
  return { status: FAILED, data: { error: { code, message } }, text: `${file}: ${message}` }
}

/** A player's text without the characters that could steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
}
