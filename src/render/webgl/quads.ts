// A frame's quads go to the GPU as one texture of four 32-bit words a texel, from which the vertex shader reads.
// A quad takes two texels. What quads can share lies in records, which grow back from the first quad, so that
// one upload takes both:
//
//   quad     [x, y, half width, half height] [angle, colour, its record, its view × 256 + kind]
//   view     [a, b, c, d] [a shadow's blur], then a gradient's own record
//   picture  [its centre in the atlas, half its size] [a flash's colour and amount]
//   box      [corner, outline]
//   polygon  [where it ends, outline, its last point] [left, top, right, bottom], then its points, two a texel
import { faded } from '../colors.ts'
import { GRADIENT_TEXELS } from '../gradient.ts'
import type { Primitive } from '../primitive.ts'
import { FIRST_QUAD, FLASH } from './shaders.ts'
import { createSampler, Texture } from './texture.ts'

/** The most quads in one upload: their corners must have 16-bit indices, of which the last is reserved. */
const MOST_QUADS = 16_383
const ROW = 256
/** The most that a view's record takes. */
const VIEW_TEXELS = 2 + GRADIENT_TEXELS
const TEXELS = FIRST_QUAD + (MOST_QUADS + 1) * 2

/** The quads and records that wait to be drawn. */
export class Quads {
  readonly ints = new Int32Array(TEXELS * 4)
  readonly floats = new Float32Array(this.ints.buffer)
  count = 0
  /** Every kind that has been added since this was last set to 0. */
  kinds = 0
  /** The last word of each quad to come, but for its kind. */
  view = 0
  #lastRecord = FIRST_QUAD
  /** The part of `ints` and `floats` that holds quads. */
  readonly #quadInts = this.ints.subarray(FIRST_QUAD * 4)
  readonly #quadFloats = this.floats.subarray(FIRST_QUAD * 4)
  readonly #gl: WebGL2RenderingContext

  /** Sets up the corners that all quads have, and puts the texture on unit 1 for good. */
  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    const indices = new Uint16Array(MOST_QUADS * 6)
    indices.set([0, 1, 2, 2, 1, 3])
    for (let i = 6; i < indices.length; i++) indices[i] = indices[i - 6] + 4
    const corners = new Float32Array(MOST_QUADS * 8)
    corners.set([-1, -1, 1, -1, -1, 1, 1, 1])
    for (let i = 8; i < corners.length; i *= 2) corners.copyWithin(i, 0, i)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW)
    gl.enableVertexAttribArray(0)
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
    gl.activeTexture(gl.TEXTURE1)
    new Texture(gl, ROW, TEXELS / ROW, gl.RGBA32I)
    gl.bindSampler(1, createSampler(gl, gl.NEAREST))
    gl.activeTexture(gl.TEXTURE0)
  }

  /** How many more quads fit. */
  room(): number {
    return MOST_QUADS - this.count
  }

  /** Whether another quad fits, with a view and a record of so many texels. */
  fits(texels: number): boolean {
    return this.count < MOST_QUADS && texels + VIEW_TEXELS < this.#lastRecord
  }

  /** Takes so many texels for a record, and returns the place of the first. */
  record(texels: number): number {
    this.#lastRecord -= texels
    return this.#lastRecord
  }

  /** Writes one texel of a record. */
  set(texel: number, x: number, y: number, z: number, w: number): void {
    const { floats } = this
    floats[texel * 4] = x
    floats[texel * 4 + 1] = y
    floats[texel * 4 + 2] = z
    floats[texel * 4 + 3] = w
  }

  add(primitive: Primitive, kind: number, record: number): void {
    const { x, y, halfWidth, halfHeight, angle, rgba, alpha } = primitive
    this.write(x, y, halfWidth, halfHeight, angle, faded(rgba, alpha), kind, record)
  }

  write(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    angle: number,
    rgba: number,
    kind: number,
    record: number,
  ): void {
    const floats = this.#quadFloats
    const ints = this.#quadInts
    const i = this.count++ * 8
    floats[i] = x
    floats[i + 1] = y
    floats[i + 2] = halfWidth
    floats[i + 3] = halfHeight
    floats[i + 4] = angle
    ints[i + 5] = rgba
    ints[i + 6] = record
    ints[i + 7] = this.view | kind
    this.kinds |= kind
  }

  /** A quad's kind, without the bits that cost a program next to nothing. */
  kindOf(quad: number): number {
    return this.#quadInts[quad * 8 + 7] & (FLASH - 1)
  }

  /** About how many pixels a quad covers. */
  pixelsOf(quad: number): number {
    const { floats } = this
    const view = (this.#quadInts[quad * 8 + 7] >> 8) * 4
    const scale = floats[view] * floats[view + 3] - floats[view + 1] * floats[view + 2]
    return Math.abs(this.#quadFloats[quad * 8 + 2] * this.#quadFloats[quad * 8 + 3] * scale) * 4
  }

  /** Sends the quads and their records to the GPU. */
  upload(): void {
    const gl = this.#gl
    const top = Math.floor(this.#lastRecord / ROW)
    const rows = Math.ceil((FIRST_QUAD + this.count * 2) / ROW) - top
    gl.activeTexture(gl.TEXTURE1)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, ROW, rows, gl.RGBA_INTEGER, gl.INT, this.ints, top * ROW * 4)
    gl.activeTexture(gl.TEXTURE0)
  }

  clear(): void {
    this.count = this.kinds = 0
    this.#lastRecord = FIRST_QUAD
  }
}
