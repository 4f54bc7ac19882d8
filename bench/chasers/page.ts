import { distance, type Point } from 'tickwright'
import { WALLS } from '../../games/coins/horde/night/map.ts'
import { type Side, type Start, scatter, strideAt } from './crowd.ts'
import { manualSide } from './ours.ts'
import { phaserSide } from './phaser.ts'

const SIDES = {
  manual: manualSide,
  circles: (starts: Start[]) => phaserSide(starts, true),
  boxes: (starts: Start[]) => phaserSide(starts, false),
}

export type SideName = keyof typeof SIDES

/** What a side's ticks took, and how its crowd stands after them. */
export interface Outcome {
  times: number[]
  foes: number
  inWalls: number
  /** The foes' mean distance from the hero, at the start and at the end. */
  before: number
  after: number
}

function spread(side: Side): number {
  const { hero, foes } = side.places()
  return foes.reduce((sum, foe) => sum + distance(foe, hero), 0) / foes.length
}

/** How many of some places are in the cell of a wall. */
export function countInWalls(places: Point[]): number {
  const cells = places.map((place) => WALLS.cellAt(place))
  return cells.filter(({ column, row }) => WALLS.tile(column, row)?.type === '#').length
}

export async function play(name: SideName, count: number, ticks: number): Promise<Outcome> {
  const side = await SIDES[name](scatter(count))
  const before = spread(side)
  const times = Array.from({ length: ticks }, (_, tick) => {
    const start = performance.now()
    side.step(strideAt(tick))
    return performance.now() - start
  })
  const { foes } = side.places()
  return { times, foes: foes.length, inWalls: countInWalls(foes), before, after: spread(side) }
}
