import { crop, sprite } from '../../core/assets/sprite.ts'
import { type Graphics, Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import type { AtlasFrame } from './atlas-file.ts'
import { bordersAbout, setBorders } from './borders.ts'
import { withOrigin } from './origin.ts'

/** A frame's box without Aseprite's inner padding, by which it exceeds the trimmed part on every side. */
function unpadded({ frame, spriteSourceSize }: AtlasFrame): AtlasFrame['frame'] {
  const { w = frame.w, h = frame.h } = spriteSourceSize ?? {}
  const padding = (frame.w - w) / 2
  return padding > 0 && Number.isInteger(padding) && frame.h - h === padding * 2
    ? { x: frame.x + padding, y: frame.y + padding, w, h }
    : frame
}

/** A frame as it was before packing: upright, with its trimmed edges back, and at its own size. */
export function unpack(picture: Sprite, scale: number, entry: AtlasFrame): Sprite {
  const { filename, rotated, sourceSize, spriteSourceSize } = entry
  const { x, y, w, h } = unpadded(entry)
  const whole = sourceSize ?? { w: w || 1, h: h || 1 }
  const [width, height] = [whole.w / scale, whole.h / scale]
  if (!(w && h)) return sprite(width, height, () => {})
  const [across, down] = rotated ? [h, w] : [w, h]
  if (x < 0 || y < 0 || x + across > picture.width || y + down > picture.height)
    fail(`frame "${filename}"`, `a part of the ${picture.width} × ${picture.height} picture`, [
      x,
      y,
      across,
      down,
    ])
  const part = crop(picture, x, y, across, down)
  if (!rotated && scale === 1 && whole.w === w && whole.h === h) return part
  const at = {
    x: (spriteSourceSize?.x ?? 0) + w / 2,
    y: (spriteSourceSize?.y ?? 0) + h / 2,
    angle: rotated ? -Math.PI / 2 : 0,
  }
  const paint = (g: Graphics): void => {
    g.scale(1 / scale)
    g.sprite(part, at)
  }
  // It keeps the sheet's own pixels, as a frame that is only cut out does.
  return new Sprite({ width, height, paint, density: picture.picture.bitmap?.vector ? undefined : scale })
}

/** An unpacked frame with its borders and its origin, which is the file's unless one is given. */
export function mark(frame: Sprite, scale: number, entry: AtlasFrame, origin: Point | undefined): Sprite {
  const { anchor, pivot, scale9Borders, borders } = entry
  const spot = origin ?? anchor ?? pivot
  // Exporters write a pivot in the middle for every frame that has none, and those are quicker without.
  const marked = spot && (spot.x !== 0.5 || spot.y !== 0.5) ? withOrigin(frame, spot) : frame
  const size = { w: frame.width * scale, h: frame.height * scale }
  const sides = scale9Borders ? bordersAbout(scale9Borders, size) : borders
  if (sides) setBorders(marked, sides, scale)
  return marked
}
