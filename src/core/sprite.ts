import { fail } from '../math/check.ts'
import type { Graphics } from './graphics.ts'

/** A decoded picture: an image, a bitmap or a canvas. */
export interface Bitmap {
  readonly width: number
  readonly height: number
}

/** The whole picture that sprites are cut from: a bitmap, or a function that paints one. */
export interface Picture extends Bitmap {
  readonly bitmap?: Bitmap
  readonly paint?: (g: Graphics) => void
  /** The pixels to a unit at which `paint` works, where that must not follow the screen. */
  readonly density?: number
}

/** A picture, or a part of one, for `g.sprite`. It belongs to the view, not to the state. */
export class Sprite {
  declare readonly picture: Picture
  /** The part's left edge in the picture. */
  declare readonly x: number
  /** The part's top edge in the picture. */
  declare readonly y: number
  declare readonly width: number
  declare readonly height: number
  /** For the renderer: the batch in which this was last drawn. @internal */
  batch = 0
  /** For the renderer: its record in that batch. @internal */
  record = 0
  /** For the renderer: where it last lay in an atlas. @internal */
  slot: unknown

  constructor(picture: Picture, x = 0, y = 0, width = picture.width, height = picture.height) {
    this.picture = picture
    this.x = x
    this.y = y
    this.width = width
    this.height = height
  }
}

/**
 * A sprite that `paint` draws once, with (0, 0) at its top left. It is painted at the screen's own
 * resolution, and again when that or the zoom changes much, so it stays sharp. In a `pixelArt` game it has
 * one pixel for each unit.
 */
export function sprite(width: number, height: number, paint: (g: Graphics) => void): Sprite {
  return checked(new Sprite({ width, height, paint }))
}

/** A sprite that shows a loaded image, a bitmap or a canvas. Later changes to a canvas are not seen. */
export function spriteFrom(bitmap: Bitmap): Sprite {
  return checked(new Sprite({ width: bitmap.width, height: bitmap.height, bitmap }))
}

/** The part of a sprite whose top left is `x`, `y`. Its neighbours' pixels never show at its edges. */
export function crop(whole: Sprite, x: number, y: number, width: number, height: number): Sprite {
  if (!(x >= 0 && y >= 0 && x + width <= whole.width && y + height <= whole.height))
    fail('crop', `a part within ${whole.width} × ${whole.height}`, [x, y, width, height])
  return checked(new Sprite(whole.picture, whole.x + x, whole.y + y, width, height))
}

function checked(made: Sprite): Sprite {
  const size = [made.width, made.height]
  return size.every((side) => Number.isFinite(side) && side > 0)
    ? made
    : fail('sprite', 'a size above 0', size)
}
