import { OnlineError } from '../../online/index.ts'
import { Refusal } from '../words.ts'
import type { Context } from './context.ts'

/** Why the server did not do something, for a player. */
export function trouble({ words }: Context, error: unknown): string {
  const code = error instanceof OnlineError ? error.code : ''
  const reasons: Record<string, string | undefined> = {
    missing: words.gone,
    banned: words.banned,
    name: words.nameRefused,
    code: words.badCode,
  }
  return reasons[code] ?? words.unreachable
}

/** A replay from the server, or a refusal that the shell can show. */
export function fetched(context: Context, bytes: Promise<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  return bytes.then(
    (replay) => new Uint8Array(replay),
    (error) => {
      throw new Refusal(() => trouble(context, error))
    },
  )
}
