// What the fallen leave, and the bar that it fills.
import { angleTo, distance, move, polar, removeWhere } from 'tickwright'
import { KINDS } from './crowd.ts'
import { heal, nearestOf, powersOf, standing } from './heroes.ts'
import type { Drop, Foe, Hero, Night, Tick } from './state.ts'

/** Past this many, the oldest coin is added to the newest. */
export const MOST_COINS = 240
export const SOUP_HEALTH = 30
/** One foe in so many leaves each of these. */
const ODDS = { soup: 450, magnet: 800 }
const WINNINGS = 1000
const GRASP = 6

/** The coins that it takes to leave a level. */
export function barOf(level: number): number {
  return 2 + 4 * level + Math.floor((level * level * level) / 20)
}

function drop({ drops }: Night, kind: Drop['kind'], { x, y }: Foe, value = 0): void {
  const oldest = drops.length < MOST_COINS ? -1 : drops.findIndex((one) => one.kind === 'coin' && !one.pulled)
  if (kind === 'coin' && oldest >= 0) value += drops.splice(oldest, 1)[0].value
  drops.push({ x: Math.round(x), y: Math.round(y), kind, value, pulled: 0 })
}

function slay(night: Night, foe: Foe, { random, emit }: Tick): void {
  night.kills++
  emit(foe.kind === 'king' ? 'dawn' : foe.kind, foe)
  if (foe.kind === 'king') {
    night.coins += WINNINGS
    night.outcome = 'won'
  } else if (foe.kind === 'mimic') drop(night, 'chest', foe)
  else if (random.chance(1 / (ODDS.soup + night.crowd.length))) drop(night, 'soup', foe)
  else if (random.chance(1 / (ODDS.magnet + night.crowd.length))) drop(night, 'magnet', foe)
  else drop(night, 'coin', foe, KINDS[foe.kind].coins)
}

export function buryTheDead(night: Night, tick: Tick): void {
  const dead = night.crowd.filter((foe) => foe.health <= 0)
  for (const foe of dead) slay(night, foe, tick)
  if (dead.length) removeWhere(night.crowd, (foe) => foe.health <= 0)
}

function take(night: Night, hero: Hero, { kind, value }: Drop, { emit }: Tick): void {
  if (kind === 'soup') heal(night, hero, SOUP_HEALTH)
  if (kind === 'magnet') for (const other of night.drops) if (other.kind === 'coin') other.pulled ||= 1
  if (kind === 'chest') night.bar += barOf(night.level)
  night.coins += value
  night.bar += value * (1 + (night.owned.purse ?? 0) / 8)
  emit(kind, {
    x: hero.x,
    y: hero.y,
    pitch: kind === 'coin' ? 1 + Math.min(1, night.bar / barOf(night.level)) / 2 : 1,
  })
}

/** What comes within a hero's pull flies to it, ever faster. */
export function collect(night: Night, tick: Tick): void {
  const heroes = standing(night)
  if (!heroes.length) return
  const pulls = night.heroes.map((hero) => powersOf(hero, night).pull)
  removeWhere(night.drops, (one) => {
    const hero = nearestOf(heroes, one)
    const gap = distance(one, hero)
    if (gap < GRASP) take(night, hero, one, tick)
    else if (one.pulled || gap < pulls[hero.seat])
      move(one, polar(angleTo(one, hero), Math.min(gap, ++one.pulled / 5)))
    return gap < GRASP
  })
}
