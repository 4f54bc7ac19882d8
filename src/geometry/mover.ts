import { cos, tan } from '../math/trig.ts'
import { move, type Point } from '../math/vector.ts'
import { type Contact, settle, wayOut } from './contact.ts'
import { firstHit, type Hit } from './first-hit.ts'
import { bounds } from './measure.ts'
import { SKIN, tidy } from './obstacles.ts'
import { overlaps } from './overlaps.ts'
import { isOneWay, lift, notePassing, platformsAround, stops } from './platforms.ts'
import type { Shape } from './shapes.ts'
import { around, gather, type Targets } from './targets.ts'
import { dig, pinch } from './trapped.ts'
import { FOOTING, isOnWay } from './vicinity.ts'

/** The steepest ground in radians, unless a move is told otherwise. */
export const MAX_SLOPE = 0.9
/** The search for the shortest way out gives way to digging at this many solids beyond those next to the body. */
const MAX_SOLIDS = 500

/** The y below which a normal belongs to ground that is no steeper than `maxSlope`. */
export function uprightOf(maxSlope: number): number {
  return 1e-9 - cos(maxSlope)
}

/** One body on its way through some solids. */
export class Mover {
  /** While it is held fast, `$squeezed` is the way in which it is pressed. */
  readonly body: Shape & { $squeezed?: Point }
  private readonly solids: Targets
  private readonly drop: boolean
  private readonly maxSlope: number
  /** Normals with a y below this belong to the ground. */
  readonly upright: number
  /** The solids near the planned move, where that starts, and how far it goes. */
  private vicinity: readonly Shape[] | undefined = undefined
  private startX = 0.5
  private startY = 0.5
  private byX = 0.5
  private byY = 0.5

  /** The way in which the body is pressed, if it is held fast. */
  get squeezed(): Point | undefined {
    return this.body.$squeezed
  }

  constructor(body: Shape, solids: Targets, maxSlope: number, drop: boolean) {
    this.body = body
    this.solids = solids
    this.drop = drop
    this.maxSlope = maxSlope
    this.upright = uprightOf(maxSlope)
  }

  /** Takes what `vicinityOf` has found for a move `by`, to look no further while the body keeps to that way. */
  among(vicinity: readonly Shape[] | undefined, by: Point): this {
    this.vicinity = vicinity
    this.startX = this.body.x
    this.startY = this.body.y
    this.byX = by.x
    this.byY = by.y
    return this
  }

  /** The first solid in the way of a move. */
  cast(x: number, y: number): Hit | undefined {
    return firstHit(this.body, false, { x, y }, this.vicinityFor(x, y) ?? this.solids, this.blocks)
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

  /** Before the move: takes the body out of whatever has come into it. */
  begin(): void {
    const nearby = this.beside()
    const platforms = this.platformsAmong(nearby)
    lift(this.body, platforms, this.upright)
    this.free(platforms.length ? this.beside() : nearby)
  }

  /** After the move: ends any overlap by rounding, and notes what the next move must know. */
  end(): void {
    const nearby = this.beside()
    this.free(nearby)
    notePassing(this.body, this.platformsAmong(nearby))
  }

  private platformsAmong(nearby: readonly Shape[]): Shape[] {
    const { body } = this
    const inside = nearby.some((solid) => isOneWay(solid) && overlaps(body, solid))
    return inside ? platformsAround(body, this.solids) : []
  }

  /** Takes the body out of all solids by the shortest way, unless it is held fast. */
  private free(nearby: readonly Shape[]): void {
    const { body } = this
    const inside = nearby.some((solid) => this.isWall(solid) && overlaps(body, solid))
    const pressed = inside ? this.leave(MAX_SOLIDS + 4 * this.nearby(body, 0).length) : undefined
    if (pressed) body.$squeezed = pressed
    else if (body.$squeezed) delete body.$squeezed
  }

  /** Moves the body out, or returns the way in which it is pressed. */
  private leave(most: number): Point | undefined {
    const { body } = this
    const near = (shape: Shape, reach = 0): Shape[] => this.nearby(shape, reach).filter(this.isWall)
    const way = wayOut(body, (reach) => near(body, reach), most) ?? dig(body, near)
    // Ground with no end in reach bears down on it.
    if (!way) return { x: 0, y: 1 }
    const pressed = pinch(body, near, way.depth)
    if (pressed) {
      this.shift(pressed)
      return pressed.normal
    }
    // Once the gap has closed, only the last move tells a crushed body from one that was put in a wall.
    const { w, h } = bounds(body)
    if (body.$squeezed && way.depth > Math.min(w, h) / 2) return body.$squeezed
    this.shift(way)
    settle(body, near(body, 1024 * SKIN), 1)
    return undefined
  }

  private shift({ normal, depth }: Contact): void {
    const { body } = this
    move(body, normal, depth)
    body.x = tidy(body.x)
    body.y = tidy(body.y)
  }

  /** The vicinity, if it holds all that the body can meet on a move from where it is now. */
  private vicinityFor(x: number, y: number): readonly Shape[] | undefined {
    const { byX, byY } = this
    const atX = this.body.x - this.startX
    const atY = this.body.y - this.startY
    const kept = isOnWay(atX, byX) && isOnWay(atY, byY) && isOnWay(atX + x, byX) && isOnWay(atY + y, byY)
    return kept ? this.vicinity : undefined
  }

  /** At least the solids that touch the body. */
  private beside(): readonly Shape[] {
    return this.vicinityFor(0, 0) ?? this.nearby(this.body, 0)
  }

  private nearby(shape: Shape, reach: number): readonly Shape[] {
    return gather(this.solids, around(shape, reach))
  }

  private readonly isWall = (solid: Shape): boolean => solid !== this.body && !isOneWay(solid)

  private readonly blocks = (solid: Shape, normalY: number): boolean =>
    stops(solid, normalY, this.drop ? -Infinity : this.upright)
}
