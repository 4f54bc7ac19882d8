import type { Graphics, Placed, SpriteStyle, TextStyle } from '../../core/graphics.ts'
import type { Sprite } from '../../core/sprite.ts'
import type { Polygon, Shape } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { PLAIN } from '../painter.ts'
import type { Font } from '../studio.ts'
import { LATIN, lettersOf } from './letters.ts'
import { StackPainter } from './stack.ts'

/** The most points of a polygon that fit in a batch, with room to spare. */
const MOST_POINTS = 40_000

/** All of `Graphics`: adds outlines, polygons, lines, sprites and longer text. */
export class FullPainter extends StackPainter implements Graphics {
  stroke(shape: Shape, color: string, width = 1, corner = 0): void {
    this.outline = width
    this.corner = corner
    if (width > 0) this.shape(shape, color)
    else finite('line width', width, 0)
  }

  line(from: Point, to: Point, color: string, width = 1): void {
    const { x, y } = this.locate(from)
    const at = this.locate(to)
    const dx = at.x - x
    const dy = at.y - y
    if (!(width >= 0)) finite('line width', width, 0)
    at.x -= dx / 2
    at.y -= dy / 2
    at.angle = Math.atan2(dy, dx)
    this.rx = (Math.sqrt(dx * dx + dy * dy) + width) / 2
    this.ry = this.corner = width / 2
    this.outline = 0
    this.opacity = this.alpha
    this.dip(color)
    this.backend.box()
  }

  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void {
    if (!sprite?.picture) fail('g.sprite', 'a sprite', sprite)
    this.at.locate(at, this.smooth)
    this.rx = sprite.width / 2
    this.ry = sprite.height / 2
    this.opacity = this.alpha
    if ((at as Shape).shape !== undefined && (at as Shape).shape !== 'polygon') this.fit(at as Shape)
    if (style) this.#style(style)
    else this.dip('#fff')
    this.backend.image(sprite)
  }

  scatter(
    shape: Shape,
    look: string | Sprite,
    points: Float32Array,
    count: number,
    style?: SpriteStyle,
  ): void {
    if (!(count * 3 <= points.length)) fail('g.scatter', `a count of at most ${points.length / 3}`, count)
    const { alpha, smooth, backend } = this
    const { x, y } = shape
    const copy = { ...shape }
    const quick = backend.again && !this.shadow && shape.shape !== 'polygon'
    this.smooth = false
    for (let i = 0; i < count; i++) {
      copy.x = x + points[i * 3]
      copy.y = y + points[i * 3 + 1]
      this.alpha = alpha * points[i * 3 + 2]
      if (typeof look === 'string') this.fill(copy, look)
      else this.sprite(look, copy, style)
      if (quick) i = backend.again!(points, i, count, alpha * (style?.alpha ?? 1))
    }
    this.alpha = alpha
    this.smooth = smooth
  }

  override text(text: string | number, x: number, y: number, style = PLAIN): void {
    const whole = `${text}`
    if (whole.includes('\n')) this.#lines(whole.split(/\r?\n/), x, y, style)
    else this.label(whole, x, y, style)
  }

  measure(text: string | number, style = PLAIN): { width: number; height: number } {
    const { size = 16, lineHeight = 1.25 } = style
    const font = this.font(style)
    const lines = `${text}`.split(/\r?\n/)
    return {
      width: lines.reduce((widest, line) => Math.max(widest, this.span(font, line)), 0) * this.rx,
      height: size * (1 + (lines.length - 1) * lineHeight),
    }
  }

  protected override span(font: Font, text: string): number {
    return LATIN.test(text) ? lettersOf(this.studio, font).width(text) : super.span(font, text)
  }

  protected override polygon({ points }: Polygon): void {
    if (!(points.length > 1 && points.length <= MOST_POINTS))
      fail('drawing a polygon', `2 to ${MOST_POINTS} points`, points.length)
    this.backend.polygon(points)
  }

  #lines(lines: string[], x: number, y: number, style: TextStyle): void {
    const { size = 16, lineHeight = 1.25, baseline } = style
    const above = (lines.length - 1) * (baseline === 'middle' ? 0.5 : +(baseline === 'bottom'))
    for (let i = 0; i < lines.length; i++) this.label(lines[i], x, y + (i - above) * size * lineHeight, style)
  }

  #style(style: SpriteStyle): void {
    const { scale = 1, angle = 0, alpha = 1 } = style
    if (Number.isNaN(scale + angle + alpha))
      fail('g.sprite', 'a style of numbers', [style.scale, style.angle, style.alpha])
    this.dip(style.tint ?? '#fff')
    this.rx *= style.flipX ? -scale : scale
    this.ry *= style.flipY ? -scale : scale
    this.at.angle += angle
    this.opacity *= alpha
  }
}
