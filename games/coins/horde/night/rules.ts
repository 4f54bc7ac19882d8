// A night lasts ten minutes, and ends when the Moth King falls or the last hero does.
import { createCamera, follow } from 'tickwright/fx'
import { type Progress, SECOND, SIZE } from '../setup.ts'
import { levelUp } from './cards.ts'
import { chase } from './crowd.ts'
import { buryTheDead, collect } from './drops.ts'
import { createHero, moveHeroes, standing } from './heroes.ts'
import { reign } from './king.ts'
import { MAP, MIDDLE } from './map.ts'
import type { Night, Tick } from './state.ts'
import { NIGHT_TICKS, sendWaves } from './waves.ts'
import { fight } from './weapons.ts'

export const SEATS = 2
const POINTS_A_SECOND = 10

export function createNight({ owned, shake, rumble }: Progress): Night {
  const night: Night = {
    ticks: 0,
    owned: { ...owned },
    jolts: { shake, rumble },
    heroes: [],
    crowd: [],
    shots: [],
    dust: [],
    drops: [],
    camera: createCamera(SIZE, { at: MIDDLE, bounds: MAP.bounds }),
    coins: 0,
    kills: 0,
    level: 1,
    bar: 0,
    offer: undefined,
    outcome: undefined,
  }
  for (let seat = 0; seat < SEATS; seat++) night.heroes.push(createHero(night, seat))
  return night
}

function watch(night: Night): void {
  const [one, other = one] = standing(night)
  if (one) follow(night.camera, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 - 10 }, { ease: 0.12 })
}

export function stepNight(night: Night, tick: Tick): void {
  moveHeroes(night, tick)
  if (!night.heroes.some((hero) => hero.present)) return
  night.ticks++
  watch(night)
  sendWaves(night, tick)
  chase(night, tick)
  reign(night, tick)
  fight(night, tick)
  buryTheDead(night, tick)
  collect(night, tick)
  if (!standing(night).length) night.outcome ??= 'lost'
  if (!night.outcome) levelUp(night, tick)
}

/** Ten points for each second that the heroes lasted, up to the King, and one for each coin. */
export function scoreOf(night: Night): number {
  return Math.floor(Math.min(night.ticks, NIGHT_TICKS) / SECOND) * POINTS_A_SECOND + night.coins
}
