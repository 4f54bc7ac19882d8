// One match in a room. The server does not run the rules: what a client claims, others or the judge must bear out.
import { randomInt } from 'node:crypto'
import type { Progress } from '../../core/types/progress.ts'
import { Sequencer } from '../../online/play/sequencer.ts'
import { WireError } from '../../online/play/wire.ts'
import type { ClientMessage, Hello, Lobby, Result, Start } from '../../online/room-protocol.ts'
import type { Rules } from '../judge/index.ts'
import { LONGEST_MATCH } from './limits.ts'
import { RoomRefused, tell } from './line.ts'
import { type Outcome, Referee } from './referee.ts'
import { type Save, Saves } from './saves.ts'
import type { Member, Seating } from './seating.ts'
import type { Services } from './services.ts'
import { Witnesses } from './witnesses.ts'

/** The milliseconds from `start` to tick 0, in which clients set their clocks. */
const LEAD = 500
/** The milliseconds by which the clock runs on at the end, so that every client is told of the last ticks. */
const RUN_ON = 100
/** A joiner plays a log of up to this many ticks sooner than it could be given a save. */
const SHORT_LOG = 600
/** How often a member can ask to begin again. */
const RESYNCS = 3

/** What a match knows of a member. */
interface Part {
  /** The seats that the sequencer has given it, while it is sent the play. */
  seats?: number[]
  /** Whose save it began from, if any. */
  giver?: Member
  /** The tick of that save, until a later hash of its own has been borne out. */
  unproved?: { tick: number; checking?: boolean }
  /** Whether it has said that the round is over. */
  done?: boolean
  resyncs: number
}

export class Match {
  readonly id = randomInt(2 ** 31)
  readonly started: number
  phase: Lobby['phase'] = 'playing'
  readonly #seed = randomInt(2 ** 31)
  readonly #terms: { rules: Rules; most: number; progress?: Progress }
  readonly #seating: Seating
  readonly #services: Services
  /** Is called when the phase has changed. */
  readonly #changed: () => void
  readonly #sequencer: Sequencer<Member>
  readonly #witnesses = new Witnesses(this.id)
  readonly #saves: Saves
  readonly #referee: Referee
  readonly #parts = new Map<Member, Part>()
  #stoppedAt: number | undefined
  #differed = false
  #result: string | undefined

  constructor(
    terms: { rules: Rules; most: number; progress?: Progress },
    seating: Seating,
    services: Services,
    changed: () => void,
  ) {
    const { game, seats, actions, rate } = terms.rules
    this.#terms = terms
    this.#seating = seating
    this.#services = services
    this.#changed = changed
    this.started = services.now() + LEAD
    this.#sequencer = new Sequencer({ seats, actions, rate }, this.started, ({ line }, bytes) =>
      line?.send(bytes),
    )
    this.#saves = new Saves({ match: this.id, game, seed: this.#seed }, (joiner, save) =>
      this.#begin(joiner, save),
    )
    this.#referee = new Referee({ ...terms, seed: this.#seed }, services, {
      log: () => this.#sequencer.log(),
      open: () => this.phase !== 'waiting',
      overdue: () => this.#now > this.started + LONGEST_MATCH,
      finish: (outcome) => this.#finish(outcome),
    })
    services.notes.match('started', { game })
  }

  /** Brings in a member who has just connected. After the end, only one who took part is told of it. */
  admit(member: Member, resume?: Hello['resume']): void {
    const part = this.#parts.get(member)
    const { closed } = this.#sequencer
    if (resume?.match === this.id && resume.tick <= closed)
      this.#join(member, { from: resume.tick, resumed: true })
    else if (this.phase === 'playing') {
      // A save that was never proved may be why the member had to come back.
      if (closed <= SHORT_LOG || part?.unproved) this.#begin(member)
      else
        this.#saves.fetch(
          member,
          this.#playing.filter((one) => !this.#part(one).unproved),
          this.#now,
        )
    }
    if (part && this.#result) member.line!.send(this.#result)
  }

  /** Sends a member no more, and empties its seats. */
  release(member: Member): void {
    const part = this.#parts.get(member)
    if (part) part.seats = undefined
    this.#saves.release(member)
    this.#sequencer.leave(member, this.#now)
  }

  /** Follows a change in the seating. */
  seat(): void {
    if (this.phase !== 'playing') return
    const seating = this.#seating
    for (const member of seating.connected) {
      const part = this.#parts.get(member)
      const seats = [...seating.seatsOf(member)]
      if (!part?.seats || `${seats}` === `${part.seats}`) continue
      part.seats = seats
      this.#sequencer.assign(member, seats, this.#now)
    }
    for (const member of this.#parts.keys())
      if (!seating.members.includes(member)) {
        this.#parts.delete(member)
        this.#witnesses.forget(member)
      }
  }

  /** Takes a message of play, or refuses it. */
  play(member: Member, bytes: Uint8Array): void {
    if (this.phase !== 'playing') return
    try {
      this.#sequencer.receive(member, bytes, this.#now)
    } catch (error) {
      if (!(error instanceof WireError)) throw error
      throw new RoomRefused(error.code === 'limit' ? 'limit' : 'request', error.message)
    }
  }

  hear(member: Member, message: Extract<ClientMessage, { match: number }>): void {
    const part = this.#parts.get(member)
    const { closed } = this.#sequencer
    if (!part?.seats) return
    if (message.type === 'evidence') this.#witnesses.evidence(member, message.data, message.more)
    else if (message.type === 'save') this.#saves.hear(member, message, closed)
    else if (message.type === 'resync') {
      if (++part.resyncs > RESYNCS) throw new RoomRefused('limit', 'The match was asked for too many times.')
      this.#begin(member)
    } else if (message.tick <= closed) {
      const { type, tick, hash } = message
      if (type === 'over' && !part.done && this.phase === 'playing') this.#claim(member, part, tick)
      if (!part.unproved) this.#compare(member, tick, hash)
      else if (type === 'over' || tick > part.unproved.tick) this.#prove(member, part, tick, hash)
    }
  }

  advance(now: number): void {
    if (this.phase === 'playing') this.#sequencer.advance(now)
  }

  /** To be called every second. */
  review(now: number): void {
    this.#saves.review(now)
    this.#referee.review()
    const seating = this.#seating
    if (this.phase === 'judging') this.#referee.decide(seating.connected[0], this.#sequencer.closed)
    if (this.phase !== 'playing') return
    // Whoever plays the bots may have hidden their tab.
    if (seating.botsBy && !this.#sequencer.present(seating.bots[0]))
      seating.botsBy = this.#playing[0] ?? seating.botsBy
    if (now > this.started + LONGEST_MATCH || this.#allDone) this.#stop()
  }

  /** Ends with no result. */
  abandon(): void {
    this.phase = 'waiting'
  }

  /** The sequencer's time, which stands still once the match has stopped. */
  get #now(): number {
    return this.#stoppedAt ?? this.#services.now()
  }

  /** The members whose players are at their seats. */
  get #playing(): Member[] {
    return this.#seating.connected.filter(({ seats }) => seats.some((seat) => this.#sequencer.present(seat)))
  }

  /** Whether everyone who plays, or may soon be back, has said that the round is over. */
  get #allDone(): boolean {
    const parts = this.#seating.expected(this.#now).map((member) => this.#parts.get(member))
    return parts.length > 0 && parts.every((part) => part?.done && !part.unproved)
  }

  #part(member: Member): Part {
    if (!this.#parts.has(member)) this.#parts.set(member, { resyncs: 0 })
    return this.#parts.get(member)!
  }

  /** Starts a member afresh: from a save, or else from the log. */
  #begin(member: Member, save?: Save): void {
    const part = this.#part(member)
    if (part.unproved) this.#saves.distrust(part.giver!)
    this.#witnesses.retract(member)
    part.giver = save?.giver
    part.unproved = save && { tick: save.tick }
    part.done = false
    this.#join(member, { from: save?.tick ?? 0, save: save && { data: save.data, hash: save.hash } })
  }

  #join(member: Member, where: Pick<Start, 'from' | 'resumed' | 'save'>): void {
    const { rules, most: seats, progress } = this.#terms
    const part = this.#part(member)
    tell(member.line, {
      type: 'start',
      match: this.id,
      seed: this.#seed,
      options: rules.options,
      progress,
      seats,
      ...where,
    })
    part.seats = this.phase === 'playing' ? [...this.#seating.seatsOf(member)] : []
    if (where.resumed && part.giver && !part.unproved) tell(member.line, { type: 'proved', match: this.id })
    this.#sequencer.join(member, part.seats, where.from, this.#now)
  }

  #compare(member: Member, tick: number, hash: number): void {
    const witnesses = this.#witnesses
    const seated = this.#seating.seatsOf(member).length > 0
    const others = witnesses
      .at(tick)
      .flatMap(([other, theirs]) => (theirs === hash || other === member ? [] : other))
    // A save can be false in what no hash shows at first, such as its luck. The log cannot.
    for (const one of others.length ? [member, ...(seated ? others : [])] : []) {
      const { giver, seats } = this.#part(one)
      if (!giver || !seats) continue
      this.#saves.distrust(giver)
      this.#begin(one)
      if (one === member) return
    }
    if (!seated) return void witnesses.check(member, tick, hash)
    if (!witnesses.note(member, tick, hash, this.#sequencer.closed)) return
    if (!this.#differed) this.#services.notes.match('desync', { game: this.#terms.rules.game, tick })
    this.#differed = true
  }

  /** Checks a save by a hash that followed from it. Secrets cost nothing, so a witness must be on another network. */
  async #prove(member: Member, part: Part, tick: number, hash: number): Promise<void> {
    const save = part.unproved!
    if (save.checking) return
    save.checking = true
    const told = this.#witnesses.at(tick)
    const witnessed =
      told.every(([, theirs]) => theirs === hash) &&
      told.some(([{ network }]) => network !== part.giver!.network)
    const ending = witnessed ? { hash } : await this.#referee.ending(member, tick).catch(() => undefined)
    if (part.unproved !== save) return
    if (ending?.hash === hash) {
      part.unproved = undefined
      tell(member.line, { type: 'proved', match: this.id })
    } else if (part.seats) this.#begin(member)
    else save.checking = false
  }

  #claim(member: Member, part: Part, tick: number): void {
    part.done = true
    this.#referee.claim(member, tick)
    if (this.#allDone) this.#stop()
  }

  /** Stops the play, with the result yet to come. */
  #stop(): void {
    this.#halt('judging')
    this.#changed()
  }

  #halt(phase: Lobby['phase']): void {
    this.#stoppedAt ??= this.#now + RUN_ON
    this.#sequencer.advance(this.#stoppedAt)
    this.phase = phase
  }

  #finish(outcome: Outcome): void {
    if (this.phase === 'waiting') return
    const { verified, error } = outcome
    this.#halt('waiting')
    this.#result = JSON.stringify({ type: 'result', match: this.id, ...outcome } satisfies Result)
    for (const { line } of this.#seating.members) line?.send(this.#result)
    const details = {
      game: this.#terms.rules.game,
      ticks: verified?.ticks,
      score: verified?.score,
      code: error?.code,
    }
    this.#services.notes.match(error ? 'failed' : 'verified', details)
    this.#changed()
  }
}
