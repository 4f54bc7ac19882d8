// Cuts a lamp's reach into a fan of triangles with smooth edges. Every one runs from the lamp to the square about
// it, and the shader leaves out what is not lit. So they share whole sides: else pixels along their seams would be
// missed or lit twice.

/** Takes a corner of a triangle, its pixels from the dark, and the distances between which the triangle is lit. */
type Vertex = (x: number, y: number, cover: number, near: number, far: number) => void

/** The most pixels along a ray over which light fades, where it skims a wall. */
const LONGEST_FADE = 3

/** How many times as far as a point the square is. */
function stretchOf(x: number, y: number): number {
  return 1 / Math.max(Math.abs(x), Math.abs(y))
}

/** Calls `vertex` three times for each triangle of a reach whose unit is so many `pixels`. */
export function triangulate(reach: readonly number[], pixels: number, vertex: Vertex): void {
  for (let to = 0, from = reach.length - 2; to < reach.length; from = to, to += 2) {
    const x = reach[from]
    const y = reach[from + 1]
    const endX = reach[to]
    const endY = reach[to + 1]
    const length = Math.sqrt((endX - x) ** 2 + (endY - y) ** 2)
    if (length < 1e-9) continue
    const distance = (x * endY - y * endX) / length
    const toStart = Math.sqrt(x * x + y * y)
    const toEnd = Math.sqrt(endX * endX + endY * endY)
    const near = Math.min(toStart, toEnd)
    const stretch = stretchOf(x, y)
    if (distance > 1e-6) {
      // Light fades over the last pixel before the far side of a wall, so that none spills behind it.
      const cover = Math.max(distance, near / LONGEST_FADE) * pixels
      const endStretch = stretchOf(endX, endY)
      vertex(0, 0, cover, 0, 1)
      vertex(x * stretch, y * stretch, cover * (1 - stretch), 0, 1)
      vertex(endX * endStretch, endY * endStretch, cover * (1 - endStretch), 0, 1)
    } else if (length * pixels > 2) {
      // The side of a shadow, which points at the lamp, is smoothed by a strip one pixel wide.
      const outX = (endY - y) / (length * pixels)
      const outY = (x - endX) / (length * pixels)
      const far = Math.max(toStart, toEnd) - 0.5 / pixels
      vertex(0, 0, 1, near, far)
      vertex(x * stretch, y * stretch, 1, near, far)
      vertex(x * stretch + outX, y * stretch + outY, 0, near, far)
      vertex(0, 0, 1, near, far)
      vertex(x * stretch + outX, y * stretch + outY, 0, near, far)
      vertex(outX, outY, 0, near, far)
    }
  }
}
