// What every side starts from: Horde's map, a hero who paces round its middle, and foes in the open near by.
import { createRandom, type Point } from 'tickwright'
import { MAP, MIDDLE } from '../../games/coins/horde/night/map.ts'

/** The kinds of foe, all of which walk. */
const MIX = ['slime', 'slime', 'slime', 'skeleton', 'skeleton', 'bat'] as const

export interface Start extends Point {
  kind: (typeof MIX)[number]
}

/** One engine's crowd. */
export interface Side {
  /** Runs a tick, in which the hero takes a step. */
  step(stride: Point): void
  /** Where the hero and the foes are. */
  places(): { hero: Point; foes: Point[] }
}

export function scatter(count: number): Start[] {
  const random = createRandom(1)
  const starts: Start[] = []
  while (starts.length < count) {
    const x = MIDDLE.x + random.float(-280, 280)
    const y = MIDDLE.y + random.float(-220, 220)
    const cell = MAP.cellAt({ x, y })
    if (!MAP.solidAt(cell.column, cell.row))
      starts.push({
        x: cell.x + random.float(-3, 3),
        y: cell.y + random.float(-3, 3),
        kind: random.pick(MIX),
      })
  }
  return starts
}

/** The hero's step in a tick: round a square that has no wall in it. */
export function strideAt(tick: number): Point {
  const leg = Math.floor(tick / 30) % 4
  return { x: [1, 0, -1, 0][leg], y: [0, 1, 0, -1][leg] }
}
