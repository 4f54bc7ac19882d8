/** A program whose linking may still be under way, and its fragment shader. */
export interface Linking {
  handle: WebGLProgram
  fragment: WebGLShader | null
}

/** The device cannot run a shader of the engine's own, so the game must be drawn another way. */
export class ShaderRefusal extends Error {}

/** Starts to link a program. A driver can work on several at once, until it is asked about one. */
export function startLinking(gl: WebGL2RenderingContext, vertex: string, fragment: string): Linking {
  const handle = gl.createProgram()
  const attach = (type: number, source: string): WebGLShader | null => {
    const shader = gl.createShader(type)
    // A lost context makes none.
    if (!shader) return null
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(handle, shader)
    return shader
  }
  // It stays for as long as the program does.
  gl.deleteShader(attach(gl.VERTEX_SHADER, vertex))
  const linking = { handle, fragment: attach(gl.FRAGMENT_SHADER, fragment) }
  gl.linkProgram(handle)
  return linking
}

/** The linked program. If the device refuses it, throws what `explain` makes of the log, or else a {@link ShaderRefusal}. */
export function finishLinking(
  gl: WebGL2RenderingContext,
  { handle, fragment }: Linking,
  explain?: (log: string) => string,
): WebGLProgram {
  // Nothing links in a context that has just been lost, and that is no fault of the code.
  const refused = !gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()
  const log = refused ? gl.getShaderInfoLog(fragment!) || gl.getProgramInfoLog(handle) : ''
  gl.deleteShader(fragment)
  if (!refused) return handle
  gl.deleteProgram(handle)
  throw explain ? new Error(explain(log ?? '')) : new ShaderRefusal(`WebGL2 refused a shader: ${log}`)
}
