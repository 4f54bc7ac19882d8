import { cos, tan } from '../math/trig.ts'
import { move } from '../math/vector.ts'
import { settle, wayOut } from './contact.ts'
import { firstHit, type Hit } from './first-hit.ts'
import { SKIN, tidy } from './obstacles.ts'
import { overlaps } from './overlaps.ts'
import type { Shape } from './shapes.ts'
import { around, gather, type Targets } from './targets.ts'

/** Ground that is at most this far below a body is stood on. */
const FOOTING = 1e-5

/** One body on its way through some solids. */
export class Mover {
  private readonly body: Shape
  private readonly solids: Targets
  private readonly drop: boolean
  private readonly maxSlope: number
  /** Normals with a y below this belong to the ground. */
  readonly upright: number

  constructor(body: Shape, solids: Targets, maxSlope: number, drop: boolean) {
    this.body = body
    this.solids = solids
    this.drop = drop
    this.maxSlope = maxSlope
    this.upright = 1e-9 - cos(maxSlope)
  }

  /** The first solid in the way of a move. */
  cast(x: number, y: number): Hit | undefined {
    return firstHit(this.body, false, { x, y }, this.solids, this.blocks)
  }

  /** The ground that is at most `depth` below the body, with nothing in between. */
  groundWithin(depth = FOOTING): Hit | undefined {
    const hit = this.cast(0, depth)
    return hit && hit.normal.y < this.upright ? hit : undefined
  }

  /** The ground that slopes have taken away under a walker who went `far` from `start`. A ledge is a fall. */
  groundAfter(start: Hit, far: number): Hit | undefined {
    const rise = Math.max(0, start.y - this.body.y)
    const hit = this.groundWithin(FOOTING + rise + far * tan(this.maxSlope))
    if (!hit) return undefined
    const slope = Math.max(Math.abs(start.normal.x / start.normal.y), Math.abs(hit.normal.x / hit.normal.y))
    return hit.y - this.body.y <= FOOTING + rise + far * slope ? hit : undefined
  }

  /** Takes the body out of all solids by the shortest way, leaving not even an overlap by rounding. */
  free(): void {
    const { body } = this
    if (!this.near(0).some((solid) => overlaps(body, solid))) return
    const { normal, depth } = wayOut(body, (reach) => this.near(reach))
    move(body, normal, depth)
    body.x = tidy(body.x)
    body.y = tidy(body.y)
    settle(body, this.near(1024 * SKIN), 1)
  }

  private near(reach: number): Shape[] {
    return gather(this.solids, around(this.body, reach)).filter(
      (solid) => solid !== this.body && !isOneWay(solid),
    )
  }

  private readonly blocks = (solid: Shape, normalY: number): boolean =>
    !isOneWay(solid) || (!this.drop && normalY < this.upright)
}

function isOneWay(solid: Shape & { oneWay?: boolean }): boolean {
  return Boolean(solid.oneWay)
}
