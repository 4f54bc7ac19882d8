import { ROW, shaders } from './shader.ts'

/** The most quads in a batch: their corners must have 16-bit indices, of which the last is reserved. */
export const QUADS = 16383
/** The first texel of the records, which follow the quads. */
const RECORDS = 16384
/** The texels in the texture. */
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
  #built = 0
  #program: WebGLProgram | null = null
  readonly #gl: WebGL2RenderingContext

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    const corners = new Uint16Array(QUADS * 6)
    for (let i = 0; i < corners.length; i++) corners[i] = i < 6 ? [0, 1, 2, 2, 1, 3][i] : corners[i - 6] + 4
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW)
    gl.enable(gl.BLEND)
    gl.enable(gl.SCISSOR_TEST)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32I, ROW, TEXELS / ROW)
    setFilter(gl, gl.NEAREST)
  }

  /** Draws what waits, and starts a new batch. */
  flush(): void {
    if (this.quads) {
      if (this.#built !== this.kinds) this.#build()
      this.#upload(0, this.quads)
      this.#upload(RECORDS, this.next)
      this.#gl.drawElements(this.#gl.TRIANGLES, this.quads * 6, this.#gl.UNSIGNED_SHORT, 0)
    }
    this.quads = 0
    this.next = RECORDS
    this.id = ++batches
  }

  #upload(from: number, to: number): void {
    const gl = this.#gl
    const rows = Math.ceil((to - from) / ROW)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, from / ROW, ROW, rows, gl.RGBA_INTEGER, gl.INT, this.ints, from * 4)
  }

  #build(): void {
    const gl = this.#gl
    const program = gl.createProgram()
    this.#built = this.kinds
    shaders(this.kinds).forEach((source, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)
      if (!shader) return
      gl.shaderSource(shader, source)
      gl.compileShader(shader)
      gl.attachShader(program, shader)
    })
    gl.linkProgram(program)
    gl.useProgram(program)
    gl.deleteProgram(this.#program)
    this.#program = program
    gl.uniform1i(gl.getUniformLocation(program, 'T'), 1)
  }
}

/** Sets how the bound texture is sampled. */
export function setFilter(gl: WebGL2RenderingContext, filter: number): void {
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
}
