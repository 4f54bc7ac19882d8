// The hashes that a match's clients have told, and what passes between those who differ.
import { HASH_TICKS, MAX_EVIDENCE_LENGTH } from '../../online/room-protocol.ts'
import { tell } from './line.ts'
import type { Member } from './seating.ts'

/** How many ticks' hashes are kept: a minute's, at 60 ticks a second. */
const KEPT_TICKS = 60 * HASH_TICKS

/** A member that has been told of a difference. */
interface Party {
  /** Those whose hash was another. */
  readonly against: Set<Member>
  /** The pieces of its evidence so far, and how many characters it may still send and be sent. */
  pieces: string
  toSend: number
  toHear: number
}

export class Witnesses {
  readonly #match: number
  readonly #hashes = new Map<number, Map<Member, number>>()
  readonly #parties = new WeakMap<Member, Party>()

  constructor(match: number) {
    this.#match = match
  }

  /** Who has told which hash for a tick. */
  at(tick: number): [Member, number][] {
    return [...(this.#hashes.get(tick) ?? [])]
  }

  /** Notes a hash, and tells those who differ over it. Says whether there is a difference. */
  note(member: Member, tick: number, hash: number, closed: number): boolean {
    if (tick % HASH_TICKS || tick < closed - KEPT_TICKS) return false
    if (!this.#hashes.has(tick)) {
      for (const old of this.#hashes.keys()) if (old < closed - KEPT_TICKS) this.#hashes.delete(old)
      this.#hashes.set(tick, new Map())
    }
    const told = this.#hashes.get(tick)!
    if (told.has(member)) return false
    told.set(member, hash)
    const others = [...told.keys()].filter((other) => told.get(other) !== hash)
    for (const other of others) {
      this.#party(member, other, tick).against.add(other)
      this.#party(other, member, tick).against.add(member)
    }
    return others.length > 0
  }

  /** Tells a spectator if its hash is not a player's. Its word troubles nobody else. */
  check(member: Member, tick: number, hash: number): void {
    const told = this.at(tick)
    if (told.length && told.every(([, theirs]) => theirs !== hash))
      this.#party(member, told[0][0], tick, [[member, hash]])
  }

  /** Takes a piece of evidence, and passes the whole on. What is past the limit is dropped. */
  evidence(member: Member, piece: string, more?: boolean): void {
    const party = this.#parties.get(member)
    if (!party) return
    party.toSend -= piece.length
    const data = party.toSend < 0 ? '' : party.pieces + piece
    party.pieces = more ? data : ''
    if (more || !data) return
    for (const other of party.against) {
      const hearer = this.#parties.get(other)!
      if (hearer.toHear < data.length) continue
      hearer.toHear -= data.length
      tell(other.line, { type: 'evidence', match: this.#match, member: member.id, data })
    }
  }

  /** Forgets a member's hashes, as it begins again. */
  retract(member: Member): void {
    for (const told of this.#hashes.values()) told.delete(member)
  }

  /** Forgets a member that has left. */
  forget(member: Member): void {
    this.retract(member)
    for (const other of this.#parties.get(member)?.against ?? [])
      this.#parties.get(other)!.against.delete(member)
    this.#parties.delete(member)
  }

  /** A member's part in the differences. The first time, it is told of this one. */
  #party(member: Member, other: Member, tick: number, more: [Member, number][] = []): Party {
    const known = this.#parties.get(member)
    if (known) return known
    const same = [...this.#hashes].filter(
      ([earlier, told]) => earlier < tick && told.has(member) && told.get(member) === told.get(other),
    )
    const agreed = Math.max(0, ...same.map(([earlier]) => earlier))
    const hashes = [...this.at(tick), ...more].map(([{ id }, hash]) => ({ member: id, hash }))
    tell(member.line, { type: 'desync', match: this.#match, tick, agreed, hashes })
    const party = {
      against: new Set<Member>(),
      pieces: '',
      toSend: MAX_EVIDENCE_LENGTH,
      toHear: MAX_EVIDENCE_LENGTH,
    }
    this.#parties.set(member, party)
    return party
  }
}
