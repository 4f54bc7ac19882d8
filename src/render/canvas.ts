import { clamp } from '../math/scalar.ts'
import type { Point } from '../math/vector.ts'
import type { Backend } from './backend.ts'
import type { Colors } from './colors.ts'
import { Cuts, painted } from './cuts.ts'
import type { Font } from './fonts.ts'
import { cornersOf, type RunnableGradient } from './gradient.ts'
import type { Part, Raster } from './part.ts'
import type { Primitive } from './primitive.ts'
import { type MakeCanvas, scratch } from './scratch.ts'
import { type Surface, Surfaces } from './surface.ts'
import type { Mix, View } from './view.ts'

const OPERATIONS: Record<Mix, GlobalCompositeOperation> = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
  erase: 'destination-out',
  mask: 'destination-in',
  under: 'destination-over',
  copy: 'copy',
}

/** Draws with Canvas2D: on screens without a GPU, and in Node. */
export class CanvasBackend implements Backend {
  readonly canvas: HTMLCanvasElement
  readonly surfaces: Surfaces
  readonly #makeCanvas: MakeCanvas
  readonly #cuts: Cuts
  readonly #colors: Colors
  /** The canvas's own, or that of the surface being painted. */
  #context: CanvasRenderingContext2D
  /** The version of the view that the context is set up for. */
  #version = 0

  constructor(canvas: HTMLCanvasElement, makeCanvas: MakeCanvas, colors: Colors) {
    this.canvas = canvas
    this.#makeCanvas = makeCanvas
    this.#colors = colors
    this.#cuts = new Cuts(makeCanvas, colors)
    // Making a canvas small frees its pixels at once.
    this.surfaces = new Surfaces(makeCanvas, (surface) => Object.assign(surface, { width: 1, height: 1 }))
    this.#context = canvas.getContext('2d')!
  }

  begin({ view, color }: Primitive): void {
    const context = this.#context
    this.#follow(view)
    context.fillStyle = color as string
    context.clearRect(0, 0, view.right, view.bottom)
    context.fillRect(0, 0, view.right, view.bottom)
  }

  flush(): void {}

  onto(surface: Surface, draw: () => void): void {
    const outer = this.#context
    const context = (surface as HTMLCanvasElement).getContext('2d')!
    context.save()
    context.clearRect(0, 0, surface.width, surface.height)
    this.#context = context
    this.#version = 0
    try {
      draw()
    } finally {
      // Filters, and the surface's next user, find the defaults.
      context.restore()
      this.#context = outer
      this.#version = 0
    }
  }

  capture(surface: Surface): void {
    this.onto(surface, () => this.#context.drawImage(this.canvas, 0, 0))
  }

  paint(raster: Raster, paint: () => void): void {
    const { canvas } = scratch(this.#makeCanvas, raster.width, raster.height)
    this.onto(canvas, paint)
    painted.set(raster, canvas)
  }

  box(primitive: Primitive): void {
    const { halfWidth, halfHeight } = primitive
    const corner = Math.min(primitive.corner, halfWidth, halfHeight)
    const context = this.#prepare(primitive)
    context.beginPath()
    if (corner === halfWidth && corner === halfHeight) context.arc(0, 0, corner, 0, 7)
    else context.roundRect(-halfWidth, -halfHeight, halfWidth * 2, halfHeight * 2, corner)
    this.#finish(primitive, 'miter')
  }

  polygon(primitive: Primitive, points: readonly Point[]): void {
    const context = this.#prepare(primitive)
    context.beginPath()
    for (const { x, y } of points) context.lineTo(x, y)
    context.closePath()
    this.#finish(primitive, 'round', points)
  }

  picture(primitive: Primitive, part: Part): boolean {
    const pixels = this.#cuts.get(part, primitive)
    if (!pixels) return false
    if (primitive.upright()) primitive.snap()
    primitive.alpha *= (primitive.rgba >>> 24) / 255
    this.#prepare(primitive, primitive.halfWidth, primitive.halfHeight).drawImage(pixels, -1, -1, 2, 2)
    return true
  }

  text(primitive: Primitive, text: string, font: Font, scale: number): void {
    const context = this.#prepare(primitive, scale, scale)
    const { color } = primitive
    context.fillStyle = typeof color === 'string' ? color : this.#styleOf(primitive, cornersOf(text, font, 1))
    font.write(context, text, 0, 0)
  }

  /** Sets the context up for one primitive: with the origin on it, turned, and scaled by so much. */
  #prepare({ view, x, y, angle, alpha }: Primitive, across = 1, down = 1): CanvasRenderingContext2D {
    const context = this.#context
    const { a, b, c, d } = view
    // A shadow's fields may have been changed in place.
    if (view.version !== this.#version || view.shadow) this.#follow(view)
    // Rounded as the canvas will round them, so that a quarter turn is exact.
    const cos = Math.fround(Math.cos(angle) + 1) - 1
    const sin = Math.fround(Math.sin(angle) + 1) - 1
    context.globalAlpha = clamp(alpha, 0, 1)
    context.setTransform(
      (a * cos + c * sin) * across,
      (b * cos + d * sin) * across,
      (c * cos - a * sin) * down,
      (d * cos - b * sin) * down,
      x,
      y,
    )
    return context
  }

  /** Paints the path. */
  #finish(primitive: Primitive, join: CanvasLineJoin, points?: readonly Point[]): void {
    const { outline } = primitive
    const color = typeof primitive.color === 'string' ? primitive.color : this.#styleOf(primitive, points)
    const context = this.#context
    if (outline) {
      context.strokeStyle = color
      context.lineWidth = outline
      context.lineJoin = join
      context.stroke()
    } else {
      context.fillStyle = color
      context.fill()
    }
  }

  #styleOf(primitive: Primitive, points: readonly Point[] | undefined): CanvasGradient {
    return (primitive.color as RunnableGradient).style(this.#context, this.#colors, primitive, points)
  }

  /** Takes in a view's clip, shadow and blending. */
  #follow({ left, top, right, bottom, shadow, density, blend, pixelArt, version }: View): void {
    const context = this.#context
    // One level stays saved, so that restoring it brings back the defaults and lifts the clip.
    context.restore()
    context.save()
    if (right - left < context.canvas.width || bottom - top < context.canvas.height) {
      context.beginPath()
      context.rect(left, top, right - left, bottom - top)
      context.clip()
    }
    if (pixelArt) context.imageSmoothingEnabled = false
    if (blend !== 'normal') context.globalCompositeOperation = OPERATIONS[blend]
    if (shadow) {
      // Only to refuse a wrong colour, as WebGL does.
      this.#colors.rgba(shadow.color)
      context.shadowColor = shadow.color
      context.shadowOffsetX = shadow.x * density
      context.shadowOffsetY = shadow.y * density
      context.shadowBlur = shadow.blur * density
    }
    this.#version = version
  }
}
