/**
 * A run's record in memory: the changes of input, four numbers each (tick, code, a, b), in order. A code
 * is one of those below, plus `TAPE_SEAT` times its seat. The replay module turns it into frames and bytes.
 */
export type Tape = number[]

/** A tape at some moment: all that an earlier mark holds, and then one more piece. It never changes. */
export interface TapeMark {
  /** The length of the whole. */
  readonly length: number
  readonly piece: Tape
  readonly before?: TapeMark
}

/** An action changed: a is its index; b is its level (0 to `LEVELS`) times two, plus one if it is down. */
export const TAPE_ACTION = 0
/** Added to the b of an action that went down with no press. */
export const CARRIED = 128
/** An action was pressed: a is its index. */
export const TAPE_PRESS = 1
/** A checkpoint: a is the state's hash once `tick` ticks have run, and b that of the generator's words. */
export const TAPE_HASH = 2
/** A piece of a command's JSON: see `writeCommand`. */
export const TAPE_COMMAND = 3
/** A pointer event: the code is this plus 4 × its id plus its place in `POINTER_EVENTS`; a, b are x, y in grid steps. */
export const TAPE_POINTER = 4
/** A seat was taken, if a is 1, or left. At first only seat 0 is taken. */
export const TAPE_PRESENT = TAPE_POINTER + 1024
/** The codes of one seat. */
export const TAPE_SEAT = 2048

/** Ticks between checkpoints. */
export const CHECKPOINT_TICKS = 300
