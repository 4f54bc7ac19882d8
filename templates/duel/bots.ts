// A bot turns the state into input. One plays an empty seat, and the tests set two against each other.
import { angleTo, type Bot, distance, move, polar, turnBetween } from 'tickwright'
import type { State } from './rules.ts'

/** Chases its rival, and turns back where it would slide off. It looks `foresight` ticks ahead. */
function barger(foresight: number, boldness: number): Bot<State> {
  return ({ penguins, floe }, { seat, random }) => {
    const [me, rival] = [penguins[seat], penguins[1 - seat]]
    const soon = move({ x: me.x, y: me.y }, me.velocity, foresight)
    const safe = !rival.sunk && distance(soon, floe) < floe.r * 0.75
    const angle = angleTo(me, safe ? rival : floe)
    const { x, y } = polar(angle + random.float(-0.6, 0.6), 1)
    const aimed = safe && distance(me, rival) < 90 && Math.abs(turnBetween(me.angle, angle)) < 0.3
    return {
      analog: { left: Math.max(-x, 0), right: Math.max(x, 0), up: Math.max(-y, 0), down: Math.max(y, 0) },
      presses: aimed && random.chance(boldness) ? ['dash'] : [],
    }
  }
}

export const bots = { champion: barger(20, 0.3), rookie: barger(8, 0.02) }
