import { fail, finite, oneOf } from '../math/check.ts'
import type { PointerFrame } from './pointer.ts'
import { TAPE_ACTION, TAPE_PRESS, type Tape } from './tape.ts'

/** One tick's input, from a player, a bot or a replay. At its simplest `{ down: ['left'] }`. */
export interface Frame<A extends string = string> extends PointerFrame {
  /** The actions held at the end of the tick; all others are up. */
  down?: readonly A[]
  /** Presses in order, for taps shorter than a tick. An action that is newly `down` counts anyway. */
  presses?: readonly A[]
  /** How far sticks and triggers are pushed, from 0 to 1. An action not named here is 1 when down, else 0. */
  analog?: Partial<Record<A, number>>
}

/** The actions in this tick. */
export interface Input<A extends string = string> {
  /** Whether the action is held. A tap shorter than a tick shows only in `pressed`. */
  down(action: A): boolean
  /** Whether the action went down in this tick. */
  pressed(action: A): boolean
  /** Whether the action came up in this tick. */
  released(action: A): boolean
  /** How far the action is pushed: 0 or 1 on a key, anything between on a stick or trigger. */
  value(action: A): number
  /** From −1 to 1: the value of `positive` less that of `negative`. */
  axis(negative: A, positive: A): number
  /** This tick's presses, in order. */
  readonly presses: readonly A[]
}

/** The steps in which an analogue value reaches the rules and the recording. */
export const LEVELS = 32

// An action's word: DOWN, then its level in six bits, then what happened in this tick.
const DOWN = 1
const HELD = 127
const PRESSED = 128
const RELEASED = 256

/** Turns frames into the {@link Input} that rules read, and writes the changes on a tape. */
export class Actions implements Input {
  presses: string[] = []
  /** One word for each action; all that a snapshot needs. */
  words: number[]
  // Read several times in every tick, where # fields cost a tenth of a light game's time.
  private readonly names: readonly string[]
  private readonly next: number[]

  constructor(names: readonly string[]) {
    this.names = names
    this.words = names.map(() => 0)
    this.next = names.map(() => 0)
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

  /** Reads a frame, and throws for a wrong one before anything has changed. */
  read({ down, presses, analog }: Frame): void {
    const next = this.next
    for (let i = 0; i < next.length; i++) next[i] = 0
    if (down) {
      if (!Array.isArray(down)) fail('frame.down', 'a list of actions', down)
      for (let i = 0; i < down.length; i++) next[this.index(down[i])] = LEVELS * 2 + DOWN
    }
    if (analog)
      for (const action in analog) {
        const i = this.index(action)
        const level = Math.round(Math.min(finite('frame.analog', analog[action]!, 0), 1) * LEVELS)
        next[i] = level * 2 + (next[i] & DOWN)
      }
    if (presses) for (const action of presses) next[this.index(action)] |= PRESSED
  }

  /** Makes the frame that was read the current one. */
  advance({ presses }: Frame, tick: number, tape?: Tape): void {
    const { words } = this
    // Lists are replaced, never emptied, so that rules may keep them.
    if (presses?.length || this.presses.length) this.presses = presses ? [...presses] : []
    for (let i = 0; i < words.length; i++) {
      const was = words[i] & HELD
      let word = this.next[i]
      if (word !== was) {
        if (word & ~was & DOWN && !(word & PRESSED)) {
          word |= PRESSED
          this.presses = [...this.presses, this.names[i]]
        }
        if (word & PRESSED ? was & DOWN || ~word & DOWN : was & ~word & DOWN) word |= RELEASED
        if ((word & HELD) !== was) tape?.push(tick, TAPE_ACTION, i, word & HELD)
      }
      words[i] = word
    }
    if (tape) for (const action of this.presses) tape.push(tick, TAPE_PRESS, this.index(action), 0)
  }

  private index(action: string): number {
    // A loop of its own sees only these few names, so each comparison is of two addresses.
    const names = this.names
    for (let i = 0; i < names.length; i++) if (names[i] === action) return i
    return oneOf('action', action, names)
  }
}
