import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** A fountain of fading particles, moving included. They are random, so only their spread is compared. */
const measure: Case = () =>
  compare('particles', { count: 6000, block: 200, tolerance: 0.2 }, [
    { count: 50_000, targets: { fastest: 2 } },
  ])

export default measure
