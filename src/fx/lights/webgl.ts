// Draws each lamp as a fan of triangles. Its own numbers are uniforms, so one with no shadows needs no new vertices.

import { lengthen } from '../../math/lengthen.ts'
import { TAU } from '../../math/trig.ts'
import type { FilterPass, Surfaces } from '../../render/surface.ts'
import { finishLinking, startLinking } from '../../render/webgl/link.ts'
import type { Texture } from '../../render/webgl/texture.ts'
import { ALL_ROUND, CORE, type Lamp } from './light.ts'
import { triangulate } from './triangles.ts'

/** The lamps of one call, and the numbers of each. Every device has room for 256 uniforms of four numbers. */
const AT_ONCE = 80
const LAMP = 12

const VERTEX = `#version 300 es
// From the lamp, in shares of its radius; then which lamp.
layout(location = 0) in vec3 corner;
// The pixels from a shadow, and the distances between which there is light.
layout(location = 1) in vec3 edge;
uniform mat2 view;
uniform vec4 lamps[${(AT_ONCE * LAMP) / 4}];
out vec3 spot;
flat out vec3 color;
flat out vec2 beam;
flat out vec2 range;
void main() {
  int first = int(corner.z) * ${LAMP / 4};
  vec4 place = lamps[first];
  vec4 aim = lamps[first + 1];
  gl_Position = vec4(place.xy + view * corner.xy * place.z, 0, 1);
  spot = vec3(dot(corner.xy, aim.xy), corner.y * aim.x - corner.x * aim.y, edge.x);
  color = lamps[first + 2].rgb;
  beam = aim.zw;
  range = min(edge.yz * edge.yz, 1.);
}`

const FRAGMENT = `#version 300 es
precision highp float;
// From the lamp, along its beam and across it, in shares of its radius; then the pixels from a shadow.
in vec3 spot;
flat in vec3 color;
// The cosine of the angle at which the beam has faded out, and how fast it grows from there.
flat in vec2 beam;
// The squares of the distances between which there is light.
flat in vec2 range;
out vec4 result;
void main() {
  float square = dot(spot.xy, spot.xy);
  float fade = (1. - square) * step(range.x, square) * step(square, range.y);
  float aim = smoothstep(0., 1., (spot.x * inversesqrt(square + 1e-12) - beam.x) * beam.y);
  result = vec4(min(color * (fade * fade), 1.) * (aim * clamp(spot.z, 0., 1.)), 0);
}`

/** The numbers of a vertex. */
const STRIDE = 6
/** So many pixels to a radius that the rim of a whole lamp, where it has faded out anyway, is not softened. */
const SHARP = 1e4

/** The triangles of some lamps. */
class Fans {
  /** How many vertices there are. */
  count = 0
  readonly #gl: WebGL2RenderingContext
  readonly #layout: WebGLVertexArrayObject
  readonly #buffer: WebGLBuffer
  #vertices = new Float32Array(0)
  #lamp = 0

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    this.#layout = gl.createVertexArray()
    this.#buffer = gl.createBuffer()
    gl.bindVertexArray(this.#layout)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer)
    for (const attribute of [0, 1]) {
      gl.enableVertexAttribArray(attribute)
      gl.vertexAttribPointer(attribute, 3, gl.FLOAT, false, STRIDE * 4, attribute * 12)
    }
  }

  /** Adds the reach of the `lamp`th lamp of a call, whose radius is so many `pixels`. */
  add(lamp: number, reach: readonly number[], pixels: number): void {
    // A corner has two numbers, and makes at most six vertices.
    const most = (this.count + reach.length * 3) * STRIDE
    if (this.#vertices.length < most) this.#vertices = lengthen(this.#vertices, most * 2)
    this.#lamp = lamp
    triangulate(reach, pixels, this.#vertex)
  }

  upload(usage: GLenum): void {
    const gl = this.#gl
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer)
    gl.bufferData(gl.ARRAY_BUFFER, this.#vertices, usage, 0, this.count * STRIDE)
  }

  draw(count: number): void {
    this.#gl.bindVertexArray(this.#layout)
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, count)
  }

  readonly #vertex = (x: number, y: number, cover: number, near: number, far: number): void => {
    const vertices = this.#vertices
    const at = this.count++ * STRIDE
    vertices[at] = x
    vertices[at + 1] = y
    vertices[at + 2] = this.#lamp
    vertices[at + 3] = cover
    vertices[at + 4] = near
    vertices[at + 5] = far
  }
}

/** The program and the buffers of one context. */
class Shiner {
  readonly #gl: WebGL2RenderingContext
  readonly #program: WebGLProgram
  readonly #viewAt: WebGLUniformLocation | null
  readonly #lampsAt: WebGLUniformLocation | null
  readonly #numbers = new Float32Array(AT_ONCE * LAMP)
  /** A whole fan for each lamp of a call, made once; and the fans of the lamps that have shadows. */
  readonly #whole: Fans
  readonly #cut: Fans

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    this.#program = finishLinking(gl, startLinking(gl, VERTEX, FRAGMENT))
    this.#viewAt = gl.getUniformLocation(this.#program, 'view')
    this.#lampsAt = gl.getUniformLocation(this.#program, 'lamps')
    this.#whole = new Fans(gl)
    this.#cut = new Fans(gl)
    for (let i = 0; i < AT_ONCE; i++) this.#whole.add(i, ALL_ROUND, SHARP)
    this.#whole.upload(gl.STATIC_DRAW)
  }

  /** Adds the lamps' light to the current target. */
  draw(pass: FilterPass, lamps: readonly Lamp[]): void {
    const gl = this.#gl
    const { a, b, c, d } = pass.view
    const across = 2 / pass.surface.width
    const down = 2 / pass.surface.height
    gl.useProgram(this.#program)
    gl.blendFunc(gl.ONE, gl.ONE)
    gl.uniformMatrix2fv(this.#viewAt, false, [a * across, b * down, c * across, d * down])
    for (let i = 0; i < lamps.length; i += AT_ONCE) this.#drawSome(pass, lamps.slice(i, i + AT_ONCE))
    gl.bindVertexArray(null)
  }

  /** Whole lamps take the first places of a call, and the others the last. */
  #drawSome(pass: FilterPass, lamps: readonly Lamp[]): void {
    const gl = this.#gl
    const cut = this.#cut
    let wholes = 0
    let last = lamps.length
    cut.count = 0
    for (const lamp of lamps) {
      const isWhole = lamp.reach === ALL_ROUND
      this.#describe(pass, lamp, isWhole ? wholes++ : --last)
      if (!isWhole) cut.add(last, lamp.reach, lamp.r * pass.view.zoom)
    }
    gl.uniform4fv(this.#lampsAt, this.#numbers, 0, lamps.length * LAMP)
    if (wholes) this.#whole.draw((this.#whole.count / AT_ONCE) * wholes)
    if (!cut.count) return
    cut.upload(gl.STREAM_DRAW)
    cut.draw(cut.count)
  }

  #describe(pass: FilterPass, { x, y, r, color, intensity, angle, cone }: Lamp, place: number): void {
    const { a, b, c, d, e, f } = pass.view
    const rgba = pass.rgba(color)
    const strength = (intensity * (rgba >>> 24)) / (255 * 255)
    const isBeam = cone < TAU
    const rim = isBeam ? Math.cos(cone / 2) : -2
    const numbers = this.#numbers
    const at = place * LAMP
    numbers[at] = ((a * x + c * y + e) * 2) / pass.surface.width - 1
    numbers[at + 1] = ((b * x + d * y + f) * 2) / pass.surface.height - 1
    numbers[at + 2] = r
    numbers[at + 4] = isBeam ? Math.cos(angle) : 1
    numbers[at + 5] = isBeam ? Math.sin(angle) : 0
    numbers[at + 6] = rim
    numbers[at + 7] = isBeam ? 1 / (Math.cos((cone * CORE) / 2) - rim + 1e-9) : 1
    numbers[at + 8] = (rgba & 255) * strength
    numbers[at + 9] = ((rgba >> 8) & 255) * strength
    numbers[at + 10] = ((rgba >> 16) & 255) * strength
  }
}

const shiners = /* @__PURE__ */ new WeakMap<Surfaces, Shiner>()

/** Fills a pass's texture with the ambient red, green and blue, and adds the lamps. */
export function shineOnTexture(pass: FilterPass, [red, green, blue]: number[], lamps: readonly Lamp[]): void {
  const gl = pass.gl!
  const texture = pass.surface as Texture
  if (!shiners.has(pass.surfaces)) shiners.set(pass.surfaces, new Shiner(gl))
  texture.bindAsTarget()
  gl.viewport(0, 0, texture.width, texture.height)
  gl.clearColor(red / 255, green / 255, blue / 255, 1)
  gl.clear(gl.COLOR_BUFFER_BIT)
  shiners.get(pass.surfaces)!.draw(pass, lamps)
}
