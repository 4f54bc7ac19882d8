import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

/** Labels that change in every frame. Each side sets its font a little differently. */
const measure: Case = () => compare('labels', atCounts([500], { block: 20, tolerance: 0.2 }))

export default measure
