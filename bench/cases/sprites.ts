import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

/** Turning, tinted sprites from one sheet: plain enough for PixiJS's ParticleContainer. */
const measure: Case = () => compare('sprites', atCounts([2000, 20_000]))

export default measure
