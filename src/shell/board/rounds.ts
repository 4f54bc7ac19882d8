import { modeOf } from '../../core/definition/modes.ts'
import { createRun } from '../../core/run/run.ts'
import type { Run } from '../../core/types/game.ts'
import type { Options } from '../../core/types/options.ts'
import { type Attempt, OnlineError } from '../../online/index.ts'
import { record } from '../../replay/record.ts'
import { ranked } from '../contest.ts'
import { sameProgress } from '../fairness.ts'
import type { Context } from './context.ts'
import { type Fate, tell, type Unranked } from './fate.ts'
import { Hand, type Kind } from './hand.ts'
import { dropTicket, keepTicket, ticketOf } from './tickets.ts'

/** A round that has begun. */
interface Entry {
  fate: Fate
  attempt?: Attempt
}

const unranked = (why: Unranked): Entry => ({ fate: { is: 'unranked', why } })

/** Follows each round: gives it an attempt if it may have one, and sends its replay when it ends. */
export class Rounds {
  dealing = false
  readonly #context: Context
  readonly #hand: Hand
  readonly #isFixed: (seed: number) => boolean
  readonly #entries = new WeakMap<Run, Entry>()
  /** The rounds that the server has not answered for, by the id of their attempt. */
  readonly #unanswered = new Map<string, Entry>()

  constructor(context: Context, isFixed: (seed: number) => boolean) {
    const { server, session } = context
    const { player } = session
    this.#context = context
    this.#hand = new Hand(context)
    this.#isFixed = isFixed
    player.on('start', (run) => this.#start(run, 'continued'))
    player.on('tick', (run) => this.#tick(run))
    player.on('over', (run) => this.#end(run))
    server.on('sent', ({ id, placing }) => this.#answer(id, { is: 'placed', placing }))
    server.on('refused', ({ id, error }) => this.#answer(id, { is: 'failed', error }))
    if (player.run) this.#start(player.run, 'noAttempt')
  }

  /** Where the round on show stands. */
  get fate(): Fate {
    const { run } = this.#context.session.player
    const entry = this.#entries.get(run)
    if (entry) return run.over && entry.fate.is === 'willRank' ? { is: 'sending' } : entry.fate
    const kind = this.#kind
    const held = this.#hand.seed(kind) === run.seed
    const why = this.#obstacle ?? (held ? undefined : this.#hand.lack(kind))
    return why ? { is: 'unranked', why } : { is: held ? 'willRank' : 'waiting' }
  }

  seedFor(options: Partial<Options> | undefined, ownProgress: boolean): number | undefined {
    const { over, score, progress } = modeOf(this.#context.session.player.game, options)
    if (over && score && !(progress && ownProgress)) return this.#hand.seed({ options, daily: false })
  }

  /** Asks for an attempt for the round on show, or for the one after it, and deals it if the round still waits. */
  async prepare(): Promise<void> {
    const { session, changed } = this.#context
    if (session.ended || !session.ranks || session.viewer) return
    const kind = this.#kind
    const obstacle = this.#obstacle
    // A player with progress of their own is one press from a ranked round, so one is held for them too.
    if (obstacle === 'race' || obstacle === 'fixedSeed') return
    this.#deal()
    await this.#hand.fetch(kind)
    if (session.ended) return
    this.#deal()
    changed()
  }

  /** Drops what was said to the player that this device was. */
  forget(): void {
    const { session } = this.#context
    const entry = this.#entries.get(session.player.run)

    if (entry?.fate.is === 'placed' || entry?.fate.is === 'failed') entry.fate = { is: 'waiting' }
    this.prepare()
  }

  get #kind(): Kind {
    const { player, contest } = this.#context.session
    return { options: player.run.options, daily: !!contest?.day }
  }

  get #hasBots(): boolean {
    const { source, seats } = this.#context.session.player
    return !!source || seats.some((seat) => seat.present && seat.device === 'bot')
  }

  /** What keeps the round on show off the board, even with an attempt. */
  get #obstacle(): Unranked | undefined {
    const { player, contest } = this.#context.session
    const { run } = player
    if (contest?.rival) return 'race'
    if (run.game.progress && !(player.borrowed.has(run) && sameProgress(run.game, run.progress, {})))
      return 'ownProgress'
    if (!contest?.day && this.#isFixed(run.seed)) return 'fixedSeed'
    return this.#hasBots ? 'bots' : undefined
  }

  /** Swaps a round that has not begun for one on the attempt's seed. The screen stays, with its focus. */
  #deal(): void {
    const { player, ranks, screen } = this.#context.session
    const { run } = player
    if (!ranks || run.tick || (screen !== 'prompt' && screen !== 'play')) return
    if (this.#obstacle && this.#obstacle !== 'bots') return
    const kind = this.#kind
    const seed = this.#hand.seed(kind)
    if (seed === undefined || seed === run.seed || kind.daily) return
    const { game, options, assets, progress } = run
    const fresh = createRun(game, { seed, options, assets, progress })
    if (player.borrowed.has(run)) player.borrowed.add(fresh)
    this.dealing = true
    player.show(fresh)
    this.dealing = false
  }

  #start(run: Run, lack: Unranked): void {
    const { session } = this.#context
    if (this.dealing || session.viewer || session.visit) return
    if (run.tick && !this.#entries.has(run)) {
      // Only a ranked round is saved with progress that is not the player's.
      if (lack === 'continued' && session.player.borrowed.has(run)) session.contest = ranked(run.options)
      const obstacle = this.#obstacle
      const ticket = obstacle ? undefined : ticketOf(session.store, run)
      const attempt = ticket && this.#context.server.attempt(ticket)
      this.#entries.set(run, attempt ? { attempt, fate: { is: 'willRank' } } : unranked(obstacle ?? lack))
    }
    // A change of round is not over until its promises have settled.
    setTimeout(() => this.prepare())
  }

  #tick(run: Run): void {
    const { session, changed } = this.#context
    if (!run.tick || session.viewer || !session.ranks) return
    const entry = this.#entries.get(run)
    if (!entry) this.#entries.set(run, this.#begin(run))
    else if (entry.fate.is === 'willRank' && this.#hasBots) {
      this.#entries.set(run, unranked('bots'))
      dropTicket(session.store, run)
    } else return
    changed()
  }

  #begin(run: Run): Entry {
    const kind = this.#kind
    const obstacle = this.#obstacle
    if (obstacle) return unranked(obstacle)
    const attempt = this.#hand.take(kind, run.seed)
    if (!attempt) {
      const lack = this.#hand.lack(kind)
      return unranked(!lack || lack === 'offline' ? 'noAttempt' : lack)
    }

    if (!kind.daily && this.#context.session.saving !== 'off')
      keepTicket(this.#context.session.store, attempt)
    return { attempt, fate: { is: 'willRank' } }
  }

  async #end(run: Run): Promise<void> {
    const { session } = this.#context
    const entry = this.#entries.get(run)
    if (!entry?.attempt || entry.fate.is !== 'willRank') return void this.prepare()
    const { id } = entry.attempt
    entry.fate = { is: 'sending' }
    this.#unanswered.set(id, entry)
    dropTicket(session.store, run)
    try {
      // No name goes with it: the server knows the one that the player has chosen to publish, if any.
      const placing = await entry.attempt.submit(await record(run).bytes())
      this.#answer(id, { is: 'placed', placing })
    } catch (error) {
      const unproved = { code: 'unproved', later: false, kept: false } as const
      this.#answer(id, { is: 'failed', error: error instanceof OnlineError ? error : unproved })
    }
  }

  #answer(id: string, fate: Fate): void {
    const { session, changed } = this.#context
    const entry = this.#unanswered.get(id)
    if (session.ended) return
    if (entry) {
      entry.fate = fate
      if (fate.is !== 'failed' || !fate.error.later) this.#unanswered.delete(id)
      // A game with an ending of its own has no screen on which to read it.
      if (!session.shows('end')) session.view.notify(tell(this.#context, fate))
    }
    changed(fate.is === 'placed' ? 'scores' : undefined)
  }
}
