import type { Player } from '../../browser/player.ts'
import type { Run } from '../../core/types/game.ts'
import { clamp } from '../../math/scalar.ts'
import type { Database } from './database.ts'
import type { Entry } from './entry.ts'
import { asSaveError } from './error.ts'
import { Round } from './round.ts'
import type { SavesSettings } from './types.ts'

/** Seconds of play between saves. */
const INTERVAL = 20
/** After a `keep`, the next save comes as soon as saving would take no more than this share of the time. */
const SHARE = 1 / 200

/** Follows the runs that a player shows, and decides when each is saved. */
export class Autosave {
  /** The round on show, once there is one. */
  round: Round | undefined
  readonly #player: Player
  readonly #database: Database
  readonly #settings: SavesSettings
  readonly #rounds = new WeakMap<Run, Round>()
  /** Seconds of play since the last save. */
  #waited = 0
  /** Seconds that the last save held the page. */
  #cost = 0
  /** Whether the rules have kept anything since the last save, which they would keep again if it were continued. */
  #paid = false
  /** Whether the last tick was worth saving. */
  #worthy = false
  #timer: ReturnType<typeof setTimeout> | undefined
  #failing = false

  constructor(player: Player, database: Database, settings: SavesSettings, signal: AbortSignal) {
    this.#player = player
    this.#database = database
    this.#settings = settings
    if (player.run) this.#start(player.run)
    player.on('start', (run) => this.#start(run))
    player.on('tick', () => this.#tick())
    player.on('pause', this.flush)
    player.on('over', this.discard)
    player.on('destroy', this.flush)
    player.on('error', () => {
      if (this.round) this.round.spoiled = true
    })
    // A phone may end a hidden page with no further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.flush(), { signal })
    addEventListener('pagehide', this.flush, { signal })
  }

  /** Whether the round on show is the player's own, and at a moment that is worth saving. */
  get possible(): boolean {
    return !this.#player.source && this.#worthSaving()
  }

  /** Saves the round on show, if that would keep anything new. */
  flush = (): void => {
    if (this.round?.unsaved) this.#report(async () => this.#worthSaving() && (await this.save()))
  }

  /** Drops the automatic save of the round on show. What a bot or a crash has made of it decides nothing. */
  discard = (): void => {
    const { round } = this
    if (round && !round.spoiled) this.#report(() => round.discard())
  }

  async save(): Promise<Entry> {
    const began = performance.now()
    const saving = this.round!.save()
    this.#cost = (performance.now() - began) / 1000
    this.#waited = 0
    this.#paid = false
    const entry = await saving
    this.#failing = false
    return entry
  }

  /** Takes note of where a run that is about to be shown was loaded from. */
  adopt(round: Round): void {
    this.#rounds.set(round.run, round)
  }

  #worthSaving(): boolean {
    const { round } = this
    if (!round || round.spoiled || !round.run.tick || round.run.over) return false
    return !this.#settings.when || !!this.#settings.when(round.run)
  }

  #start(run: Run): void {
    if (run !== this.round?.run) {
      this.flush()
      this.#waited = 0
    }
    const round = this.#rounds.get(run) ?? new Round(run, this.#database)
    // A replay that is sought arrives in mid-run, with no tick.
    const moved = this.#rounds.has(run) ? run.tick !== round.tick : run.tick > 0
    const { source, borrowed, online } = this.#player
    if (borrowed.has(run) && this.#settings.borrowed?.(run)) round.borrowed = true
    if (online || (moved && source) || (borrowed.has(run) && !round.borrowed)) round.spoiled = true
    round.tick = run.tick
    this.adopt(round)
    this.round = round
    this.#worthy = this.#worthSaving()
  }

  #tick(): void {
    const { round } = this
    if (!round || round.tick === round.run.tick) return
    const { run } = round
    round.tick = run.tick
    round.spoiled ||= !!this.#player.source
    if (round.spoiled) return
    round.unsaved = true
    const pays = run.kept.length > 0
    const wasWorthy = this.#worthy
    this.#worthy = this.#worthSaving()
    this.#paid ||= pays
    this.#waited += 1 / (run.game.rate ?? 60)
    // A round that pays out on its way to its own end screen must not be continued from before that.
    if (pays && wasWorthy && !this.#worthy && !run.over) this.#report(() => this.save())
    const due = this.#paid ? clamp(this.#cost / SHARE, 1, INTERVAL) : INTERVAL
    if (this.#waited < due || !this.#worthy) return
    // In a task of its own, which comes when the frame has been drawn.
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.flush()
    })
  }

  /** Begins some work at once, and tells of its failure unless one has been told since the last save. */
  #report(work: () => Promise<unknown>): void {
    work().catch((error) => {
      if (this.#failing) return
      this.#failing = true
      const { failed = console.error } = this.#settings
      failed(asSaveError(error, 'rules'))
    })
  }
}
