import type { Bitmap } from '../core/sprite.ts'
import { newTexture } from './batch.ts'
import * as GL from './gl.ts'
import type { Pen } from './pen.ts'
import { scratch } from './surface.ts'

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
  #texture: WebGLTexture | null = null
  #size = 0
  #shelves: { x: number; y: number; height: number }[] = []
  #bottom = 0
  #emptied = 0
  #largest = 0

  /** Uploads a bitmap that has no slot on this page. `flush` draws what waits, before the atlas is emptied. */
  add(bitmap: Bitmap, gl: WebGL2RenderingContext, pen: Pen, flush: () => void): Slot {
    this.#largest ||= Math.min(gl.getParameter(GL.MAX_TEXTURE_SIZE) ?? 2048, 8192)
    const width = Math.min(bitmap.width, this.#largest)
    const height = Math.min(bitmap.height, this.#largest)
    // Through a canvas, so that every kind of image arrives with the same size and colours as in Canvas2D.
    const context = scratch(pen.studio.makeCanvas, width, height)
    context.drawImage(bitmap as HTMLCanvasElement, 0, 0, width, height)

    let shelf = this.#shelves.find(
      (shelf) => shelf.height >= height && shelf.height < height * 2 && shelf.x + width <= this.#size,
    )
    const full = !shelf && Math.max(width, this.#bottom + height) > this.#size
    if (full) flush()
    gl.activeTexture(GL.TEXTURE1)
    if (full) {
      const now = Date.now()
      this.#size = Math.min(
        Math.max(width, height, 512, this.#size * (now - this.#emptied < SOON ? 2 : 1)),
        this.#largest,
      )
      gl.deleteTexture(this.#texture)
      this.#texture = newTexture(gl, GL.RGBA8, this.#size, pen.pixelArt ? GL.NEAREST : GL.LINEAR)
      this.page = new WeakMap()
      this.#shelves = []
      this.#bottom = 0
      this.#emptied = now
    }
    if (!shelf) {
      shelf = { x: 0, y: this.#bottom, height }
      this.#shelves.push(shelf)
      this.#bottom += height
    }
    const slot = { page: this.page, x: shelf.x, y: shelf.y, width, height }
    shelf.x += width
    gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.texSubImage2D(GL.TEXTURE_2D, 0, slot.x, slot.y, GL.RGBA, GL.UNSIGNED_BYTE, context.canvas)
    gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    gl.activeTexture(GL.TEXTURE0)
    this.page.set(bitmap, slot)
    return slot
  }
}
