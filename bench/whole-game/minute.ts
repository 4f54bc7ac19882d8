// Horde itself in its last minute, with a hero who holds all the cards and cannot fall, and a crowd of one size.
import { createRandom, createRun, defineGame, type Frame, type Game } from 'tickwright'
import horde from '../../games/coins/horde/index.ts'
import { CARDS } from '../../games/coins/horde/night/cards.ts'
import { addFoe, createFoe } from '../../games/coins/horde/night/crowd.ts'
import { powersOf } from '../../games/coins/horde/night/heroes.ts'
import { isOpen, MIDDLE } from '../../games/coins/horde/night/map.ts'
import { createNight } from '../../games/coins/horde/night/rules.ts'
import type { Card, Night, Tick } from '../../games/coins/horde/night/state.ts'
import { entrance, WAVES } from '../../games/coins/horde/night/waves.ts'
import { MINUTE, progress } from '../../games/coins/horde/setup.ts'
import type { Horde } from '../../games/coins/horde/state.ts'
import { LAP, legAt, type Moment } from './script.ts'

const BUSIEST = 9
export const { kinds: MIX } = WAVES[BUSIEST]
/** The four weapons that the best bot takes, and every perk. */
export const ARMS = ['spark', 'wisp', 'bell', 'sickle'] as const
const HAND: Card[] = [...ARMS, 'might', 'haste', 'reach', 'boots', 'heart', 'magnet']
/** The ticks in which a scattered crowd closes in, before any side starts. */
const SETTLING = LAP

/** The start of the minute, with no crowd yet. */
export function armedNight(): Night {
  const night = createNight({ ...progress, owned: { might: 4 }, shake: false, rumble: false })
  const [hero] = night.heroes
  hero.present = true
  hero.cards = Object.fromEntries(HAND.map((card) => [card, CARDS[card].most]))
  hero.waits = Object.fromEntries(ARMS.map((weapon) => [weapon, 0]))
  const half = (powersOf(hero, night).speed * LAP) / 8
  hero.x -= half
  hero.y -= half
  night.ticks = BUSIEST * MINUTE
  night.level = HAND.reduce((sum, card) => sum + CARDS[card].most, 0)
  return night
}

/** Heals the hero, and makes up the fallen as the waves do, but to `count` and all at once. */
function hold(night: Night, count: number, tick: Tick): void {
  const [hero] = night.heroes
  hero.health = powersOf(hero, night).health
  while (night.crowd.length < count) addFoe(night, tick.random.pick(MIX), entrance(night, tick))
  night.crowd.length = count
}

/** The game, from a night under way. It stands still in the ticks for which `moves` gives false. */
export function gameOf(night: Night, count: number, moves = (): boolean => true): Game {
  return defineGame({
    ...horde,
    init(context) {
      const state: Horde = { ...horde.init(context), night }
      state.scene.name = 'night'
      return state
    },
    update(state, tick) {
      if (!moves()) return
      horde.update(state, tick)
      hold(night, count, tick)
    },
  } satisfies typeof horde) as Game
}

export function keysAt({ ticks }: Night): Frame {
  return { down: [['right', 'down', 'left', 'up'][legAt(ticks)]] }
}

/** Scatters a crowd round the hero, and plays until the fight has found its pace. */
export function settle(count: number): Moment {
  const night = armedNight()
  const run = createRun(gameOf(night, count), { seed: 1 })
  const random = createRandom(1)
  while (night.crowd.length < count) {
    const at = { x: MIDDLE.x + random.float(-280, 280), y: MIDDLE.y + random.float(-220, 220) }
    if (isOpen(at.x, at.y)) addFoe(night, random.pick(MIX), at)
  }
  for (let i = 0; i < SETTLING; i++) run.step(keysAt(night))
  const { ticks, heroes, camera, crowd, shots, drops, coins, kills, level, bar } = night
  const [{ x, y, waits }] = heroes
  return { ticks, hero: { x, y }, camera, waits, crowd, shots, drops, coins, kills, level, bar }
}

/** The night at a moment. */
export function resume({ hero, camera, waits, crowd, ...rest }: Moment): Night {
  const night = Object.assign(armedNight(), rest)
  Object.assign(night.heroes[0], hero, { waits })
  Object.assign(night.camera, { x: camera.x, y: camera.y })
  night.crowd = crowd.map((foe) => Object.assign(createFoe(foe.kind, foe, foe.health), { hurt: foe.hurt }))
  return night
}
