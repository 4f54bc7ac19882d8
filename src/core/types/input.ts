import type { Point } from '../../math/vector.ts'

/** What the player last used. */
export type Device = 'keyboard' | 'mouse' | 'touch' | 'pad'

/** One tick's input, from a player, a bot or a replay. At its simplest `{ down: ['left'] }`. */
export interface Frame<A extends string = string> extends PointerFrame {
  /** The actions held at the end of the tick; all others are up. */
  down?: readonly A[]
  /** Presses in order, for taps shorter than a tick. An action that is newly `down` counts anyway. */
  presses?: readonly A[]
  /** Those of `down` that may have been held since before the round or its last pause: only `presses` presses them. */
  carried?: readonly A[]
  /** How far sticks and triggers are pushed, from 0 to 1. An action not named here is 1 when down, else 0. */
  analog?: Partial<Record<A, number>>
  /** Small plain values for the rules, such as typed text: at most 64, each at most 1,024 characters as JSON. */
  commands?: readonly unknown[]
  /** A frame for each seat, in place of all the rest. A seat with none is empty. Without this, only seat 0 is taken. */
  players?: readonly (Frame<A> | undefined)[]
}

/** One player's part of a tick. It is the same for a person, a bot and a replay. */
export interface Seat<A extends string = string> {
  /** The actions, whatever device holds them. */
  readonly input: Input<A>
  /** The mouse, pen and fingers. */
  readonly pointer: Pointer
  /** The values that were sent with this tick, in order. A replay can hold anything here, so check them. */
  readonly commands: readonly unknown[]
  /** Whether anyone is in the seat. */
  readonly present: boolean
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

/** What a pointer can do. A lifted finger is `up` then `leave`; a cancelled one is `leave` alone. */
export const POINTER_EVENTS = ['move', 'down', 'up', 'leave'] as const

/** One thing that a mouse, pen or finger did. */
export interface PointerStep extends Point {
  type: (typeof POINTER_EVENTS)[number]
  /** Which pointer, from 0 to 255: 0, the mouse, unless given. */
  id?: number
}

/** The pointer's part of a frame. With neither field, pointers stay as they were. */
export interface PointerFrame {
  /** Where the mouse is at the end of the tick, and whether its button is held. */
  pointer?: Point & { down?: boolean }
  /** Everything that pointers did in the tick, in order; before `pointer` if both are given. */
  events?: readonly PointerStep[]
}

/** A finger, a pen or the mouse. */
export interface Touch extends Point {
  /** Stays the same from press to release. */
  id: number
  down: boolean
}

/** A straight piece of a pointer's path. One that has just arrived has `from` equal to `to`. */
export interface Stroke {
  id: number
  from: Point
  to: Point
  /** Whether the pointer was pressed along it. */
  down: boolean
}

/** The mouse, pen and fingers in this tick, in the units of the game's `size`. */
export interface Pointer extends Readonly<Point> {
  /** Whether a button or a finger is held. */
  readonly down: boolean
  /** Whether one went down in this tick. */
  readonly pressed: boolean
  /** Whether one was lifted in this tick. A cancelled touch is not. */
  readonly released: boolean
  /** Whether a pointer is over the game. If not, `x` and `y` are where it last was: at first (0, 0). */
  readonly active: boolean
  /** The way that pointers went in this tick. Nothing joins a lift or an exit to the next arrival. */
  readonly path: readonly Stroke[]
  /** Every pointer that is held, the oldest first. */
  readonly touches: readonly Touch[]
  /** Every press of this tick, each at its own place. */
  readonly presses: readonly Touch[]
}
