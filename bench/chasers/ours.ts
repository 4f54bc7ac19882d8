import { circle, forEachPair, move, moveAndSlide, separate, setLength } from 'tickwright'
import { flowField } from 'tickwright/tiles'
import { KINDS } from '../../games/coins/horde/night/crowd.ts'
import { MAP, MIDDLE, WALLS } from '../../games/coins/horde/night/map.ts'
import type { Side, Start } from './crowd.ts'

/** The crowd alone, as the manual writes one, with exact collisions. */
export function manualSide(starts: Start[]): Side {
  const hero = { ...MIDDLE }
  const foes = starts.map(({ x, y, kind }) => circle(x, y, KINDS[kind].r))
  const speeds = starts.map(({ kind }) => KINDS[kind].speed)
  return {
    step(stride): void {
      const field = flowField(MAP, move(hero, stride))
      forEachPair(foes, (a, b) => separate(a, b, 0.5))
      foes.forEach((foe, i) => {
        moveAndSlide(foe, setLength(field.direction(foe), speeds[i]), WALLS)
      })
    },
    places: () => ({ hero, foes }),
  }
}
