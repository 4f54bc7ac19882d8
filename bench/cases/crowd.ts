import type { Case } from '../case.ts'
import { atCounts, compare, PEERS } from '../drawing/compare.ts'

/** A game's crowd, by the number of units in its world. About half of them are in view. */
const measure: Case = () => compare('crowd', atCounts([500, 5000], { peers: [...PEERS, 'PixiJS Sprite'] }))

export default measure
