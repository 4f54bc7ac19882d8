import {
  bounceInside,
  type Circle,
  type Context,
  circle,
  distance,
  type InitContext,
  lerp,
  limit,
  move,
  overlaps,
  type Point,
  polar,
  type Random,
  rect,
  setLength,
  sweep,
  TAU,
} from 'tickwright'
import type { effects } from './effects.ts'

export const SIZE = 400
export const HUD_HEIGHT = 48
const FIELD = rect(0, HUD_HEIGHT, SIZE, SIZE - HUD_HEIGHT)
export const SECOND = 60
export const ROUND_TICKS = 30 * SECOND
/** The dot's radius at first, and after `HARDEST` catches. */
const RADIUS = [22, 7] as const
/** Its top speed in pixels a tick when it starts to flee, and after `HARDEST` catches. */
const SPEED = [0.6, 3.2] as const
export const FLEES_FROM = 6
const HARDEST = 45
/** It flees from a red ball that is nearer than this. */
export const SIGHT = 130
/** A new dot lies at least this far from the red ball, so that no catch is free. */
const CLEARANCE = 90
/** A catch within this time of the last one adds to the streak. */
export const STREAK_TICKS = 78
/** Each so many catches of a streak add a point to what a catch is worth. */
const STREAK_STEP = 4
const BEST_WORTH = 5

export interface Dot extends Circle {
  velocity: Point
  /** Ticks since it was placed. */
  age: number
}

export interface Sprint {
  red: Circle
  dot: Dot
  catches: number
  streak: number
  bestStreak: number
  points: number
  ticksLeft: number
}

type Tick = Context<{ effects: typeof effects }>

export function init({ random }: Pick<InitContext, 'random'>): Sprint {
  const red = circle(-10, -10, 10)
  const dot = placeDot(red, 0, random)
  return { red, dot, catches: 0, streak: 0, bestStreak: 0, points: 0, ticksLeft: ROUND_TICKS }
}

export function update(sprint: Sprint, tick: Tick): void {
  const { pointer, emit } = tick
  // A new object is drawn where it is, not blended from the last tick, so it does not trail the pointer.
  if (pointer.active) sprint.red = circle(pointer.x, pointer.y, sprint.red.r)
  const { red, dot } = sprint
  // The dot moves first, so that it can also run into a ball at rest.
  flee(dot, red, topSpeed(sprint.catches))
  const crossed = pointer.path.some(({ from, to }) => sweep({ ...red, ...from }, between(from, to), dot))
  if (crossed || overlaps(red, dot)) catchDot(sprint, tick)
  else if (++dot.age === STREAK_TICKS) breakStreak(sprint, tick)
  if (--sprint.ticksLeft <= 5 * SECOND && sprint.ticksLeft % SECOND === 0)
    emit(sprint.ticksLeft ? 'hurry' : 'end')
}

function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y }
}

function flee(dot: Dot, red: Point, speed: number): void {
  if (distance(dot, red) < SIGHT) move(dot.velocity, setLength(between(red, dot), speed / 8))
  move(dot, limit(dot.velocity, speed))
  bounceInside(dot, FIELD)
}

function catchDot(sprint: Sprint, { random, emit }: Tick): void {
  const { x, y } = sprint.dot
  const points = worth(sprint.streak)
  sprint.points += points
  sprint.catches++
  sprint.bestStreak = Math.max(sprint.bestStreak, ++sprint.streak)
  emit('catch', { x, y, text: `+${points}`, pitch: 1 + Math.min(sprint.streak, 20) / 20 })
  if (worth(sprint.streak) > points) emit('levelUp', { x, y })
  sprint.dot = placeDot(sprint.red, sprint.catches, random)
}

function breakStreak(sprint: Sprint, { emit }: Tick): void {
  if (worth(sprint.streak) > 1) emit('broken')
  sprint.streak = 0
}

function placeDot(red: Point, catches: number, random: Random): Dot {
  const r = lerp(...RADIUS, Math.min(catches / HARDEST, 1))
  const velocity = polar(random.float(0, TAU), topSpeed(catches) / 3)
  for (;;) {
    const dot = circle(random.float(r, SIZE - r), random.float(HUD_HEIGHT + r, SIZE - r), r)
    if (distance(dot, red) >= CLEARANCE) return { ...dot, velocity, age: 0 }
  }
}

function topSpeed(catches: number): number {
  if (catches < FLEES_FROM) return 0
  return lerp(...SPEED, Math.min((catches - FLEES_FROM) / (HARDEST - FLEES_FROM), 1))
}

/** The points for the next catch. */
export function worth(streak: number): number {
  return Math.min(1 + Math.floor(streak / STREAK_STEP), BEST_WORTH)
}
