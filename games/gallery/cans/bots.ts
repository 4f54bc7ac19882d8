import { type Bot, clamp, type Point, type Random } from 'tickwright'
import { FIELD } from './field.ts'
import { BEAM, piecesOf, type Stall } from './pieces.ts'
import { type Fair, FOUL_LINE } from './rules.ts'
import { isCalm, stepStall, throwBall } from './stall.ts'

const LOOKING_TICKS = 30
const HOLDING_TICKS = 20
const FORESIGHT_TICKS = 220

/** Plays a throw on a copy of the stall, and counts the cans that it leaves. */
function cansLeft(stall: Stall, aim: Point): number {
  const copy = structuredClone(stall)
  throwBall(copy, aim)
  for (let tick = 0, calm = 0; tick < FORESIGHT_TICKS && calm < 20; tick++) {
    stepStall(copy, () => {})
    calm = isCalm(copy) ? calm + 1 : 0
  }
  return piecesOf(copy, 'can').length
}

/** The best of so many throws: anywhere at first, and in the last third near the best so far. */
function search(now: Stall, tries: number, random: Random): Point {
  const stall = structuredClone(now)
  for (let tick = 0; tick < HOLDING_TICKS; tick++) stepStall(stall, () => {})
  let best = { aim: { x: 0, y: 0 }, left: Infinity }
  for (let i = 0; i < tries && best.left > 0; i++) {
    const aim =
      i < (tries * 2) / 3
        ? { x: random.int(260, 720), y: random.int(BEAM, 450) }
        : stray(best.aim, 24, random)
    const left = cansLeft(stall, aim)
    if (left < best.left) best = { aim, left }
  }
  return best.aim
}

function stray({ x, y }: Point, by: number, random: Random): Point {
  return { x: clamp(x + random.int(-by, by), FOUL_LINE, FIELD.w), y: Math.max(y + random.int(-by, by), BEAM) }
}

/** A bot that imagines `tries` throws, and makes the best of them, up to `shakiness` pixels out. */
function thrower(tries: number, shakiness: number): Bot<Fair> {
  return ({ stall, phase, ticks, aim, held }, { random }) => {
    if (phase !== 'aim' || ticks < LOOKING_TICKS) return { pointer: aim }
    if (held) return { pointer: { ...aim, down: held < HOLDING_TICKS } }
    return { pointer: { ...stray(search(stall, tries, random), shakiness, random), down: true } }
  }
}

export const throwers = { expert: thrower(45, 0), regular: thrower(24, 10), novice: thrower(9, 20) }
