import type { RunnableGradient } from '../gradient.ts'
import { finishLinking, type Linking, startLinking } from './link.ts'
import {
  BOX,
  FLASH,
  fragmentShader,
  GRADIENT,
  PICTURE,
  POLYGON,
  SHADOW,
  vertexShader,
  WHOLE,
} from './shaders.ts'

/** A linked pair of shaders. */
export interface Program {
  readonly handle: WebGLProgram
  readonly scale: WebGLUniformLocation | null
  readonly texel: WebGLUniformLocation | null
}

/** The kinds of the programs that every game has. The lightest come first: a weak GPU pays even for branches that it does not take. */
const KINDS = [PICTURE, BOX, PICTURE | BOX, BOX | POLYGON, PICTURE | BOX | POLYGON | SHADOW]
/** Each of those also comes with these, but is linked so only for a game that uses them. */
const EXTRAS = FLASH | GRADIENT | WHOLE

/** The programs of one context. */
export class Programs {
  /** The code of gradients, from the first that is drawn. */
  gradient: RunnableGradient['glsl'] | undefined
  readonly #gl: WebGL2RenderingContext
  /** There if the driver links in the background, and can say when it has done. */
  readonly #parallel: KHR_parallel_shader_compile | null
  /** Each by its kinds. */
  readonly #linking = new Map<number, Linking>()
  readonly #linked = new Map<number, Program>()

  /** Starts to link the programs that every game has, so that it is not done in mid-play. It waits for none. */
  constructor(gl: WebGL2RenderingContext) {
    // Flat varyings come from the last vertex. Apple's GPUs have to emulate that, and offer this instead.
    const provoking = gl.getExtension('WEBGL_provoking_vertex')
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL)
    this.#gl = gl
    this.#parallel = gl.getExtension('KHR_parallel_shader_compile')
    for (const kinds of KINDS) this.#linking.set(kinds, this.#start(kinds))
  }

  /** Starts a frame, and takes up what has been linked meanwhile: to ask in mid-frame would wait for the GPU. */
  begin(): void {
    if (!this.#linking.size) return
    const parallel = this.#parallel
    for (const [kinds, { handle }] of this.#linking)
      if (!parallel || this.#gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR))
        this.#finish(kinds)
  }

  /** The lightest program that draws all of some kinds. Throws a `ShaderRefusal` if the device refuses it. */
  for(wanted: number): Program {
    const kinds = KINDS.find((kinds) => !(wanted & ~EXTRAS & ~kinds))! | (wanted & EXTRAS)
    return this.#linked.get(kinds) ?? this.#finish(kinds)
  }

  #start(kinds: number): Linking {
    const { vertex = '', fragment = '' } = kinds & GRADIENT ? this.gradient! : {}
    return startLinking(this.#gl, vertexShader(kinds, vertex), fragmentShader(kinds, fragment))
  }

  #finish(kinds: number): Program {
    const gl = this.#gl
    const linking = this.#linking.get(kinds) ?? this.#start(kinds)
    this.#linking.delete(kinds)
    const handle = finishLinking(gl, linking)
    const uniform = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(handle, name)
    gl.useProgram(handle)
    gl.uniform1i(uniform('data'), 1)
    const program = { handle, scale: uniform('scale'), texel: uniform('texel') }
    this.#linked.set(kinds, program)
    return program
  }
}
