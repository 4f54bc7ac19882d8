import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Outlined, rotating polygons of six points. */
const measure: Case = () =>
  compare('polygons', { count: 300, tolerance: 0.2 }, [{ count: 10_000, targets: { fastest: 4 } }])

export default measure
