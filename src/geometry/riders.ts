// A platform takes its riders along in the call that moves it. So nothing has to be remembered between ticks,
// and nothing lags, whether the riders' own moves come before or after.
import { move, type Point } from '../math/vector.ts'
import { along } from './contact.ts'
import { firstHit } from './first-hit.ts'
import { bounds, checkPoint } from './measure.ts'
import { MAX_SLOPE, Mover, uprightOf } from './mover.ts'
import { overlaps } from './overlaps.ts'
import { stops } from './platforms.ts'
import { checkShape, type Shape } from './shapes.ts'
import type { Targets } from './targets.ts'
import { FOOTING } from './vicinity.ts'

/** A body that a platform moves. */
interface Load<Rider extends Shape = Shape> {
  body: Rider
  /** How far it goes if nothing stops it. */
  by: Point
  /** How far it has gone. */
  gone: Point
  /** The load that it stands on, if it is not on the platform itself. */
  under?: Load
}

const DOWN = { x: 0, y: FOOTING }

/** Whether a body stands on a carrier. One that has other ground too stays with its `ground`, unless it is lifted. */
function rides(body: Shape, carrier: Shape, solids: Targets, rising: boolean): boolean {
  const upright = uprightOf(MAX_SLOPE)
  const blocks = (solid: Shape, normalY: number): boolean =>
    normalY < upright && (!rising || solid === carrier)
  const groundIn = (targets: Targets): unknown => firstHit(body, false, DOWN, targets, blocks)?.shape
  return groundIn(carrier) === carrier && groundIn(solids) === carrier
}

/** The bodies that stand on the platform, those that it runs into, and all that are stacked on either. */
function loadsOf<Rider extends Shape>(
  parts: readonly Shape[],
  by: Point,
  bodies: readonly Rider[],
  solids: Targets,
): Load<Rider>[] {
  const upright = uprightOf(MAX_SLOPE)
  const loads: Load<Rider>[] = []
  const left = new Set(bodies)
  const add = (body: Rider, by: Point, under?: Load): void => {
    left.delete(body)
    loads.push({ body, by, gone: { x: 0, y: 0 }, under })
  }
  const stack = (from: number): void => {
    for (let i = from; i < loads.length; i++)
      for (const body of left)
        if (rides(body, loads[i].body, solids, loads[i].by.y < 0)) add(body, loads[i].by, loads[i])
  }
  for (const part of parts) left.delete(part as Rider)
  for (const body of left) if (parts.some((part) => rides(body, part, solids, by.y < 0))) add(body, by)
  stack(0)
  const carried = loads.length
  for (const body of left) {
    const hit = firstHit(body, false, { x: -by.x, y: -by.y }, parts, (part, y) => stops(part, y, upright))
    if (hit) add(body, move({ x: 0, y: 0 }, hit.normal, along(by, hit.normal) * (1 - hit.time)))
  }
  stack(carried)
  return loads
}

/** Moves each load along one axis as far as it can go. Those in front go first, to make room. */
function shift(loads: readonly Load[], axis: 'x' | 'y', parts: readonly Shape[], solids: Targets): void {
  const upright = uprightOf(MAX_SLOPE)
  const blocks = (solid: Shape, y: number): boolean => !parts.includes(solid) && stops(solid, y, upright)
  const queue = loads
    .filter(({ by }) => by[axis])
    .map((load) => ({ load, lead: bounds(load.body)[axis] * Math.sign(load.by[axis]) }))
    .sort((a, b) => b.lead - a.lead)
  for (let rounds = queue.length, moved = true; moved && rounds > 0; rounds--) {
    moved = false
    for (const { load } of queue) {
      const { body, by, gone, under } = load
      // A stack rises from its top. Otherwise a rider goes only as far as what it stands on.
      const goal = under && (axis === 'x' || by.y > 0) ? under.gone[axis] : by[axis]
      const step = { x: 0, y: 0, [axis]: goal - gone[axis] }
      if (!step[axis]) continue
      const hit = firstHit(body, false, step, solids, blocks)
      const reached = hit ? hit[axis] : body[axis] + step[axis]
      moved ||= reached !== body[axis]
      gone[axis] = hit ? gone[axis] + reached - body[axis] : goal
      body[axis] = reached
    }
  }
}

/**
 * Moves a platform, or a list of shapes that make one, by `by`. Those of `riders` that stand on it or are
 * stacked on one that does go with it, and those in its way are pushed, as far as `solids` let them. Nothing
 * stops the platform itself. Returns the riders that it carried or pushed.
 */
export function movePlatform<Rider extends Shape>(
  platform: Shape | readonly Shape[],
  by: Point,
  riders: Rider | readonly Rider[],
  solids: Targets,
): Rider[] {
  checkPoint('movePlatform by', by)
  const parts = [platform].flat()
  const bodies = [riders].flat() as Rider[]
  for (const shape of [...parts, ...bodies]) checkShape(shape)
  const all = [solids, parts]
  const loads = loadsOf(parts, by, bodies, all)
  shift(loads, 'x', parts, all)
  shift(loads, 'y', parts, all)
  for (const part of parts) move(part, by)
  // What could not get out of the way is now squeezed, or on its way through a one-way platform.
  for (const body of bodies)
    if (!parts.includes(body) && parts.some((part) => overlaps(body, part)))
      new Mover(body, all, MAX_SLOPE, false).end()
  return loads.map(({ body }) => body)
}
