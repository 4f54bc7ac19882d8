import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

/** Circles, each of its own colour: plain enough for PixiJS's ParticleContainer. */
const measure: Case = () => compare('circles', atCounts([2000, 20_000]))

export default measure
