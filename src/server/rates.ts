// How often a player and a network may ask. Secrets cost nothing, so the network's limit is the one that holds.
import type { Pool } from 'pg'
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible'
import { Refused } from './refusal.ts'

/** Requests a minute. A network has room for a school that plays from one address. */
const LIMITS = {
  read: { player: 300, network: 12_000 },
  list: { player: 60, network: 600 },
  write: { player: 120, network: 3000 },
  link: { player: 20, network: 200 },
  // This is also how fast a room's code can be guessed at.
  join: { player: 120, network: 600 },
}
const MINUTE = 60
/** A process takes this share of a limit from the database at a time, so that most requests need no query. */
const SHARE = 1 / 20

export type Cost = keyof typeof LIMITS

/** Who is asking: the hash of their secret, if they gave one, and their network. */
export interface Sender {
  player?: string
  network: string
}

interface Limit {
  /** Rejects if nothing is left, and uses nothing. */
  check(key: string): Promise<void>
  use(key: string): Promise<void>
}

function tooOften({ msBeforeNext }: RateLimiterRes): never {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000))
  throw new Refused('rate', `Too many requests. Try again in ${seconds} s.`, seconds)
}

function createLimit(keyPrefix: string, points: number, pool?: Pool): Limit {
  const settings = { keyPrefix, points, duration: MINUTE }
  const own = new RateLimiterMemory(settings)
  const shared =
    pool &&
    new RateLimiterPostgres({ ...settings, storeClient: pool, tableName: 'tw_rates', tableCreated: true })
  const batch = Math.ceil(points * SHARE)
  const asking = new Map<string, Promise<void>>()

  async function takeBatch(key: string): Promise<void> {
    try {
      await shared!.consume(key, batch)
    } catch (answer) {
      // While the database is away, each process still keeps to the limit by itself.
      if (!(answer instanceof RateLimiterRes)) return
      await own.block(key, Math.max(answer.msBeforeNext, 1) / 1000)
      tooOften(answer)
    }
  }

  return {
    async check(key): Promise<void> {
      const used = await own.get(key)
      if (used && !used.remainingPoints && used.msBeforeNext > 0) tooOften(used)
    },
    async use(key): Promise<void> {
      const { consumedPoints } = await own.consume(key).catch(tooOften)
      if (shared && (consumedPoints - 1) % batch === 0) {
        const taken = takeBatch(key).finally(() => asking.get(key) === taken && asking.delete(key))
        asking.set(key, taken)
      }
      await asking.get(key)
    },
  }
}

/** Makes the function that counts a request, or refuses it. Processes that share a `pool` share the counts. */
export function createRates(scale: number, pool?: Pool): (cost: Cost, sender: Sender) => Promise<void> {
  const limits = Object.fromEntries(
    Object.entries(LIMITS).map(([cost, { player, network }]) => [
      cost,
      [player, network].map((points, i) => createLimit(cost + i, Math.ceil(points * scale), pool)),
    ]),
  )
  return async (cost, { player, network }) => {
    const [ofPlayer, ofNetwork] = limits[cost]
    // In this order, a player who is refused uses up nothing of their neighbours'.
    if (player) {
      await ofNetwork.check(network)
      await ofPlayer.use(player)
    }
    await ofNetwork.use(network)
  }
}
