// One match in a room, from its `start` to its `result`: it feeds a rollback, and answers the room for it.
import type { Bot } from '../../core/run/bot.ts'
import { createRun } from '../../core/run/run.ts'
import { clone } from '../../core/state/clone.ts'
import type { Run } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import type { Snapshot } from '../../core/types/run.ts'
import { fromText, toText } from '../../replay/base64.ts'
import { framesOf } from '../../replay/frames.ts'
import { record } from '../../replay/record.ts'
import { loadRun } from '../../replay/save/load.ts'
import { saveRun } from '../../replay/save/save.ts'
import { Rollback, type Stepped } from '../play/rollback.ts'
import {
  type ClientMessage,
  type Desync,
  HASH_TICKS,
  MAX_EVIDENCE_LENGTH,
  MAX_PIECES_LENGTH,
  PIECE_LENGTH,
  type Start,
} from '../room-protocol.ts'
import { pacedBot } from './bots.ts'
import { Inquiry } from './inquiry.ts'
import type { Desync as Report, Watcher } from './types.ts'

/** The milliseconds that one call may spend on catching up. */
const BUDGET = 10
/** After this many milliseconds with no step, as in a hidden tab, the closed ticks are played as they come. */
const UNATTENDED = 250

/** What a round needs of its room. */
export interface RoundHost {
  send(message: ClientMessage | Uint8Array): void
  watcher(): Watcher | undefined
  /** The run is fit to show. */
  begin(run: Run): void
  /** The end is confirmed. */
  over(): void
  /** Confirmed ticks gave these to `keep`. */
  keep(kept: Run['kept']): void
  /** The rules threw outside a step. */
  threw(error: unknown): void
}

function budget(): () => boolean {
  const end = performance.now() + BUDGET
  return () => performance.now() > end
}

export class Round {
  readonly id: number
  /** There is none while a save is loading. */
  rollback: Rollback | undefined
  phase: 'loading' | 'playing' | 'over' = 'loading'
  readonly #host: RoundHost
  readonly #life = new AbortController()
  readonly #bots: (() => Frame)[] = []
  /** Play that came before there was a rollback to take it. */
  readonly #early: Uint8Array[] = []
  /** Evidence that came before this client was told of a difference. */
  readonly #evidence: string[] = []
  #inquiry: Inquiry | undefined
  #stepped = -Infinity
  #timer: ReturnType<typeof setTimeout> | undefined
  /** The last confirmed tick that the rules got through. */
  #survived = 0
  #ending: ClientMessage | undefined
  /** Another client's save, until the server has proved it. Nothing that follows from it is stored before that. */
  #unproved: Snapshot | undefined

  /** `like` is any run of the game. A round that is `fresh` has not begun for anyone, so there is nothing to catch up. */
  constructor(start: Start, { game, assets }: Run, fresh: boolean, host: RoundHost) {
    const { match, seed, options, progress, from, save } = start
    this.id = match
    this.#host = host
    if (!save) {
      this.#take(createRun(game, { seed, options, assets, progress }), fresh)
      return
    }
    const { signal } = this.#life
    const load = async (): Promise<void> => {
      const run = await loadRun(game, fromText(save.data), { assets, signal, maxTicks: from })
      const sameStart = createRun(game, { seed, options, assets, progress })
      const startOf = (run: Run): string => JSON.stringify([run.seed, run.options, run.progress])
      if (
        run.tick !== from ||
        run.hash() !== save.hash ||
        !run.tape ||
        run.over ||
        startOf(run) !== startOf(sameStart)
      )
        throw new Error('The save is not of this match.')
      signal.throwIfAborted()
      if (game.progress) this.#unproved = run.snapshot()
      this.#take(run, false)
    }
    load().catch(() => signal.aborted || host.send({ type: 'resync', match }))
  }

  /** The round trip in milliseconds while it is being played, and else 0. */
  get ping(): number {
    return this.phase === 'over' ? 0 : Math.round(this.rollback?.ping ?? 0)
  }

  receive(bytes: Uint8Array): void {
    if (this.phase === 'over') return
    if (!this.rollback) this.#early.push(bytes)
    else {
      this.rollback.receive(bytes, performance.now())
      this.#followSoon()
    }
  }

  /** Takes the frames of people by seat, and adds those of the bots. */
  step(frames: (Frame | undefined)[], bot: Bot | undefined, bots: readonly number[]): Stepped | undefined {
    const { rollback } = this
    if (!rollback || this.phase === 'over') return undefined
    if (bot && this.phase === 'playing')
      for (const seat of bots) {
        this.#bots[seat] ??= pacedBot(bot, rollback.run, seat)
        frames[seat] = this.#bots[seat]()
      }
    this.#stepped = performance.now()
    return this.#play(() => rollback.step(frames, performance.now(), budget()))
  }

  /** The room has this client again. What it was told last may have been lost. */
  resume(): void {
    if (this.#ending) this.#host.send(this.#ending)
  }

  /** The server has ended the match. Plays all that it has closed, which should lead to `hash`. */
  finish(hash: number | undefined): void {
    this.#follow(() => false)
    if (this.#unproved && this.rollback!.confirmed.hash === hash) this.prove()
    this.#end()
  }

  /** The save was true. Plays the ticks since then once more, for what they keep. */
  prove(): void {
    const save = this.#unproved
    if (!save) return
    this.#unproved = undefined
    const { confirmedRun } = this.rollback!
    const { game, seed, options, assets, progress } = confirmedRun
    const watcher = this.#host.watcher()
    const frameAt = framesOf(record(confirmedRun).replay())
    const run = createRun(game, { seed, options, assets, progress })
    run.restore(save)
    run.stored = watcher?.stored
    for (let { tick } = save; tick < this.#survived; tick++) {
      run.step(frameAt(tick))
      watcher?.confirmed(run)
      this.#host.keep(run.kept)
    }
  }

  /** Hands over a save for a joiner, or declines. */
  async give(): Promise<void> {
    const run = this.phase === 'playing' ? this.rollback!.confirmedRun : undefined
    const about = { type: 'save', match: this.id, tick: run?.tick ?? 0, hash: run?.hash() ?? 0 } as const
    const data = run?.tick ? await saveRun(run).then(toText, () => '') : ''
    this.#sendPieces(about, data.length > MAX_PIECES_LENGTH ? '' : data)
  }

  /** Finds out, with the other clients, where their states differ. */
  async inquire({ agreed, tick }: Desync): Promise<Report> {
    const run = this.rollback!.confirmedRun
    let room = MAX_EVIDENCE_LENGTH
    this.#inquiry = new Inquiry({
      agreed,
      tick,
      run,
      replay: record(run).replay(),
      state: clone(run.state),
      show: (data) => {
        room -= data.length
        if (room >= 0) this.#sendPieces({ type: 'evidence', match: this.id }, data)
      },
      signal: this.#life.signal,
    })
    for (const data of this.#evidence.splice(0)) this.#inquiry.hear(data)
    return this.#inquiry.report()
  }

  hear(evidence: string): void {
    if (this.#inquiry) this.#inquiry.hear(evidence)
    else this.#evidence.push(evidence)
  }

  close(): void {
    this.#life.abort()
    clearTimeout(this.#timer)
  }

  #take(run: Run, fresh: boolean): void {
    const rollback = new Rollback(run, (bytes) => this.#host.send(bytes))
    this.rollback = rollback
    this.#survived = run.tick
    const { watcher } = this.#host
    rollback.onCorrect = () => watcher()?.corrected()
    rollback.onConfirm = () => {
      this.#survived = run.tick
      if (!this.#unproved) watcher()?.confirmed(run)
    }
    if (fresh) this.#begin()
    for (const bytes of this.#early.splice(0)) this.receive(bytes)
  }

  #followSoon(): void {
    if (this.#timer || performance.now() - this.#stepped < UNATTENDED) return
    // A hidden tab's timers are slow and its messages are not, so only what is left over waits for one.
    const due = budget()
    this.#follow(due)
    if (due())
      this.#timer = setTimeout(() => {
        this.#timer = undefined
        this.#followSoon()
      })
  }

  #follow(due: () => boolean): void {
    const { rollback } = this
    try {
      if (rollback && this.phase !== 'over') this.#play(() => rollback.follow(due))
    } catch (error) {
      this.#host.threw(error)
    }
  }

  #play(call: () => Stepped): Stepped | undefined {
    const rollback = this.rollback!
    const match = this.id
    // With no page to store progress, the functions given to `keep` see what the match has kept.
    rollback.confirmedRun.stored = this.#unproved ? undefined : this.#host.watcher()?.stored
    let stepped: Stepped
    try {
      stepped = call()
    } catch (error) {
      // A run counts the tick that throws. Any other error is a wrong frame, and the match goes on.
      const { tick } = rollback.confirmedRun
      if (tick > this.#survived) this.#end({ type: 'over', match, tick, hash: 0 })
      throw error
    }
    for (const check of stepped.checks)
      if (check.tick % HASH_TICKS === 0) this.#host.send({ type: 'hash', match, ...check, ping: this.ping })
    // What was kept before this client came is not its own, or was stored before a reload.
    const shown = this.phase === 'playing'
    if (shown && !this.#unproved) this.#host.keep(stepped.kept)
    if (!shown && !rollback.waiting) this.#begin()
    if (rollback.over) this.#end({ type: 'over', match, ...rollback.confirmed })
    return shown ? stepped : undefined
  }

  #begin(): void {
    this.phase = 'playing'
    this.#host.begin(this.rollback!.run)
  }

  #end(ending?: ClientMessage): void {
    if (this.phase === 'over') return
    if (this.phase === 'loading' && this.rollback) this.#begin()
    this.phase = 'over'
    this.#ending = ending
    this.resume()
    this.#host.over()
  }

  #sendPieces(about: object, data: string): void {
    if (this.#life.signal.aborted) return
    for (let at = 0; !at || at < data.length; at += PIECE_LENGTH) {
      const end = at + PIECE_LENGTH
      this.#host.send({ ...about, data: data.slice(at, end), more: end < data.length } as ClientMessage)
    }
  }
}
