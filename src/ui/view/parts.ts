import type { Graphics, Sprite } from '../../core/types/game.ts'
import type { Color } from '../../core/types/styles.ts'
import { drawPanel } from '../../fx/sprites/panel.ts'
import type { Rect } from '../../geometry/shapes.ts'
import { oneOf } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import type { Metrics } from '../model/measure.ts'
import { region } from '../model/region.ts'
import type { Look } from './theme.ts'

/** What every part of a menu is drawn with. */
export interface Brush extends Metrics, Look {
  g: Graphics
}

export function inset({ x, y, w, h }: Rect, across: number, down = across): Rect {
  return region(x + across, y + down, w - across * 2, h - down * 2)
}

/** A strip of a height across the middle of an area. */
export function band({ snap }: Metrics, { x, y, w, h }: Rect, height: number): Rect {
  return region(x, y + snap((h - height) / 2), w, height)
}

/** Draws something more faintly. */
export function faint(g: Graphics, alpha: number, draw: () => void): void {
  g.push()
  g.alpha *= alpha
  draw()
  g.pop()
}

/** Fills an area with round ends, unless the theme's corners are square. */
export function pill({ g, corner }: Brush, area: Rect, color: Color): void {
  g.fill(area, color, corner && Math.min(area.w, area.h) / 2)
}

/** A box in a colour, or as a picture if the theme has one. */
export function plate({ g, corner }: Brush, area: Rect, color: Color, picture?: Sprite): void {
  if (picture) drawPanel(g, picture, area)
  else g.fill(area, color, corner)
}

/** A line just inside the edge of a box. */
export function ring({ g, corner, hair }: Brush, area: Rect, color: Color): void {
  g.stroke(inset(area, hair / 2), color, hair, Math.max(corner - hair / 2, 0))
}

/** A small arrow in the middle of an area, which points along `x` or `y`. A polygon would add 5 kB to a game. */
export function arrow(brush: Brush, area: Rect, x: number, y: number, color: Color): void {
  const { g, hair, unit, snap } = brush
  const middle = { x: snap(area.x + area.w / 2), y: snap(area.y + area.h / 2) }
  const at = (along: number, aside: number): Point => ({
    x: middle.x + along * x + aside * y,
    y: middle.y + along * y + aside * x,
  })
  for (const side of [-1, 1]) {
    if (brush.corner) g.line(at(unit * 0.15, 0), at(unit * -0.15, unit * 0.3 * side), color, hair * 1.5)
    else
      for (const step of [0, 1, 2]) {
        const dot = at((1 - step) * hair, step * side * hair)
        g.fill(region(dot.x - hair, dot.y - hair, hair * 2, hair * 2), color)
      }
  }
}

/** One of the theme's icons, as large as fits in an area: by whole numbers beside a bitmap font. */
export function drawIcon({ g, icons, font }: Brush, name: string, area: Rect): void {
  oneOf("icon (in the theme's icons)", name, Object.keys(icons))
  const sprite = icons[name]
  const fits = Math.min(area.w / sprite.width, area.h / sprite.height)
  const whole = typeof font === 'object' && fits >= 1
  const [w, h] = [sprite.width, sprite.height].map((side) => side * (whole ? Math.floor(fits) : fits))
  const place = whole ? Math.round : Number
  g.sprite(sprite, region(place(area.x + (area.w - w) / 2), place(area.y + (area.h - h) / 2), w, h))
}
