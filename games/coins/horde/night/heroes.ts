import { circle, distance, limit, moveAndSlide, type Point } from 'tickwright'
import { SECOND, SIZE } from '../setup.ts'
import { MIDDLE, WALLS } from './map.ts'
import type { Hero, Night, Tick } from './state.ts'

const RADIUS = 4
const SPEED = 1
const HEALTH = 100
export const SAFE_TICKS = 30
/** A fallen hero gets up after this long, if the other is still standing. */
export const RISE_TICKS = 15 * SECOND
/** How far apart two heroes can go, so that both stay in view. */
const TETHER = { x: SIZE[0] - 30, y: SIZE[1] - 60 }

/** What the cards and the shop make of a hero. */
export function powersOf({ cards }: Hero, { owned }: Night) {
  return {
    health: HEALTH + 20 * ((cards.heart ?? 0) + (owned.heart ?? 0)),
    speed: SPEED * (1 + 0.08 * (cards.boots ?? 0) + 0.06 * (owned.boots ?? 0)),
    damage: (1 + 0.12 * (cards.might ?? 0)) * (1 + 0.15 * (owned.might ?? 0)),
    wait: 1 - 0.08 * (cards.haste ?? 0),
    reach: 1 + 0.08 * (cards.reach ?? 0),
    pull: 26 + 14 * (cards.magnet ?? 0) + 8 * (owned.magnet ?? 0),
    harm: 1 - 0.12 * (owned.armour ?? 0),
  }
}

export function standing(night: Night): Hero[] {
  return night.heroes.filter((hero) => hero.present && hero.health > 0)
}

export function nearestOf<Thing extends Point>(things: Thing[], to: Point): Thing {
  return things.reduce((best, thing) => (distance(thing, to) < distance(best, to) ? thing : best))
}

export function createHero(night: Night, seat: number): Hero {
  const hero: Hero = {
    ...circle(MIDDLE.x, MIDDLE.y, RADIUS),
    seat,
    present: false,
    health: 0,
    safe: 0,
    fallen: 0,
    feathers: night.owned.feather ?? 0,
    facing: 1,
    stride: { x: 0, y: 0 },
    cards: { spark: 1 },
    waits: { spark: 0 },
  }
  hero.health = powersOf(hero, night).health
  return hero
}

export function heal(night: Night, hero: Hero, health: number): void {
  hero.health = Math.min(hero.health + health, powersOf(hero, night).health)
}

/** Brings a hero in beside the other, with a moment to get its bearings. */
function arrive(night: Night, hero: Hero, { emit }: Tick): void {
  const friend = standing(night).find((other) => other !== hero)
  if (friend) {
    Object.assign(hero, { x: friend.x, y: friend.y })
    moveAndSlide(hero, { x: 16, y: 0 }, WALLS)
  }
  hero.safe = 3 * SECOND
  emit('arrive', hero)
}

function rise(night: Night, hero: Hero, tick: Tick): void {
  hero.fallen = 0
  heal(night, hero, powersOf(hero, night).health / 2)
  arrive(night, hero, tick)
}

function walk(night: Night, hero: Hero, { players }: Tick): void {
  const { input } = players[hero.seat]
  const { speed } = powersOf(hero, night)
  const step = { x: input.axis('left', 'right') * speed, y: input.axis('up', 'down') * speed }
  limit(step, speed)
  hero.stride = { ...step }
  hero.facing = Math.sign(step.x) || hero.facing
  for (const friend of standing(night))
    for (const axis of ['x', 'y'] as const)
      if ((hero[axis] - friend[axis]) * Math.sign(step[axis]) > TETHER[axis]) step[axis] = 0
  moveAndSlide(hero, step, WALLS)
}

/** A player can take a seat, or leave it, at any time of the night. */
export function moveHeroes(night: Night, tick: Tick): void {
  for (const hero of night.heroes) {
    const { present } = tick.players[hero.seat]
    if (present && !hero.present) arrive(night, hero, tick)
    hero.present = present
    if (!present) continue
    if (hero.safe) hero.safe--
    if (hero.health > 0) walk(night, hero, tick)
    else if (++hero.fallen === RISE_TICKS) rise(night, hero, tick)
  }
}

export function hurt(night: Night, hero: Hero, damage: number, tick: Tick): void {
  if (hero.safe) return
  const { emit } = tick
  hero.health = Math.max(0, hero.health - Math.ceil(damage * powersOf(hero, night).harm))
  hero.safe = SAFE_TICKS
  emit('hurt', hero)
  if (night.jolts.shake) emit('shake')
  if (night.jolts.rumble) emit('rumble', hero)
  if (hero.health) return
  emit('fall', hero)
  if (!hero.feathers) return
  hero.feathers--
  rise(night, hero, tick)
}
