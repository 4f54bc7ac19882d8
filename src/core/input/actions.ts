import { fail, finite, oneOf } from '../../math/check.ts'
import type { Frame, Input } from '../types/input.ts'
import { CARRIED, TAPE_ACTION, TAPE_PRESS, type Tape } from '../types/tape.ts'

/** The steps in which an analogue value reaches the rules and the recording. */
export const LEVELS = 32

// An action's word: DOWN, then its level in six bits, then what happened in this tick.
const DOWN = 1
const HELD = 127
const PRESSED = 128
const RELEASED = 256

/** Turns frames into the {@link Input} that rules read, and writes the changes on a tape. */
export class Actions implements Input {
  // Lists are replaced, never changed, so that a snapshot is a shallow copy.
  private order: string[] = []
  /** One word for each action. */
  private words: readonly number[]
  /** A frame's `down` that would change nothing, once one is known. */
  private steady: readonly string[] | undefined
  private readonly names: readonly string[]
  readonly #code: number

  /** `code` is added to those of its entries on a tape. */
  constructor(names: readonly string[], code: number) {
    this.#code = code
    this.names = names
    this.words = names.map(() => 0)
  }

  // A copy, because the hash of a state that keeps one list twice would show which ticks were skipped.
  get presses(): string[] {
    return [...this.order]
  }

  down(action: string): boolean {
    return (this.words[this.index(action)] & DOWN) > 0
  }

  pressed(action: string): boolean {
    return (this.words[this.index(action)] & PRESSED) > 0
  }

  released(action: string): boolean {
    return (this.words[this.index(action)] & RELEASED) > 0
  }

  value(action: string): number {
    return ((this.words[this.index(action)] & HELD) >> 1) / LEVELS
  }

  axis(negative: string, positive: string): number {
    return this.value(positive) - this.value(negative)
  }

  /** Whether a frame is like the two before it, as most are: then there is nothing to read. */
  repeats({ down, presses, analog }: Frame): boolean {
    const { steady } = this
    if (presses?.length || analog || steady?.length !== (down?.length || 0)) return false
    for (let i = 0; i < steady.length; i++) if (steady[i] !== down![i]) return false
    return true
  }

  /** The words that a frame asks for. It changes nothing, and throws for a wrong frame. */
  read({ down, presses, analog }: Frame): number[] {
    const next = this.names.map(() => 0)
    if (!Array.isArray(down || [])) fail('frame.down', 'a list of actions', down)
    for (const action of down || []) next[this.index(action)] = LEVELS * 2 + DOWN
    for (const action in analog) {
      const i = this.index(action)
      const level = Math.round(Math.min(finite('frame.analog', analog[action]!, 0), 1) * LEVELS)
      next[i] = level * 2 + (next[i] & DOWN)
    }
    for (const action of presses || []) next[this.index(action)] |= PRESSED
    return next
  }

  /** Makes a frame, and the words read from it, the current ones. */
  advance({ down, presses, carried, analog }: Frame, next: number[], tick: number, tape?: Tape): void {
    this.order = [...(presses || [])]
    this.words = next.map((word, i) => {
      const was = this.words[i] & HELD
      const wasDown = (was & DOWN) > 0
      const isDown = (word & DOWN) > 0
      const unannounced = isDown && !wasDown && !(word & PRESSED)
      const mark = unannounced && carried?.includes(this.names[i]) ? CARRIED : 0
      if (unannounced && !mark) {
        word |= PRESSED
        this.order.push(this.names[i])
      }
      // A press of what was held comes after a release, and one of what is not held now came before one.
      const released = word & PRESSED ? wasDown || !isDown : wasDown && !isDown
      if (released) word |= RELEASED
      if ((word & HELD) !== was) tape?.push(tick, this.#code + TAPE_ACTION, i, (word & HELD) + mark)
      return word
    })
    for (const action of this.order) tape?.push(tick, this.#code + TAPE_PRESS, this.index(action), 0)
    this.steady = analog || this.words.some((word) => word > HELD) ? undefined : [...(down || [])]
  }

  private index(action: string): number {
    // A loop of its own sees only these few names, so each comparison is of two addresses.
    const names = this.names
    for (let i = 0; i < names.length; i++) if (names[i] === action) return i
    return oneOf('action', action, names)
  }
}
