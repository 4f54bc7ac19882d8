import type { Point } from '../math/vector.ts'
import type { Copies } from './copies.ts'
import type { Font } from './fonts.ts'
import type { Part, Raster } from './part.ts'
import type { Primitive } from './primitive.ts'
import type { Surface, Surfaces } from './surface.ts'

/** What a painter needs of Canvas2D or WebGL2. Each primitive comes projected to pixels. */
export interface Backend {
  readonly canvas: { readonly width: number; readonly height: number }
  readonly gl?: WebGL2RenderingContext
  readonly surfaces: Surfaces
  /** Starts a frame on the canvas, filled with a primitive's colour. */
  begin(background: Primitive): void
  /** Draws all that it has been given. */
  flush(): void
  /** Clears a surface, and has what `draw` draws go onto it. */
  onto(surface: Surface, draw: () => void): void
  /** Copies the canvas to a surface of its size. */
  capture(surface: Surface): void
  /** Paints a raster, in the middle of a frame: what `paint` draws goes onto it. */
  paint(raster: Raster, paint: () => void): void
  /** A box with round corners: also circles and lines. */
  box(primitive: Primitive): void
  /** Copies of a box, which is not yet projected, all at once. If it returns false, they come one by one. */
  boxes?(primitive: Primitive, copies: Copies): boolean
  polygon(primitive: Primitive, points: readonly Point[]): void
  /** A part of a raster, stretched over the box. If the raster must first be painted, only returns false. */
  picture(primitive: Primitive, part: Part): boolean
  /** A line of text whose baseline starts at `x`, `y`. A pixel of the font measures `scale` units. */
  text(primitive: Primitive, text: string, font: Font, scale: number): void
}
