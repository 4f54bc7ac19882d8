// An attempt, from the seed that the server chooses to the score that it stores.
import { createHash, randomInt } from 'node:crypto'
import { revived } from '../online/options.ts'
import { ATTEMPT_LIFE, type Placing, type Started, type StartRequest } from '../online/protocol.ts'
import { dailySeed, dateOf } from '../replay/daily.ts'
import type { Rules, Verdict } from './judge/index.ts'
import type { Guest, Parts } from './parts.ts'
import { spanAt } from './periods.ts'
import { Refused } from './refusal.ts'
import type { Attempt, Outcome } from './store/types.ts'

/** By how many milliseconds a round may outlast the server's clock: a page's clock can run a little fast. */
const SLACK = 1000

const REFUSALS = {
  unknown: ['attempt', 'The server has no such attempt of yours.'],
  used: ['used', 'This attempt has already been used for another round.'],
  banned: ['banned', 'You are banned from these leaderboards.'],
  copied: ['copied', 'The server already has a round with exactly this input.'],
} as const

/** Refuses a request for one of the store's reasons. */
export function refuse(reason: keyof typeof REFUSALS): never {
  const [code, message] = REFUSALS[reason]
  throw new Refused(code, message)
}

/** Refuses a round that was left before its end. */
export function checkFinished({ over }: Verdict): void {
  if (!over) throw new Refused('unfinished', 'The round was not played to its end.')
}

const placingOf = (outcome: Outcome): Placing =>
  'accepted' in outcome ? outcome.accepted : refuse(outcome.refused)

/** Refuses rules or data assets that are not the server's. */
export function checkCurrent(rules: Rules, { version, assets }: { version: number; assets?: number }): void {
  if (version !== rules.version)
    throw new Refused('version', `These rules are version ${version}, and the server has ${rules.version}.`)
  if (assets !== undefined && assets !== rules.assets)
    throw new Refused('assets', "The game's data assets are not those that the server has.")
}

/** Chooses a seed for a player, and notes the time. */
export async function startAttempt(
  { store, judge, now }: Parts,
  { player }: Guest,
  request: StartRequest,
): Promise<Started> {
  const rules = judge.rules(request.game, request.options)
  if (!rules.ranked) throw new Refused('unranked', 'This mode has no board, as it has no score or no end.')
  checkCurrent(rules, request)
  const started = now()
  const day = request.daily ? dateOf(started) : undefined
  const seed = day ? dailySeed(day) : randomInt(2 ** 31)
  const { game, version, assets, options } = rules
  const id = await store.startAttempt({
    who: player,
    rules: { game, version, assets, options },
    seed,
    daily: !!day,
    started,
  })
  return { id: id ?? refuse('banned'), seed, day }
}

/** Proves a round, with the cheap checks first. `age` is the time since its attempt started. */
async function prove(
  { judge }: Parts,
  attempt: Attempt,
  guest: Guest,
  bytes: Uint8Array,
  age: number,
): Promise<Verdict> {
  if (age > ATTEMPT_LIFE) throw new Refused('expired', 'This attempt is over seven days old.')
  const { game, options } = attempt.rules
  const claim = {
    player: guest.player,
    address: guest.network,
    game,
    options: revived(options),
    seed: attempt.seed,
  }
  const header = judge.inspect(bytes, claim)
  checkCurrent(header, attempt.rules)
  const lasted = (header.ticks / header.rate) * 1000
  if (lasted > age + SLACK) {
    const [round, since] = [lasted, age].map((time) => (time / 1000).toFixed(1))
    throw new Refused('early', `The round lasts ${round} s, but its attempt started only ${since} s ago.`)
  }
  const verdict = await judge.verify(bytes, claim, header)
  // A process that shares the work may have been given other rules.
  checkCurrent(verdict, attempt.rules)
  checkFinished(verdict)
  return verdict
}

/** Proves and stores a round. Bytes that have used their attempt get the same answer again. */
export async function submitAttempt(
  parts: Parts,
  guest: Guest,
  { id, bytes, name: given }: { id: string; bytes: Uint8Array; name?: string },
): Promise<Placing> {
  const { store, now, checkName } = parts
  const at = now()
  const attempt = await store.attempt(id)
  if (attempt?.who !== guest.player) refuse('unknown')
  if (attempt.banned) refuse('banned')
  const digest = createHash('sha256').update(bytes).digest('base64url')
  if (attempt.used) return attempt.used.digest === digest ? placingOf(attempt.used.outcome) : refuse('used')

  const name = (given && given !== attempt.name && checkName(given)) || undefined
  const { score, better, players, fingerprint } = await prove(
    parts,
    attempt,
    guest,
    bytes,
    at - attempt.started,
  )
  // A daily seed can be rehearsed, so its scores are not set against the others.
  const periods = attempt.daily ? (['day'] as const) : (['all', 'week'] as const)
  const spans = periods.map((period) => spanAt(period, attempt.started))
  const round = { attempt: id, who: guest.player, digest, bytes, score, better, players, fingerprint }
  return placingOf(await store.accept({ ...round, spans, name, at }))
}
