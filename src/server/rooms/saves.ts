// Getting a save from one client for another that is joining a match.
import { type ClientMessage, MAX_PIECES_LENGTH } from '../../online/room-protocol.ts'
import { readSaveHeader } from '../../replay/save/header.ts'
import { tell } from './line.ts'
import type { Member } from './seating.ts'

/** The milliseconds that a joiner waits for a save, and that pass before anyone is asked for another. */
const PATIENCE = 4000
const SPACING = 20_000

/** What a client says that the match was at a tick. */
export interface Save {
  giver: Member
  tick: number
  hash: number
  data: string
}

/** Which match a save must be of. */
interface Terms {
  match: number
  game: string
  seed: number
}

function fits({ data, tick }: Save, { game, seed }: Terms): boolean {
  try {
    const header = readSaveHeader(Buffer.from(data, 'base64'))
    return /^[\w+/=-]*$/.test(data) && header.game === game && header.seed === seed && header.tick === tick
  } catch {
    return false
  }
}

export class Saves {
  readonly #terms: Terms
  /** Starts a joiner: from a save, or else from the log. */
  readonly #start: (joiner: Member, save?: Save) => void
  readonly #waiting = new Set<Member>()
  /** Those who gave a bad save, or none. */
  readonly #failed = new WeakSet<Member>()
  #askedAt = -Infinity
  #coming: { giver: Member; data: string } | undefined
  #latest: Save | undefined

  constructor(terms: Terms, start: (joiner: Member, save?: Save) => void) {
    this.#terms = terms
    this.#start = start
  }

  /** Finds a joiner a recent save, if need be by asking one of `givers`. */
  fetch(joiner: Member, givers: Member[], now: number): void {
    this.review(now)
    this.#waiting.add(joiner)
    if (this.#coming) return
    const giver = now > this.#askedAt + SPACING && givers.find((one) => !this.#failed.has(one))
    if (!giver) return void this.#serve()
    this.#askedAt = now
    this.#coming = { giver, data: '' }
    tell(giver.line, { type: 'give', match: this.#terms.match })
  }

  /** Takes a piece of the save that was asked for. Any other is ignored. */
  hear(giver: Member, { tick, hash, data, more }: ClientMessage & { type: 'save' }, closed: number): void {
    const coming = this.#coming
    if (coming?.giver !== giver) return
    coming.data += data
    const small = coming.data.length <= MAX_PIECES_LENGTH
    if (small && more) return
    const save = { giver, tick, hash, data: coming.data }
    if (small && tick <= closed && fits(save, this.#terms)) this.#latest = save
    else this.#failed.add(giver)
    this.#serve()
  }

  /** Uses a giver's saves no more. */
  distrust(giver: Member): void {
    this.#failed.add(giver)
    if (this.#latest?.giver === giver) this.#latest = undefined
  }

  /** Stops waiting for a member, and on its behalf. */
  release(member: Member): void {
    this.#waiting.delete(member)
    if (this.#coming?.giver === member) this.#serve()
  }

  review(now: number): void {
    if (now > this.#askedAt + SPACING) this.#latest = undefined
    if (!this.#coming || now < this.#askedAt + PATIENCE) return
    this.#failed.add(this.#coming.giver)
    this.#serve()
  }

  #serve(): void {
    const joiners = [...this.#waiting]
    this.#coming = undefined
    this.#waiting.clear()
    for (const joiner of joiners) this.#start(joiner, this.#latest)
  }
}
