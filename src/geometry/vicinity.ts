// One look-up serves all the questions of a short move. For most of a crowd it shows that no wall is near.
import type { Point } from '../math/vector.ts'
import { BOX, rectOf, SLACK, writeBox } from './boxes.ts'
import { meet } from './grid.ts'
import type { Shape } from './shapes.ts'
import { gather, type Targets } from './targets.ts'

/** Ground that is at most this far below a body is stood on. */
export const FOOTING = 1e-5

const boxes = /* @__PURE__ */ new Float64Array(2 * BOX)
const NONE: readonly Shape[] = []

/**
 * At least the solids that `body` can touch or stand on between the start and the end of a move; none on open
 * ground. It gives no answer for a long move, or for a body that its last move left inside something.
 */
export function vicinityOf(
  body: Shape & { $squeezed?: unknown; $passing?: unknown },
  { x, y }: Point,
  solids: Targets,
): readonly Shape[] | undefined {
  if (body.$squeezed || body.$passing) return undefined
  writeBox(boxes, 0, body, 4 * SLACK)
  // The box round a long move could hold a whole map.
  if (Math.abs(x) + Math.abs(y) > 2 * (boxes[2] - boxes[0] + boxes[3] - boxes[1])) return undefined
  boxes[0] += Math.min(x, 0)
  boxes[1] += Math.min(y, 0)
  boxes[2] += Math.max(x, 0)
  boxes[3] += Math.max(y, 0)
  const area = rectOf(boxes, 2 * FOOTING)
  const near = gather(solids, area)
  // A source of shapes may have made a move of its own, with the same scratch.
  if (near.length) writeBox(boxes, 0, area, SLACK)
  for (let i = 0; i < near.length; i++) {
    writeBox(boxes, BOX, near[i], SLACK)
    if (near[i] !== body && meet(boxes, 0, boxes, BOX)) return near
  }
  return NONE
}

/** Whether `offset` lies, along one axis, between the start of a move `by` and its end, or less than the vicinity's margin beyond. */
export function isOnWay(offset: number, by: number): boolean {
  return Math.abs(offset - by / 2) <= Math.abs(by / 2) + 1.5 * FOOTING
}
