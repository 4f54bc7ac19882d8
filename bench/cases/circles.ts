import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Moving filled circles, each of its own colour. */
const measure: Case = () =>
  compare('circles', { count: 300 }, [
    { count: 10_000, targets: { fastest: 4 } },
    { count: 10_000, unclamped: true, targets: { fastest: 1 } },
  ])

export default measure
