/** Whether some code has a shader of its own, which Canvas2D leaves out of the picture. */
export function usesShader(code: string): boolean {
  return /\bshader\s*[(<]/.test(code)
}
