import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

/** Turning outlines: plain enough for PixiJS's ParticleContainer, since all are of one shape. */
const measure: Case = () => compare('polygons', atCounts([2000]))

export default measure
