// Ten stalls, and five balls for each. Knock every can off; the fewest balls in all wins.
import { type Context, clamp, type InitContext, type Point, type Random } from 'tickwright'
import { removeBody } from 'tickwright/physics'
import type { effects } from './effects.ts'
import { COUNTER, FIELD } from './field.ts'
import { BEAM, piecesOf, type Stall } from './pieces.ts'
import { isCalm, openStall, stepStall, throwBall } from './stall.ts'
import { STALLS } from './stalls.ts'

export const BALLS = 5
/** What a stall counts if cans are left after its last ball. */
export const FAILED = BALLS + 2
/** To let go left of this line is to keep the ball. */
export const FOUL_LINE = 150
/** A throw is watched until the stall has been calm for so long, or for the most ticks. */
const WATCH = { calm: 24, most: 240, mostOfLast: 420 }
/** The curtains close at `closes`, and the card is up from `shows` until `ends` or a press. */
export const CARD = { closes: 55, shows: 80, ends: 230 }

export interface Fair {
  stall: Stall
  /** Which of the stalls it is, from 0. */
  number: number
  /** What each finished stall counted. */
  card: number[]
  /** The balls thrown at this stall. */
  thrown: number
  phase: 'aim' | 'watch' | 'card' | 'done'
  /** Ticks since the phase began. */
  ticks: number
  /** Ticks for which the stall has been calm. */
  calm: number
  aim: Point
  /** Ticks for which the player has held the ball. */
  held: number
}

type Turn = Context<{ effects: typeof effects }>

export function init({ random }: InitContext): Fair {
  const stall = visit(0, random)
  return {
    stall,
    number: 0,
    card: [],
    thrown: 0,
    phase: 'aim',
    ticks: 0,
    calm: 0,
    aim: { x: 400, y: 300 },
    held: 0,
  }
}

/** The thrower's stand is a little higher or lower each time, so no throw can be learnt by heart. */
function visit(number: number, random: Random): Stall {
  return openStall(STALLS[number], { x: 80, y: random.int(425, 465) })
}

export function update(fair: Fair, turn: Turn): void {
  fair.ticks++
  stepStall(fair.stall, turn.emit)
  takeAim(fair, turn)
  if (fair.phase === 'card') showCard(fair, turn)
  else if (piecesOf(fair.stall, 'can').length === 0) mark(fair, fair.thrown, turn)
  else if (fair.phase === 'watch') watch(fair, turn)
  else if (fair.held && turn.pointer.released && fair.aim.x >= FOUL_LINE) letGo(fair, turn)
  if (!turn.pointer.down) fair.held = 0
}

function enter(fair: Fair, phase: Fair['phase']): void {
  Object.assign(fair, { phase, ticks: 0, calm: 0 })
}

function takeAim(fair: Fair, { pointer }: Turn): void {
  if (pointer.active || pointer.released) {
    fair.aim.x = clamp(pointer.x, 0, FIELD.w)
    fair.aim.y = clamp(pointer.y, BEAM, COUNTER)
  }
  // The press that puts the card away picks up no ball.
  if (fair.phase === 'card') fair.held = 0
  else if (pointer.pressed || fair.held) fair.held++
}

function letGo(fair: Fair, { emit }: Turn): void {
  throwBall(fair.stall, fair.aim)
  fair.thrown++
  enter(fair, 'watch')
  emit('toss')
}

function watch(fair: Fair, turn: Turn): void {
  const { stall } = fair
  const last = fair.thrown === BALLS
  fair.calm = isCalm(stall) ? fair.calm + 1 : 0
  if (fair.calm < WATCH.calm * (last ? 3 : 1) && fair.ticks < (last ? WATCH.mostOfLast : WATCH.most)) return
  for (const ball of piecesOf(stall, 'ball')) {
    removeBody(stall.world, ball)
    turn.emit('puff', ball)
  }
  if (last) mark(fair, FAILED, turn)
  else enter(fair, 'aim')
}

function mark(fair: Fair, count: number, { emit }: Turn): void {
  fair.card.push(count)
  enter(fair, 'card')
  emit(count === FAILED ? 'failed' : 'cleared')
  if (count <= STALLS[fair.number].par) for (const x of [160, 400, 640]) emit('confetti', { x, y: COUNTER })
}

function showCard(fair: Fair, { pointer, random, emit }: Turn): void {
  if (fair.ticks < (pointer.pressed ? CARD.shows : CARD.ends)) return
  if (fair.card.length === STALLS.length) {
    enter(fair, 'done')
    emit('end')
    return
  }
  fair.stall = visit(++fair.number, random)
  fair.thrown = 0
  enter(fair, 'aim')
}

export function score({ card, number, thrown }: Fair): number {
  return card.reduce((sum, count) => sum + count, card.length > number ? 0 : thrown)
}

/** How far the finished stalls are over their par. */
export function overPar({ card }: Fair): number {
  return card.reduce((sum, count, i) => sum + count - STALLS[i].par, 0)
}
