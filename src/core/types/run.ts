import type { Point } from '../../math/vector.ts'

/** What the rules tell an effect: where, and whatever else it reads. Any shape will do. */
export interface Detail extends Point {
  /** The direction of a burst. */
  angle?: number
  /** The words of a floating label. */
  text?: string | number
  /** Multiplies the frequency of a sound. */
  pitch?: number
  /** The player whom it concerns, such as the one whose pad is to rumble. */
  seat?: number
}

/** An effect that the rules sent, and where. */
export interface Emitted {
  name: string
  at?: Detail
}

/** A moment of a run: its state, random numbers and held input. It can be restored any number of times, but is not JSON. */
export interface Snapshot<State = unknown> {
  readonly tick: number
  readonly state: State
  /** What only the run reads. */
  readonly rest: readonly [random: Int32Array, seats: readonly object[], kept: object, tape?: object]
}
