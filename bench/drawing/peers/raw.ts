// No engine at all: the least WebGL2 that shows a scene's picture. It is a floor, and never counts as a peer.
// Each picture is one record in a texture, which the vertex shader reads. That is as little to write and upload as
// instancing, which a software renderer draws one instance at a time.
import type { Atlas, Size } from '../atlas.ts'
import type { Layer, LayerSettings, Peer } from '../scene.ts'

type GL = WebGL2RenderingContext

/** The texels in a row of a table, each of four 32-bit words. */
const ROW = 256

const VERTEX = `#version 300 es
// [x, y, angle] and [scale x, scale y, cell, colour] for each picture, and [x, y, width, height] for each cell.
uniform highp isampler2D places, looks, cells;
uniform vec2 screen, sheet;
out vec2 spot;
flat out vec4 color;
ivec4 read(highp isampler2D table, int i) {
  return texelFetch(table, ivec2(i % ${ROW}, i / ${ROW}), 0);
}
void main() {
  vec3 place = intBitsToFloat(read(places, gl_VertexID >> 2).xyz);
  ivec4 look = read(looks, gl_VertexID >> 2);
  vec4 cell = vec4(read(cells, look.z));
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  vec2 arm = (corner - .5) * cell.zw * intBitsToFloat(look.xy);
  vec2 pixel = place.xy + arm * cos(place.z) + vec2(-arm.y, arm.x) * sin(place.z);
  gl_Position = vec4((pixel / screen - .5) * vec2(2, -2), 0, 1);
  spot = (cell.xy + corner * cell.zw) / sheet;
  color = vec4(look.wwww >> ivec4(16, 8, 0, 24) & 255) / 255.;
  color.rgb *= color.a;
}`

const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D atlas;
in highp vec2 spot;
flat in vec4 color;
out vec4 result;
void main() {
  result = color * texture(atlas, spot);
}`

/** The samplers, in the order of their units. */
const UNITS = ['atlas', 'places', 'looks', 'cells']

function link(gl: GL): WebGLProgram {
  const program = gl.createProgram()
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type)!
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  gl.useProgram(program)
  for (const [unit, name] of UNITS.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit)
  return program
}

/** A new texture, which is left bound. */
function createTexture(gl: GL, { width, height }: Size, format: number, filter: number): WebGLTexture {
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height)
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, filter)
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE)
  return texture
}

function uploadSheet(gl: GL, canvas: HTMLCanvasElement): WebGLTexture {
  const texture = createTexture(gl, canvas, gl.RGBA8, gl.LINEAR)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, canvas)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
  return texture
}

/** Four words for each of some things, and their copy on the GPU. */
class Table {
  readonly ints: Int32Array
  readonly floats: Float32Array
  readonly #gl: GL
  readonly #unit: number
  readonly #texture: WebGLTexture

  constructor(gl: GL, name: string, length: number) {
    const height = Math.ceil(length / ROW) || 1
    this.ints = new Int32Array(ROW * height * 4)
    this.floats = new Float32Array(this.ints.buffer)
    this.#gl = gl
    this.#unit = gl.TEXTURE0 + UNITS.indexOf(name)
    this.#texture = createTexture(gl, { width: ROW, height }, gl.RGBA32I, gl.NEAREST)
  }

  /** Binds it, and uploads the first so many things. */
  use(changed: number): void {
    const gl = this.#gl
    const width = Math.min(changed, ROW)
    const rows = Math.ceil(changed / ROW)
    gl.activeTexture(this.#unit)
    gl.bindTexture(gl.TEXTURE_2D, this.#texture)
    if (rows) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA_INTEGER, gl.INT, this.ints)
  }
}

/** A layer that is drawn as it ends. */
interface Pictures extends Layer {
  /** The x, y and angle of each, four numbers apart. */
  places: Float32Array
  /** Draws the same pictures again, at their new places. */
  move(): void
}

/** Pictures from the cells of one texture, which are mixed with what is there by two factors. */
function createPictures(
  gl: GL,
  program: WebGLProgram,
  sheet: Size & Pick<Atlas, 'cells'> & { texture: WebGLTexture },
  capacity: number,
  [source, destination]: number[],
): Pictures {
  const places = new Table(gl, 'places', capacity)
  const looks = new Table(gl, 'looks', capacity)
  const cells = new Table(gl, 'cells', sheet.cells.length)
  const size = gl.getUniformLocation(program, 'sheet')
  const corners = gl.createBuffer()
  const indices = Uint32Array.from({ length: capacity * 6 }, (_, i) => ((i / 6) << 2) + +'012213'[i % 6])
  let count = 0
  cells.ints.set(sheet.cells.flatMap(({ x, y, width, height }) => [x, y, width, height]))
  cells.use(sheet.cells.length)
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, corners)
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
  const draw = (newLooks: number): void => {
    if (!count) return
    places.use(count)
    looks.use(newLooks)
    cells.use(0)
    gl.activeTexture(gl.TEXTURE0)
    gl.bindTexture(gl.TEXTURE_2D, sheet.texture)
    gl.uniform2f(size, sheet.width, sheet.height)
    gl.blendFunc(source, destination)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, corners)
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, 0)
  }
  return {
    places: places.floats,
    begin() {
      count = 0
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      const at = count++ * 4
      places.floats[at] = x
      places.floats[at + 1] = y
      places.floats[at + 2] = angle
      looks.floats[at] = scaleX
      looks.floats[at + 1] = scaleY
      looks.ints[at + 2] = cell
      looks.ints[at + 3] = ((alpha * 255) << 24) | rgb
    },
    end: () => draw(count),
    move: () => draw(0),
  }
}

function clear(gl: GL, hex: string): void {
  const rgb = Number.parseInt(hex.slice(1), 16)
  gl.clearColor((rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, 1)
  gl.clear(gl.COLOR_BUFFER_BIT)
}

export default {
  async 'raw WebGL2'({ width, height, background }) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false })!
    const program = link(gl)
    const pictures = ({ canvas, cells }: Atlas, { capacity, additive }: LayerSettings): Pictures => {
      const sheet = { width: canvas.width, height: canvas.height, cells, texture: uploadSheet(gl, canvas) }
      return createPictures(gl, program, sheet, capacity, [
        gl.ONE,
        additive ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA,
      ])
    }
    document.querySelector('#game')!.append(canvas)
    gl.enable(gl.BLEND)
    gl.uniform2f(gl.getUniformLocation(program, 'screen'), width, height)
    return {
      onFrame(work) {
        requestAnimationFrame(function frame() {
          requestAnimationFrame(frame)
          clear(gl, background)
          work()
        })
      },
      layer: pictures,
      movers(atlas, things) {
        const layer = pictures(atlas, { capacity: things.length })
        const { places } = layer
        for (const { cell, x, y, rotation, rgb } of things) layer.put(cell, x, y, 1, 1, rotation, rgb, 1)
        layer.end()
        const show = (): void => {
          for (let i = 0; i < things.length; i++) {
            places[i * 4] = things[i].x
            places[i * 4 + 1] = things[i].y
            places[i * 4 + 2] = things[i].rotation
          }
          layer.move()
        }
        return { things, show }
      },
      lights(atlas, { capacity, ambient, resolution }) {
        const lamps = pictures(atlas, { capacity, additive: true })
        const small = { width: width * resolution, height: height * resolution }
        const texture = createTexture(gl, small, gl.RGBA8, gl.LINEAR)
        const sheet = { ...small, texture, cells: [{ x: 0, y: 0, ...small }] }
        const sum = createPictures(gl, program, sheet, 1, [gl.DST_COLOR, gl.ZERO])
        const target = gl.createFramebuffer()
        // A target counts its rows from the bottom.
        sum.put(0, width / 2, height / 2, 1 / resolution, -1 / resolution, 0, 0xffffff, 1)
        gl.bindFramebuffer(gl.FRAMEBUFFER, target)
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
        gl.bindFramebuffer(gl.FRAMEBUFFER, null)
        const end = (): void => {
          gl.bindFramebuffer(gl.FRAMEBUFFER, target)
          gl.viewport(0, 0, small.width, small.height)
          clear(gl, ambient)
          lamps.end()
          gl.bindFramebuffer(gl.FRAMEBUFFER, null)
          gl.viewport(0, 0, width, height)
          sum.end()
        }
        return { ...lamps, end }
      },
    }
  },
} satisfies Record<string, Peer>
