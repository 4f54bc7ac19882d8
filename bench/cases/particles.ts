import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

/** The arcade's particles, by the number alive. They are random, so only their spread is compared. */
const measure: Case = () => compare('particles', atCounts([2000, 20_000], { block: 100, tolerance: 0.3 }))

export default measure
