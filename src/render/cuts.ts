import { keep, tableOf } from './cache.ts'
import { type Colors, opaqueCss } from './colors.ts'
import type { RunnableGradient } from './gradient.ts'
import type { Part, Raster } from './part.ts'
import type { Primitive } from './primitive.ts'
import { type MakeCanvas, scratch } from './scratch.ts'

const WHITE = 0xffffff

/** The pixels of rasters that had to be painted, and of parts, by tint and flash. All painters share them. */
export const painted = /* @__PURE__ */ new WeakMap<Raster, HTMLCanvasElement>()
const cuts = /* @__PURE__ */ new WeakMap<Part, Map<number | string, HTMLCanvasElement>>()

/** Gives Canvas2D each part on a canvas of its own, as `drawImage` would blend in the pixels beside it. */
export class Cuts {
  readonly #makeCanvas: MakeCanvas
  readonly #colors: Colors

  constructor(makeCanvas: MakeCanvas, colors: Colors) {
    this.#makeCanvas = makeCanvas
    this.#colors = colors
  }

  /** A part's pixels, with a primitive's tint and flash. None if its raster must first be painted. */
  get(part: Part, primitive: Primitive): HTMLCanvasElement | undefined {
    const { raster, width, height } = part
    const { color, flash } = primitive
    const tint = primitive.rgba & WHITE
    const key = typeof color !== 'string' ? `${color} ${flash}` : flash ? `${tint} ${flash}` : tint
    const known = cuts.get(part)?.get(key)
    if (known) return known
    const whole = this.#wholeOf(raster)
    if (!whole || (key === WHITE && width === raster.width && height === raster.height)) return whole
    // As many as fit in about 16 MB.
    const most = Math.min(2 + 4e6 / (width * height), 1000)
    return keep(tableOf(cuts, part), key, this.#cut(whole, part, primitive), most)
  }

  #cut(whole: HTMLCanvasElement, { x, y, width, height }: Part, primitive: Primitive): HTMLCanvasElement {
    const context = scratch(this.#makeCanvas, Math.ceil(width), Math.ceil(height))
    const { canvas } = context
    const { color, rgba, flash } = primitive
    const gradient = typeof color === 'string' ? undefined : (color as RunnableGradient)
    const corners = [
      { x: 0, y: 0 },
      { x: canvas.width, y: canvas.height },
    ]
    const copy = (): void => context.drawImage(whole, x, y, width, height, 0, 0, canvas.width, canvas.height)
    const cover = (blend: GlobalCompositeOperation, style: string | CanvasGradient): void => {
      context.globalCompositeOperation = blend
      context.fillStyle = style
      context.fillRect(0, 0, canvas.width, canvas.height)
    }
    context.imageSmoothingEnabled = false
    copy()
    if (gradient || (rgba & WHITE) !== WHITE) {
      // No pixels are read, as some browsers scramble them. Laid over itself the picture becomes opaque,
      // and so multiplies exactly; then it gets its own alpha back.
      for (let i = 0; i < 5; i++) context.drawImage(canvas, 0, 0)
      cover('multiply', gradient?.style(context, this.#colors, primitive, corners, true) ?? opaqueCss(rgba))
      context.globalCompositeOperation = 'destination-in'
      copy()
      if (gradient) cover('destination-in', gradient.style(context, this.#colors, primitive, corners))
    }
    context.globalAlpha = (flash >>> 24) / 255
    if (flash) cover('source-atop', opaqueCss(flash))
    return canvas
  }

  /** A raster's pixels: a layer's surface, a bitmap itself, an SVG at the raster's size, or what was painted. */
  #wholeOf(raster: Raster): HTMLCanvasElement | undefined {
    const { surface, bitmap, width, height } = raster
    if (bitmap?.vector && !painted.has(raster)) {
      const context = scratch(this.#makeCanvas, width, height)
      context.drawImage(bitmap as HTMLImageElement, 0, 0, width, height)
      painted.set(raster, context.canvas)
    }
    return painted.get(raster) ?? ((surface ?? bitmap) as HTMLCanvasElement | undefined)
  }
}
