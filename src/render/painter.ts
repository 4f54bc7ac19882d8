import { type Graphics, type Run, type Sprite, Stage } from '../core/types/game.ts'
import type { Color, LayerStyle, Placed, ScatterStyle, SpriteStyle } from '../core/types/styles.ts'
import type { TextStyle, Words } from '../core/types/text.ts'
import type { Polygon, Shape } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Backend } from './backend.ts'
import type { Colors } from './colors.ts'
import { checkCopies } from './copies.ts'
import type { Fonts } from './fonts.ts'
import type { RunnableGradient } from './gradient.ts'
import { Layers } from './layers.ts'
import { Output } from './output.ts'
import type { Raster } from './part.ts'
import { Pen } from './pen.ts'
import { partFor } from './pictures.ts'
import { ROUND } from './primitive.ts'
import { TextLayout } from './text.ts'

/** The most points of a polygon that fit in WebGL's buffer, with room to spare. */
const MOST_POINTS = 40_000

const NO_STYLE = {}

/** The engine's `Graphics`. It reduces each call to a primitive, and hands that on towards its back end. */
export class Painter extends Pen implements Graphics {
  width = 0
  height = 0
  time = 0
  between = 1
  filter: Graphics['filter']
  readonly stage: Stage
  readonly #backend: Backend
  readonly #colors: Colors
  readonly #fonts: Fonts
  readonly #text: TextLayout
  readonly #output: Output
  readonly #layers: Layers
  /** Paints the sprites that this one comes upon. */
  #spritePainter: Painter | undefined
  /** Stops listening to the stage, which outlives a painter whose context is lost. */
  readonly release: () => void

  /** A painter of sprites has no stage of its game's. */
  constructor(backend: Backend, colors: Colors, fonts: Fonts, stage?: Stage) {
    super()
    this.stage = stage ?? new Stage()
    this.#backend = backend
    this.#colors = colors
    this.#fonts = fonts
    this.#output = new Output(backend, (raster) => this.#paint(raster))
    this.#text = new TextLayout(this, this.#output, colors, fonts, this.primitive, !stage)
    this.#layers = new Layers(this, backend, this.#output, colors)
    // After a jump in time, a kept layer's version may be the same and its picture another.
    this.release = this.stage.on('start', () => backend.surfaces.forget())
  }

  /** Fills the canvas with a run's picture, `between` its last two ticks; if `still`, as it is at the last. */
  frame(run: Run, between = 1, still = false): void {
    this.between = between
    this.time = Math.max(0, run.tick - 1 + (still ? 1 : between)) / (run.game.rate ?? 60)
    this.#drawSorted(() => this.#drawFrame(run, still ? 1 : between))
  }

  /** Has text measured and painted afresh, as it must be once a web font has arrived. */
  forgetFonts(): void {
    this.#fonts.forget()
    this.#backend.surfaces.forget()
  }

  fill(shape: Shape, color: Color, corner = 0): void {
    this.primitive.outline = 0
    this.#drawShape(this.#takeShape(shape, color, corner))
  }

  stroke(shape: Shape, color: Color, width = 1, corner = 0): void {
    this.primitive.outline = width
    if (width > 0) this.#drawShape(this.#takeShape(shape, color, corner))
    else finite('line width', width, 0)
  }

  line(from: Point, to: Point, color: Color, width = 1): void {
    const { primitive } = this
    // Either end may be the result of `locate`, so both are read before that is overwritten.
    this.motion.locate(to, this.smooth, primitive)
    const { x, y } = this.locate(from)
    const dx = primitive.x - x
    const dy = primitive.y - y
    if (!(width >= 0)) finite('line width', width, 0)
    primitive.x -= dx / 2
    primitive.y -= dy / 2
    primitive.angle = Math.atan2(dy, dx)
    primitive.halfWidth = (Math.sqrt(dx * dx + dy * dy) + width) / 2
    primitive.halfHeight = width / 2
    primitive.corner = ROUND
    primitive.outline = 0
    primitive.alpha = this.alpha
    this.#colors.apply(color, primitive)
    this.#drawShape(undefined)
  }

  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void {
    this.#takeSprite(sprite, at, style)
    this.#drawSprite(sprite)
  }

  scatter(
    shape: Shape,
    look: Color | Sprite,
    points: Float32Array,
    count: number,
    style: ScatterStyle = NO_STYLE,
  ): void {
    const { primitive, smooth } = this
    const copies = checkCopies(points, count, style)
    const { scales, angles } = copies
    const sprite =
      typeof look === 'string' || (look as RunnableGradient)?.gradient ? undefined : (look as Sprite)
    let corners: readonly Point[] | undefined
    primitive.outline = 0
    this.smooth = false
    if (sprite) this.#takeSprite(sprite, shape, style)
    else corners = this.#takeShape(shape, look as Color, 0)
    this.smooth = smooth
    if (
      typeof look === 'string' &&
      !corners &&
      !primitive.view.waits &&
      this.#backend.boxes?.(primitive, copies)
    )
      return
    const { x, y, angle, halfWidth, halfHeight, alpha } = primitive
    for (let i = 0; i < count; i++) {
      const scale = scales ? scales[i] : 1
      primitive.x = x + points[i * 3]
      primitive.y = y + points[i * 3 + 1]
      primitive.alpha = alpha * points[i * 3 + 2]
      primitive.angle = angles ? angle + angles[i] : angle
      primitive.halfWidth = halfWidth * scale
      primitive.halfHeight = halfHeight * scale
      if (sprite) this.#drawSprite(sprite)
      else this.#drawShape(corners && scales ? scaled(corners, scale) : corners)
    }
  }

  text(text: Words, x: number, y: number, style: TextStyle = NO_STYLE): void {
    this.#text.draw(text, +x, +y, style)
  }

  measure(text: Words, style: TextStyle = NO_STYLE): { width: number; height: number } {
    return this.#text.measure(text, style)
  }

  layer(style: LayerStyle, draw: () => void): void {
    this.#layers.draw(style, draw)
  }

  settle(): void {
    this.#output.flush()
    this.depth = 0
  }

  #drawFrame(run: Run, between: number): void {
    const { game, tick } = run
    const { size, smooth = true, pixelArt = false, background = '#fff' } = game
    const plain = (background as RunnableGradient).plain ?? background
    const backend = this.#backend
    const { primitive } = this
    this.motion.begin(tick, between, Math.min(size[0], size[1]) / 3)
    this.#colors.begin()
    this.#fonts.begin()
    this.#reset(size, backend.canvas, smooth, pixelArt)
    this.#colors.apply(plain, primitive)
    // Green carries most of a colour's brightness; a negative number is more than half opaque.
    this.#text.color = primitive.rgba < 0 && !(primitive.rgba & 0x8000) ? '#fff' : '#000'
    const opaque =
      plain === background
        ? primitive.rgba >> 24 === -1
        : (background as RunnableGradient).isOpaque(this.#colors)
    this.#layers.background = opaque ? background : undefined
    // The plain colour would show through the gradient.
    if (!opaque && plain !== background) this.#colors.apply('#0000', primitive)
    this.filter = undefined
    backend.surfaces.begin()
    backend.begin(primitive)
    if (plain !== background) {
      this.fill(this.visible(), background)
      this.#output.flush()
    }
    game.draw(run.state, this, run)
    this.#output.flush()
    this.#reset(size, backend.canvas, smooth, pixelArt)
    this.stage.send('draw', this)
    this.#output.flush()
    if (this.filter) {
      this.#reset(size, backend.canvas, smooth, pixelArt)
      this.#layers.filterAll(this.filter)
    }
    backend.flush()
  }

  /**
   * Draws a picture. Depth 0 goes straight to the back end, so that depth costs nothing until it is used. When
   * a lower one first turns up it is too late for this picture, which is drawn once more.
   */
  #drawSorted(draw: () => void): void {
    const { sortsAll } = this
    draw()
    if (sortsAll === this.sortsAll) return
    this.#backend.surfaces.forget()
    draw()
  }

  /** Goes back to a picture's own coordinates and the default settings. */
  #reset(size: readonly number[], pixels: Backend['canvas'], smooth: boolean, pixelArt: boolean): void {
    const view = this.popAll()
    view.reset(size, pixels)
    view.smooth = smooth
    view.pixelArt = pixelArt
    this.depth = 0
    this.#output.discard()
    this.width = size[0]
    this.height = size[1]
  }

  /** Gives the primitive a shape's place and size, and a colour. Returns a polygon's points. */
  #takeShape(shape: Shape, color: Color, corner: number): readonly Point[] | undefined {
    const { primitive } = this
    const kind = shape.shape
    this.motion.locate(shape, primitive.view.smooth, primitive)
    this.#colors.apply(color, primitive)
    primitive.alpha = primitive.view.alpha
    if (kind !== 'polygon') {
      primitive.fit(shape, kind, corner)
      return undefined
    }
    primitive.halfWidth = primitive.halfHeight = 0
    return pointsOf(shape, primitive.outline)
  }

  #drawShape(points: readonly Point[] | undefined): void {
    const { primitive } = this
    const shows = primitive.project(primitive.halfWidth + primitive.halfHeight + primitive.outline)
    if (points) this.#output.polygon(primitive, points)
    else if (shows) this.#output.box(primitive)
  }

  /** Gives the primitive the place, size and tint of a sprite that is drawn `at` something. */
  #takeSprite(sprite: Sprite, at: Placed | Shape, style: SpriteStyle | undefined): void {
    const { primitive } = this
    const { view } = primitive
    const kind = (at as Shape).shape
    const fits = kind !== undefined && kind !== 'polygon'
    if (!sprite?.parts) fail('g.sprite', 'a sprite', sprite)
    this.motion.locate(at, view.smooth, primitive)
    if (fits) primitive.fit(at as Shape, kind, 0)
    else {
      primitive.halfWidth = sprite.width * 0.5
      primitive.halfHeight = sprite.height * 0.5
    }
    primitive.alpha = view.alpha
    primitive.flash = 0
    if (style) this.#takeStyle(style)
    else primitive.whiten()
    const origin = fits ? undefined : (style?.origin ?? sprite.origin)
    if (origin) primitive.hangFrom(origin)
  }

  #takeStyle({ scale = 1, angle = 0, alpha = 1, tint, flipX, flipY, flash }: SpriteStyle): void {
    const { primitive } = this
    if (Number.isNaN(scale + angle + alpha)) fail('g.sprite', 'numbers for its style', [scale, angle, alpha])
    primitive.halfWidth *= flipX ? -scale : scale
    primitive.halfHeight *= flipY ? -scale : scale
    primitive.alpha *= alpha
    if (angle) primitive.angle += angle
    if (tint === undefined) primitive.whiten()
    else this.#colors.apply(tint, primitive)
    if (flash) primitive.flash = this.#colors.flash(flash)
  }

  #drawSprite(sprite: Sprite): void {
    const { primitive } = this
    const across = Math.abs(primitive.halfWidth)
    const down = Math.abs(primitive.halfHeight)
    if (!primitive.project(across + down)) return
    const part = partFor(sprite, Math.max(across / sprite.width, down / sprite.height) * 2, primitive.view)
    this.#output.picture(primitive, part)
  }

  #paint(raster: Raster): void {
    this.#spritePainter ??= new Painter(this.#backend, this.#colors, this.#fonts)
    const painter = this.#spritePainter
    painter.#drawSorted(() =>
      this.#backend.paint(raster, () => {
        painter.#reset(raster.size, raster, false, raster.pixelArt)
        raster.paint!(painter)
        painter.#output.flush()
      }),
    )
  }
}

/** The points to draw. The outline of an open line goes there and back, and so has no closing side. */
function pointsOf({ points, polyline }: Polygon, outline: number): readonly Point[] {
  const ring = polyline && outline ? [...points, ...points.slice(1, -1).reverse()] : points
  return ring.length > 1 && ring.length <= MOST_POINTS
    ? ring
    : fail('drawing a polygon', `2 to ${MOST_POINTS} points`, ring.length)
}

function scaled(points: readonly Point[], scale: number): Point[] {
  return points.map(({ x, y }) => ({ x: x * scale, y: y * scale }))
}
