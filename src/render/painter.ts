import type { DrawContext, Game } from '../core/game.ts'
import type { Graphics, Placed, SpriteStyle, TextStyle } from '../core/graphics.ts'
import type { Run } from '../core/run.ts'
import type { Sprite } from '../core/sprite.ts'
import type { Shape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Font } from './font.ts'
import { Motion } from './motion.ts'
import type { Studio } from './studio.ts'
import { View } from './view.ts'

const NO_STYLE = {}
const MOST_POINTS = 40_000

/**
 * The half of `Graphics` that both back ends share. Each call is reduced to a place (`at`), a size, a colour
 * and one of four primitives. These travel in fields, since numbers passed between functions get boxed.
 */
export abstract class Painter extends View implements Graphics {
  width = 0
  height = 0
  time = 0
  between = 1
  declare readonly stage: Graphics['stage']
  declare readonly canvas: HTMLCanvasElement
  declare protected readonly studio: Studio
  protected at = new Motion()
  /** Half the primitive's width and height; negative for a mirrored sprite. */
  protected rx = 0.5
  protected ry = 0.5
  /** The radius of its corners. */
  protected corner = 0.5
  /** The width of its outline; 0 fills it. */
  protected pen = 0.5
  /** Its CSS colour, which `studio.colors` has read; none for a sprite with no tint. */
  protected color: string | undefined
  /** Its opacity. */
  protected opacity = 0.5
  #ink = ''
  #run: Run | undefined
  readonly #context = { options: {}, assets: {}, tick: 0 }

  constructor(canvas: HTMLCanvasElement, studio: Studio) {
    super()
    this.canvas = canvas
    this.studio = studio
    this.stage = studio.stage
  }

  /** Clears the canvas to the colour that was set. */
  protected abstract begin(): void
  /** Shows all that was drawn. */
  protected abstract end(): void
  /** A box with round corners, centred on `at`: also circles and lines. */
  protected abstract box(): void
  /** A polygon around `at`. */
  protected abstract polygon(points: readonly Point[]): void
  /** A sprite, centred on `at`. */
  protected abstract image(sprite: Sprite): void
  /** A line of text whose baseline starts at `at`; `rx` is the units to one of the font's pixels. */
  protected abstract write(text: string, font: Font): void

  /** Frees what the back end holds. */
  destroy(): void {}

  /** Draws a run, `between` its last two ticks, to fill the canvas. */
  frame(run: Run, between = 1): void {
    const { game, tick } = run
    const context = this.#context
    if (run !== this.#run) this.at = new Motion()
    this.#run = run
    this.between = between
    this.time = Math.max(0, tick - 1 + between) / (game.rate ?? 60)
    this.at.begin(tick, between, Math.min(game.size[0], game.size[1]) / 3)
    this.studio.pixelArt = !!game.pixelArt
    this.studio.scale = this.canvas.width / game.size[0]
    context.options = run.options
    context.assets = run.assets
    context.tick = tick
    this.start(game, game.background ?? '#fff')
    game.draw(run.state, this, context as DrawContext)
    this.#reset(game)
    this.stage.send('draw', this)
    this.end()
  }

  /** Starts a picture. */
  start(look: Pick<Game, 'size' | 'smooth'>, background: string): void {
    this.#reset(look)
    this.#paint(background)
    // Green carries most of a colour's brightness.
    const rgba = this.studio.colors.rgba[0]
    this.#ink = rgba < 0 && (rgba & 255) + ((rgba >> 8) & 255) * 2 < 384 ? '#fff' : '#000'
    this.begin()
  }

  locate(thing: Placed): Required<Placed> {
    this.at.locate(thing, this.smooth)
    return this.at
  }

  override push(at?: Placed): void {
    super.push()
    if (!at) return
    const { x, y, angle } = this.locate(at)
    this.translate(x, y)
    if (angle) this.rotate(angle)
  }

  fill(shape: Shape, color: string, corner = 0): void {
    this.pen = 0
    this.corner = corner
    this.#shape(shape, color)
  }

  stroke(shape: Shape, color: string, width = 1, corner = 0): void {
    this.pen = width
    this.corner = corner
    if (width > 0) this.#shape(shape, color)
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
    this.pen = 0
    this.#paint(color)
    this.box()
  }

  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void {
    this.at.locate(at, this.smooth)
    this.rx = sprite.width / 2
    this.ry = sprite.height / 2
    this.color = undefined
    this.opacity = this.alpha
    if ((at as Shape).shape) this.#fit(at as Shape)
    if (style) this.#style(style)
    this.image(sprite)
  }

  text(text: string | number, x: number, y: number, style: TextStyle = NO_STYLE): void {
    const whole = `${text}`
    const { size = 16, align, baseline, lineHeight = 1.25 } = style
    const font = this.#font(style)
    const unit = this.rx
    const lines = whole.includes('\n') ? whole.split(/\r?\n/) : undefined
    const count = lines?.length ?? 1
    const top =
      y - size * (1 + (count - 1) * lineHeight) * (baseline === 'middle' ? 0.5 : +(baseline === 'bottom'))
    const shift = align === 'center' ? 0.5 : +(align === 'right')
    if (Number.isNaN(x + top)) fail('g.text', 'numbers for [x, y]', [x, y])
    for (let i = 0; i < count; i++) {
      const line = lines ? lines[i] : whole
      this.at.x = shift ? x - font.width(line) * unit * shift : x
      this.at.y = top + size * (0.5 + i * lineHeight) + font.drop * unit
      this.at.angle = 0
      this.rx = unit
      this.#paint(style.color ?? this.#ink)
      if (unit > 0 && unit < Infinity) this.write(line, font)
    }
  }

  measure(text: string | number, style: TextStyle = NO_STYLE): { width: number; height: number } {
    const { size = 16, lineHeight = 1.25 } = style
    const font = this.#font(style)
    const lines = `${text}`.split(/\r?\n/)
    return {
      width: lines.reduce((widest, line) => Math.max(widest, font.width(line)), 0) * this.rx,
      height: size * (1 + (lines.length - 1) * lineHeight),
    }
  }

  /** The font for a style at the current zoom. Sets `rx` to the units in one of its pixels. */
  #font(style: TextStyle): Font {
    const size = finite('text size', style.size ?? 16, 0)
    // Larger text is magnified, so that it cannot fill the atlas.
    const pixels = Math.max(1, Math.min(Math.round(size * this.zoom * 8) / 8, 400))
    this.rx = size / pixels
    return this.studio.font(style, pixels * 8)
  }

  #reset({ size, smooth = true }: Pick<Game, 'size' | 'smooth'>): void {
    this.width = size[0]
    this.height = size[1]
    this.reset(this.canvas.width, this.canvas.height, size, smooth)
  }

  /** Screen pixels to one unit of the game's size. */
  protected get density(): number {
    return this.columns / this.width
  }

  #paint(color: string): void {
    this.studio.colors.read(color)
    this.color = color
    this.opacity = this.alpha
  }

  #shape(shape: Shape, color: string): void {
    this.at.locate(shape, this.smooth)
    this.#paint(color)
    if (shape.shape === 'polygon') {
      if (!(shape.points.length > 1 && shape.points.length <= MOST_POINTS))
        fail('drawing a polygon', `2 to ${MOST_POINTS} points`, shape.points.length)
      this.polygon(shape.points)
    } else {
      this.#fit(shape)
      if (shape.shape === 'circle') this.at.angle = 0
      this.corner = shape.shape === 'circle' ? shape.r : Math.max(0, Math.min(this.corner, this.rx, this.ry))
      this.box()
    }
  }

  /** Takes the size of a circle or a rect, and moves `at` to its centre. */
  #fit(shape: Shape): void {
    if (shape.shape === 'circle') this.rx = this.ry = shape.r
    else if (shape.shape === 'rect') {
      this.rx = shape.w / 2
      this.ry = shape.h / 2
      this.at.x += this.rx
      this.at.y += this.ry
    } else if (shape.shape !== 'polygon') fail('drawing', 'a circle, rect or polygon', shape)
    if (!(this.rx >= 0 && this.ry >= 0))
      fail(`drawing a ${shape.shape}`, 'a size of at least 0', [this.rx * 2, this.ry * 2])
  }

  #style({ scale = 1, angle = 0, alpha = 1, tint, flipX, flipY }: SpriteStyle): void {
    if (Number.isNaN(scale + angle + alpha))
      fail('g.sprite', 'numbers for [scale, angle, alpha]', [scale, angle, alpha])
    if (tint) this.#paint(tint)
    this.rx *= flipX ? -scale : scale
    this.ry *= flipY ? -scale : scale
    this.at.angle += angle
    this.opacity *= alpha
  }
}
