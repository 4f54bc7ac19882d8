// The separating axis test, for two convex pieces that have edges.
import { CORNER, type Outline } from './outline.ts'

/** The shortest way out that {@link pierces} last found: its direction, which is of any length, and its depth². */
export const shallowest = { x: 0.5, y: 0.5, square: 0.5 }

/** Whether piece `i` of `a` overlaps piece `j` of `b`. To `measure` is to set {@link shallowest} for `a`. */
export function pierces(a: Outline, i: number, b: Outline, j: number, measure: boolean): boolean {
  shallowest.square = measure ? Infinity : 0
  return crossesEveryEdge(b, j, a, i, 1) && crossesEveryEdge(a, i, b, j, -1)
}

function crossesEveryEdge(owner: Outline, piece: number, other: Outline, its: number, sign: number): boolean {
  const edges = owner.corners
  const { corners } = other
  const from = other.cuts[its]
  const to = other.cuts[its + 1]
  let { x, y, square } = shallowest
  for (let i = owner.cuts[piece], end = owner.cuts[piece + 1]; i < end; i = (i + CORNER) | 0) {
    const atX = edges[i]
    const atY = edges[i | 1]
    const edgeX = edges[i | 2]
    const edgeY = edges[i | 3]
    // With no division, this is exact for whole numbers: shapes that touch give 0.
    let reach = 0
    for (let j = from; j < to; j = (j + CORNER) | 0)
      reach = Math.max(reach, edgeX * (corners[j | 1] - atY) - edgeY * (corners[j] - atX))
    if (reach === 0) return false
    if (square === 0) continue
    const here = (reach * reach) / (edgeX * edgeX + edgeY * edgeY)
    if (here > square) continue
    if (here === square && !isHigher(edgeY * sign, -edgeX * sign, x, y)) continue
    square = here
    x = edgeY * sign
    y = -edgeX * sign
  }
  shallowest.x = x
  shallowest.y = y
  shallowest.square = square
  return true
}

/** Of two equally short ways, the one that leads more upward wins, and then more to the left. */
function isHigher(x: number, y: number, thanX: number, thanY: number): boolean {
  const size = Math.sqrt(x * x + y * y)
  const than = Math.sqrt(thanX * thanX + thanY * thanY)
  return (y / size - thanY / than || x / size - thanX / than) < 0
}
