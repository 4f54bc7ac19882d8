// Each level offers every hero three cards.
import { barOf, SOUP_HEALTH } from './drops.ts'
import { heal, standing } from './heroes.ts'
import type { Card, Hero, Night, Tick } from './state.ts'
import { WEAPONS } from './weapons.ts'

const HAND = 3
export const MOST_WEAPONS = 4

/** `text` is for the first of its kind, and `more` for the others. One that is `sold` has to be bought first. */
export const CARDS: Record<Card, { name: string; most: number; text: string; more?: string; sold?: true }> = {
  spark: { name: 'Sparks', most: 5, text: 'Fly at the nearest foe', more: 'One more spark, and hotter' },
  wisp: { name: 'Wisps', most: 5, text: 'Circle round you', more: 'One more wisp, and fiercer' },
  bell: { name: 'Bell', most: 5, text: 'Drives back all who are near', more: 'Rings louder and further' },
  sickle: {
    name: 'Sickle',
    most: 5,
    text: 'Cuts a path, and comes back',
    more: 'More blades, or sharper',
    sold: true,
  },
  storm: {
    name: 'Storm',
    most: 5,
    text: 'Strikes the crowd from above',
    more: 'One more bolt, and heavier',
    sold: true,
  },
  oil: {
    name: 'Lamp oil',
    most: 5,
    text: 'Leaves fires behind you',
    more: 'Wider and hotter fires',
    sold: true,
  },
  might: { name: 'Might', most: 5, text: '12% more damage' },
  haste: { name: 'Haste', most: 4, text: 'Weapons fire 8% sooner' },
  reach: { name: 'Lantern', most: 4, text: '8% wider light and weapons' },
  boots: { name: 'Boots', most: 3, text: 'Walk 8% faster' },
  heart: { name: 'Heart', most: 4, text: '20 more health' },
  magnet: { name: 'Magnet', most: 3, text: 'Draws coins from further off' },
  soup: { name: 'Hot soup', most: 0, text: `Heals ${SOUP_HEALTH} health` },
}

/** The cards that a hero holds, always in the same order. */
export function heldBy(hero: Hero): Card[] {
  return (Object.keys(CARDS) as Card[]).filter((card) => hero.cards[card])
}

function canTake({ owned }: Night, hero: Hero, card: Card): boolean {
  const { most, sold } = CARDS[card]
  const held = hero.cards[card] ?? 0
  if (held || !(card in WEAPONS)) return held < most
  return (!sold || card in owned) && Object.keys(hero.waits).length < MOST_WEAPONS
}

/** A hero starts with one card, so one who has fewer than the level is owed another: a latecomer too. */
function isOwed({ level }: Night, hero: Hero): boolean {
  return heldBy(hero).reduce((sum, card) => sum + hero.cards[card]!, 0) < level
}

export function takeCard(night: Night, hero: Hero, card: Card): void {
  hero.cards[card] = (hero.cards[card] ?? 0) + 1
  if (card in WEAPONS) Object.assign(hero.waits, { [card]: 0 })
  if (card === 'heart' || card === 'soup') heal(night, hero, SOUP_HEALTH)
  night.offer = undefined
}

/** A hand has a weapon in it for as long as one can be taken. A hero who has all there is gets soup, unasked. */
function deal(night: Night, hero: Hero, { random, emit }: Tick): void {
  const deck = random.shuffle((Object.keys(CARDS) as Card[]).filter((card) => canTake(night, hero, card)))
  const first = deck.find((card) => card in WEAPONS) ?? deck[0]
  if (!first) takeCard(night, hero, 'soup')
  else night.offer = { seat: hero.seat, cards: [...new Set<Card>([first, ...deck, 'soup'])].slice(0, HAND) }
  emit('level', hero)
}

export function levelUp(night: Night, tick: Tick): void {
  if (night.bar >= barOf(night.level)) night.bar -= barOf(night.level++)
  const hero = standing(night).find((one) => isOwed(night, one))
  if (hero) deal(night, hero, tick)
}
