// What a call on `Graphics` looks like, as a picture that can be baked once and then tinted, turned and scaled.
import { circle, type Graphics, type Rect, rect, type Shadow, type Shape, type Sprite } from 'tickwright'
import { sizeOf } from './canvas.ts'
import type { PlainTextStyle } from './plain.ts'

export interface Look {
  /** Looks with the same key are baked once. */
  key: string
  /** What it covers, about its own origin, in whole pixels. */
  bounds: Rect
  paint(g: Graphics, color: string): void
  /** Whether what it paints may follow the state, as a chunk of a tile map does. */
  live?: boolean
}

/** A look, and the scale at which it gives what was drawn. */
export type Fit = [look: Look, scaleX: number, scaleY: number]

function around(halfWidth: number, halfHeight: number): Rect {
  const [x, y] = [Math.ceil(halfWidth), Math.ceil(halfHeight)]
  return rect(-x, -y, x * 2, y * 2)
}

/** It is painted beyond its bounds, so that stretching it does not blur its edges. */
const SQUARE: Look = { key: 'square', bounds: around(2, 2), paint: (g, color) => g.fill(around(3, 3), color) }

/** A shape about its middle: filled or, with a `width`, outlined. `zoom` is the pixels to its unit. */
export function shapeLook(shape: Shape, width: number, corner: number, zoom: number): Fit {
  const line = Math.round(width * 4) / 4
  const lookOf = (key: string, baked: Shape, reachX: number, reachY: number): Look => ({
    key: `${key} ${line} ${corner}`,
    bounds: around(reachX + line / 2, reachY + line / 2),
    paint: (g, color) => (line ? g.stroke(baked, color, line, corner) : g.fill(baked, color, corner)),
  })
  if (shape.shape === 'circle') {
    const r = Math.ceil(shape.r * (line ? 1 : zoom)) || 1
    return [lookOf(`circle ${r}`, circle(0, 0, r), r, r), shape.r / r, shape.r / r]
  }
  if (shape.shape === 'rect') {
    if (!line && !corner) return [SQUARE, shape.w / 4, shape.h / 4]
    const [w, h] = [Math.ceil(shape.w) || 1, Math.ceil(shape.h) || 1]
    return [lookOf(`rect ${w} ${h}`, rect(-w / 2, -h / 2, w, h), w / 2, h / 2), shape.w / w, shape.h / h]
  }
  const reach = (side: 'x' | 'y'): number => Math.max(...shape.points.map((point) => Math.abs(point[side])))
  const upright = { ...shape, x: 0, y: 0, angle: 0 }
  return [lookOf(JSON.stringify(shape.points), upright, reach('x'), reach('y')), 1, 1]
}

const numbers = new Map<Sprite, number>()

/** A sprite that is drawn `width` by `height`, at about the size that it has on the screen. */
export function spriteLook(sprite: Sprite, width: number, height: number, zoom: number): Fit {
  if (!numbers.has(sprite)) numbers.set(sprite, numbers.size)
  const bounds = around((width * zoom) / 2, (height * zoom) / 2)
  const key = `sprite ${numbers.get(sprite)} ${bounds.w} ${bounds.h}`
  return [
    { key, bounds, live: true, paint: (g, tint) => g.sprite(sprite, bounds, { tint }) },
    width / bounds.w,
    height / bounds.h,
  ]
}

/** A whole text, about the point that it is drawn at. */
export function textLook(text: string, style: PlainTextStyle): Fit {
  const { size = 16, align = 'left', baseline = 'top' } = style
  const { width, height } = sizeOf(text, style)
  const [w, h] = [Math.ceil(width), Math.ceil(height + size / 4)]
  const x = Math.round(w * { left: 0, center: 0.5, right: 1 }[align])
  const y = Math.round(h * { top: 0, middle: 0.5, bottom: 1 }[baseline])
  const key = `text ${text} ${JSON.stringify({ ...style, color: undefined })}`
  const bounds = rect(-x - 1, -y, w + 2, h)
  return [{ key, bounds, paint: (g, color) => g.text(text, 0, 0, { ...style, color }) }, 1, 1]
}

/** A look in its own colour over its shadow, since a tint would colour both. */
export function shadowed({ key, bounds: { x, y, w, h }, paint }: Look, color: string, shadow: Shadow): Look {
  const reach = Math.ceil(Math.max(Math.abs(shadow.x), Math.abs(shadow.y)) + shadow.blur)
  return {
    key: `${key} ${color} ${JSON.stringify(shadow)}`,
    bounds: rect(x - reach, y - reach, w + reach * 2, h + reach * 2),
    paint(g) {
      g.shadow = shadow
      paint(g, color)
    },
  }
}
