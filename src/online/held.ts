// Attempts that are fetched ahead, so that no round waits for the network. While a page is open it has its own
// in memory, where no other tab can see them. It leaves them on the shelf when it goes, for the next page.

import * as v from 'valibot'
import { DAY, dateOf, weekOf } from '../replay/daily.ts'
import { ANSWERS } from './answers.ts'
import type { OnlineError } from './error.ts'
import { type Identity, secretForm } from './identity.ts'
import { lock, SETTLING } from './locks.ts'
import { ATTEMPT_LIFE, type Started } from './protocol.ts'
import type { Shelf } from './shelf.ts'
import type { Ask } from './wire.ts'

/** Leaves two days in which to play the round and send it. */
const OLDEST = ATTEMPT_LIFE - 2 * DAY
/** How many are kept, in memory and on the shelf each. */
const MOST_HELD = 32

/** An attempt, with what it was asked for by, by whom, and when. */
export interface Ticket extends Started {
  request: string
  secret: string
  at: number
}

export class Held {
  readonly #shelf: Shelf
  readonly #identity: Identity
  readonly #ask: Ask
  /** By request, the oldest first. */
  readonly #tickets = new Map<string, Ticket>()
  readonly #fetching = new Map<string, Promise<boolean>>()
  /** The last request to `hold`. */
  #wanted: string | undefined
  #pause: { until: number; error: OnlineError } | undefined

  constructor(shelf: Shelf, identity: Identity, ask: Ask) {
    this.#shelf = shelf
    this.#identity = identity
    this.#ask = ask
  }

  /** A new attempt from the server. */
  async start(request: string): Promise<Ticket> {
    if (this.#pause && Date.now() < this.#pause.until) throw this.#pause.error
    const secret = this.#identity.secret()
    const at = Date.now()
    const started = await this.#ask('attempts', ANSWERS.started, {
      method: 'POST',
      secret,
      body: request,
    }).catch((error: OnlineError) => {
      if (error.retryAfter) this.#pause = { until: Date.now() + error.retryAfter * 1000, error }
      throw error
    })
    // Another tab may have made a secret at the same moment, and stored it last.
    const outrun = (this.#identity.known ?? secret) !== secret
    return outrun ? this.start(request) : { ...started, request, secret, at }
  }

  hold(request: string): Promise<boolean> {
    this.#wanted = request
    const fetching =
      this.#fetching.get(request) ?? this.#fill(request).finally(() => this.#fetching.delete(request))
    this.#fetching.set(request, fetching)
    return fetching
  }

  peek(request: string): Ticket | undefined {
    const ticket = this.#tickets.get(request)
    return this.#usable(ticket) ? ticket : undefined
  }

  take(request: string): Ticket | undefined {
    const ticket = this.peek(request)
    this.#tickets.delete(request)
    this.#wanted = request
    // A `hold` that is under way may already have counted on this one.
    if (ticket && this.#fetching.has(request)) this.settled().then(() => this.refill())
    else this.refill()
    return ticket
  }

  /** Holds what was last wanted, if it can. */
  refill(): void {
    if (this.#wanted) this.hold(this.#wanted).catch(() => {})
  }

  /** Waits for the requests that are under way. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#fetching.values())
  }

  /** Leaves this page's attempts for another. */
  putBack(): void {
    for (const ticket of this.#tickets.values())
      if (this.#usable(ticket)) this.#shelf.write(`held:${ticket.id}`, ticket)
    this.#tickets.clear()
    for (const { id } of this.#shelved().slice(MOST_HELD)) this.#shelf.remove(`held:${id}`)
  }

  forget(): void {
    this.#wanted = undefined
    this.#tickets.clear()
    for (const name of this.#shelf.names('held:')) this.#shelf.remove(name)
  }

  async #fill(request: string): Promise<boolean> {
    if (!this.peek(request)) await this.#claim(request)
    const old = this.peek(request)
    // A score counts in the week of its attempt, so one of last week is only better than none.
    if (old && weekOf(old.at) === weekOf(Date.now())) return true
    try {
      this.#keep(await this.start(request))
    } catch (error) {
      if (!(error as OnlineError).later) this.#tickets.delete(request)
      if (!this.peek(request)) throw error
    }
    return !!this.peek(request)
  }

  /** Takes an attempt from the shelf, unless another tab is doing the same. */
  async #claim(request: string): Promise<void> {
    for (const ticket of this.#shelved()) {
      const name = `held:${ticket.id}`
      if (
        ticket.request !== request ||
        !(await lock(this.#shelf.prefix + name, AbortSignal.timeout(SETTLING)))
      )
        continue
      if (!this.#shelf.names(name).includes(name)) continue
      this.#shelf.remove(name)
      return this.#keep(ticket)
    }
  }

  #keep(ticket: Ticket): void {
    this.#tickets.delete(ticket.request)
    this.#tickets.set(ticket.request, ticket)
    const [oldest] = this.#tickets.keys()
    if (this.#tickets.size > MOST_HELD) this.#tickets.delete(oldest)
  }

  /** The usable attempts on the shelf, the newest first. The rest are cleared away. */
  #shelved(): Ticket[] {
    const form = v.object({
      ...ANSWERS.started.entries,
      request: v.string(),
      secret: secretForm(),
      at: v.number(),
    })
    const tickets: Ticket[] = []
    for (const name of this.#shelf.names('held:')) {
      const ticket = this.#shelf.read(name, form)
      if (this.#usable(ticket)) tickets.push(ticket)
      else this.#shelf.remove(name)
    }
    return tickets.sort((a, b) => b.at - a.at)
  }

  #usable(ticket: Ticket | undefined): ticket is Ticket {
    return (
      !!ticket &&
      ticket.secret === this.#identity.known &&
      Math.abs(Date.now() - ticket.at) < OLDEST &&
      (!ticket.day || ticket.day === dateOf(Date.now()))
    )
  }
}
