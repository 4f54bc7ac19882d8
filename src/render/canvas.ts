import type { Bitmap, Sprite } from '../core/sprite.ts'
import type { Point } from '../math/vector.ts'
import type { Font } from './font.ts'
import { Painter } from './painter.ts'
import { cached, scratch } from './surface.ts'
import { A, B, BOTTOM, C, D, E, F, LEFT, RIGHT, TOP } from './view.ts'

/** The Canvas2D back end: for screens without WebGL2, for sprites drawn in code, and for pictures in Node. */
export class CanvasPainter extends Painter {
  readonly context = this.canvas.getContext('2d')!
  readonly #cuts = new WeakMap<Sprite, Map<number, Bitmap>>()
  #shadowed = false

  protected begin(): void {
    const { context, columns, rows } = this
    // One level stays saved, so that restoring it lifts the clip.
    context.restore()
    context.save()
    context.clearRect(0, 0, columns, rows)
    context.fillStyle = this.color!
    context.fillRect(0, 0, columns, rows)
  }

  protected end(): void {}

  protected box(): void {
    const { rx, ry, corner } = this
    const context = this.#prepare()
    if (corner === rx && corner === ry) context.arc(0, 0, corner, 0, 7)
    else if (corner) context.roundRect(-rx, -ry, rx * 2, ry * 2, corner)
    else context.rect(-rx, -ry, rx * 2, ry * 2)
    this.#finish('miter')
  }

  protected polygon(points: readonly Point[]): void {
    const context = this.#prepare()
    for (const { x, y } of points) context.lineTo(x, y)
    context.closePath()
    this.#finish('round')
  }

  protected image(sprite: Sprite): void {
    const { rx, ry, at, numbers: n } = this
    const rgba = this.color ? this.studio.colors.rgba[0] : -1
    const bitmap = this.#cut(sprite, rgba & 0xffffff) as HTMLCanvasElement
    this.opacity *= (rgba >>> 24) / 255
    const context = this.#prepare()
    if (at.angle || n[B] || n[C]) context.scale(rx * 2, ry * 2)
    else {
      // Edges on whole pixels, so that sprites which abut leave no line between them.
      const left = Math.round(n[A] * (at.x - rx) + n[E])
      const top = Math.round(n[D] * (at.y - ry) + n[F])
      const width = Math.round(n[A] * (at.x + rx) + n[E]) - left
      const height = Math.round(n[D] * (at.y + ry) + n[F]) - top
      context.setTransform(width, 0, 0, height, left + width / 2, top + height / 2)
    }
    context.drawImage(bitmap, -0.5, -0.5, 1, 1)
  }

  protected write(text: string, font: Font): void {
    const context = font.use(this.#prepare())
    context.scale(this.rx, this.rx)
    context.fillStyle = this.color!
    context.fillText(text, 0, 0)
  }

  /** Sets the context up for one primitive, with its origin at `at`. */
  #prepare(): CanvasRenderingContext2D {
    const { context, numbers: n, at, shadow } = this
    if (!this.known) {
      context.restore()
      context.save()
      const width = n[RIGHT] - n[LEFT]
      const height = n[BOTTOM] - n[TOP]
      if (width < this.columns || height < this.rows) {
        context.beginPath()
        context.rect(n[LEFT], n[TOP], width, height)
        context.clip()
      }
      context.imageSmoothingEnabled = !this.studio.pixelArt
      this.known = true
    }
    if (shadow) {
      this.studio.colors.read(shadow.color)
      context.shadowOffsetX = shadow.x * this.density
      context.shadowOffsetY = shadow.y * this.density
      context.shadowBlur = shadow.blur * this.density
    }
    if (shadow || this.#shadowed) context.shadowColor = shadow?.color ?? '#0000'
    this.#shadowed = !!shadow
    context.globalAlpha = Math.max(0, Math.min(this.opacity, 1))
    context.globalCompositeOperation = this.additive ? 'lighter' : 'source-over'
    context.setTransform(
      n[A],
      n[B],
      n[C],
      n[D],
      n[A] * at.x + n[C] * at.y + n[E],
      n[B] * at.x + n[D] * at.y + n[F],
    )
    if (at.angle) context.rotate(at.angle)
    context.beginPath()
    return context
  }

  #finish(join: CanvasLineJoin): void {
    const { context } = this
    if (this.pen) {
      context.strokeStyle = this.color!
      context.lineWidth = this.pen
      context.lineJoin = join
      context.stroke()
    } else {
      context.fillStyle = this.color!
      context.fill()
    }
  }

  /** A sprite's pixels, tinted, on a canvas of their own: `drawImage` would blend in those beside a part. */
  #cut(sprite: Sprite, tint: number): Bitmap {
    const { picture, x, y, width, height } = sprite
    const resolution = this.studio.resolution(picture, (this.zoom * Math.abs(this.rx) * 2) / width)
    const whole = this.studio.bitmap(picture, resolution) as HTMLCanvasElement
    if (tint === 0xffffff && width === picture.width && height === picture.height) return whole
    const make = (): Bitmap => {
      const across = whole.width / picture.width
      const down = whole.height / picture.height
      const context = scratch(this.studio.makeCanvas, Math.ceil(width * across), Math.ceil(height * down))
      const { canvas } = context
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
      if (tint < 0xffffff) {
        const pixels = context.getImageData(0, 0, canvas.width, canvas.height)
        const { data } = pixels
        for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] *= ((tint >> ((i % 4) * 8)) & 255) / 255
        context.putImageData(pixels, 0, 0)
      }
      return canvas
    }
    return cached(
      cached(this.#cuts, sprite, () => new Map()),
      tint * 128 + resolution,
      make,
      256,
    )
  }
}
