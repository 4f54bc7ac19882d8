import type { Game, Run } from 'tickwright'
import type { Player } from 'tickwright/browser'
import type * as Lessons from './engine.ts'

/** The engine that steps and examples run on. */
export type Engine = typeof Lessons

/** A game, and who is told when it does something that would not replay, or stops. */
export interface Showing {
  game: Game
  warn(error: unknown): void
  stop(error: unknown): void
}

/** Puts the rounds that are played under the checks of a project. A round that fails them plays on. */
export function checkRounds(player: Player, { checkRun }: Engine, warn: Showing['warn']): void {
  const attempt = (work: () => void): void => {
    try {
      work()
    } catch (error) {
      if ((error as Error)?.name !== 'DeterminismError') throw error
      warn(error)
    }
  }
  const checked = new WeakSet<Run>()
  const check = (run: Run | undefined): void => {
    // A run with a source is a replay.
    if (!run || run.tick || player.source || checked.has(run)) return
    checked.add(run)
    attempt(() => checkRun(run))
  }
  player.advance = (run, frame) => attempt(() => run.step(frame))
  player.on('start', check)
  check(player.run)
}

/** Where the game of a step or an example runs, while that part of the page is in view. */
export abstract class Screen {
  readonly engine: Engine
  protected readonly host: HTMLElement
  protected player: Player | undefined
  #showing: Showing | undefined
  #seen = false

  constructor(part: Element, engine: Engine) {
    this.host = part.querySelector('.game')!
    this.engine = engine
    new IntersectionObserver((entries) => {
      this.#seen = entries.at(-1)!.isIntersecting
      this.start()
    }).observe(part)
  }

  /** Starts a game, or the last one again. */
  start(showing = this.#showing): void {
    this.#showing = showing
    this.player?.destroy()
    this.player = undefined
    this.host.classList.remove('enlarged')
    this.host.classList.toggle('stopped', !showing)
    if (!showing) return
    this.prepare(showing.game)
    if (this.#seen) this.#run(showing)
  }

  /** Gives the game the keys. */
  focus(): void {
    this.player?.root.focus({ preventScroll: true })
  }

  /** Shapes the host for a game, in view or not. */
  protected abstract prepare(game: Game): void

  /** Puts a game in the host. */
  protected abstract mount(game: Game): Player

  #run({ game, warn, stop }: Showing): void {
    // The message says why, in plainer words than the player would put over the picture.
    const end = (error: unknown): void => {
      this.#showing = undefined
      this.start()
      stop(error)
    }
    try {
      const player = this.mount(game)
      this.player = player
      if (player.error) throw player.error
      player.on('error', end)
      checkRounds(player, this.engine, warn)
    } catch (error) {
      end(error)
    }
  }
}
