// Finished rounds, from before they are sent until the server has answered for good. One tab at a time has the
// lock of each, and sends it. Where there are no locks two may, and the server counts the round once.
import * as v from 'valibot'
import { fromText, toText } from '../replay/base64.ts'
import { ANSWERS } from './answers.ts'
import { OnlineError } from './error.ts'
import { secretForm } from './identity.ts'
import { lock, SETTLING } from './locks.ts'
import type { Placing } from './protocol.ts'
import type { Shelf } from './shelf.ts'
import type { ServerEvents } from './types.ts'
import { type Ask, LONGEST_PAUSE } from './wire.ts'

const START = 'outbox:'
const MOST_ROUNDS = 100
/** Of the five million characters that browsers store for a site, the most to take and the least to leave. */
const MOST_CHARACTERS = 1_000_000
const SPARE_CHARACTERS = 250_000
/** The wait after a failure doubles from the first of these to the second, in milliseconds. */
const FIRST_WAIT = 2000
const LONGEST_WAIT = 300_000

/** A round on the shelf, under its attempt's id. */
interface Round {
  /** That of the player who started the attempt. */
  secret: string
  /** Its bytes in Base64. */
  replay: string
  name?: string
}

/** This tab's part in sending a round. */
interface Job {
  /** When to try next: never, while another tab has the lock. */
  due: number
  failures: number
  /** Settles when it is known whether the lock is free. */
  asked?: Promise<void>
  sending?: Promise<Placing>
  /** Gives up the lock. */
  done: AbortController
}

type Tell = <Name extends keyof ServerEvents>(name: Name, event: ServerEvents[Name]) => void

export class Outbox {
  readonly #shelf: Shelf
  readonly #ask: Ask
  readonly #tell: Tell
  readonly #jobs = new Map<string, Job>()
  readonly #form = v.object({
    secret: secretForm(),
    replay: v.pipe(
      v.string(),
      v.check((text) => /^[\w-]*$/.test(text) && text.length % 4 !== 1),
    ),
    name: v.optional(v.string()),
  })
  #timer: ReturnType<typeof setTimeout> | undefined
  #pass: Promise<void> = Promise.resolve()
  #closed = false

  constructor(shelf: Shelf, ask: Ask, tell: Tell) {
    this.#shelf = shelf
    this.#ask = ask
    this.#tell = tell
  }

  /** The attempts whose rounds wait. */
  ids(): string[] {
    return this.#shelf
      .names(START)
      .map((name) => name.slice(START.length))
      .filter((id) => this.#read(id))
  }

  async submit(id: string, secret: string, bytes: Uint8Array, name?: string): Promise<Placing> {
    const round = { secret, replay: toText(bytes), name }
    const old = this.#read(id)
    if (old && old.replay !== round.replay)
      throw new OnlineError(
        'used',
        'This attempt was already used for another round, which waits to be sent.',
      )
    if (!old && this.ids().length >= MOST_ROUNDS)
      return this.#put(id, round).catch((cause: OnlineError) => {
        if (!cause.later) throw cause
        throw new OnlineError('full', `The round was not sent, and ${MOST_ROUNDS} others already wait.`, {
          cause,
        })
      })
    const job = this.#job(id)
    this.#write(id, round)
    return this.#send(id, job, round)
  }

  /** Takes up the rounds that other pages have left, and lets go of those that they have sent. */
  look(): void {
    if (this.#closed) return
    const ids = this.ids()
    for (const id of this.#jobs.keys()) if (!ids.includes(id)) this.#end(id)
    for (const id of ids) this.#job(id)
  }

  async flush(): Promise<void> {
    this.look()
    await Promise.all([...this.#jobs.values()].map((job) => job.asked))
    await Promise.allSettled([...this.#jobs.values()].map((job) => job.sending))
    for (const job of this.#jobs.values()) if (job.due < Infinity) job.due = 0
    await this.#sendDue()
  }

  /** Takes the names off a player's rounds, so that sending them later undoes no change of name. */
  dropNames(secret: string): void {
    for (const id of this.ids()) {
      const round = this.#read(id)
      if (round?.secret === secret && round.name !== undefined) this.#write(id, { ...round, name: undefined })
    }
  }

  forget(): void {
    for (const name of [...this.#shelf.names(START), 'pause']) this.#shelf.remove(name)
    this.look()
  }

  close(): void {
    this.#closed = true
    this.#plan()
  }

  #read(id: string): Round | undefined {
    return this.#shelf.read(START + id, this.#form)
  }

  #write(id: string, round: Round): void {
    const name = START + id
    const taken = this.#shelf.names(START).reduce((sum, other) => sum + this.#shelf.size(other), 0)
    if (this.#shelf.size(name)) this.#shelf.write(name, round)
    else if (taken + JSON.stringify(round).length > MOST_CHARACTERS) this.#shelf.remember(name, round)
    else this.#shelf.write(name, round, SPARE_CHARACTERS)
  }

  #job(id: string): Job {
    const known = this.#jobs.get(id)
    if (known) return known
    const job: Job = { due: Infinity, failures: 0, done: new AbortController() }
    const name = this.#shelf.prefix + START + id
    const begin = (wait: number): void => {
      if (job.due === Infinity) job.due = Date.now() + wait
      this.#plan()
    }
    job.asked = lock(name, job.done.signal).then((free) => {
      // A lock also comes free when its round has been sent, which the storage may take a moment to show.
      if (free) begin(0)
      else lock(name, job.done.signal, 'wait').then(() => begin(SETTLING))
    })
    this.#jobs.set(id, job)
    return job
  }

  #end(id: string): void {
    this.#jobs.get(id)?.done.abort()
    this.#jobs.delete(id)
  }

  /** The milliseconds left of a pause that the server asked for. One that is too long shows a clock set back. */
  #pause(): number {
    const left = (this.#shelf.read('pause', v.number()) ?? 0) - Date.now()
    return left > 0 && left <= LONGEST_PAUSE ? left : 0
  }

  /** Sets the timer for the next round that is due. */
  #plan(): void {
    clearTimeout(this.#timer)
    if (this.#closed) for (const id of this.#jobs.keys()) this.#end(id)
    const due = Math.min(...[...this.#jobs.values()].map((job) => (job.sending ? Infinity : job.due)))
    if (due === Infinity) return
    this.#timer = setTimeout(() => this.#sendDue(), Math.max(due - Date.now(), this.#pause()))
    // A script in Node ends when its own work has.
    this.#timer.unref?.()
  }

  /** Sends what is due, one round at a time. */
  #sendDue(): Promise<void> {
    this.#pass = this.#pass.then(async () => {
      for (const [id, job] of this.#jobs) {
        if (job.due > Date.now() || this.#pause()) continue
        const round = this.#read(id)
        if (round) await this.#send(id, job, round).catch(() => {})
        else this.#end(id)
      }
      this.#plan()
    })
    return this.#pass
  }

  #send(id: string, job: Job, round: Round): Promise<Placing> {
    job.sending ??= this.#try(id, job, round).finally(() => {
      job.sending = undefined
      this.#plan()
    })
    return job.sending
  }

  async #try(id: string, job: Job, round: Round): Promise<Placing> {
    try {
      const placing = await this.#put(id, round)
      this.#finish(id, 'sent', { id, placing })
      return placing
    } catch (thrown) {
      const error = thrown as OnlineError
      if (error.code === 'name' && round.name !== undefined) {
        if (this.#read(id)) this.#write(id, { ...round, name: undefined })
        job.due = 0
      } else if (error.later) {
        // Players who lost a server together do not all come back at once.
        job.due =
          Date.now() + Math.min(FIRST_WAIT * 2 ** job.failures++, LONGEST_WAIT) * (1 - Math.random() / 2)
      } else this.#finish(id, 'refused', { id, error })
      error.kept = this.#shelf.size(START + id) > 0
      throw error
    }
  }

  #finish<Name extends keyof ServerEvents>(id: string, name: Name, event: ServerEvents[Name]): void {
    this.#shelf.remove(START + id)
    this.#end(id)
    this.#tell(name, event)
  }

  async #put(id: string, { secret, replay, name }: Round): Promise<Placing> {
    const retryAfter = this.#pause() / 1000
    if (retryAfter)
      throw new OnlineError('busy', 'The server has asked for a pause.', { later: true, retryAfter })
    const call = { method: 'PUT', secret, query: { name }, body: fromText(replay) }
    return this.#ask(`attempts/${encodeURIComponent(id)}`, ANSWERS.placing, call).catch(
      (error: OnlineError) => {
        if (error.retryAfter) this.#shelf.write('pause', Date.now() + error.retryAfter * 1000)
        // These are no verdict on the round: a proxy has changed its path, or dropped its secret.
        if (error.code === 'missing' || error.code === 'secret') error.later = true
        throw error
      },
    )
  }
}
