import * as GL from './gl.ts'
import { type MoreShader, shaders } from './shader.ts'
import { newTexture } from './texture.ts'

/** The most quads in a batch: their corners must have 16-bit indices, of which the last is reserved. */
export const QUADS = 16383
/** The first texel of the records, which follow the quads. */
const RECORDS = 16384
/** The side of the texture, and the texels in it. */
const ROW = 256
export const TEXELS = 65536

let batches = 0

/** The quads and records that wait to be drawn, and the WebGL2 objects that draw them. See shader.ts. */
export class Batch {
  readonly ints = new Int32Array(TEXELS * 4)
  readonly floats = new Float32Array(this.ints.buffer)
  quads = 0
  /** The next free texel for records. */
  next = RECORDS
  /** Differs from that of every other batch, of any game. */
  id = ++batches
  /** Every kind drawn so far. The shaders hold code for these only. */
  kinds = 0
  declare program: WebGLProgram | undefined
  #built = 0
  readonly #gl: WebGL2RenderingContext

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    const corners = new Uint16Array(QUADS * 6)
    corners.set([0, 1, 2, 2, 1, 3])
    for (let i = 6; i < QUADS * 6; i++) corners[i] = corners[i - 6] + 4
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.bufferData(GL.ELEMENT_ARRAY_BUFFER, corners, GL.STATIC_DRAW)
    gl.enable(GL.BLEND)
    gl.blendFunc(GL.ONE, GL.ONE_MINUS_SRC_ALPHA)
    newTexture(gl, GL.RGBA32I, ROW, ROW, GL.NEAREST)
  }

  /** Draws what waits, and starts a new batch. */
  flush(more?: MoreShader): void {
    this.draw(more)
    this.next = RECORDS
    this.id = ++batches
  }

  /** Draws the quads that wait. Their records stay. */
  draw(more?: MoreShader): void {
    if (!this.quads) return
    if (this.#built !== this.kinds) this.#build(more)
    this.upload(0, this.quads, this.ints, 0)
    this.upload(RECORDS, this.next - RECORDS, this.ints, RECORDS * 4)
    this.drawQuads(this.quads)
    this.quads = 0
  }

  drawQuads(count: number): void {
    this.#gl.drawElements(GL.TRIANGLES, count * 6, GL.UNSIGNED_SHORT, 0)
  }

  /** Copies `count` texels, rounded up to whole rows, from word `from` of `source` to the texel `to`. */
  upload(to: number, count: number, source: Int32Array, from: number): void {
    this.#gl.texSubImage2D(
      GL.TEXTURE_2D,
      0,
      0,
      to / ROW,
      ROW,
      Math.ceil(count / ROW),
      GL.RGBA_INTEGER,
      GL.INT,
      source,
      from,
    )
  }

  #build(more?: MoreShader): void {
    const gl = this.#gl
    if (gl.isContextLost()) return
    const program = gl.createProgram()
    this.program = program
    this.#built = this.kinds
    shaders(this.kinds, more).forEach((source, i) => {
      const shader = gl.createShader(i ? GL.FRAGMENT_SHADER : GL.VERTEX_SHADER)!
      gl.shaderSource(shader, source)
      gl.compileShader(shader)
      gl.attachShader(program, shader)
    })
    gl.linkProgram(program)
    if (!gl.getProgramParameter(program, GL.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`WebGL2: ${gl.getProgramInfoLog(program)}`)
    gl.useProgram(program)
    gl.uniform1i(gl.getUniformLocation(program, 'T'), 1)
  }
}
