import { contains, shapesIn } from 'tickwright'
import { CARDS, heldBy, MOST_WEAPONS } from './night/cards.ts'
import { powersOf } from './night/heroes.ts'
import { MAP, WALLS } from './night/map.ts'
import { MOST_FOES } from './night/waves.ts'
import type { Horde } from './state.ts'

/** A mimic for each minute, and the King, come however large the crowd is. */
const UNINVITED = 10

export function invariants({ night, mine }: Horde): void {
  if (mine.bank < 0) throw new Error('The bank is overdrawn')
  if (!night) return
  if (night.crowd.length > MOST_FOES + UNINVITED) throw new Error('The crowd is too large')
  if (night.crowd.some((foe) => foe.health <= 0)) throw new Error('A foe has outlived its health')
  for (const hero of night.heroes) {
    if (!contains(MAP.bounds, hero) || shapesIn(hero, WALLS).length) throw new Error('A hero is in a wall')
    if (hero.health < 0 || hero.health > powersOf(hero, night).health)
      throw new Error('Health is out of range')
    if (Object.keys(hero.waits).length > MOST_WEAPONS) throw new Error('A hero has too many weapons')
    if (heldBy(hero).some((card) => card !== 'soup' && hero.cards[card]! > CARDS[card].most))
      throw new Error('A hero has too many of a card')
  }
}
