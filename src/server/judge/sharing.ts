// Servers with one database verify for each other.
//
// A job never leaves the queue of the server that holds its request. One that has to wait there is also offered
// to the others, and is passed over only for as long as one of them keeps saying that it is playing it. So the
// loss of another server or of the database delays a job by a few seconds at most, and a job that need not wait
// costs the database nothing. Playing a replay twice does no harm.
import { createHash, randomUUID } from 'node:crypto'
import type { Outline } from './catalogue.ts'
import type { Report } from './crew.ts'
import { JudgeError } from './error.ts'
import type { Job, Outcome } from './job.ts'
import type { Pending, Pool } from './pool.ts'
import { Queue } from './queue.ts'

/** The milliseconds for which a job waits before it is offered, and for which an offer stands. */
const DELAY = 100
const OFFER_LIFE = 10_000
/** The milliseconds between two words from a server that plays a job, and after which its silence means its loss. */
const BEAT = 1000
const SILENCE = 3000
/** The most offers that stand at once: of one address, and in all. A player has one. */
const ADDRESS_OFFERS = 8
const OFFERS = 64
/** A flag that every offer has. */
const ANY = 'any'

interface Entry extends Omit<Job, 'bytes'> {
  key: string
  from: string
  base64: string
}

/** Word of an offer: it is being played, or has an outcome, or else is handed back. */
interface Word {
  key: string
  playing?: boolean
  outcome?: Outcome
}

interface Offer {
  readonly pending: Pending
  /** Settles once it is in the queue. */
  readonly added: Promise<void>
  until: number
}

/** Shares a pool's work with the other servers of the same games. */
export class Sharing {
  /** How many replays this server has played for others. */
  helped = 0
  readonly #pool: Pool
  readonly #queue: Queue<Entry, Word>
  readonly #offers = new Map<string, Offer>()
  readonly #timer = setInterval(() => this.#review(), DELAY).unref()

  constructor(pool: Pool, outlines: readonly Outline[], database: string, report: Report) {
    this.#pool = pool
    const games = outlines.map((outline) => JSON.stringify(outline)).sort()
    this.#queue = new Queue(
      database,
      {
        // While new rules are being rolled out, a server of the old ones must not judge by them.
        kind: `verify_${createHash('sha256').update(`${games}`).digest('hex').slice(0, 32)}`,
        unwanted: () => (pool.spare ? pool.turns.sated.map(flagOf) : [ANY]),
        take: (entry) => void this.#help(entry),
        hear: (word) => this.#hear(word),
      },
      report,
    )
  }

  async close(): Promise<void> {
    clearInterval(this.#timer)
    for (const key of this.#offers.keys()) this.#withdraw(key)
    await this.#queue.close()
  }

  #review(): void {
    const now = performance.now()
    const waiting = new Set(this.#pool.turns.waiting)
    const standing: Job[] = []
    for (const [key, { pending, until }] of this.#offers)
      if (!waiting.has(pending) || now > until) this.#withdraw(key)
      else {
        waiting.delete(pending)
        if (!pending.away) standing.push(pending.job)
      }
    if (!this.#queue.listening) return
    for (const pending of waiting) {
      const { job } = pending
      if (standing.length >= OFFERS) break
      if (
        pending.foreign ||
        // The outcome of a log holds a replay, which is too long for a message.
        job.log ||
        now - pending.since < DELAY ||
        standing.some(({ player }) => player === job.player)
      )
        continue
      if (standing.filter(({ address }) => address === job.address).length >= ADDRESS_OFFERS) continue
      standing.push(job)
      this.#offer(pending)
    }
  }

  #offer(pending: Pending): void {
    const { bytes, ...job } = pending.job
    const key = randomUUID()
    const entry = { ...job, key, from: this.#queue.name, base64: Buffer.from(bytes).toString('base64') }
    const added = this.#queue.add(key, entry, [ANY, flagOf(job.player)])
    this.#offers.set(key, { pending, added, until: performance.now() + OFFER_LIFE })
  }

  #withdraw(key: string): void {
    const { pending, added } = this.#offers.get(key)!
    this.#offers.delete(key)
    if (!pending.away) added.then(() => this.#queue.remove(key))
    pending.away = false
    this.#pool.dispatch()
  }

  #hear({ key, playing, outcome }: Word): void {
    const offer = this.#offers.get(key)
    if (!offer) return
    offer.pending.away = true
    offer.until = performance.now() + SILENCE
    if (playing) return
    if (outcome) this.#pool.settle(offer.pending, outcome)
    this.#withdraw(key)
  }

  async #help({ key, from, base64, ...job }: Entry): Promise<void> {
    const tell = (word?: Partial<Word>): Promise<void> => this.#queue.tell(from, { key, ...word })
    const playing = this.#pool.playNow({ ...job, bytes: Buffer.from(base64, 'base64') })
    if (!playing) return tell()
    tell({ playing: true })
    const beat = setInterval(() => tell({ playing: true }), BEAT)
    const outcome = await playing
    clearInterval(beat)
    if ('fault' in outcome && new JudgeError(outcome.fault).retryAfter) return tell()
    this.helped++
    return tell({ outcome })
  }
}

function flagOf(player: string): string {
  return `player ${player}`
}
