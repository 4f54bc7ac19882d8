import { type Bot, length, type Point, sin, wrappedOffset } from 'tickwright'
import { ROCKS } from '../arcade/things.ts'
import { aimAt, impact, type Skill, turnTo } from '../bots.ts'
import { SIZE, TURN } from '../flight.ts'
import { type Duel, SHOT_SPEED, SHOT_TICKS } from './rules.ts'

const RANGE = SHOT_SPEED * SHOT_TICKS

/** A bot that shoots a rock in its way, fetches a star that is near, and otherwise hunts the nearest rival. */
export function duellist({ foresight, lead, wobble, delay }: Skill): Bot<Duel> {
  return ({ pilots, rocks, shots, star, countdown }, { tick, seat }) => {
    const { ship, timers } = pilots[seat]
    if (!ship || countdown > 30 || (tick + 11 * seat) % 45 < delay) return {}
    const distance = (thing: Point): number => length(wrappedOffset(ship, thing, SIZE))
    const nearest = <Thing extends Point>(things: Thing[]): Thing | undefined =>
      things.sort((a, b) => distance(a) - distance(b))[0]
    const threat = nearest(
      rocks.filter((rock) => impact(ship, rock, ROCKS[rock.size].radius + 16) < foresight),
    )
    const rival = nearest(pilots.flatMap((pilot) => (pilot.seat !== seat && pilot.ship) || []))
    const prize =
      !threat && !timers.triple && star && distance(star) < Math.min(200, rival ? distance(rival) : 200)
    const target = threat ?? rival ?? nearest([...rocks])
    if (!target) return { down: ['down'] }
    const aim = prize ? wrappedOffset(ship, star, SIZE) : aimAt(ship, target, lead, SHOT_SPEED)
    const turn = turnTo(ship, aim) + wobble * sin(tick / 13 + 2 * seat)
    const dodges = shots.some((shot) => shot.seat !== seat && impact(ship, shot, 16) < foresight / 3)
    const follows = !threat && (prize || length(aim) > RANGE * 0.55) && Math.abs(turn) < 0.4
    const down = []
    if (Math.abs(turn) > TURN) down.push(turn < 0 ? 'left' : 'right')
    if (!prize && Math.abs(turn) < 0.25 && length(aim) < RANGE * 1.1) down.push('fire')
    if (dodges || (follows && length(ship.velocity) < 2.5)) down.push('up')
    else if (threat || length(ship.velocity) > 3) down.push('down')
    return { down }
  }
}
