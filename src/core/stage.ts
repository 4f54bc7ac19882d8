import type { Point } from '../math/vector.ts'
import type { Host } from './assets.ts'
import type { Graphics } from './graphics.ts'
import type { Run } from './run.ts'

/** What the rules tell an effect: where, and whatever else it reads. Any shape will do. */
export interface Detail extends Point {
  /** The direction of a burst. */
  angle?: number
  /** The words of a floating label. */
  text?: string | number
  /** Multiplies the frequency of a sound. */
  pitch?: number
}

/** Something that the rules can `emit`: a sound, particles, a shake. It never changes the state. */
export interface Effect {
  /** Plays it, at the place that the rules gave, if any. */
  play(stage: Stage, at?: Detail): void
  /** Fetches what it needs, behind the progress bar. */
  load?(host: Host): Promise<unknown>
}

/** Effect names, each with what it plays. */
export type EffectTable = Readonly<Record<string, Effect | readonly Effect[]>>

/** What happens to a game on show, and what each listener is given. */
export interface StageEvents {
  /** Another run is on show, or this one has jumped to another tick: lingering effects should end. */
  start: Run
  /** A tick's worth of time has passed. It goes on after the round is over, but not in a pause. */
  tick: Run
  /** The game has been drawn; what a listener draws lies on top. */
  draw: Graphics
  /** The screen is about to refresh, paused or not. Gives the time in milliseconds. */
  frame: number
  /** The round has ended. */
  over: Run
  pause: undefined
  resume: undefined
  /** Loading, `update` or `draw` threw, and the game has stopped. */
  error: unknown
  destroy: undefined
}

/** Where a game on show keeps what is only seen and heard. A headless run has none. */
export class Stage {
  /** Whether the player asked for reduced motion: shakes and flashes should keep still. */
  calm = false
  /** Whether sounds should stay silent, as in a picture that takes no input. */
  silent = false
  readonly #listeners: { [K in keyof StageEvents]?: ((value: StageEvents[K]) => void)[] } = {}
  readonly #parts = new Map<unknown, unknown>()

  /** Calls `listener` at each `event`. Returns a function that stops it. */
  on<K extends keyof StageEvents>(event: K, listener: (value: StageEvents[K]) => void): () => void {
    const all = this.#listeners as Record<K, (typeof listener)[] | undefined>
    all[event] = [...(all[event] ?? []), listener]
    return () => {
      all[event] = all[event]?.filter((other) => other !== listener)
    }
  }

  /** Calls the listeners of `event`. */
  send<K extends keyof StageEvents>(event: K, value?: StageEvents[K]): void {
    const listeners = this.#listeners[event]
    if (listeners) for (const listener of listeners) listener(value as StageEvents[K])
  }

  /** This stage's own result of `create`, which is called on first use: a particle pool, a mixer. */
  use<Part>(create: (stage: Stage) => Part): Part {
    if (!this.#parts.has(create)) this.#parts.set(create, create(this))
    return this.#parts.get(create) as Part
  }

  /** Lets a tick pass: ages the effects, then plays what `run` emitted in its last step. */
  perform(run: Run): void {
    this.send('tick', run)
    for (const { name, at } of run.effects)
      for (const effect of [run.game.effects[name]].flat() as Effect[]) effect.play(this, at)
  }
}
