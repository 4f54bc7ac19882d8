import type { Bitmap, Sprite } from '../../core/sprite.ts'
import type { Point } from '../../math/vector.ts'
import { CanvasBackend } from '../canvas.ts'
import { A, B, BOTTOM, C, D, E, F, type FullBackend, type FullPen, LEFT, RIGHT, TOP } from '../pen.ts'
import { keep, scratch } from '../surface.ts'
import { Pictures } from './pictures.ts'

const WHITE = 0xffffff

/** The whole Canvas2D back end: for screens without WebGL2, for sprites drawn in code, and for pictures in Node. */
export class FullCanvasBackend extends CanvasBackend<FullPen> implements FullBackend {
  readonly #pictures = new Pictures(this.pen, (pen) => new FullCanvasBackend(pen))
  readonly #cuts = new WeakMap<Sprite, Map<number, Bitmap>>()
  #shadowed = false

  polygon(points: readonly Point[]): void {
    const context = this.prepare()
    for (const { x, y } of points) context.lineTo(x, y)
    context.closePath()
    this.finish('round')
  }

  image(sprite: Sprite): void {
    const { pen } = this
    const { rx, ry, at, view, rgba } = pen
    const bitmap = this.#cut(sprite, rgba & WHITE) as HTMLCanvasElement
    pen.opacity *= (rgba >>> 24) / 255
    const context = this.prepare()
    const quarters = at.angle / (Math.PI / 2)
    if (view[B] || view[C] || Math.abs(quarters - Math.round(quarters)) > 1e-6) context.scale(rx * 2, ry * 2)
    else {
      // Edges on whole pixels, so that sprites which abut leave no line between them.
      const sideways = Math.round(quarters) & 1
      const across = sideways ? ry : rx
      const down = sideways ? rx : ry
      const left = Math.round(view[A] * (at.x - across) + view[E])
      const top = Math.round(view[D] * (at.y - down) + view[F])
      const width = Math.round(view[A] * (at.x + across) + view[E]) - left
      const height = Math.round(view[D] * (at.y + down) + view[F]) - top
      // Turned on its side, a mirrored sprite's signs have changed axes.
      const sign = (Math.round(quarters) & 2 ? -1 : 1) * (sideways ? Math.sign(rx * ry) : 1)
      if (sideways)
        context.setTransform(0, height * sign, -width * sign, 0, left + width / 2, top + height / 2)
      else context.setTransform(width * sign, 0, 0, height * sign, left + width / 2, top + height / 2)
    }
    context.drawImage(bitmap, -0.5, -0.5, 1, 1)
  }

  protected override prepare(): CanvasRenderingContext2D {
    const { context, pen } = this
    const { view, shadow } = pen
    if (!pen.known) {
      // One level stays saved, so that restoring it lifts the clip.
      context.restore()
      context.save()
      const width = view[RIGHT] - view[LEFT]
      const height = view[BOTTOM] - view[TOP]
      if (width < pen.columns || height < pen.rows) {
        context.resetTransform()
        context.beginPath()
        context.rect(view[LEFT], view[TOP], width, height)
        context.clip()
      }
      context.imageSmoothingEnabled = !pen.pixelArt
      pen.known = true
    }
    if (shadow) {
      const density = pen.columns / pen.width
      // Only to refuse a wrong colour, as WebGL does.
      pen.studio.color(shadow.color)
      context.shadowOffsetX = shadow.x * density
      context.shadowOffsetY = shadow.y * density
      context.shadowBlur = shadow.blur * density
    }
    if (shadow || this.#shadowed) context.shadowColor = shadow?.color ?? '#0000'
    this.#shadowed = !!shadow
    return super.prepare()
  }

  /** A sprite's pixels, tinted, on a canvas of their own: `drawImage` would blend in those beside a part. */
  #cut(sprite: Sprite, tint: number): Bitmap {
    const { picture, x, y, width, height } = sprite
    const whole = this.#pictures.bitmap(sprite) as HTMLCanvasElement
    if (tint === WHITE && width === picture.width && height === picture.height) return whole
    const key = whole.width * (WHITE + 1) + tint
    const known = this.#cuts.get(sprite)?.get(key)
    if (known) return known

    const across = whole.width / picture.width
    const down = whole.height / picture.height
    const context = scratch(this.pen.studio.makeCanvas, Math.ceil(width * across), Math.ceil(height * down))
    const { canvas } = context
    context.imageSmoothingEnabled = false
    context.drawImage(
      whole,
      x * across,
      y * down,
      width * across,
      height * down,
      0,
      0,
      canvas.width,
      canvas.height,
    )
    if (tint !== WHITE) {
      const pixels = context.getImageData(0, 0, canvas.width, canvas.height)
      const { data } = pixels
      for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] *= ((tint >> ((i % 4) * 8)) & 255) / 255
      context.putImageData(pixels, 0, 0)
    }
    if (!this.#cuts.has(sprite)) this.#cuts.set(sprite, new Map())
    // As many tints as fit in about 16 MB.
    return keep(
      this.#cuts.get(sprite)!,
      key,
      canvas,
      Math.min(2 + 4e6 / (canvas.width * canvas.height), 1000),
    )
  }
}
