import { A, B, type Backend, C, D, E, F, type Pen } from './pen.ts'
import { type Font, useFont } from './studio.ts'

/** The basic Canvas2D back end. The rest is in full/canvas.ts. */
export class CanvasBackend<P extends Pen = Pen> implements Backend {
  declare protected readonly pen: P
  declare protected readonly context: CanvasRenderingContext2D

  constructor(pen: P) {
    this.pen = pen
    this.context = pen.canvas.getContext('2d')!
  }

  begin(): void {
    const { pen } = this

    const context = this.prepare()
    context.resetTransform()
    context.clearRect(0, 0, pen.columns, pen.rows)
    context.fillRect(0, 0, pen.columns, pen.rows)
  }

  end(): void {}

  box(): void {
    const { rx, ry, corner } = this.pen
    const context = this.prepare()
    if (corner === rx && corner === ry) context.arc(0, 0, corner, 0, 7)
    else context.roundRect(-rx, -ry, rx * 2, ry * 2, corner)
    this.finish()
  }

  write(text: string, font: Font): void {
    const context = useFont(this.prepare(), font)
    context.scale(this.pen.rx, this.pen.rx)
    context.fillText(text, 0, 0)
  }

  /** Sets the context up for one primitive, with its origin at `at`. */
  protected prepare(): CanvasRenderingContext2D {
    const { context, pen } = this
    const { view, at } = pen
    context.fillStyle = pen.color
    context.globalAlpha = Math.max(0, Math.min(pen.opacity, 1))

    context.setTransform(view[A], view[B], view[C], view[D], view[E], view[F])
    context.translate(at.x, at.y)

    context.beginPath()
    return context
  }

  /** Paints the path. */
  protected finish(): void {
    this.context.fill()
  }
}
