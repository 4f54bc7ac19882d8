import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Labels of six digits that change in every frame. Each side sets its font a little differently. */
const measure: Case = () =>
  compare('labels', { count: 40, block: 40, tolerance: 0.35 }, [{ count: 500, targets: { fastest: 2 } }])

export default measure
