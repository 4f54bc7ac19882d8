import type { Bitmap } from '../core/sprite.ts'
import { setFilter } from './batch.ts'
import { type MakeCanvas, scratch } from './surface.ts'

/** Where a bitmap lies in the atlas, in texels. It holds as long as `page` is the atlas's. */
export interface Slot {
  page: object
  x: number
  y: number
  width: number
  height: number
}

/** An atlas that fills again within this many milliseconds is too small for the scene, and grows. */
const SOON = 3000

/**
 * One texture for every picture and glyph, so that none of them breaks a batch. Bitmaps go onto shelves as
 * they are first drawn. When it is full it starts again, empty, so what is no longer drawn drops out.
 */
export class Atlas {
  /** The slots of the current filling. */
  page = new WeakMap<Bitmap, Slot>()
  /** Whether the page is sampled with hard pixels. */
  #hard = false
  #size = 0
  #shelves: { x: number; y: number; height: number }[] = []
  #bottom = 0
  #emptied = 0
  #largest = 0
  readonly #gl: WebGL2RenderingContext
  readonly #makeCanvas: MakeCanvas
  readonly #flush: () => void

  constructor(gl: WebGL2RenderingContext, makeCanvas: MakeCanvas, flush: () => void) {
    this.#gl = gl
    this.#makeCanvas = makeCanvas
    this.#flush = flush
  }

  /** Samples with hard pixels, or smoothly. A change empties the atlas. */
  setHard(hard: boolean): void {
    if (hard === this.#hard) return
    this.#hard = hard
    this.page = new WeakMap()
    this.#shelves = []
    this.#bottom = Infinity
  }

  /** Uploads a bitmap that has no slot on this page. */
  add(bitmap: Bitmap): Slot {
    const gl = this.#gl
    this.#largest ||= Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048, 8192)
    const shrink = Math.min(1, this.#largest / Math.max(bitmap.width, bitmap.height))
    const width = Math.ceil(bitmap.width * shrink - 0.01)
    const height = Math.ceil(bitmap.height * shrink - 0.01)
    // Through a canvas, so that every kind of image arrives with the same size and colours as in Canvas2D.
    const context = scratch(this.#makeCanvas, width, height)
    context.drawImage(bitmap as HTMLCanvasElement, 0, 0, width, height)

    let shelf = this.#shelves.find(
      (shelf) => shelf.height >= height && shelf.height < height * 1.5 + 8 && shelf.x + width <= this.#size,
    )
    const full = !shelf && (width > this.#size || this.#bottom + height > this.#size)
    if (full) this.#flush()
    gl.activeTexture(gl.TEXTURE1)
    if (full) this.#empty(Math.max(width, height, 512))
    if (!shelf) {
      shelf = { x: 0, y: this.#bottom, height }
      this.#shelves.push(shelf)
      this.#bottom += height
    }
    const slot = { page: this.page, x: shelf.x, y: shelf.y, width, height }
    shelf.x += width
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, slot.x, slot.y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    gl.activeTexture(gl.TEXTURE0)
    this.page.set(bitmap, slot)
    return slot
  }

  #empty(least: number): void {
    const gl = this.#gl
    const now = performance.now()
    if (!this.#size) gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
    this.#size = Math.min(Math.max(least, this.#size * (now - this.#emptied < SOON ? 2 : 1)), this.#largest)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, this.#size, this.#size, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
    setFilter(gl, this.#hard ? gl.NEAREST : gl.LINEAR)
    this.page = new WeakMap()
    this.#shelves = []
    this.#bottom = 0
    this.#emptied = now
  }
}
