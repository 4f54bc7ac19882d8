// What a rigid-body engine is given, and what it gives back. Lengths are in boxes, and times in seconds.
import type { Point } from 'tickwright'

/** A box's side for the engines that work in pixels. For those that work in metres, it is 1. */
export const PIXELS = 32
export const TICKS_A_SECOND = 60
/** Our default of 0.2 pixels a tick gained in each tick, in boxes and seconds. */
export const USUAL_GRAVITY = 22.5
export const FRICTION = 0.6

export const inPixels = ({ x, y }: Point): Point => ({ x: x * PIXELS, y: y * PIXELS })

export const inPixelsATick = ({ x, y }: Point): Point =>
  inPixels({ x: x / TICKS_A_SECOND, y: y / TICKS_A_SECOND })

/** A shape around its centre. All are of one density. */
export type Thing = Point & { velocity?: Point } & (
    | { shape: 'box'; w: number; h: number }
    | { shape: 'circle'; r: number }
    | { shape: 'polygon'; points: Point[] }
  )

/** A pin through two bodies, by their places in the list. With no `a`, it holds `b` to the world. */
export interface Hinge extends Point {
  a?: number
  b: number
}

export interface Scene {
  gravity: number
  walls: Thing[]
  bodies: Thing[]
  hinges: Hinge[]
}

export interface Pose extends Point {
  angle: number
}

/** A scene in one engine, with sleep off. */
export interface Simulation {
  /** One tick, after which each body's place and angle can be read as plain numbers. */
  step(): void
  poses(): Pose[]
  /** Takes a snapshot, and gives the function that restores it. */
  save?(): () => void
  free?(): void
}
