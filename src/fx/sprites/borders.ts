import type { Sprite } from '../../core/types/game.ts'

/** How far a panel's corners reach in from each side of its sprite. */
export interface Borders {
  left: number
  top: number
  right: number
  bottom: number
}

/** A part of a frame, as atlas files give it. */
export interface Box {
  x: number
  y: number
  w: number
  h: number
}

/** The borders that atlases give their sprites. */
export const ownBorders = /* @__PURE__ */ new WeakMap<Sprite, Borders>()

/** The borders about the middle of a nine-slice picture of `w` × `h` pixels. */
export function bordersAbout(middle: Box, { w, h }: Pick<Box, 'w' | 'h'>): Borders {
  return {
    left: Math.max(middle.x, 0),
    top: Math.max(middle.y, 0),
    right: Math.max(w - middle.x - middle.w, 0),
    bottom: Math.max(h - middle.y - middle.h, 0),
  }
}

/** Gives a sprite borders that are in pixels, of which it has `scale` to a unit. */
export function setBorders(sprite: Sprite, { left, top, right, bottom }: Borders, scale: number): void {
  ownBorders.set(sprite, {
    left: left / scale,
    top: top / scale,
    right: right / scale,
    bottom: bottom / scale,
  })
}
