import type { OnlineError, Placing } from '../../online/index.ts'
import type { Context } from './context.ts'
import type { BoardWords } from './words.ts'

/** Why a round is not ranked. Each is the name of its words. */
export type Unranked =
  | 'noAttempt'
  | 'offline'
  | 'notServed'
  | 'outdated'
  | 'banned'
  | 'race'
  | 'fixedSeed'
  | 'bots'
  | 'ownProgress'
  | 'continued'

/** Where a round stands with the leaderboard. */
export type Fate =
  | { is: 'waiting' | 'willRank' | 'sending' }
  | { is: 'unranked'; why: Unranked }
  | { is: 'placed'; placing: Placing }
  | { is: 'failed'; error: Pick<OnlineError, 'code' | 'later' | 'kept'> }

function reasonFor(code: string, words: BoardWords): string {
  const reasons: Record<string, string | undefined> = {
    banned: words.banned,
    expired: words.expired,
    used: words.used,
    early: words.early,
    copied: words.copied,
    size: words.tooLarge,
    limit: words.tooLarge,
    costly: words.tooLarge,
    version: words.otherRules,
    assets: words.otherRules,
    options: words.otherRules,
    attempt: words.otherPlayer,
  }
  return reasons[code] ?? words.unproved
}

/** A fate, as a player is told it. */
export function tell({ words, session }: Context, fate: Fate): string {
  if (fate.is === 'waiting') return ''
  if (fate.is === 'unranked') return words[fate.why]
  if (fate.is === 'failed') {
    const { later, kept, code } = fate.error
    if (later) return kept ? words.kept : words.keptInPage
    return code === 'full' ? words.lost : words.refused(reasonFor(code, words))
  }
  if (fate.is !== 'placed') return words[fate.is]
  const { number } = session.words
  const { best, rank, ranks } = fate.placing
  const say = !best ? words.notBest : ranks.day ? words.rankedDaily : words.ranked
  return say(number(rank), ranks.week ? number(ranks.week) : undefined)
}
