import type { Rect } from 'tickwright'
import { AREA, type Attack, MOST_BULLETS, WAVES } from './attack/rules.ts'
import { piecesOf } from './cans/pieces.ts'
import { BALLS, FAILED, type Fair } from './cans/rules.ts'
import { FIELD, type Range, SECOND, type Target } from './range.ts'

function check({ shots, hits }: Range, flying: Target[], area: Rect): void {
  if (hits > shots) throw new Error('There are more hits than shots')
  for (const { x, y, r } of flying)
    if (Math.min(x - area.x, y - area.y, area.x + area.w - x, area.y + area.h - y) < r - 1e-9)
      throw new Error('A target sticks out of the field')
}

/** For each mode, what must hold after every tick. */
export const invariants = {
  classic: (round: Range): void => check(round, round.targets, FIELD),
  attack(attack: Attack): void {
    const { targets, doves, bullets, wave, phase, ticksLeft } = attack
    check(attack, [...targets, ...doves], AREA)
    if (bullets < 0 || bullets > MOST_BULLETS || wave > WAVES) throw new Error('A count is out of its range')
    if (phase === 'wave' && !(bullets && targets.length && ticksLeft > 0))
      throw new Error('A wave goes on with no bullets, targets or time')
  },
  cans({ stall, number, card, thrown, phase, ticks }: Fair): void {
    const marked = phase === 'card' || phase === 'done'
    if (card.length !== number + (marked ? 1 : 0)) throw new Error('The card has missed a stall')
    if (card.some((count) => count < 1 || count > FAILED))
      throw new Error('A stall fell with no ball, or counts too much')
    if (thrown > BALLS || (phase === 'aim' && thrown === BALLS)) throw new Error('There is a ball too many')
    if (piecesOf(stall, 'ball').length > (phase === 'aim' ? 0 : 1)) throw new Error('A ball was left behind')
    if (phase !== 'aim' && ticks > 7 * SECOND) throw new Error('The player is kept waiting')
  },
}
