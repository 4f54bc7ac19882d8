import { goTo } from 'tickwright/fx'
import { addFoe } from './night/crowd.ts'
import { isOpen, MIDDLE } from './night/map.ts'
import { createNight } from './night/rules.ts'
import type { Night } from './night/state.ts'
import type { Horde } from './state.ts'

const COLUMNS = 61
const GAP = 9

/** For tests and benchmarks: skips to a night in which unarmed heroes, whom nothing hurts, face so many skeletons. */
export function besiege(horde: Horde, chasers: number): Night {
  const night = createNight(horde.mine)
  for (const hero of night.heroes) Object.assign(hero, { present: !hero.seat, safe: 1e9, cards: { soup: 1 } })
  for (let i = 0; night.crowd.length < chasers; i++) {
    const [column, row] = [(i % COLUMNS) - (COLUMNS >> 1), Math.floor(i / COLUMNS) % 40]
    const at = { x: MIDDLE.x + column * GAP, y: MIDDLE.y + (row % 2 ? -1 : 1) * (60 + (row >> 1) * GAP) }
    if (isOpen(at.x, at.y)) addFoe(night, 'skeleton', at)
  }
  Object.assign(horde, { night, menu: undefined })
  goTo(horde.scene, 'night')
  return night
}
