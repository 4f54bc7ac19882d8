// What the solver knows of each body, in the order of their slots. A row holds:
//   0, 1, 2  the velocity and the spin
//   3, 4, 5  how far it has moved and turned in this tick
//   6, 7     one over its mass and its moment of inertia; 0 if nothing can move or turn it
//   8, 9     the cosine and the sine of that turn
import { pace } from './softness.ts'
import { Table } from './table.ts'

export const MOTION_ROW = 10

/** The most pixels and radians that a body moves in a tick. */
export const TOP_SPEED = 1000
const TOP_SPIN = 2

export const motion = /* @__PURE__ */ new Table()

/**
 * A row for each body that moves: where its motion is, what a substep adds to the velocity and the spin, and the
 * shares of them that it keeps.
 */
export const drives = /* @__PURE__ */ new Table()
export const DRIVE_ROW = 6

/** Applies a substep's gravity, forces and damping. */
export function accelerate(): void {
  const bodies = motion.rows
  const { rows, end } = drives
  for (let i = 0; i < end; i += 6) {
    const at = rows[i] | 0
    bodies[at] = bodies[at] * rows[i + 4] + rows[i + 1]
    bodies[at + 1] = bodies[at + 1] * rows[i + 4] + rows[i + 2]
    bodies[at + 2] = bodies[at + 2] * rows[i + 5] + rows[i + 3]
  }
}

/** Moves every body on by a substep. */
export function advance(): void {
  const bodies = motion.rows
  const { rows, end } = drives
  const time = pace.time
  const top = TOP_SPEED
  for (let i = 0; i < end; i += 6) {
    const at = rows[i] | 0
    const square = bodies[at] * bodies[at] + bodies[at + 1] * bodies[at + 1]
    if (square > top * top) {
      bodies[at] *= top / Math.sqrt(square)
      bodies[at + 1] *= top / Math.sqrt(square)
    }
    if (Math.abs(bodies[at + 2]) > TOP_SPIN) bodies[at + 2] = Math.sign(bodies[at + 2]) * TOP_SPIN
    const turn = bodies[at + 2] * time
    bodies[at + 3] += bodies[at] * time
    bodies[at + 4] += bodies[at + 1] * time
    bodies[at + 5] += turn
    // The turn is small, so a short series does.
    const z = turn * turn
    const c = 1 - z * (1 / 2 - z * (1 / 24))
    const s = turn - turn * z * (1 / 6 - z * (1 / 120))
    const before = bodies[at + 8]
    bodies[at + 8] = before * c - bodies[at + 9] * s
    bodies[at + 9] = before * s + bodies[at + 9] * c
  }
}
