// Whose replay is played next. There is no clock and no process here.
//
// Nobody can tell a slow file from a quick one without playing it, so room is kept free instead. There are
// `workers` turns for anyone, one more for an address that has none, and one for trials, which are cut short.
// So one address can never keep another waiting, and no number of slow files can keep a quick one waiting.
import type { Job } from './job.ts'

/** The turns that are kept free. */
export const KEPT = 2
/** The files that one player may have waiting. */
const PLAYER_ROOM = 16
/** The places in the queue for one address, and for all. A file takes one for each 64 KiB or part of it. */
const ADDRESS_ROOM = 256
const ROOM = 2048
const PLACE_BYTES = 65_536
/** Those whose recent work differs by less than this many milliseconds are served in the order in which they came. */
const GRAIN = 25

/** What one player or one address has under way. */
interface Account {
  /** Its turns, other than a trial. */
  turns: number
  /** A player's waiting files, or an address's places. */
  waiting: number
  /** Its recent work, in milliseconds. */
  spent: number
}

/** A job in the queue. */
export interface Ticket {
  readonly job: Job
  /** Whether it is known to be too slow for a trial. */
  tried?: boolean
  /** Whether another server is playing it. */
  away?: boolean
}

interface Entry<T> {
  readonly ticket: T
  readonly player: Account
  readonly address: Account
  readonly places: number
}

/** The right to use a worker, until it is given back to `finish`. */
export interface Turn<T> extends Entry<T> {
  readonly trial: boolean
}

/** Over 0 if `a` has had more than `b`, and under 0 if less. */
function excess(a: Account, b: Account): number {
  return a.turns - b.turns || Math.floor(a.spent / GRAIN) - Math.floor(b.spent / GRAIN)
}

/** Whether `a` has more right to the next turn than `b`, which came first. */
function before(a: Entry<unknown>, b: Entry<unknown>): boolean {
  return (excess(a.address, b.address) || excess(a.player, b.player)) < 0
}

/** A bounded queue that is fair between addresses, and between the players at each. */
export class Turns<T extends Ticket> {
  /** How many turns there can be at once. */
  readonly size: number
  readonly #workers: number
  readonly #players = new Map<string, Account>()
  readonly #addresses = new Map<string, Account>()
  readonly #queue: Entry<T>[] = []
  #places = 0
  #turns = 0
  #trial: Turn<T> | undefined

  constructor(workers: number) {
    this.#workers = workers
    this.size = workers + KEPT
  }

  get waiting(): T[] {
    return this.#queue.map(({ ticket }) => ticket)
  }

  /** Whether one of the turns that are for anyone is free. */
  get spare(): boolean {
    return this.#turns < this.#workers
  }

  /** The players who have all the turns that one player may. */
  get sated(): string[] {
    return [...this.#players].filter(([, player]) => !this.#hasShare(player)).map(([name]) => name)
  }

  get running(): number {
    return this.#turns + +!!this.#trial
  }

  /**
   * Adds a ticket. Where there is no room, whoever has most waiting loses their newest. Gives the tickets that were
   * turned away, of which this may be one.
   */
  add(ticket: T): [T, 'busy' | 'unavailable'][] {
    const { job } = ticket
    const player = accountOf(this.#players, job.player)
    const address = accountOf(this.#addresses, job.address)
    if (player.waiting >= PLAYER_ROOM) return [[ticket, 'busy']]
    const entry = { ticket, player, address, places: Math.ceil(job.bytes.length / PLACE_BYTES) }
    this.#queue.push(entry)
    this.#count(entry, 1)
    const refused: [T, 'busy' | 'unavailable'][] = []
    while (address.waiting > ADDRESS_ROOM)
      refused.push([
        this.#evict((each) => (each.address === address ? each.player.waiting + +!!each.ticket.tried : 0)),
        'busy',
      ])
    while (this.#places > ROOM)
      refused.push([this.#evict((each) => each.address.waiting * ROOM + each.player.waiting), 'unavailable'])
    return refused
  }

  /** Takes a ticket out of the queue, and tells whether it was there. */
  remove(ticket: T): boolean {
    const index = this.#queue.findIndex((entry) => entry.ticket === ticket)
    if (index >= 0) this.#count(this.#queue.splice(index, 1)[0], -1)
    return index >= 0
  }

  /** The next turn, if anyone may have one. The `last` worker that is ready goes only to an address with none. */
  next(last: boolean): Turn<T> | undefined {
    if (this.running === this.size) return undefined
    let best: Entry<T> | undefined
    for (const entry of this.#queue) {
      const { ticket, player, address } = entry
      if (ticket.away || (last && (address.turns || address === this.#trial?.address))) continue
      const mayTry = !this.#trial && !ticket.tried && !player.turns
      if ((mayTry || this.#mayPlay(entry)) && (!best || before(entry, best))) best = entry
    }
    if (!best) return undefined
    const turn = { ...best, trial: !this.#mayPlay(best) }
    this.remove(turn.ticket)
    this.#hold(turn, 1)
    return turn
  }

  /** Ends a turn that took so many milliseconds. */
  finish(turn: Turn<T>, spent: number): void {
    turn.player.spent += spent
    turn.address.spent += spent
    this.#hold(turn, -1)
  }

  /** Halves everyone's recent work, and forgets those who have none. */
  forgive(): void {
    const trial = this.#trial
    for (const accounts of [this.#players, this.#addresses])
      for (const [name, account] of accounts) {
        account.spent /= 2
        const active =
          account.turns || account.waiting || account === trial?.player || account === trial?.address
        if (!active && account.spent < GRAIN) accounts.delete(name)
      }
  }

  #hasShare(player: Account): boolean {
    return player.turns < this.#workers / 2
  }

  #mayPlay({ player, address }: Entry<T>): boolean {
    return this.#turns < this.#workers + +!address.turns && this.#hasShare(player)
  }

  #hold(turn: Turn<T>, change: 1 | -1): void {
    if (turn.trial) this.#trial = change > 0 ? turn : undefined
    else {
      this.#turns += change
      turn.player.turns += change
      turn.address.turns += change
    }
  }

  #count({ player, address, places }: Entry<T>, change: 1 | -1): void {
    player.waiting += change
    address.waiting += places * change
    this.#places += places * change
  }

  #evict(weight: (entry: Entry<T>) => number): T {
    const { ticket } = this.#queue.reduce((worst, entry) => (weight(entry) >= weight(worst) ? entry : worst))
    this.remove(ticket)
    return ticket
  }
}

function accountOf(accounts: Map<string, Account>, name: string): Account {
  if (!accounts.has(name)) accounts.set(name, { turns: 0, waiting: 0, spent: 0 })
  return accounts.get(name)!
}
