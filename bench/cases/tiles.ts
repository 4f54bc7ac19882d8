import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Scrolling a map of three layers, by its side in tiles. LittleJS keeps a layer as one picture, which at 1,000 is too large. */
const measure: Case = () =>
  compare('tiles', { count: 100 }, [
    { count: 100, targets: { fastest: 2 } },
    { count: 1000, targets: { fastest: 2 }, without: ['LittleJS TileLayer'] },
  ])

export default measure
