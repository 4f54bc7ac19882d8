// Where a point that moves from the origin by (dx, dy) enters an obstacle whose rim is moved in by `skin`.
import { type Obstacle, SKIN } from './obstacles.ts'
import { CORNER } from './outline.ts'

/** What {@link enter} returns for a point that starts inside. */
export const INSIDE = -1

/** When the last entry found met the true rim, which is within a skin of when it entered. */
export const entry = { time: 0.5 }

/**
 * The part of the move that is made on entering: above 1 for a miss. Sets the obstacle's normal.
 *
 * Taking the earliest such entry is what stops snags: where solids abut, the skin opens a crack between them,
 * and its walls are met only after the true surface.
 */
export function enter(obstacle: Obstacle, dx: number, dy: number, skin: number): number {
  return obstacle.length === CORNER || obstacle.radius > 2 * SKIN
    ? enterRounded(obstacle, dx, dy, skin)
    : enterPolygon(obstacle, dx, dy, skin)
}

function enterPolygon(obstacle: Obstacle, dx: number, dy: number, skin: number): number {
  const { corners, length } = obstacle
  let enters = -Infinity
  let exits = Infinity
  let exact = 0
  let side = 0
  for (let i = 0; i < length; i += CORNER) {
    const x = corners[i + 2]
    const y = corners[i + 3]
    const depth = corners[i] * x + corners[i + 1] * y
    // Floors have a thicker skin than walls, so a move exactly at a corner lands on top and never ties.
    const room = depth - skin * (1 + (y * y) / Math.PI)
    const speed = dx * x + dy * y
    if (speed > 0) exits = Math.min(exits, room / speed)
    else if (speed === 0) {
      if (room <= 0) return Infinity
    } else if (room / speed > enters) {
      enters = room / speed
      exact = depth / speed
      side = i
    }
  }
  if (enters >= exits || exits <= 0) return Infinity
  if (enters < 0) return INSIDE
  obstacle.normalX = corners[side + 2]
  obstacle.normalY = corners[side + 3]
  entry.time = Math.max(0, Math.min(exact, exits, 1))
  return enters
}

function enterRounded(obstacle: Obstacle, dx: number, dy: number, skin: number): number {
  if (obstacle.depthAt(0, 0) > skin) return INSIDE
  const { corners, length, radius } = obstacle
  const square = dx * dx + dy * dy
  const inner = radius - skin
  let enters = Infinity
  if (square === 0 || inner <= 0) return enters
  for (let i = 0; i < length; i += CORNER) {
    const x = corners[i]
    const y = corners[i + 1]
    const speed = dx * corners[i + 2] + dy * corners[i + 3]
    if (length > CORNER && speed < 0) {
      const depth = x * corners[i + 2] + y * corners[i + 3] + radius
      const time = Math.max(0, (depth - skin) / speed)
      if (depth < 2 * SKIN && time < enters && obstacle.faces(i, dx * time, dy * time)) {
        enters = time
        entry.time = Math.max(0, Math.min(depth / speed, 1))
        obstacle.normalX = corners[i + 2]
        obstacle.normalY = corners[i + 3]
      }
    }
    const aside = ((x * dy - y * dx) * (x * dy - y * dx)) / square
    if (aside >= inner * inner) continue
    const closest = (x * dx + y * dy) / square
    if (closest <= 0) continue
    const time = Math.max(0, closest - Math.sqrt((inner * inner - aside) / square))
    if (time < enters) {
      enters = time
      const exact = closest - Math.sqrt(Math.max(0, radius * radius - aside) / square)
      entry.time = Math.max(0, Math.min(exact, 1))
      if (radius > 0) obstacle.aim(dx * entry.time - x, dy * entry.time - y)
      else obstacle.aim(-dx, -dy)
    }
  }
  return enters
}
