import { atan2, type Bot, length, move, type Point, sin, turnBetween, wrappedOffset } from 'tickwright'
import { type Arcade, BULLET_SPEED, BULLET_TICKS } from './arcade/rules.ts'
import { ROCKS } from './arcade/things.ts'
import { type Ship, SIZE, TURN } from './flight.ts'

type Moving = Point & { velocity: Point }

export interface Skill {
  /** How many ticks ahead it sees a threat. */
  foresight: number
  /** How much it allows for a target's motion, from 0 to 1. */
  lead: number
  /** How far its aim wanders, in radians. */
  wobble: number
  /** The ticks in every 45 that it spends looking, with its hands off the keys. */
  delay: number
}

/** Flies long, looping curves, and fires now and then. */
export const cruiser: Bot<{ ship: Ship }> = (_, { tick }) => {
  const bend = sin(tick / 70) + sin(tick / 173)
  const down = tick % 150 < 90 ? ['up'] : []
  if (Math.abs(bend) > 0.5 && tick % 2) down.push(bend < 0 ? 'left' : 'right')
  if (tick % 240 === 120) down.push('fire')
  return { down }
}

export function turnTo(ship: Ship, { x, y }: Point): number {
  return turnBetween(ship.angle, atan2(y, x))
}

/** Where a thing will be, from the ship, when a bullet gets there; with `lead` 0, where it is now. */
export function aimAt(ship: Ship, thing: Moving, lead: number, speed = BULLET_SPEED): Point {
  const offset = wrappedOffset(ship, thing, SIZE)
  return move(offset, thing.velocity, (lead * length(offset)) / speed)
}

/** The ticks until a thing comes within `reach` of the ship, if both hold their course. */
export function impact(ship: Ship, thing: Moving, reach: number): number {
  const offset = wrappedOffset(ship, thing, SIZE)
  const closing = move({ ...thing.velocity }, ship.velocity, -1)
  const speed = length(closing)
  const along = -(offset.x * closing.x + offset.y * closing.y) / speed
  const aside = Math.abs(offset.x * closing.y - offset.y * closing.x) / speed
  return along > 0 && aside < reach ? (along - reach) / speed : Infinity
}

/**
 * A bot that shoots at what threatens it, or else at what is handiest, and thrusts clear of the saucer's
 * bullets.
 */
export function gunner({ foresight, lead, wobble, delay }: Skill): Bot<Arcade> {
  return ({ ship, rocks, saucer, bullets }, { tick }) => {
    if (!ship || tick % 45 < delay) return {}
    const cost = (thing: Moving & { size?: number }): number => {
      const aim = aimAt(ship, thing, lead)
      const ticks = impact(ship, thing, ROCKS[thing.size ?? 1].radius + 20)
      if (ticks < foresight) return ticks - 1000
      return Math.abs(turnTo(ship, aim)) / TURN + length(aim) / 4 - (thing === saucer ? 50 : 0)
    }
    const [target] = [...rocks, ...(saucer ? [saucer] : [])].sort((a, b) => cost(a) - cost(b))
    if (!target) return { down: ['down'] }

    const aim = aimAt(ship, target, lead)
    const turn = turnTo(ship, aim) + wobble * sin(tick / 13)
    const dodges = bullets.some((bullet) => bullet.hostile && impact(ship, bullet, 20) < foresight / 4)
    const follows = length(aim) > BULLET_SPEED * BULLET_TICKS * 0.6 && Math.abs(turn) < 0.2
    const down = []
    if (Math.abs(turn) > TURN / 2) down.push(turn < 0 ? 'left' : 'right')
    if (Math.abs(turn) < 0.25) down.push('fire')
    if (dodges || (follows && length(ship.velocity) < 1.5)) down.push('up')
    else if (!follows && tick % 3 === 0) down.push('down')
    return { down }
  }
}
