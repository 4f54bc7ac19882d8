// Who comes out of the dark, when and where.
import { lerp, type Point } from 'tickwright'
import { MINUTE, SECOND, SIZE } from '../setup.ts'
import { addFoe, createFoe } from './crowd.ts'
import { standing } from './heroes.ts'
import { isOpen } from './map.ts'
import type { Kind, Night, Tick } from './state.ts'

/** For each minute: how large the crowd is at its start, how many may come in a second, and of which kinds. */
export const WAVES: { crowd: number; rate: number; kinds: Kind[] }[] = [
  { crowd: 16, rate: 2, kinds: ['slime'] },
  { crowd: 60, rate: 5, kinds: ['slime', 'slime', 'bat'] },
  { crowd: 130, rate: 9, kinds: ['slime', 'skeleton', 'bat'] },
  { crowd: 220, rate: 16, kinds: ['slime', 'skeleton', 'skeleton', 'ghost'] },
  { crowd: 320, rate: 30, kinds: ['bat', 'bat', 'bat', 'slime', 'ghost'] },
  { crowd: 450, rate: 32, kinds: ['slime', 'slime', 'slime', 'skeleton', 'skeleton', 'bat', 'brute'] },
  { crowd: 620, rate: 44, kinds: ['skeleton', 'skeleton', 'slime', 'ghost', 'bat'] },
  { crowd: 800, rate: 54, kinds: ['slime', 'slime', 'slime', 'slime', 'skeleton', 'bat', 'brute'] },
  { crowd: 1000, rate: 84, kinds: ['slime', 'slime', 'slime', 'skeleton', 'skeleton', 'ghost', 'bat'] },
  {
    crowd: 1200,
    rate: 125,
    kinds: ['slime', 'slime', 'slime', 'skeleton', 'skeleton', 'ghost', 'bat', 'brute'],
  },
  { crowd: 1200, rate: 14, kinds: ['bat', 'ghost', 'slime'] },
]
export const NIGHT_TICKS = 10 * MINUTE
export const MOST_FOES = 1200
/** Foes come in this far from the middle of the view, just out of sight. */
const EDGE = { x: SIZE[0] / 2 + 20, y: SIZE[1] / 2 + 24 }
/** One that has been left this many times as far behind comes in again. */
const LEFT_BEHIND = 1.7

/** An open place just out of sight. */
export function entrance({ camera }: Night, { random }: Tick): Point {
  for (;;) {
    const [side, along] = [random.pick([-1, 1]), random.float(-1, 1)]
    const [x, y] = random.chance(0.4) ? [side, along] : [along, side]
    const place = { x: camera.x + x * EDGE.x, y: camera.y + y * EDGE.y }
    if (isOpen(place.x, place.y)) return place
  }
}

function bringBackStragglers(night: Night, tick: Tick): void {
  const { camera, crowd } = night
  for (const [i, foe] of crowd.entries())
    if (
      Math.abs(foe.x - camera.x) > EDGE.x * LEFT_BEHIND ||
      Math.abs(foe.y - camera.y) > EDGE.y * LEFT_BEHIND
    )
      crowd[i] = createFoe(foe.kind, entrance(night, tick), foe.health)
}

/** Tops the crowd up. A mimic comes with each minute, and the Moth King with the last. Two heroes draw more. */
export function sendWaves(night: Night, tick: Tick): void {
  const { ticks, crowd } = night
  const minute = Math.floor(Math.min(ticks, NIGHT_TICKS) / MINUTE)
  const wave = WAVES[minute]
  const lure = standing(night).length > 1 ? 1.5 : 1
  const size = lerp(wave.crowd, (WAVES[minute + 1] ?? wave).crowd, (ticks % MINUTE) / MINUTE) * lure
  const comers = Math.floor((wave.rate * lure) / SECOND + tick.random.float(0, 1))
  for (let i = 0; i < comers && crowd.length < Math.min(size, MOST_FOES); i++)
    addFoe(night, tick.random.pick(wave.kinds), entrance(night, tick))
  if (ticks === minute * MINUTE) {
    addFoe(night, ticks === NIGHT_TICKS ? 'king' : 'mimic', entrance(night, tick))
    tick.emit(ticks === NIGHT_TICKS ? 'king' : 'toll')
  }
  if (ticks % (SECOND / 2) === 0) bringBackStragglers(night, tick)
}
