import type { Rect, Shape } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'
import type { Sprite } from './sprite.ts'
import type { Stage } from './stage.ts'

/** A place, and perhaps a turn. Every shape is one. */
export interface Placed extends Point {
  angle?: number
}

/** How a sprite is drawn. */
export interface SpriteStyle {
  /** Times its size: 1 unless given. */
  scale?: number
  /** Radians, added to the angle of what it is drawn at. */
  angle?: number
  /** A CSS colour that multiplies its own. */
  tint?: string
  /** From 0 to 1; multiplies `g.alpha`. */
  alpha?: number
  /** Mirrors it left to right, before it is turned. */
  flipX?: boolean
  /** Mirrors it top to bottom, before it is turned. */
  flipY?: boolean
}

/** How text is set. */
export interface TextStyle {
  /** The font size in game units: 16 unless given. */
  size?: number
  /** A CSS font family: `'sans-serif'` unless given. */
  font?: string
  bold?: boolean
  italic?: boolean
  /** A CSS colour. Unless given, black or white: whichever shows on the game's background. */
  color?: string
  /** What lies at x: `'left'` unless given. */
  align?: 'left' | 'center' | 'right'
  /** What lies at y, of all the lines together: `'top'` unless given. */
  baseline?: 'top' | 'middle' | 'bottom'
  /** The distance from line to line, in font sizes: 1.25 unless given. */
  lineHeight?: number
}

/** A drop shadow. Its offset and blur are in the units of the game's `size`, whatever the transform. */
export interface Shadow extends Point {
  blur: number
  color: string
}

/**
 * What `draw` paints with, in painter's order. An object given to these calls is drawn between where it
 * was at the last tick and where it is now, so motion is even at any refresh rate.
 */
export interface Graphics {
  /** Fills a shape with a CSS colour. `corner` rounds the corners of a rect. */
  fill(shape: Shape, color: string, corner?: number): void
  /** Outlines a shape with a line of `width` (1), centred on its edge. */
  stroke(shape: Shape, color: string, width?: number, corner?: number): void
  /** A line of `width` (1) with round ends. */
  line(from: Point, to: Point, color: string, width?: number): void
  /** Draws a sprite: stretched over a rect or a circle, or at its own size and centred on anything else. */
  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void
  /**
   * Draws `count` copies of a shape, filled with a colour or covered by a sprite. `points` holds three numbers
   * for each: x and y, which move the shape, and an alpha from 0 to 1. Copies are not blended between ticks.
   */
  scatter(shape: Shape, look: string | Sprite, points: Float32Array, count: number, style?: SpriteStyle): void
  /** Draws text, in any script; `\n` starts a new line. */
  text(text: string | number, x: number, y: number, style?: TextStyle): void
  /** The size that `text` would take. */
  measure(text: string | number, style?: TextStyle): { width: number; height: number }

  /** Saves the transform, the clip and the settings below; with `at`, then moves and turns the origin there. */
  push(at?: Placed): void
  /** Goes back to what the last `push` saved. */
  pop(): void
  /** Moves the origin. */
  translate(x: number, y: number): void
  /** Turns about the origin: radians, clockwise. */
  rotate(angle: number): void
  /** Scales about the origin. */
  scale(x: number, y?: number): void
  /** Until the next `pop`, paints only inside `area` (inside its upright bounds, under a rotation). */
  clip(area: Rect): void

  /** The opacity of what follows, from 0 to 1. */
  alpha: number
  /** Whether what follows adds its light to the picture, as sparks and flames do. */
  additive: boolean
  /** The drop shadow of what follows. */
  shadow: Shadow | undefined
  /** Whether what follows is blended between ticks. Turn it off to reuse one object for many calls. */
  smooth: boolean

  /** Where `thing` is drawn in this frame, between two ticks. The result holds until the next call on `g`. */
  locate(thing: Placed): Readonly<Required<Placed>>
  /** The upright bounds of what can be seen, in the current coordinates. The result is reused. */
  visible(): Readonly<Rect>
  /** The game's width. */
  readonly width: number
  /** The game's height. */
  readonly height: number
  /** The run's time in seconds, between ticks too, for animation that is only seen. */
  readonly time: number
  /** How far this frame is from the last tick but one (0) to the last tick (1). */
  readonly between: number
  /** Where particles, shakes and sounds live. */
  readonly stage: Stage
}
