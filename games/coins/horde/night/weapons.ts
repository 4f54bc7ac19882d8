// Weapons fire by themselves. Each is a row of numbers, a way to aim and a way to fly.
import {
  angleTo,
  distance,
  forEachPairBetween,
  move,
  nearest,
  type Point,
  polar,
  removeWhere,
  TAU,
} from 'tickwright'
import { powersOf, standing } from './heroes.ts'
import type { Foe, Hero, Night, Shot, Tick, Weapon } from './state.ts'

/** How far a hero sees what to aim at. */
const RANGE = 120
const FAN = 0.2
const ORBIT = 30
const COUNTLESS = 9999

type Start = Point & { heading: number }

interface Arms {
  /** Ticks from one volley to the next. */
  wait: number
  /** Ticks for which a shot lasts, and between those in which it hits. */
  life: number
  beat: number
  /** Ticks for which a foe reels. */
  knock: number
  /** At each level: shots in a volley, the damage and radius of each, and how many foes it can hit. */
  count: number[]
  damage: number[]
  r: number[]
  bites?: number[]
  /** Where each shot of a volley starts. With none, the weapon waits for a target. */
  aim(hero: Hero, count: number, night: Night, tick: Tick): Start[]
  fly?(shot: Shot, hero: Hero, reach: number): void
}

function volley(count: number, { x, y }: Point, heading: (i: number) => number): Start[] {
  return Array.from({ length: count }, (_, i) => ({ x, y, heading: heading(i) }))
}

/** The first shot goes at the nearest foe, and the others to either side of it in turn. */
function atNearest(spread: number): Arms['aim'] {
  return (hero, count, { crowd }) => {
    const foe = nearest(hero, crowd, RANGE)
    return foe
      ? volley(count, hero, (i) => angleTo(hero, foe) + Math.ceil(i / 2) * (i % 2 ? spread : -spread))
      : []
  }
}

const allRound: Arms['aim'] = (hero, count) => volley(count, hero, (i) => (i * TAU) / count)

export const WEAPONS: Record<Weapon, Arms> = {
  spark: {
    ...{ wait: 40, life: 45, beat: 3, knock: 6 },
    count: [1, 2, 3, 4, 5],
    damage: [10, 10, 13, 16, 22],
    r: [4, 4, 4, 4, 4],
    bites: [1, 2, 2, 3, 4],
    aim: atNearest(FAN),
    fly: (shot) => move(shot, polar(shot.heading, 3)),
  },
  wisp: {
    ...{ wait: 240, life: 190, beat: 6, knock: 8 },
    count: [2, 3, 4, 5, 6],
    damage: [8, 9, 11, 13, 16],
    r: [6, 6, 6, 7, 7],
    aim: allRound,
    fly(shot, hero, reach) {
      shot.heading += 0.065
      const out = Math.min(1, shot.age / 12, (this.life - shot.age) / 12)
      move(Object.assign(shot, { x: hero.x, y: hero.y }), polar(shot.heading, ORBIT * reach * out))
    },
  },
  bell: {
    ...{ wait: 150, life: 20, beat: 20, knock: 20 },
    count: [1, 1, 1, 1, 1],
    damage: [8, 12, 16, 21, 28],
    r: [36, 40, 44, 48, 54],
    aim: allRound,
  },
  sickle: {
    ...{ wait: 130, life: 90, beat: 6, knock: 4 },
    count: [1, 2, 2, 3, 4],
    damage: [10, 10, 15, 16, 19],
    r: [7, 7, 8, 8, 9],
    aim: atNearest(TAU / 4),
    fly: (shot) => move(shot, polar(shot.heading, 4 - shot.age / 10)),
  },
  storm: {
    ...{ wait: 110, life: 14, beat: 14, knock: 8 },
    count: [1, 2, 3, 4, 5],
    damage: [26, 28, 32, 38, 48],
    r: [14, 14, 15, 16, 18],
    aim(hero, count, { crowd }, { random }) {
      const near = crowd.filter((foe) => distance(foe, hero) < RANGE)
      return near.length ? Array.from({ length: count }, () => volley(1, random.pick(near), () => 0)[0]) : []
    },
  },
  oil: {
    ...{ wait: 90, life: 240, beat: 20, knock: 4 },
    count: [1, 1, 1, 1, 1],
    damage: [6, 8, 11, 14, 18],
    r: [14, 16, 18, 21, 24],
    aim: allRound,
  },
}

function fire(night: Night, hero: Hero, weapon: Weapon, tick: Tick): void {
  const { aim, wait, count, damage, r, bites } = WEAPONS[weapon]
  const level = hero.cards[weapon]! - 1
  const powers = powersOf(hero, night)
  const starts = aim(hero, count[level], night, tick)
  if (!starts.length) return
  hero.waits[weapon] = Math.round(wait * powers.wait)
  for (const { x, y, heading } of starts)
    night.shots.push({
      shape: 'circle',
      x,
      y,
      r: r[level] * powers.reach,
      heading,
      weapon,
      seat: hero.seat,
      age: 0,
      damage: Math.round(damage[level] * powers.damage),
      bites: bites?.[level] ?? COUNTLESS,
    })
  tick.emit(weapon, hero)
}

function strike(shot: Shot, foe: Foe): void {
  if (!shot.bites || foe.health <= 0) return
  shot.bites--
  foe.health -= shot.damage
  foe.hurt = Math.max(foe.hurt, WEAPONS[shot.weapon].knock)
}

export function fight(night: Night, tick: Tick): void {
  const { shots, heroes, crowd } = night
  for (const hero of standing(night))
    for (const weapon of Object.keys(WEAPONS) as Weapon[])
      if (hero.waits[weapon]) hero.waits[weapon]--
      else if (hero.cards[weapon]) fire(night, hero, weapon, tick)
  for (const shot of shots)
    WEAPONS[shot.weapon].fly?.(shot, heroes[shot.seat], powersOf(heroes[shot.seat], night).reach)
  const biting = shots.filter((shot) => shot.age % WEAPONS[shot.weapon].beat === 0)
  if (biting.length) forEachPairBetween(biting, crowd, strike)
  removeWhere(shots, (shot) => ++shot.age === WEAPONS[shot.weapon].life || !shot.bites)
}
