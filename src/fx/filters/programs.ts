import type { FilterPass, Surface, Surfaces } from '../../render/surface.ts'
import { finishLinking, startLinking } from '../../render/webgl/link.ts'
import { createSampler, type Texture } from '../../render/webgl/texture.ts'

/** The values of a program's uniforms, by name: a float or a bool, or the two to four parts of a vector. */
export type Numbers = Readonly<Record<string, number | readonly number[]>>

/** One run of a fragment shader over all of a surface. */
export interface Shading {
  /** Reads `picture` at `uv`, and sets `fragColor`. */
  code: string
  values: Numbers
  /** What `picture` is. */
  from?: Surface
  to: Surface
  /** The factors of the result and of what is there. With none, the result replaces that. */
  blend?: readonly [number, number]
  /** Whether `picture` is read without blending its pixels. */
  nearest?: boolean
  /** Turns the compiler's log into an error's message. */
  explain?(log: string): string
}

interface Program {
  handle: WebGLProgram
  uniforms: Map<string, WebGLUniformLocation | null>
}

/** What filters keep for the life of a context. */
interface Kit {
  /** By their code, with the one that was used last at the end. */
  programs: Map<string, Program>
  linear: WebGLSampler
  nearest: WebGLSampler
}

/** The most programs of a context. Only code that is written anew in each frame comes near it. */
const PROGRAMS = 64

/** One triangle that covers the target. */
const VERTEX = /* glsl */ `#version 300 es
  out vec2 uv;
  void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
  }`

const HEAD = /* glsl */ `#version 300 es
  precision highp float;
  precision highp int;
  uniform sampler2D picture;
  in vec2 uv;
  out vec4 fragColor;`

const kits = /* @__PURE__ */ new WeakMap<Surfaces, Kit>()

function kitOf(gl: WebGL2RenderingContext, surfaces: Surfaces): Kit {
  if (!kits.has(surfaces))
    kits.set(surfaces, {
      programs: new Map(),
      linear: createSampler(gl, gl.LINEAR),
      nearest: createSampler(gl, gl.NEAREST),
    })
  return kits.get(surfaces)!
}

function link(gl: WebGL2RenderingContext, { code, explain }: Shading): Program {
  const handle = finishLinking(gl, startLinking(gl, VERTEX, `${HEAD}\n${code}`), explain)
  return { handle, uniforms: new Map() }
}

function programOf(gl: WebGL2RenderingContext, { programs }: Kit, shading: Shading): Program {
  const program = programs.get(shading.code) ?? link(gl, shading)
  programs.delete(shading.code)
  programs.set(shading.code, program)
  if (programs.size > PROGRAMS) {
    const [[code, oldest]] = programs
    gl.deleteProgram(oldest.handle)
    programs.delete(code)
  }
  return program
}

function setUniforms(gl: WebGL2RenderingContext, { handle, uniforms }: Program, values: Numbers): void {
  for (const name in values) {
    if (!uniforms.has(name)) uniforms.set(name, gl.getUniformLocation(handle, name))
    const place = uniforms.get(name)!
    const value = values[name]
    if (typeof value === 'number') gl.uniform1f(place, value)
    else if (value.length === 2) gl.uniform2fv(place, value)
    else if (value.length === 3) gl.uniform3fv(place, value)
    else gl.uniform4fv(place, value)
  }
}

/** Runs a fragment shader, which is linked when a context first meets it. Only for a pass in WebGL2. */
export function shade(pass: FilterPass, shading: Shading): void {
  const gl = pass.gl!
  const { values, blend, nearest } = shading
  const from = shading.from as Texture | undefined
  const to = shading.to as Texture
  const kit = kitOf(gl, pass.surfaces)
  const program = programOf(gl, kit, shading)
  gl.useProgram(program.handle)
  setUniforms(gl, program, values)
  from?.bind()
  gl.bindSampler(0, nearest ? kit.nearest : kit.linear)
  to.bindAsTarget()
  gl.viewport(0, 0, to.width, to.height)
  if (blend) gl.blendFunc(blend[0], blend[1])
  else gl.disable(gl.BLEND)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  gl.enable(gl.BLEND)
}

/** A CSS colour's red, green, blue and alpha, each from 0 to 1 and not premultiplied. */
export function channels(pass: FilterPass, color: string): number[] {
  const rgba = pass.rgba(color)
  return [0, 8, 16, 24].map((shift) => ((rgba >>> shift) & 255) / 255)
}
