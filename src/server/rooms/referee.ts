// Asking the judge where a match's log leads, and so how the match has ended.
import type { Progress } from '../../core/types/progress.ts'
import type { Result } from '../../online/room-protocol.ts'
import { ReplayError } from '../../replay/error.ts'
import { type Ending, JudgeError, type Rules } from '../judge/index.ts'
import { explain } from './line.ts'
import type { Member } from './seating.ts'
import type { Services } from './services.ts'

/** The milliseconds for which a judge that is busy is asked again. */
const PATIENCE = 60_000

const LONG = { code: 'long', message: 'The match has lasted as long as is allowed.' } as const
const DIVERGED = {
  code: 'diverged',
  message: "The round has ended for the players, but not by the server's rules.",
} as const

export type Outcome = Pick<Result, 'verified' | 'error'>

/** What a match started from. */
interface Terms {
  rules: Rules
  seed: number
  progress?: Progress
}

/** What a referee needs of its match. */
interface Refereed {
  log(): Uint8Array
  /** Whether it has yet to end. */
  open(): boolean
  /** Whether it has lasted as long as is allowed. */
  overdue(): boolean
  finish(outcome: Outcome): void
}

/** A tick at which the judge is to look for the end. */
interface Claim {
  member: Member
  tick: number
  since: number
  /** Whether the match ends whatever the judge finds. */
  last?: boolean
}

export class Referee {
  readonly #terms: Terms
  readonly #services: Services
  readonly #match: Refereed
  /** What the judge is being asked, by tick. */
  readonly #endings = new Map<number, Promise<Ending>>()
  readonly #retries: Claim[] = []

  constructor(terms: Terms, services: Services, match: Refereed) {
    this.#terms = terms
    this.#services = services
    this.#match = match
  }

  /** Where the log leads by a tick. The judge plays it in the turn of the first member to need it. */
  ending({ player, network }: Member, until: number): Promise<Ending> {
    const known = this.#endings.get(until)
    if (known) return known
    const { rules, seed, progress } = this.#terms
    const log = { bytes: this.#match.log(), seed, progress, until }
    const ending = this.#services.judge.playLog(rules, log, { player, address: network })
    const forget = (): unknown => this.#endings.delete(until)
    this.#endings.set(until, ending)
    ending.then(forget, forget)
    return ending
  }

  /** Ends the match, if the round is over at the tick that a member says. */
  claim(member: Member, tick: number): void {
    this.#judge({ member, tick, since: this.#services.now() })
  }

  /** Ends the match by its whole log, unless a claim may yet be borne out. */
  decide(member: Member, closed: number): void {
    if (!this.#endings.size) this.#judge({ member, tick: closed, since: this.#services.now(), last: true })
  }

  /** To be called every second. Asks again what the judge was too busy for. */
  review(): void {
    for (const claim of this.#retries.splice(0)) this.#judge(claim)
  }

  async #judge(claim: Claim): Promise<void> {
    const { member, tick, since, last } = claim
    const match = this.#match
    if (!match.open()) return
    try {
      const verified = await this.ending(member, tick)
      if (verified.over) match.finish({ verified })
      else if (last) match.finish({ verified, error: match.overdue() ? LONG : DIVERGED })
    } catch (error) {
      const passing =
        error instanceof JudgeError && error.retryAfter && this.#services.now() < since + PATIENCE
      if (passing) this.#retries.push(claim)
      else if (last || (error instanceof ReplayError && error.code === 'threw'))
        match.finish({ error: explain(error, this.#services.notes) })
    }
  }
}
