import type { Bitmap } from '../core/types/assets.ts'
import type { Graphics } from '../core/types/game.ts'
import type { Surface } from './surface.ts'

/** A picture at one size in pixels. A back end makes those pixels when it first needs them. */
export interface Raster {
  readonly width: number
  readonly height: number
  /** Its size in the units that `paint` works in. */
  readonly size: readonly number[]
  readonly pixelArt: boolean
  readonly bitmap?: Bitmap
  readonly paint?: (g: Graphics) => void
  /** A layer's pixels, which the back end has already. */
  readonly surface?: Surface
}

/** A box of a raster, in its pixels: what a back end draws for a sprite. */
export class Part {
  readonly raster: Raster
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** It serves its sprite when that is drawn with more than `least` and at most `most` pixels to a unit. */
  least = 0
  most = 0
  /** And only on a screen of this density, which is 0 for pixel art. */
  screen = 0
  /** For WebGL: the batch in which it was last drawn, and its record there. */
  batch = 0
  record = 0

  constructor(raster: Raster, x = 0, y = 0, width = raster.width, height = raster.height) {
    this.raster = raster
    this.x = x
    this.y = y
    this.width = width
    this.height = height
  }
}
