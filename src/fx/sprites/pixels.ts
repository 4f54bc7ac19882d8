import type { Graphics } from '../../core/types/game.ts'
import type { Pen } from '../../render/pen.ts'
import { toPixel } from '../../render/primitive.ts'

/** The pixels along one axis of the current coordinates. */
export interface Ruler {
  /** Where what can be seen starts and ends. */
  from: number
  to: number
  /** The size of a pixel. */
  pixel: number
  /** Where two pixels meet. None if they are slanted. */
  edge: number | undefined
}

/** Where the screen's pixels lie in the current coordinates. */
export interface Pixels {
  x: Ruler
  y: Ruler
  /** How many of them a picture's smooth edge and its shadow reach beyond it. */
  rim: number
}

/** The pixels that can be drawn on, if there are any. The graphics of a test with no screen have none. */
export function findPixels(g: Graphics): Pixels | undefined {
  const { x, y, w, h } = g.visible()
  const view = (g as Partial<Pen>).primitive?.view
  if (!(view && w > 0 && h > 0)) return undefined
  const { a, b, c, d, e, f } = view
  const slight = view.stretch * 1e-9
  const upright = Math.abs(b) + Math.abs(c) < slight
  const sideways = Math.abs(a) + Math.abs(d) < slight
  const { shadow, density } = view
  return {
    x: {
      from: x,
      to: x + w,
      pixel: 1 / Math.hypot(a, b),
      edge: upright ? -e / a : sideways ? -f / b : undefined,
    },
    y: {
      from: y,
      to: y + h,
      pixel: 1 / Math.hypot(c, d),
      edge: upright ? -f / d : sideways ? -e / c : undefined,
    },
    rim: 1 + (shadow ? (Math.hypot(shadow.x, shadow.y) + 2 * shadow.blur) * density : 0),
  }
}

/** The nearest place at which two pixels meet; the place itself if they are slanted. */
export function snap({ pixel, edge }: Ruler, place: number): number {
  return edge === undefined ? place : edge + toPixel((place - edge) / pixel) * pixel
}
