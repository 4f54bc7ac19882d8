import { overlaps, type Rect } from 'tickwright'
import { FIELD, HUD, type Round } from './classic/rules.ts'
import { BOOST_SIZE, COMBO_COINS, MOST_BLUES, type PowerRound } from './powerups/rules.ts'

function inField({ x, y, w, h }: Rect): boolean {
  return x >= 0 && y >= 0 && x + w <= FIELD.w && y + h <= FIELD.h
}

export function classic({ player, coins, ticksLeft }: Round): void {
  if (![player, ...coins].every(inField)) throw new Error('The player or a coin has left the field')
  if (coins.some((coin) => overlaps(coin, HUD) || overlaps(coin, player)))
    throw new Error('A coin lies under the HUD or the player')
  if (ticksLeft < 0) throw new Error('The clock has passed zero')
}

export function powerups(round: PowerRound): void {
  classic(round)
  if (round.specials.some((special) => !inField(special) || overlaps(special, HUD)))
    throw new Error('A special coin lies outside the field or under the HUD')
  if (round.boost > 0 !== (round.player.w === BOOST_SIZE)) throw new Error('Size and boost disagree')
  if (round.combo.length >= COMBO_COINS) throw new Error('A full combo was not paid')
  if (round.blues > MOST_BLUES) throw new Error('Too many blue coins have appeared')
}
