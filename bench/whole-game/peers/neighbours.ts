// Two ways to find what is near what.
import Flatbush from 'flatbush'
import type { Foe } from './foe.ts'
import { jostle } from './foe.ts'

/** An index of a crowd, made once a tick. */
export interface Neighbours {
  /** Indexes the crowd, and has each two that overlap jostle. */
  jostleAll(crowd: Foe[]): void
  /** Visits at least those that were within `reach` of a place when the crowd was indexed. */
  near(x: number, y: number, reach: number, visit: (foe: Foe) => void): void
}

export function flatbushNeighbours(): Neighbours {
  let index: Flatbush
  let foes: Foe[]
  let own = 0
  // It keeps none, so that no list is filled.
  const meet = (other: number): boolean => {
    if (other > own) jostle(foes[own], foes[other])
    return false
  }
  return {
    jostleAll(crowd) {
      foes = crowd
      index = new Flatbush(crowd.length, 8)
      for (const { x, y, r } of crowd) index.add(x - r, y - r, x + r, y + r)
      index.finish()
      for (own = 0; own < crowd.length; own++) {
        const { x, y, r } = crowd[own]
        index.search(x - r, y - r, x + r, y + r, meet)
      }
    },
    near(x, y, reach, visit) {
      for (const i of index.search(x - reach, y - reach, x + reach, y + reach)) visit(foes[i])
    },
  }
}

/** A uniform grid over a square world, filled by a counting sort. A cell is as wide as the widest foe. */
export function gridNeighbours(side: number, cell: number, most: number): Neighbours {
  const columns = Math.ceil(side / cell) + 1
  const starts = new Int32Array(columns * columns + 2)
  const cells = new Int32Array(most)
  const sorted: Foe[] = []
  const circles = new Float64Array(most * 3)
  const cellAt = (x: number, y: number): number => ((y / cell) | 0) * columns + ((x / cell) | 0)

  const meet = (own: number, from: number, to: number): void => {
    const x = circles[own * 3]
    const y = circles[own * 3 + 1]
    const r = circles[own * 3 + 2]
    for (let other = from; other < to; other++) {
      const dx = circles[other * 3] - x
      const dy = circles[other * 3 + 1] - y
      const reach = circles[other * 3 + 2] + r
      if (dx * dx + dy * dy < reach * reach) jostle(sorted[own], sorted[other])
    }
  }
  return {
    jostleAll(crowd) {
      while (sorted.length < crowd.length) sorted.push(crowd[0])
      starts.fill(0)
      for (let i = 0; i < crowd.length; i++) {
        cells[i] = cellAt(crowd[i].x, crowd[i].y)
        starts[cells[i] + 2]++
      }
      for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1]
      for (let i = 0; i < crowd.length; i++) {
        const foe = crowd[i]
        const at = starts[cells[i] + 1]++
        sorted[at] = foe
        circles[at * 3] = foe.x
        circles[at * 3 + 1] = foe.y
        circles[at * 3 + 2] = foe.r
      }
      for (let own = 0; own < crowd.length; own++) {
        const at = cellAt(circles[own * 3], circles[own * 3 + 1])
        meet(own, own + 1, starts[at + 2])
        meet(own, starts[at + columns - 1], starts[at + columns + 2])
      }
    },
    near(x, y, reach, visit) {
      const wide = reach + cell / 2
      const [first, last] = [cellAt(x - wide, y - wide), cellAt(x + wide, y + wide)]
      const across = (last - first) % columns
      for (let row = first; row <= last; row += columns)
        for (let i = starts[row]; i < starts[row + across + 1]; i++) visit(sorted[i])
    },
  }
}
