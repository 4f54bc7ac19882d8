import type { Crew } from './crew.ts'
import type { Job, Outcome } from './job.ts'
import { type Ticket, type Turn, Turns } from './turns.ts'
import type { Verifier } from './verifier.ts'

/** The longest wait for a turn, in milliseconds. */
const PATIENCE = 60_000
/** The milliseconds in which recent work comes to count for half. */
const HALF_LIFE = 5000
/** How often a job is played again after its worker was killed from outside. */
const RETRIES = 2

/** A job that has no outcome yet. */
export interface Pending extends Ticket {
  /** When it came, by `performance.now`. */
  readonly since: number
  /** Gives the outcome to whoever waits for it. Only the first call counts. */
  readonly settle: (outcome: Outcome) => void
  /** Whether it is another server's. */
  readonly foreign?: boolean
  kills: number
}

/** Gives jobs to this server's workers, in turn. */
export class Pool {
  readonly turns: Turns<Pending>
  readonly #crew: Crew
  readonly #timer = setInterval(() => this.#tidy(), HALF_LIFE).unref()
  #closed = false

  constructor(crew: Crew, workers: number) {
    this.#crew = crew
    this.turns = new Turns(workers)
    crew.onReady = () => this.dispatch()
  }

  /** Never rejects: every way to fail is an outcome. */
  play(job: Job): Promise<Outcome> {
    return new Promise((settle) => this.#enter({ job, settle, since: performance.now(), kills: 0 }))
  }

  /** Whether there is room for another server's job. */
  get spare(): boolean {
    return this.turns.spare && this.#crew.idle.length > 0
  }

  /** Plays another server's job, if it can have a whole turn at once. */
  playNow(job: Job): Promise<Outcome> | undefined {
    if (!this.spare) return undefined
    let waits = false
    const outcome = new Promise<Outcome>((settle) => {
      const pending = { job, settle, since: performance.now(), kills: 0, tried: true, foreign: true }
      this.#enter(pending)
      waits = this.turns.remove(pending)
    })
    return waits ? undefined : outcome
  }

  /** Ends the wait of a job. */
  settle(pending: Pending, outcome: Outcome): void {
    this.turns.remove(pending)
    pending.settle(outcome)
  }

  /** Starts every job that may start. */
  dispatch(): void {
    const crew = this.#crew
    const { turns } = this
    while (crew.idle.length) {
      const turn = turns.next(crew.idle.length === 1 && crew.ready < turns.size)
      if (!turn) break
      this.#run(turn, crew.idle.pop()!)
    }
    if (crew.ready < turns.size && turns.running && (!crew.idle.length || turns.waiting.length))
      crew.fill(turns.size)
  }

  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#timer)
    this.#dismiss(Infinity)
    await this.#crew.close()
  }

  #enter(pending: Pending): void {
    const refused =
      this.#closed || pending.kills > RETRIES ? [[pending, 'unavailable'] as const] : this.turns.add(pending)
    for (const [{ settle }, fault] of refused) settle({ fault })
    this.dispatch()
  }

  async #run(turn: Turn<Pending>, verifier: Verifier): Promise<void> {
    const { ticket, trial } = turn
    const start = performance.now()
    const { outcome, worn } = await verifier.run({ ...ticket.job, trial })
    if (outcome) ticket.settle(outcome)
    else if (worn) ticket.kills++
    else ticket.tried = true
    // The turn lasts until there is a worker again, so whoever ends workers uses up only their own share.
    if (worn) await this.#crew.replace(verifier)
    else this.#crew.release(verifier)
    this.turns.finish(turn, performance.now() - start)
    if (outcome) this.dispatch()
    else this.#enter(ticket)
  }

  /** Turns away the jobs that have waited since before a time. */
  #dismiss(time: number): void {
    for (const pending of this.turns.waiting)
      if (pending.since < time && (this.#closed || !pending.away))
        this.settle(pending, { fault: 'unavailable' })
  }

  #tidy(): void {
    this.turns.forgive()
    this.#dismiss(performance.now() - PATIENCE)
    this.#crew.fill()
  }
}
