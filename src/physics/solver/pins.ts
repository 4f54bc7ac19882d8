// Constraints that hold a point of one body to a point of another, in both directions at once.
import type { Anchors } from './anchors.ts'
import { motion } from './motion.ts'
import { pace } from './softness.ts'
import { Table } from './table.ts'

/** The columns of a row. A `const enum` is built into the loops as plain numbers, which makes a step an eighth faster. */
const enum Col {
  A,
  B,
  /** The arms as they are now, and the impulse of the latest substep. */
  ArmAX,
  ArmAY,
  ArmBX,
  ArmBY,
  PushX,
  PushY,
  /** The mass that an impulse meets, as a symmetric matrix. */
  MassXX,
  MassXY,
  MassYY,
  /** The speed that would mend the distance between the points. */
  BiasX,
  BiasY,
  Share,
  /** A spring's greatest impulse in a substep; −1 for a pin that is no spring. */
  Most,
  /** The sum of the tick's impulses. */
  TotalX,
  TotalY,
  Rate,
  /** The two arms and the way between the centres, as they were when the tick began. */
  Start,
  Memory = Start + 6,
  Owner,
  Count,
}

const table = /* @__PURE__ */ new Table()

export function clearPins(): void {
  table.end = 0
}

/** Adds a pin, whose impulse is the first two of its joint's. `most` is a spring's greatest in a substep. */
export function addPin(anchors: Anchors, most = -1): void {
  const at = table.add(Col.Count)
  const { rows } = table
  rows[at + Col.A] = anchors.a
  rows[at + Col.B] = anchors.b
  rows[at + Col.PushX] = anchors.impulses[anchors.row]
  rows[at + Col.PushY] = anchors.impulses[anchors.row + 1]
  rows[at + Col.Share] = anchors.softness.share
  rows[at + Col.Rate] = anchors.softness.rate
  rows[at + Col.Most] = anchors.softness === pace.joint ? -1 : most
  rows[at + Col.TotalX] = rows[at + Col.TotalY] = 0
  rows[at + Col.Start] = anchors.armAX
  rows[at + Col.Start + 1] = anchors.armAY
  rows[at + Col.Start + 2] = anchors.armBX
  rows[at + Col.Start + 3] = anchors.armBY
  rows[at + Col.Start + 4] = anchors.apartX
  rows[at + Col.Start + 5] = anchors.apartY
  rows[at + Col.Memory] = anchors.row
  rows[at + Col.Owner] = anchors.joint
}

/** Measures each pin where its bodies are now. */
export function aimPins(): void {
  const { rows, end } = table
  const bodies = motion.rows
  for (let at = 0; at < end; at += Col.Count) {
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    const ax = rows[at + Col.Start] * bodies[a + 8] - rows[at + Col.Start + 1] * bodies[a + 9]
    const ay = rows[at + Col.Start] * bodies[a + 9] + rows[at + Col.Start + 1] * bodies[a + 8]
    const bx = rows[at + Col.Start + 2] * bodies[b + 8] - rows[at + Col.Start + 3] * bodies[b + 9]
    const by = rows[at + Col.Start + 2] * bodies[b + 9] + rows[at + Col.Start + 3] * bodies[b + 8]
    const linear = bodies[a + 6] + bodies[b + 6]
    const turnA = bodies[a + 7]
    const turnB = bodies[b + 7]
    const xx = linear + turnA * ay * ay + turnB * by * by
    const xy = turnA * ax * ay + turnB * bx * by
    const yy = linear + turnA * ax * ax + turnB * bx * bx
    const scale = 1 / (xx * yy - xy * xy)
    rows[at + Col.ArmAX] = ax
    rows[at + Col.ArmAY] = ay
    rows[at + Col.ArmBX] = bx
    rows[at + Col.ArmBY] = by
    rows[at + Col.MassXX] = yy * scale
    rows[at + Col.MassXY] = xy * scale
    rows[at + Col.MassYY] = xx * scale
    rows[at + Col.BiasX] =
      (rows[at + Col.Start + 4] + (bodies[b + 3] - bodies[a + 3]) + (bx - ax)) * rows[at + Col.Rate]
    rows[at + Col.BiasY] =
      (rows[at + Col.Start + 5] + (bodies[b + 4] - bodies[a + 4]) + (by - ay)) * rows[at + Col.Rate]
  }
}

/** One pass over the pins: to apply the impulses of the substep before, to mend errors, or to take the speed of that back. */
export function solvePins(pass: 'warm' | 'push' | 'relax'): void {
  const { rows, end } = table
  const bodies = motion.rows
  const warming = pass === 'warm'
  const pushing = pass === 'push'
  for (let at = 0; at < end; at += Col.Count) {
    const a = rows[at + Col.A] | 0
    const b = rows[at + Col.B] | 0
    const ax = rows[at + Col.ArmAX]
    const ay = rows[at + Col.ArmAY]
    const bx = rows[at + Col.ArmBX]
    const by = rows[at + Col.ArmBY]
    let x = rows[at + Col.PushX]
    let y = rows[at + Col.PushY]
    if (!warming) {
      const most = rows[at + Col.Most]
      let afterX = x
      let afterY = y
      if (pushing || most < 0) {
        const share = pushing ? rows[at + Col.Share] : 1
        const speedX =
          bodies[b] -
          bodies[a] +
          (bodies[a + 2] * ay - bodies[b + 2] * by) +
          (pushing ? rows[at + Col.BiasX] : 0)
        const speedY =
          bodies[b + 1] -
          bodies[a + 1] +
          (bodies[b + 2] * bx - bodies[a + 2] * ax) +
          (pushing ? rows[at + Col.BiasY] : 0)
        afterX = share * (x - rows[at + Col.MassXX] * speedX - rows[at + Col.MassXY] * speedY)
        afterY = share * (y - rows[at + Col.MassXY] * speedX - rows[at + Col.MassYY] * speedY)
        if (most >= 0 && afterX * afterX + afterY * afterY > most * most) {
          const cut = most / Math.sqrt(afterX * afterX + afterY * afterY)
          afterX *= cut
          afterY *= cut
        }
      }
      x = afterX - x
      y = afterY - y
      rows[at + Col.PushX] = afterX
      rows[at + Col.PushY] = afterY
      if (!pushing) {
        rows[at + Col.TotalX] += afterX
        rows[at + Col.TotalY] += afterY
      }
    }
    bodies[a] -= x * bodies[a + 6]
    bodies[a + 1] -= y * bodies[a + 6]
    bodies[a + 2] -= (ax * y - ay * x) * bodies[a + 7]
    bodies[b] += x * bodies[b + 6]
    bodies[b + 1] += y * bodies[b + 6]
    bodies[b + 2] += (bx * y - by * x) * bodies[b + 7]
  }
}

/** Keeps each pin's last impulse for the next tick, and adds its force to the x and y of its joint in `forces`. */
export function storePins(impulses: Float64Array, forces: Float64Array): void {
  const { rows, end } = table
  for (let at = 0; at < end; at += Col.Count) {
    const memory = rows[at + Col.Memory] | 0
    const owner = rows[at + Col.Owner] | 0
    impulses[memory] = rows[at + Col.PushX]
    impulses[memory + 1] = rows[at + Col.PushY]
    forces[owner * 2] += rows[at + Col.TotalX]
    forces[owner * 2 + 1] += rows[at + Col.TotalY]
  }
}
