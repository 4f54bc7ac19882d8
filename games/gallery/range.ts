// What Classic and Score attack share: moving targets, and the tally of shots.
import {
  bounceInside,
  type Circle,
  circle,
  contains,
  move,
  type Point,
  type Pointer,
  type Random,
  type Rect,
  rect,
} from 'tickwright'

export const FIELD = rect(0, 0, 800, 700)
export const RADIUS = 49
/** A target's rings, as shares of its radius. */
export const RINGS = [1, 0.8, 0.6, 0.4, 0.2, 0.1]
export const SECOND = 60

export interface Target extends Circle {
  velocity: Point
}

export interface Range {
  targets: Target[]
  /** Where the player points. */
  aim: Point
  shots: number
  /** The shots that hit. */
  hits: number
  /** Ticks since the last shot. */
  rest: number
}

export function openRange(targets: Target[]): Range {
  return { targets, aim: { x: FIELD.w / 2, y: FIELD.h / 2 }, shots: 0, hits: 0, rest: 0 }
}

export function placeTarget(r: number, velocity: Point, area: Rect, random: Random): Target {
  const x = random.int(area.x + r, area.x + area.w - r)
  const y = random.int(area.y + r, area.y + area.h - r)
  return { ...circle(x, y, r), velocity }
}

export function fly(targets: Target[], area: Rect): void {
  for (const target of targets) bounceInside(move(target, target.velocity), area)
}

export function follow(range: Range, pointer: Pointer): void {
  range.rest = pointer.pressed ? 0 : range.rest + 1
  if (pointer.active) Object.assign(range.aim, { x: pointer.x, y: pointer.y })
}

/** Removes every target that a shot hits, and returns them. */
export function knockDown(targets: Target[], shot: Point): Target[] {
  const hit = targets.filter((target) => contains(target, shot))
  for (const target of hit) targets.splice(targets.indexOf(target), 1)
  return hit
}

/** The share of shots that hit, in words. */
export function accuracy({ shots, hits }: Range): string {
  return shots ? `${Math.round((100 * hits) / shots)}%` : '–'
}
