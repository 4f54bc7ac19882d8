import type { Case } from '../case.ts'
import { compare, PEERS } from '../drawing/compare.ts'

/** A scrolling map. LittleJS keeps a layer as one picture, which for the larger map is too large. */
const measure: Case = () =>
  compare('tiles', [
    { work: '100 × 100', setup: 100 },
    { work: '1,000 × 1,000', setup: 1000, peers: PEERS.filter((name) => name !== 'LittleJS') },
  ])

export default measure
