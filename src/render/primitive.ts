import type { Color } from '../core/types/styles.ts'
import type { Circle, Rect, Shape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { View } from './view.ts'

/** A corner that is as round as can be. */
export const ROUND = 1e9

/** Rounds to a pixel. Halves go up even if arithmetic has left them a hair short. */
export const toPixel = (value: number): number => Math.floor(value + 0.5001)

/**
 * The one thing that is being drawn. The painter fills it in and a back end reads it: numbers travel in its
 * fields because those that are passed between functions get boxed.
 */
export class Primitive {
  view = new View()
  /** Its centre: in the current coordinates, and after `project` in pixels. */
  x = 0
  y = 0
  angle = 0
  /** Negative for a mirrored sprite. This and the next three stay in the current coordinates. */
  halfWidth = 0
  halfHeight = 0
  /** The radius of its corners, of which at most half of the shorter side counts. */
  corner = 0
  /** The width of its outline; 0 fills it. */
  outline = 0
  /** Its colour, as given and as red, green, blue and alpha from the lowest byte up: white for a gradient. */
  color: Color = ''
  rgba = 0
  /** A picture's flash, in the same bytes, with its amount as the alpha. */
  flash = 0
  alpha = 1

  /** Takes the colour that leaves a picture as it is. */
  whiten(): void {
    this.color = '#fff'
    this.rgba = -1
  }

  /** Takes the size of a circle or a rect, and moves to its centre. */
  fit(shape: Shape, kind: Shape['shape'], corner: number): void {
    const round = kind === 'circle'
    if (!round && kind !== 'rect') fail('shape', 'circle(), rect() or polygon()', shape)
    const halfWidth = round ? +(shape as Circle).r : (shape as Rect).w / 2
    const halfHeight = round ? halfWidth : (shape as Rect).h / 2
    if (!(halfWidth >= 0 && halfHeight >= 0 && corner >= 0))
      finite(`${kind} size`, Math.min(halfWidth, halfHeight, corner), 0)
    this.halfWidth = halfWidth
    this.halfHeight = halfHeight
    this.corner = round ? ROUND : corner
    if (round) return
    this.x += halfWidth
    this.y += halfHeight
  }

  /**
   * Moves `x`, `y` to pixels, and says whether what lies within `reach` units of there may show. That is done
   * here, in 64 bits, so that places far from the origin stay exact.
   */
  project(reach: number): boolean {
    const { view } = this
    const x = view.a * this.x + view.c * this.y + view.e
    const y = view.b * this.x + view.d * this.y + view.f
    const pixels = reach * view.stretch + 1
    this.x = x
    this.y = y
    return (
      (x + pixels > view.left &&
        x - pixels < view.right &&
        y + pixels > view.top &&
        y - pixels < view.bottom) ||
      view.shadow !== undefined
    )
  }

  /** Moves a picture so that a spot of it, in shares of its size, lies where its centre was. */
  hangFrom(origin: Point): void {
    const along = (1 - origin.x * 2) * this.halfWidth
    const down = (1 - origin.y * 2) * this.halfHeight
    const cos = this.angle ? Math.cos(this.angle) : 1
    const sin = this.angle ? Math.sin(this.angle) : 0
    if (Number.isNaN(along + down)) fail("a sprite's origin", 'numbers for x and y', origin)
    this.x += along * cos - down * sin
    this.y += along * sin + down * cos
  }

  /** Whether its sides run along the rows and columns of pixels. */
  upright(): boolean {
    const quarters = this.angle * (2 / Math.PI)
    return Math.abs(quarters - Math.floor(quarters + 0.5)) < 1e-6 && this.view.b === 0 && this.view.c === 0
  }

  /** Puts an upright picture's edges on whole pixels: its texels are then of one size, and neighbours abut. */
  snap(): void {
    const { view, x, y } = this
    const sideways = Math.round(this.angle * (2 / Math.PI)) & 1
    const across = Math.abs(view.a * (sideways ? this.halfHeight : this.halfWidth))
    const down = Math.abs(view.d * (sideways ? this.halfWidth : this.halfHeight))
    const left = toPixel(x - across)
    const top = toPixel(y - down)
    this.x = (left + toPixel(x + across)) / 2
    this.y = (top + toPixel(y + down)) / 2
    const wider = (this.x - left) / across || 0
    const higher = (this.y - top) / down || 0
    this.halfWidth *= sideways ? higher : wider
    this.halfHeight *= sideways ? wider : higher
  }
}
