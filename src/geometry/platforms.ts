// One-way platforms that move. Where a body's feet are in one, only the last move can tell whether the body
// went in, and is passing through, or the platform rose into it, and must lift it.
import { contact, separate } from './contact.ts'
import { SKIN } from './obstacles.ts'
import type { Shape } from './shapes.ts'
import { around, gather, isList, type ShapeSource, type Targets } from './targets.ts'

/** A body that, while it is inside platforms, holds the `y` of each. */
type Passer = Shape & { $passing?: number[] }

/** Whether a solid stops only what lands on it. */
export function isOneWay(solid: Shape & { oneWay?: boolean }): boolean {
  return Boolean(solid.oneWay)
}

/** Whether a solid stops what meets it where its normal has this y. Normals below `upright` are ground. */
export function stops(solid: Shape, normalY: number, upright: number): boolean {
  return !isOneWay(solid) || normalY < upright
}

function movable(targets: Targets): Targets {
  if (isList(targets)) return targets.map(movable)
  return (targets as ShapeSource).fixedWithin || Object.isFrozen(targets) ? [] : targets
}

/** The one-way platforms that `body` is in, of those that can move. */
export function platformsAround(body: Shape, solids: Targets): Shape[] {
  return gather(movable(solids), around(body, 0)).filter(
    (solid) => solid !== body && isOneWay(solid) && (contact(body, solid)?.depth ?? 0) > 2 * SKIN,
  )
}

/** Stands `body` on those of `platforms` that have risen into it since its last move. */
export function lift(body: Passer, platforms: readonly Shape[], upright: number): void {
  for (const platform of platforms) {
    // Those that it is passing may have moved too: each is the nearest to where it was.
    const isAt = (y: number): boolean =>
      platforms.every((other) => Math.abs(platform.y - y) <= Math.abs(other.y - y))
    const way = !body.$passing?.some(isAt) && contact(body, platform)
    if (way && way.normal.y < upright) separate(body, platform)
  }
}

/** Notes on `body` the platforms that its move has ended in. */
export function notePassing(body: Passer, platforms: readonly Shape[]): void {
  if (platforms.length) body.$passing = platforms.map(({ y }) => y)
  else if (body.$passing) delete body.$passing
}
