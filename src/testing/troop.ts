import type { Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { fail } from '../math/check.ts'
import { createRandom, type Random } from '../math/random.ts'
import { type Gesture, perform } from './gestures.ts'
import { type MenuLore, Navigator } from './navigator.ts'
import { frameOfSeats, seatRange } from './seating.ts'

/** Commands that a game understands: a list, or a function that makes one for a state. */
// biome-ignore lint/suspicious/noExplicitAny: `Samples` alone fits any game
export type Samples<State = any> = readonly unknown[] | ((state: State) => readonly unknown[])

/** The chances in a tick that someone joins or leaves, and that one more sample is sent. */
const MOVING = 1 / 120
const SENDING = 1 / 8

/**
 * The monkeys in the seats of one round. They play a script of gestures, each from another place in it. Seats,
 * commands and menus follow from the round's seed, so a game with none of them gets the script and nothing else.
 */
export class Troop {
  readonly #run: Run
  readonly #samples: Samples | undefined
  readonly #random: Random
  readonly #performers: Generator<Frame, never>[]
  readonly #taken: Set<number>
  readonly #navigator: Navigator

  constructor(run: Run, script: readonly Gesture[], samples: Samples | undefined, lore: MenuLore) {
    const [least, most] = seatRange(run.game)
    this.#run = run
    this.#samples = samples
    this.#random = createRandom(-1 - run.seed)
    this.#performers = Array.from({ length: most }, (_, seat) =>
      perform(script, Math.ceil((seat * script.length) / most)),
    )
    this.#taken = new Set(Array(this.#random.int(least, most)).keys())
    this.#navigator = new Navigator(run, this.#random, lore)
  }

  /** Whether the input so far is the script's alone. */
  get scripted(): boolean {
    return this.#performers.length === 1 && !this.#samples && !this.#navigator.met
  }

  /** The frame for the next tick. */
  next(): Frame {
    const random = this.#random
    if (this.#performers.length > 1 && random.chance(MOVING)) this.#move()
    const gestures = this.#performers.map((one, seat) =>
      this.#taken.has(seat) ? one.next().value : undefined,
    )
    const { frames, command, seat } = this.#navigator.steer(gestures)
    if (command !== undefined) this.#send(frames, command, seat)
    for (let sent = 0; this.#samples && sent < 4 && random.chance(SENDING); sent++) {
      const samples = typeof this.#samples === 'function' ? this.#samples(this.#run.state) : this.#samples
      if (!Array.isArray(samples)) fail('monkey commands', 'a list, or a function that returns one', samples)
      if (samples.length) this.#send(frames, random.pick(samples))
    }
    return frameOfSeats(frames)
  }

  /** Learns from the round's last tick. */
  finish(): void {
    this.#navigator.finish()
  }

  /** Takes an empty seat or leaves a taken one, unless that would leave too few. */
  #move(): void {
    const [least, most] = seatRange(this.#run.game)
    const seat = this.#random.int(0, most - 1)
    if (!this.#taken.has(seat)) this.#taken.add(seat)
    else if (this.#taken.size > least) this.#taken.delete(seat)
  }

  #send(frames: (Frame | undefined)[], command: unknown, seat = this.#random.pick([...this.#taken])): void {
    this.#taken.add(seat)
    // A copy, as the command may be a part of the state, and its frame is kept.
    frames[seat] = {
      ...frames[seat],
      commands: [...(frames[seat]?.commands ?? []), structuredClone(command)],
    }
  }
}
