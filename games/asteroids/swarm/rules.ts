import {
  bounceWrapped,
  type Circle,
  circle,
  forEachPairWrapped,
  type InitContext,
  length,
  move,
  type Point,
  polar,
  setLength,
  TAU,
  wrapPosition,
  wrappedOffset,
} from 'tickwright'
import { drift, exhaust, fly, launch, type Ship, SIZE, type Tick } from '../flight.ts'

export const options = { rocks: { min: 100, max: 20_000, default: 3000 } }
/** The share of the field that the rocks cover, whatever their number. */
const COVER = 0.24
/** Pixels a tick. A faster rock slows toward this, so the swarm settles after it is stirred. */
export const CRUISE = 0.55
const COOLING = 0.975
/** The radius of the field that keeps rocks off the ship. */
export const SHIELD = 26
/** A blast's ring grows by this in each of its ticks. */
export const BLAST_SPEED = 7
export const BLAST_TICKS = 26
const BLAST_PUSH = 3.4

export interface Rock extends Circle {
  angle: number
  velocity: Point
  mass: number
}

export interface Swarm {
  ship: Ship
  rocks: Rock[]
  /** The ring that Fire sends out. */
  blast: Circle | null
}

export function init({ random, options: { rocks } }: InitContext<{ options: typeof options }>): Swarm {
  const typical = Math.sqrt((COVER * SIZE[0] * SIZE[1]) / (Math.PI * rocks))
  const makeRock = (): Rock => {
    const scale = random.float(0.65, 1.3)
    const { shape, x, y, r } = circle(random.float(0, SIZE[0]), random.float(0, SIZE[1]), typical * scale)
    const velocity = polar(random.float(0, TAU), random.float(0, CRUISE))
    return { shape, x, y, r, angle: random.float(0, TAU), velocity, mass: scale * scale }
  }
  return { ship: launch(), rocks: Array.from({ length: rocks }, makeRock), blast: null }
}

export function update(swarm: Swarm, tick: Tick): void {
  const { ship, rocks } = swarm
  fly(ship, tick)
  exhaust(ship, tick)
  spreadBlast(swarm, tick)
  for (const rock of rocks) {
    const { velocity } = rock
    if (length(velocity) > CRUISE) move(velocity, velocity, COOLING - 1)
    drift(rock)
    rock.angle += velocity.x * 0.06
  }
  forEachPairWrapped(rocks, SIZE, (a, b) => bounceWrapped(a, b, SIZE))
  for (const rock of rocks) {
    deflect(rock, ship)
    if (swarm.blast) push(rock, swarm.blast)
  }
}

function spreadBlast(swarm: Swarm, { input, emit }: Tick): void {
  if (swarm.blast) {
    swarm.blast.r += BLAST_SPEED
    if (swarm.blast.r > BLAST_SPEED * BLAST_TICKS) swarm.blast = null
  } else if (input.down('fire') || input.pressed('fire')) {
    swarm.blast = circle(swarm.ship.x, swarm.ship.y, BLAST_SPEED)
    emit('blast')
  }
}

/** The shield throws a rock back as a moving wall would; the ship feels nothing. */
function deflect(rock: Rock, ship: Ship): void {
  const out = wrappedOffset(ship, rock, SIZE)
  const depth = SHIELD + rock.r - length(out)
  if (depth <= 0) return
  setLength(out, 1)
  const closing = (ship.velocity.x - rock.velocity.x) * out.x + (ship.velocity.y - rock.velocity.y) * out.y
  if (closing > 0) move(rock.velocity, out, 2 * closing)
  wrapPosition(move(rock, out, depth), SIZE)
}

/** The ring pushes outward each rock that it passes. */
function push(rock: Rock, blast: Circle): void {
  const out = wrappedOffset(blast, rock, SIZE)
  const behind = blast.r - length(out)
  if (behind >= 0 && behind < BLAST_SPEED) move(rock.velocity, setLength(out, BLAST_PUSH))
}
