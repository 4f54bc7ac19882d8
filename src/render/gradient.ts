import type { Gradient } from '../core/types/styles.ts'
import type { Point } from '../math/vector.ts'
import type { Colors } from './colors.ts'
import type { Font } from './fonts.ts'
import type { Primitive } from './primitive.ts'

/** The most texels of a gradient's record. */
export const GRADIENT_TEXELS = 34

/**
 * A gradient, as the back ends use it: it brings its own code for both. It spans the bounds of `points` or, with
 * none, a primitive's box.
 */
export interface RunnableGradient extends Gradient {
  /** One plain colour that can stand for it. */
  readonly plain: string
  /** Defines `placeGradient(pixel, record)` for the vertex shader and `gradient()` for the fragment shader. */
  readonly glsl: { vertex: string; fragment: string }
  /** What those read, four numbers a texel. */
  record(colors: Colors, primitive: Primitive, points: readonly Point[] | undefined): number[]
  /** Whether nothing shows through any part of it. */
  isOpaque(colors: Colors): boolean
  /** A style for a context whose origin is the primitive's. */
  style(
    context: CanvasRenderingContext2D,
    colors: Colors,
    primitive: Primitive,
    points: readonly Point[] | undefined,
    opaque?: boolean,
  ): CanvasGradient
}

/** The corners of the capitals of a line, from the start of its baseline. */
export function cornersOf(text: string, font: Font, scale: number): Point[] {
  return [
    { x: 0, y: -font.size * scale * 0.72 },
    { x: font.width(text) * scale, y: 0 },
  ]
}
