import { OnlineError } from '../../online/error.ts'
import { reason } from '../dom.ts'
import type { Context } from './context.ts'
import type { MatchWords } from './words.ts'

const MEANINGS: Partial<Record<OnlineError['code'], keyof MatchWords>> = {
  offline: 'unreachable',
  timeout: 'unreachable',
  unexpected: 'unreachable',
  missing: 'noRoom',
  crowded: 'crowded',
  version: 'otherRules',
  assets: 'otherRules',
  protocol: 'otherRules',
  solo: 'otherRules',
  options: 'otherMode',
  game: 'notServed',
  rooms: 'busy',
  banned: 'banned',
  name: 'nameRefused',
  replaced: 'replaced',
  long: 'tooLong',
  unread: 'tooSlow',
  stopping: 'stopping',
}

/** Why the server did not do something, for a player. */
export function trouble({ session, words }: Context, error: unknown): string {
  const meaning = error instanceof OnlineError && MEANINGS[error.code]
  return meaning ? `${words[meaning]}` : `${words.refused} ${session.words.detail(reason(error))}`
}
