import { fail, finite } from '../math/check.ts'
import { move, type Point } from '../math/vector.ts'
import { along, reflect } from './contact.ts'
import type { Hit } from './first-hit.ts'
import { checkPoint } from './measure.ts'
import { MAX_SLOPE, Mover } from './mover.ts'
import { SKIN } from './obstacles.ts'
import type { Shape } from './shapes.ts'
import type { ShapeOf, Targets } from './targets.ts'
import { vicinityOf } from './vicinity.ts'

/** How {@link moveAndSlide} treats the ground, which is whatever lies toward +y. */
export interface SlideOptions {
  /** For side views: stand still on slopes, cross them at full speed, and follow them down. */
  walk?: boolean
  /** The steepest ground in radians: 0.9 (52°) unless given. Anything steeper is a wall. */
  maxSlope?: number
  /** Fall through solids that have `oneWay: true`. */
  drop?: boolean
}

/** What a body touched in {@link moveAndSlide}. */
export interface Slide<S extends Shape = Shape> {
  /** Whether it now stands on something. */
  onGround: boolean
  /** What it stands on. */
  ground: S | undefined
  /** Whether it bumped its head. */
  onCeiling: boolean
  /** −1 if it ran into a wall on its left, 1 on its right, else 0. */
  wall: -1 | 0 | 1
  /** Whether it is held fast: pressed by one solid against another, or buried with no way out in reach. */
  squeezed: boolean
  /** Everything that it ran into, in order. */
  hits: Hit<S>[]
}

/** The most surfaces that one move meets; the rest of it is dropped. */
const MAX_HITS = 32

/**
 * Moves `body` by `velocity`, sliding along the solids in its way, and takes out of `velocity` what went into
 * them. It never passes through one, never ends inside one unless it is `squeezed`, and never snags where two
 * abut. A solid with `oneWay: true` stops only what lands on it.
 */
export function moveAndSlide<const T extends Targets>(
  body: Shape,
  velocity: Point,
  solids: T,
  { walk = false, maxSlope = MAX_SLOPE, drop = false }: SlideOptions = {},
): Slide<ShapeOf<T>> {
  checkPoint('velocity', velocity)
  if (!(maxSlope >= 0 && maxSlope < 1.57)) fail('maxSlope', 'radians from 0 up to a right angle', maxSlope)
  const slide: Slide = {
    onGround: false,
    ground: undefined,
    onCeiling: false,
    wall: 0,
    squeezed: false,
    hits: [],
  }
  const vicinity = vicinityOf(body, velocity, solids)
  if (vicinity?.length === 0) move(body, velocity)
  else slideAlong(new Mover(body, solids, maxSlope, drop).among(vicinity, velocity), velocity, walk, slide)
  return slide as Slide<ShapeOf<T>>
}

/** Makes a move that is near something, and writes what it touched into `slide`. */
function slideAlong(mover: Mover, velocity: Point, walk: boolean, slide: Slide): void {
  const { body, upright } = mover
  mover.begin()
  if (mover.squeezed) move(velocity, mover.squeezed, -along(velocity, mover.squeezed))
  const wanted = { x: velocity.x, y: velocity.y }
  const stood = walk && wanted.y >= 0 && mover.groundWithin()
  const rest = { ...wanted }
  let goalX = body.x + wanted.x
  let goalY = body.y + wanted.y
  while (slide.hits.length < MAX_HITS) {
    const hit = mover.cast(rest.x, rest.y)
    body.x = hit ? hit.x : goalX
    body.y = hit ? hit.y : goalY
    if (!hit) break
    const { normal } = hit
    const before = slide.hits.at(-1)
    slide.hits.push(hit)
    if (normal.y > -upright) slide.onCeiling = true
    else if (normal.y >= upright) slide.wall = normal.x < 0 ? 1 : -1

    const restX = goalX - body.x
    const restY = goalY - body.y
    rest.x = restX
    rest.y = restY
    const walking = walk && normal.y < upright
    if (walking) {
      rest.y = (-rest.x * normal.x) / normal.y
      velocity.y = Math.min(velocity.y, 0)
    } else {
      deflect(rest, normal, walk)
      deflect(velocity, normal, walk)
    }
    const stalled = before && Math.abs(hit.x - before.x) + Math.abs(hit.y - before.y) < SKIN
    const wedged = stalled && along(rest, before.normal) < -SKIN
    if (wedged || (!walking && along(rest, wanted) < 0)) {
      if (before && before.normal.x * normal.x < 0 && before.normal.y < 0 && normal.y < 0)
        slide.ground = hit.shape
      velocity.x = velocity.y = 0
      break
    }
    // A goal that stays put keeps its bits, so the speed along a level surface is exactly what was asked.
    if (rest.x !== restX) goalX = body.x + rest.x
    if (rest.y !== restY) goalY = body.y + rest.y
  }
  mover.end()
  const ground = stood ? mover.groundAfter(stood, Math.abs(wanted.x)) : mover.groundWithin()
  if (ground && (!walk || velocity.y >= 0 || slide.hits.some(({ normal }) => normal.y < upright))) {
    slide.ground = ground.shape
    if (stood && ground.y > body.y + SKIN) {
      body.y = ground.y
      velocity.y = 0
      mover.end()
    }
  }
  slide.squeezed = mover.squeezed !== undefined
  slide.onGround = slide.ground !== undefined
}

/** Turns `vector` along a wall or ceiling. A walker gains no height by pushing into a steep slope. */
function deflect(vector: Point, normal: Point, walk: boolean): void {
  if (walk && normal.y < 0 && vector.x * normal.x < 0 && along(vector, normal) < 0)
    vector.x = vector.y < 0 ? (-vector.y * normal.y) / normal.x : 0
  reflect(vector, normal, 0)
}

/**
 * Moves `body` by `velocity`, bouncing off the solids in its way, and turns `velocity` to match. Returns what
 * it hit, in order. `restitution` is the part of its speed into a surface that it gets back.
 */
export function moveAndBounce<const T extends Targets>(
  body: Shape,
  velocity: Point,
  solids: T,
  restitution = 1,
): Hit<ShapeOf<T>>[] {
  checkPoint('velocity', velocity)
  finite('restitution', restitution, 0)
  const vicinity = vicinityOf(body, velocity, solids)
  if (vicinity?.length === 0) {
    move(body, velocity)
    return []
  }
  const mover = new Mover(body, solids, MAX_SLOPE, false).among(vicinity, velocity)
  const hits: Hit[] = []
  mover.begin()
  // A squeezed body can only slip along the gap, and keeps the rest of its speed for later.
  const { squeezed } = mover
  const held = squeezed ? along(velocity, squeezed) : 0
  if (squeezed) move(velocity, squeezed, -held)
  for (let part = 1; hits.length < MAX_HITS; ) {
    const hit = mover.cast(velocity.x * part, velocity.y * part)
    if (!hit) {
      move(body, velocity, part)
      break
    }
    hits.push(hit)
    body.x = hit.x
    body.y = hit.y
    part *= 1 - hit.time
    reflect(velocity, hit.normal, restitution)
  }
  if (squeezed) move(velocity, squeezed, held)
  mover.end()
  return hits as Hit<ShapeOf<T>>[]
}
