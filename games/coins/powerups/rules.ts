import { center, type InitContext, keepInside, overlaps, type Random, type Rect } from 'tickwright'
import * as classic from '../classic/rules.ts'
import { FIELD, PLAYER_SIZE, type Round, SECOND, SPEED, type Tick } from '../classic/rules.ts'

const SPECIAL_SIZE = 36
export const SPECIAL_TICKS = 6 * SECOND
/** The shortest and the longest wait for a special coin that comes by itself. */
const WAIT = [4 * SECOND, 8 * SECOND] as const
export const COMBO_COINS = 3
export const COMBO_TICKS = 5 * SECOND
const BLUE_TICKS = 10 * SECOND
/** Blue coins are lifelines: they come only when less time than this is left. */
const BLUE_BELOW = 18 * SECOND
/** Without a limit, a good player's blue coins would make the round endless. */
export const MOST_BLUES = 4
export const BOOST_TICKS = 6 * SECOND
export const BOOST_SPEED = SPEED * 1.8
export const BOOST_SIZE = 30
const STAKE = 20
export const MARK_TO_BEAT = 250

export interface Special extends Rect {
  kind: 'blue' | 'red' | 'gamble'
  ticksLeft: number
}

export interface PowerRound extends Round {
  specials: Special[]
  /** Ticks until a special coin comes by itself. */
  wait: number
  /** For each coin that counts toward a combo, the ticks for which it still does. */
  combo: number[]
  /** Ticks left of the red coin's effect. */
  boost: number
  /** Blue coins that have appeared. */
  blues: number
}

export function init({ random }: Pick<InitContext, 'random'>): PowerRound {
  return {
    ...classic.init({ random }),
    specials: [],
    wait: random.int(...WAIT),
    combo: [],
    boost: 0,
    blues: 0,
  }
}

export function update(round: PowerRound, tick: Tick): void {
  classic.walk(round.player, round.boost ? BOOST_SPEED : SPEED, tick)
  if (round.boost && --round.boost === 0) resize(round.player, PLAYER_SIZE)
  takeSpecials(round, tick)
  round.combo = round.combo.map((ticks) => ticks - 1).filter((ticks) => ticks >= 0)
  if (classic.takeCoin(round, tick) && round.combo.push(COMBO_TICKS) === COMBO_COINS) {
    round.combo = []
    addSpecial(round, tick)
  }
  if (--round.wait === 0) {
    round.wait = tick.random.int(...WAIT)
    addSpecial(round, tick)
  }
  classic.countDown(round, tick)
}

function addSpecial(round: PowerRound, { random, emit }: Tick): void {
  const kind = pickKind(round, random)
  const place = classic.freePlace(SPECIAL_SIZE, round.player, random)
  if (kind === 'blue') round.blues++
  round.specials.push({ ...place, kind, ticksLeft: SPECIAL_TICKS })
  emit('special', center(place))
}

function pickKind({ blues, ticksLeft }: PowerRound, random: Random): Special['kind'] {
  if (blues < MOST_BLUES && ticksLeft < BLUE_BELOW && random.chance(0.45)) return 'blue'
  return random.chance(0.6) ? 'red' : 'gamble'
}

function takeSpecials(round: PowerRound, tick: Tick): void {
  round.specials = round.specials.filter((special) => {
    if (!overlaps(round.player, special)) return --special.ticksLeft > 0
    apply(special, round, tick)
    return false
  })
}

function apply(special: Special, round: PowerRound, { random, emit }: Tick): void {
  if (special.kind === 'blue') {
    round.ticksLeft += BLUE_TICKS
    emit('blue', center(special))
  } else if (special.kind === 'red') {
    round.boost = BOOST_TICKS
    resize(round.player, BOOST_SIZE)
    emit('red', center(special))
  } else {
    const won = random.chance(0.5)
    round.points += won ? STAKE : -STAKE
    emit(won ? 'won' : 'lost', center(special))
  }
}

/** Grows or shrinks the player about its centre. */
function resize(player: Rect, size: number): void {
  const shift = (player.w - size) / 2
  Object.assign(player, { x: player.x + shift, y: player.y + shift, w: size, h: size })
  keepInside(player, FIELD)
}
