import { type Circle, circle, distance, move, type Point, raycast } from 'tickwright'
import { findPath, type TileMap } from 'tickwright/tiles'
import type { Patrol } from './levels.ts'

const RADIUS = 12
/** Pixels a tick. A hunter in full chase is still slower than the player. */
export const GUARD_SPEED = 1.5
export const CHASE_SPEED = 2.3
const FRIGHT_SPEED = 1
export const SIGHT = 230
/** How long a hunter keeps up the chase after it has lost sight of the player. */
export const CHASE_TICKS = 90
/** A hunter that has just seen the player stands for this long, as a warning. */
const STARTLE_TICKS = 25

export interface Baddie extends Circle {
  /** Its place in the level's patrols. */
  patrol: number
  hunter: boolean
  /** The waypoint of its route that it is making for. */
  next: number
  /** The cells that it is about to walk through. */
  way: Point[]
  /** The way that it last moved. */
  facing: Point
  /** Ticks of chasing left. */
  alert: number
  /** Ticks of standing still left. */
  rest: number
}

export function createBaddie({ hunter, route }: Patrol, patrol: number, rest: number): Baddie {
  const { x, y } = route[0]
  return { ...circle(x, y, RADIUS), patrol, hunter, next: 1, way: [], facing: { x: 0, y: 1 }, alert: 0, rest }
}

/** Lets a hunter look for the player, and tells whether it has only now seen them. */
export function watch(baddie: Baddie, player: Point, map: TileMap): boolean {
  if (!baddie.hunter || distance(baddie, player) > SIGHT || raycast(baddie, player, map)) return false
  const startled = !baddie.alert
  baddie.alert = CHASE_TICKS
  if (startled) baddie.rest = STARTLE_TICKS
  baddie.way.length = Math.min(baddie.way.length, 1)
  return startled
}

/** Walks a baddie on, from the middle of one cell to the middle of the next. */
export function walk(baddie: Baddie, route: Point[], player: Point, map: TileMap, frightened: boolean): void {
  baddie.alert = frightened ? 0 : Math.max(0, baddie.alert - 1)
  if (baddie.rest) {
    baddie.rest--
    return
  }
  if (!baddie.way.length) plan(baddie, route, player, map)
  const goal = baddie.way[0]
  if (!goal) return
  const speed = frightened ? FRIGHT_SPEED : baddie.alert ? CHASE_SPEED : GUARD_SPEED
  const gap = distance(baddie, goal)
  if (gap) baddie.facing = { x: (goal.x - baddie.x) / gap, y: (goal.y - baddie.y) / gap }
  move(baddie, baddie.facing, Math.min(speed, gap))
  if (gap <= speed) baddie.way.shift()
}

function plan(baddie: Baddie, route: Point[], player: Point, map: TileMap): void {
  // A chase is planned afresh at every cell, since the player moves.
  const chase = baddie.alert ? findPath(map, baddie, player, { diagonal: true, limit: 24 }) : undefined
  if (!chase && distance(baddie, route[baddie.next]) < 1) baddie.next = (baddie.next + 1) % route.length
  const cells = chase?.slice(0, 1) ?? findPath(map, baddie, route[baddie.next]) ?? []
  baddie.way = cells.map(({ x, y }) => ({ x, y }))
}
