import type { PagePlayer } from '../../browser/page-player.ts'
import type { Online, Player } from '../../browser/player.ts'
import type { Effect, Game, Run, Tables } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Match } from '../match/types.ts'
import { Easing } from './easing.ts'
import { Hands, localMode } from './hands.ts'
import { Keeper } from './keeper.ts'
import { Pace } from './pace.ts'

/** How long after its tab is hidden a seat says again that it has let go, in case no tick was due. In milliseconds. */
const LAST_WORD = 100

/** A match in a player. The match keeps the time, and the player only draws. */
class Show implements Online {
  seats: readonly number[] = []
  readonly #player: PagePlayer
  readonly #match: Match
  readonly #hands: Hands
  readonly #pace = new Pace()
  readonly #easing: Easing
  /** What ends each of its listeners. It is empty once the match is off. */
  #stops: (() => void)[]
  /** The run that is on show, or will be once its files have loaded. */
  #run!: Run
  /** Whether the round that the player is entering is this match. */
  #entering = false
  #ended = false

  constructor(player: PagePlayer, match: Match) {
    this.#player = player
    this.#match = match
    this.#hands = new Hands(player)
    this.#easing = new Easing(player.stage)
    const onHide = (): void => {
      this.#letGo()
      setTimeout(() => this.#letGo(), LAST_WORD)
    }
    document.addEventListener('visibilitychange', onHide)
    this.#stops = [
      () => document.removeEventListener('visibilitychange', onHide),
      () => this.#easing.stop(),
      () => {
        match.watcher = undefined
      },
      player.on('frame', (now) => player.guard(() => this.#refresh(now))),
      player.on('destroy', this.off),
    ]
    player.online?.enter(match.game)
    player.online = this
    player.source = undefined
    const keeper = new Keeper(match)
    match.watcher = {
      corrected: () => match.run === this.#run && this.#easing.follow(match.run),
      stored: (field) => keeper.stored(field),
      confirmed: (run) => keeper.store(run) || player.stage.send('unkept'),
    }
    this.#start()
  }

  /** For the inspector. */
  get match(): Match {
    return this.#match
  }

  get between(): number {
    return this.#pace.between
  }

  get still(): boolean {
    return this.#pace.still
  }

  enter(mode: Game): Game | undefined {
    const player = this.#player
    player.lobby.places = this.#entering ? this.seats.length : Infinity
    if (this.#entering) return localMode(mode, this.seats.length)
    this.off()
    player.online = undefined
    return undefined
  }

  off = (): void => {
    for (const stop of this.#stops.splice(0)) stop()
    this.#pace.reset()
  }

  /** Shows the match's run, once its pictures and sounds have loaded. */
  #start(): void {
    const player = this.#player
    const { run, seats } = this.#match
    this.#run = run
    this.#ended = false
    this.#pace.reset()
    this.#easing.start(run)
    this.seats = [...seats]
    run.seat = seats[0]
    // The run is handed over inside `load`, so that listeners of `start` find its assets.
    this.#enter(() => player.enter(run.game))
    player.ready = player.load(run.game, (assets) => {
      if (player.online !== this || this.#run !== run) return
      Object.assign(run, { assets: { ...assets, ...run.assets } })
      this.#enter(() => player.show(run))
    })
  }

  #enter(work: () => void): void {
    this.#entering = true
    try {
      work()
    } finally {
      this.#entering = false
    }
  }

  /** Follows a change of this client's seats. */
  #reseat(): void {
    const { seats, run } = this.#match
    if (`${seats}` === `${this.seats}`) return
    const { input, lobby } = this.#player
    this.seats = [...seats]
    run.seat = seats[0]
    lobby.places = seats.length
    input.screen.enter(localMode(run.game, seats.length))
    lobby.enter()
  }

  #letGo(): void {
    if (document.hidden && this.#stops.length) this.#player.guard(() => this.#refresh())
  }

  /** Gives the match the page's input, and the page what has happened since. With no time, nothing is drawn after it. */
  #refresh(now?: number): void {
    const player = this.#player
    const match = this.#match
    const { stage } = player
    if (match.run !== this.#run) this.#start()
    this.#reseat()
    if (now !== undefined) this.#easing.pass(now)
    const away = player.paused || document.hidden || !!player.loading || match.phase !== 'playing'
    const moved = match.step(away ? this.#hands.letGo(this.seats) : this.#hands.take(this.seats, match.run))
    if (!this.#stops.length) return
    const { run } = match
    if (run !== this.#run) this.#start()
    if (player.loading) return
    this.#easing.follow(run)
    for (let ticks = this.#pace.advance(moved, run.game.rate ?? 60, now); ticks > 0; ticks--)
      stage.send('tick', run)
    for (const { name, at } of match.effects)
      for (const effect of [run.game.effects[name]].flat() as Effect[]) effect.play(stage, at)
    if (this.#ended || match.phase !== 'over' || !run.over) return
    this.#ended = true
    stage.send('over', run)
  }
}

/**
 * Puts a match on show in a mounted game, from its lobby to its last rematch, and plays it with the page's devices.
 * Returns a function that takes it off, as a new round of the page's own does too. Neither leaves the room.
 */
export function showMatch<State, T extends Tables>(
  player: Player<State, T>,
  match: Match<NoInfer<State>, NoInfer<T>>,
): () => void
export function showMatch(player: Player, match: Match): () => void {
  if (!player?.stage) fail('showMatch', 'the player that mount gave, then a match', player)
  if (!match?.run) fail('showMatch', 'a match, from await server.join()', match)
  if (match.game.id !== player.game.id) fail('showMatch', `a match of ${player.game.id}`, match.game.id)
  return new Show(player as PagePlayer, match).off
}
