import { Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'

/**
 * The same picture with another origin: the spot that lies on the point at which it is drawn, and about which it
 * turns, flips and scales. It is in shares of the width and height, so `{ x: 0.5, y: 1 }` is between the feet.
 */
export function withOrigin(sprite: Sprite, origin: Point): Sprite {
  if (!sprite?.parts) fail('withOrigin', 'a sprite', sprite)
  const { picture, x, y, width, height, parts } = sprite
  // The two share the pixels that the renderer has made, so a call in every frame makes no more.
  return Object.assign(new Sprite(picture, x, y, width, height, checkOrigin('withOrigin', origin)), { parts })
}

/** A copy of an origin, or an error if it is none. */
export function checkOrigin(where: string, origin: Point): Point {
  return Number.isFinite(origin?.x) && Number.isFinite(origin.y)
    ? { x: origin.x, y: origin.y }
    : fail(where, 'an origin such as { x: 0.5, y: 1 }', origin)
}
